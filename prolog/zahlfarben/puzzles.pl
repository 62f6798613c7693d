:- module(zahlfarben_puzzles, [load_puzzles/0, load_unregistered/2]).
:- use_module(library(lists)).
:- use_module(engine).

/** <module> Finding sudokuraetsel.pl */

:- multifile zahlfarben_words:wording/3, system:term_expansion/2.

%!  load_puzzles is det.
%
%   Consults the `sudokuraetsel.pl` beside the file that loads the
%   library, else the working directory's, else the bundled one.
%
%   That has a module of its own, so the user's r/2 hides it without a
%   warning. Its `$` keeps it from inheriting from `user`, which would be a
%   cycle; a saved state would not restore another base in time.

load_puzzles :-
    puzzle_folder(Folder),
    absolute_file_name('sudokuraetsel.pl', File, [relative_to(Folder)]),
    exists_file(File),
    !,
    load_unregistered(user:File, [if(not_loaded)]).
load_puzzles :-
    current_predicate(user:r/2),
    !.
load_puzzles :-
    home('sudokuraetsel.pl', File),
    load_unregistered('$zahlfarben_examples':File, [if(not_loaded)]),
    add_import_module(user, '$zahlfarben_examples', end),
    print_message(informational, zahlfarben(bundled(File))).

%   A call of the bundled r/2 links it into `user`, where no file could then
%   define its own. So the link is cut before each file, until the next call.
system:term_expansion(begin_of_file, _) :-
    current_predicate(user:r/2),
    predicate_property(user:r(_, _), imported_from('$zahlfarben_examples')),
    redefine_system_predicate(user:r(_, _)),
    fail.

%!  load_unregistered(+File, +Options) is det.
%
%   As load_files/2, but the file may be consulted again, from any module.

load_unregistered(File, Options) :-
    append(Options, [register(false)], Unregistered),
    load_files(File, Unregistered).

puzzle_folder(Folder) :-
    module_property(zahlfarben, file(Library)),
    source_file_property(Library, load_context(_, Loader:_, _)),
    file_directory_name(Loader, Folder).
puzzle_folder(Folder) :-
    working_directory(Folder, Folder).

zahlfarben_words:wording(bundled(_File),
    "No sudokuraetsel.pl here, so r/2 holds Zahlfarben's bundled puzzles, from ~w",
    "Hier gibt es keine sudokuraetsel.pl, daher hat r/2 die Beispiele von Zahlfarben, aus ~w").
