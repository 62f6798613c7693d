:- module(bench_prolog, []).
:- use_module(library(aggregate)).
:- use_module(library(apply)).
:- use_module(library(clpfd)).
:- use_module(library(lists)).
:- use_module(library(process)).
:- use_module(library(solution_sequences)).
:- use_module('../prolog/zahlfarben').

/** <module> Times test/2 beside the Rust API and library(clpfd)

    swipl benches/prolog.pl -- FILE...

Each finds a 9x9 puzzle's solution and proves it the only one, or finds
a second. The contenders take turns, and each one's best round counts.
*/

:- initialization(main, main).

rounds(3).

%   A file's first puzzles, as many as benches/search.rs takes.
file_sample(10 000).

%   library(clpfd) is timed once, on this many puzzles from all over those.
clpfd_sample(20).

main :-
    current_prolog_flag(argv, Files),
    current_prolog_flag(version_data, swi(Major, Minor, Patch, _)),
    format("~nMicroseconds a puzzle in SWI-Prolog ~w.~w.~w~n~n", [Major, Minor, Patch]),
    format("| file | Rust API | test/2 | above the API | sudoku_solve_all | clpfd | clpfd : test/2 |~n"),
    format("|---|--:|--:|--:|--:|--:|--:|~n"),
    forall(member(File, Files), report(File)).

report(File) :-
    sudoku_read_file(File, All),
    file_sample(Size),
    (   length(Puzzles, Size),
        prefix(Puzzles, All)
    ->  true
    ;   Puzzles = All
    ),
    rounds(Rounds),
    findall([Api, Test, Batch],
            ( between(1, Rounds, _),
              rust_api(File, Api),
              between(1, Rounds, _),    % the Rust benchmark repeats itself too
              per_puzzle(test_each, Puzzles, Test),
              per_puzzle(solve_all, Puzzles, Batch)
            ),
            Times),
    transpose(Times, Contenders),
    maplist(min_list, Contenders, [Api, Test, Batch]),
    sample(Puzzles, Sample),
    per_puzzle(clpfd_each, Sample, Clpfd),
    file_base_name(File, Base),
    file_name_extension(Name, _, Base),
    Above is Test - Api,
    Ratio is round(Clpfd / Test),
    format("| ~w | ~2f | ~2f | ~2f | ~2f | ~0f | ~D |~n", [Name, Api, Test, Above, Batch, Clpfd, Ratio]).

:- meta_predicate per_puzzle(1, +, -).

per_puzzle(Solve, Puzzles, Microseconds) :-
    get_time(Start),
    \+ \+ call(Solve, Puzzles),
    get_time(End),
    length(Puzzles, Count),
    Microseconds is (End - Start) * 1e6 / Count.

%   test/2 looks one solution ahead, so its first answer is the whole job.
test_each([]).
test_each([Puzzle|Puzzles]) :-
    \+ \+ ( test(Puzzle, _) ; true ),
    test_each(Puzzles).

solve_all(Puzzles) :-
    sudoku_solve_all(Puzzles, _).

rust_api(File, Microseconds) :-
    process_create(path(cargo), [bench, '--quiet', '--bench', search, '--', '--single', File],
                   [stdout(pipe(Out))]),
    call_cleanup(read_string(Out, " \n", "", _, Word), close(Out)),
    number_string(Microseconds, Word).

sample(Puzzles, Sample) :-
    length(Puzzles, Count),
    clpfd_sample(Size),
    Stride is max(1, Count // Size),
    findall(Puzzle, ( nth0(Index, Puzzles, Puzzle), Index mod Stride =:= 0 ), Sample).

clpfd_each(Puzzles) :-
    forall(member(Puzzle, Puzzles), aggregate_all(count, limit(2, clpfd_solution(Puzzle)), _)).

clpfd_solution(Puzzle) :-
    maplist(maplist(open_cell), Puzzle, Rows),
    append(Rows, Cells),
    Cells ins 1..9,
    transpose(Rows, Columns),
    boxes(Rows, Boxes),
    maplist(maplist(all_distinct), [Rows, Columns, Boxes]),
    labeling([ff], Cells).

open_cell(n, _) :- !.
open_cell(Digit, Digit).

boxes([], []).
boxes([[], [], []|Rows], Boxes) :-
    boxes(Rows, Boxes).
boxes([[A,B,C|Top], [D,E,F|Middle], [G,H,I|Bottom]|Rows], [[A,B,C,D,E,F,G,H,I]|Boxes]) :-
    boxes([Top, Middle, Bottom|Rows], Boxes).
