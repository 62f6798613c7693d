:- use_module('../support').
:- use_module(process).
:- use_module(library(plunit)).

%   session(+Files, +Arguments, +Queries, -Output): a toplevel that prints no warning.

session(Files, Arguments, Queries, Output) :-
    in_folder(Files, session_in(Arguments, Queries, Output)),
    assertion(\+ contains(Output, "Warning")),
    assertion(\+ contains(Output, "ERROR")).

session_in(Arguments, Queries, Output, Folder) :-
    swipl(Folder, Arguments, Queries, 0, Output).

library(File) :-
    home('prolog/zahlfarben.pl', File).

:- begin_tests(loading).

test(beside_the_users_file) :-
    library(Library),
    session([ 'sudokuraetsel.pl'-[r(1, outside)],
              'project/sudokuraetsel.pl'-[r(1, beside)],
              'project/main.pl'-[(:- use_module(Library))]
            ],
            ['project/main.pl'], "r(1, X).", Output),
    contains(Output, "X = beside").

test(in_the_working_directory) :-
    home(prolog, Folder),
    atom_concat('library=', Folder, Path),
    session(['sudokuraetsel.pl'-[r(1, here)]], ['-p', Path],
            "use_module(library(zahlfarben)).\nr(1, X).", Output),
    contains(Output, "X = here"),
    \+ contains(Output, "bundled").

test(bundled_until_replaced) :-
    library(Library),
    session(['own.pl'-[r(2, own)]], [Library],
            "r(2, [[A|_]|_]), true.\nconsult(own).\nfindall(X, r(_, X), Xs).", Output),
    aggregate_all(count, sub_string(Output, _, _, _, "bundled"), 1),
    contains(Output, "A = 8"),
    contains(Output, "Xs = [own]").

test(edited) :-
    library(Library),
    session(['sudokuraetsel.pl'-[r(1, old)]], [Library],
            "tell('sudokuraetsel.pl'), writeln('r(1, new).'), told, get_time(_Now), \c
             _Later is _Now + 5, set_time_file('sudokuraetsel.pl', _, [modified(_Later)]).
             make.
             findall(X, r(1, X), Made).
             consult(sudokuraetsel).
             findall(X, r(1, X), Consulted).", Output),
    contains(Output, "Made = [new]"),
    contains(Output, "Consulted = [new]").

test(consulted_by_the_user_too, forall(main_file(Clauses))) :-
    session(['sudokuraetsel.pl'-[r(1, own)], 'main.pl'-[Clauses]], ['main.pl'], "get(X).", Output),
    contains(Output, "X = own").

test(through_a_link_and_twice) :-
    library(Library),
    format(string(Queries), "link_file(~q, 'linked.pl', symbolic).
                             consult(linked).
                             consult(linked).
                             r(2, _P), test(_P, [[_, X|_]|_]).", [Library]),
    session([], [], Queries, Output),
    contains(Output, "X = 9").

test(loaded_by_the_puzzle_file) :-
    library(Library),
    session(['sudokuraetsel.pl'-[(:- use_module(Library)), r(1, once)]], ['sudokuraetsel.pl'],
            "findall(X, r(1, X), Xs).", Output),
    contains(Output, "Xs = [once]").

test(saved_state, forall(member(Flags, [[], ['--foreign=save']]))) :-
    library(Library),
    in_folder(['main.pl'-[(:- use_module(Library))]], saved_session(Flags, Output)),
    contains(Output, "X = 9"),
    \+ contains(Output, "cycle").

saved_session(Flags, Output, Folder) :-
    append(['-o', state|Flags], ['-c', 'main.pl'], Arguments),
    swipl(Folder, Arguments, "", 0, _),
    swipl(Folder, ['-x', state], "r(2, _P), test(_P, [[_, X|_]|_]).", 0, Output).

main_file(Text) :-
    library(Library),
    member(Header, ["", ":- module(main, [get/1])."]),
    permutation([use_module(Library), consult(sudokuraetsel)], [First, Second]),
    format(string(Text), "~w~n:- ~q.~n:- ~q.~nget(X) :- r(1, X).", [Header, First, Second]).

:- end_tests(loading).

:- begin_tests(toplevel).

test(one_row_a_line) :-
    library(Library),
    session([], [Library], "r(2, P), test(P, S).", Output),
    contains(Output, "P = [[8,n,n,n,7,n,n,n,2],\n     [n,n,6,4,n,2,8,n,n],\n"),
    contains(Output, "\n     [3,6,1,9,4,5,2,7,8]].").

test(grids_of_a_list_line_up) :-
    library(Library),
    session([], [Library], "r(2, P), sudoku_solve_all([P, P, P], Results).", Output),
    aggregate_all(count, sub_string(Output, _, _, _, "\n     [3,6,1,9,4,5,2,7,8]])"), 3).

test(solution_of_a_variant) :-
    library(Library),
    session([], [Library], "test(sudoku([[1,2,3,4],[2,3,4,1],[3,4,1,2],[_,_,_,_]], [no_boxes]), S).", Output),
    contains(Output, "S = [[1,2,3,4],\n     [2,3,4,1],\n").

test(other_terms_are_unchanged, With == Without) :-
    library(Library),
    puzzle(solution, Solution),
    format(string(Queries), "numlist(1, 50, L), X = [[1,2,3,4],[1,2,3,4],[4,3,2,1],[4,3,2,1]].
                             print(~q), nl.", [Solution]),
    session([], ['-q', Library], Queries, With),
    session([], ['-q'], Queries, Without).

:- end_tests(toplevel).
