:- use_module(support).
:- use_module(library(clpfd)).
:- use_module(library(plunit)).

:- begin_tests(compose).

test(proper_and_minimal) :-
    sudoku_generate(Puzzle),
    sudoku_count(Puzzle, 1),
    sudoku_minimize(Puzzle, Puzzle).

test(seed) :-
    sudoku_generate(First, [seed(7)]),
    sudoku_generate([First, Second], [seed(7), count(2)]),
    First \== Second.

test(difficulty, Class == very_hard) :-
    sudoku_generate(Puzzle, [seed(1), difficulty(very_hard)]),
    sudoku_difficulty(Puzzle, Class).

test(symmetry_and_givens) :-
    sudoku_generate(Puzzle, [seed(1), symmetry(rotate180), givens(30-32)]),
    append(Puzzle, Cells),
    reverse(Cells, Rotated),
    maplist([Cell, Opposite]>>(Cell == n -> Opposite == n ; true), Cells, Rotated),
    include(integer, Cells, Givens),
    length(Givens, Count),
    between(30, 32, Count).

test(needs) :-
    sudoku_generate(Puzzle, [seed(1), needs(x_wing)]),
    sudoku_steps(Puzzle, Steps, [method(techniques)]),
    memberchk(step(x_wing, _, _, _, _), Steps).

test(shapes) :-
    sudoku_generate([_, _, _, _], [size(4)]),
    sudoku_generate(Tall, [box(3, 2)]),
    sudoku_count(Tall, 1, [box(3, 2)]).

test(impossible) :-
    error_of(sudoku_generate(_, [givens(16)]), domain_error(possible_request, _), Reason),
    contains(Reason, "17").

test(minimize) :-
    maplist(puzzle, [solution, sparse], [Solution, Sparse]),
    sudoku_minimize(Solution, Minimal),
    Minimal \== Solution,
    is_deterministic(test(Minimal, Solution)),
    sudoku_count(Minimal, 1),
    sudoku_minimize(Sparse, multiple).

test(canonical, Classes == 2) :-
    blank(4, Blank),
    aggregate_all(count, Form, ( test(Blank, Grid), sudoku_canonical(Grid, Form) ), Classes).

test(domains_are_not_dropped, error(domain_error(sudoku_givens, _))) :-
    puzzle(small, Small),
    Marked in 1..2,
    with_cell(1-2, Marked, Small, Puzzle),
    sudoku_canonical(Puzzle, _).

:- end_tests(compose).

:- begin_tests(bundled).

test(classes, Classes == [ very_easy, very_easy, very_easy, easy, easy, medium, medium, hard, hard,
                           very_hard, very_hard, extreme, extreme ]) :-
    home('sudokuraetsel.pl', File),
    sudoku_read_file(File, Puzzles),
    maplist(sudoku_difficulty, Puzzles, Classes),
    puzzle(course, Course),
    nth1(2, Puzzles, Course).

:- end_tests(bundled).
