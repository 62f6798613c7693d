:- module(zahlfarben_engine, [home/2]).
:- encoding(utf8).
:- use_module(marks).
:- use_module(output).
:- use_module(words).

/** <module> Loading the foreign library

The library defines each of its predicates in the module that wraps it
(see src/prolog/mod.rs), and calls back what this module imports.
*/

:- multifile zahlfarben_words:wording/3.

%!  home(+Relative, -Path) is det.
%
%   Path is Relative, from the root of the checkout or pack.

home(Relative, Path) :-
    module_property(zahlfarben_engine, file(File)),
    file_directory_name(File, Folder),
    atomic_list_concat([Folder, '/../../', Relative], Joined),
    absolute_file_name(Joined, Path).

%   In another version of SWI-Prolog the library defines nothing, or
%   does not load at all. A saved state can hold it only if it is named
%   foreign(_), and the path comes first since a pack may have another.

load_engine :-
    current_prolog_flag(arch, Architecture),
    atom_concat('lib/', Architecture, Relative),
    home(Relative, Folder),
    (   absolute_file_name(zahlfarben, _, [ relative_to(Folder), file_type(executable),
                                            access(read), file_errors(fail) ])
    ->  asserta(user:file_search_path(foreign, Folder)),
        use_foreign_library(foreign(zahlfarben))
    ;   true
    ),
    (   current_predicate(zahlfarben_solving:test_/3)
    ->  true
    ;   home('.', Home),
        current_prolog_flag(version_data, swi(Major, Minor, Patch, _)),
        print_message(error, zahlfarben(no_engine(Major, Minor, Patch, Home)))
    ).

zahlfarben_words:wording(no_engine(_Major, _Minor, _Patch, _Home),
    "Zahlfarben's foreign library is not built for this version of SWI-Prolog (~w.~w.~w).~n\c
     Run \"make\" in ~w to build it.",
    "Die Bibliothek von Zahlfarben ist nicht für diese Version von SWI-Prolog (~w.~w.~w) gebaut.~n\c
     \"make\" in ~w baut sie.").

:- load_engine.
