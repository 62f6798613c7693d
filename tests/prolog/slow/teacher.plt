:- use_module('../support').
:- use_module(process).
:- use_module(library(plunit)).

:- begin_tests(check_puzzles).

%   checked(+Facts, +Program, -Status, -Output): Program is clauses or none.

checked(Facts, Program, Status, Output) :-
    (   Program == none
    ->  Files = [], Name = ''
    ;   Files = ['student.pl'-Program], Name = 'student.pl'
    ),
    puzzle(course, Bystander),
    in_folder(['facts.pl'-Facts, 'sudokuraetsel.pl'-[r(0, Bystander)]|Files],
              check_in(Name, Status, Output)).

check_in(Program, Status, Output, Folder) :-
    home('scripts/check_puzzles.pl', Script),
    swipl(Folder, [Script, '--', 'facts.pl', Program, '0.5'], "", Status, Output).

test(in_order) :-
    maplist(puzzle, [course, solution], [Course, Solution]),
    blank(9, Blank),
    checked([r(1, Course), r(2, Course, Solution), r(3, Blank, Solution), r(4, Course)],
            none, 0, Output),
    contains(Output, "4 tests passed"),
    contains(Output, "Note on 3: ambiguous").

test(each_flaw) :-
    maplist(puzzle, [course, sparse, solution], [Course, Sparse, Solution]),
    with_cell(1-2, x, Course, Malformed),
    with_cell(1-2, 8, Course, Clashing),
    with_cell(2-1, 9, Solution, Wrong),
    checked([r(7, Course), r(7, Malformed), r(8, Clashing), r(9, Sparse), r(last, Course, Wrong)],
            none, 1, Output),
    forall(member(Part, [ "facts.pl:2", "malformed: row 1, column 2", "unsolvable", "ambiguous",
                          "last", "wrong: the expected grid has 9 in row 2, column 1",
                          "4 tests failed" ]),
           assertion(contains(Output, Part))).

test(no_facts) :-
    checked([], none, 1, Output),
    contains(Output, "no facts").

test(syntax_error) :-
    puzzle(course, Course),
    checked([r(1, Course), "r(2, [[1,,]])."], none, 1, Output),
    contains(Output, "could not be read").

test(facts_that_halt) :-
    checked([(:- halt), r(1, [[1]])], none, 1, Output),
    contains(Output, "malformed").

test(good_student, forall(good_program(Program))) :-
    puzzle(course, Course),
    checked([r(1, Course)], Program, 0, _).

test(bad_student, forall(bad_program(Program, Complaint))) :-
    puzzle(course, Course),
    checked([r(1, Course)], Program, 1, Output),
    contains(Output, Complaint).

good_program([(:- Directive), (test(Puzzle, Solution) :- Body)]) :-
    puzzle(solution, Solution),
    member(Directive-Body, [ consult(sudokuraetsel)-r(0, Puzzle),
                             consult(facts)-r(1, Puzzle),
                             sleep(0.6)-trace,
                             true-(write(done), told) ]).

bad_program(["solve(_, _)."], "does not define test/2").
bad_program(["test(P, P)."], "answer has n in row 1, column 2").
bad_program(["test(_, _)."], "answer is no solution").
bad_program(["test(_, _) :- fail."], "finds no solution").
bad_program(["test(_, _) :- halt."], "halt/1").
bad_program(["test(P, _) :- missing(P)."], "raises an exception").
bad_program(["test(_, _) :- repeat, fail."], "timeout").

:- end_tests(check_puzzles).
