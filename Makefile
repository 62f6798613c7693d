# make                 build the foreign library
# make run             set up, build, solve the course's puzzle and stay at the toplevel
# make test            set up, build and run all tests
# make check           the quick Prolog tests
# make check-puzzles   FILE=facts.pl [PROGRAM=student.pl] [SECONDS=10]
# make bench           FILES='a.txt b.txt' [PEER=program]
# make dist            write the pack's archive
#
# SWIPL=/path/to/swipl chooses the SWI-Prolog.

SWIPL ?= swipl
CARGO ?= cargo
CARGO_TARGET_DIR ?= target
SECONDS ?= 10
export SWIPL PEER

swipl_variable = $(shell "$(SWIPL)" --dump-runtime-variables 2>/dev/null | sed -n 's/^$(1)="\(.*\)";$$/\1/p')

VERSION := $(shell sed -n "s/^version('\(.*\)')\.$$/\1/p" pack.pl)
LIBRARY := lib/$(call swipl_variable,PLARCH)/zahlfarben.$(call swipl_variable,PLSOEXT)
BINDINGS := $(CARGO_TARGET_DIR)/bindings-for-$(call swipl_variable,PLVERSION)
BUILT := $(CARGO_TARGET_DIR)/release/libzahlfarben.$(if $(filter Darwin,$(shell uname)),dylib,so)
SOURCES := Cargo.toml Cargo.lock build.rs .cargo/config.toml $(shell find src -type f)
BATCH := "$(SWIPL)" -f none --no-packs

# Loads files without starting their main/0, runs a goal, and fails on any warning.
with_loaded = $(BATCH) --on-error=status --on-warning=status $(addprefix -l ,$(wildcard $(1))) -g $(2) -g halt

.PHONY: library setup run test test-prolog check lint-prolog check-puzzles bench dist install clean distclean

library: $(LIBRARY)

# The copy is a new file, because a running Prolog may have the old one mapped.
$(LIBRARY): $(SOURCES) $(BINDINGS)
	@scripts/setup --check
	$(CARGO) build --release --locked --lib --no-default-features --features prolog
	@mkdir -p $(@D) && rm -f $@
	cp $(BUILT) $@

# Cargo does not notice when SWI-Prolog is upgraded in place.
$(BINDINGS):
	@scripts/setup --check
	@$(CARGO) clean --quiet --release --package swipl-fli
	@mkdir -p $(@D) && rm -f $(@D)/bindings-for-* && touch $@

setup:
	@scripts/setup

# These two start make again, since the names above depend on the SWI-Prolog just installed.
run: setup
	@$(MAKE) --no-print-directory --silent library
	"$(SWIPL)" -g 'r(2, P), test(P, S), sudoku_print(P), sudoku_print(S)' prolog/zahlfarben.pl

test: setup
	@$(MAKE) --no-print-directory test-prolog
	$(CARGO) test --locked

test-prolog: check
	$(call with_loaded,tests/prolog/slow/*.plt,run_tests)

check: library
	$(call with_loaded,tests/prolog/*.plt,run_tests)

lint-prolog: library
	$(call with_loaded,scripts/*.pl benches/*.pl tests/prolog/*.plt tests/prolog/slow/*.plt,check)

check-puzzles: library
	@$(BATCH) scripts/check_puzzles.pl -- "$(FILE)" "$(PROGRAM)" "$(SECONDS)" </dev/null

bench: library
	$(if $(FILES),,$(error Name files of one puzzle a line: make bench FILES='a.txt b.txt'))
	$(CARGO) bench --locked --bench search -- $(FILES)
	$(BATCH) benches/prolog.pl -- $(FILES)

dist:
	@mkdir -p dist
	git archive --prefix=zahlfarben/ --output=dist/zahlfarben-$(VERSION).tgz HEAD

# pack_install/2 asks for this; the library is in its place already.
install: library

clean:
	$(CARGO) clean

distclean: clean
	rm -rf lib dist
