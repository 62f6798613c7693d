/* A foreign library may load into another version of SWI-Prolog and then answer wrongly,
   because the types of the interface differ. This check comes before any other call. */

#define _GNU_SOURCE
#include <SWI-Prolog.h>
#include <dlfcn.h>
#include <stdio.h>

#define PARTS(version) (version) / 10000, (version) / 100 % 100, (version) % 100

/* Whether the running SWI-Prolog is version `built`. If not, it says so. */
int zahlfarben_runs_in(unsigned built) {
    /* Linking may have mapped a second libswipl; the first in load order is the running one. */
    unsigned (*version_info)(int) = (unsigned (*)(int))dlsym(RTLD_DEFAULT, "PL_version_info");
    unsigned running = version_info ? version_info(PL_VERSION_SYSTEM) : 0;

    if (running != built)
        fprintf(stderr, "Zahlfarben was built for SWI-Prolog %u.%u.%u, but this is %u.%u.%u.\n",
                PARTS(built), PARTS(running));
    return running == built;
}
