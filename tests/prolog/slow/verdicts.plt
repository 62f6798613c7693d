:- encoding(utf8).
:- use_module('../support').
:- use_module(class).
:- use_module(library(plunit)).

:- begin_tests(verdicts).

verdict(Files, Options, Verdict, Note) :-
    puzzle(small, Puzzle),
    once(naive(box(2, 2), Puzzle, Solution)),
    marked('exam.pl'-[r(7, Puzzle, Solution)], Files, Options, [mark(_, 7, Verdict, _, Note)]).

judged(Files, Options, Expected, Part) :-
    verdict(Files, Options, Verdict, Note),
    assertion(Verdict-Note = Expected-_),
    assertion(contains(Note, Part)).

test(beside_a_right_program, forall(addition(Line, Verdict, Part))) :-
    right(Right),
    append(Right, [Line], Clauses),
    judged(['a.pl'-Clauses], [], Verdict, Part).

test(own_clause, forall(clause_verdict(Line, Verdict, Part))) :-
    solver(Solver),
    judged(['a.pl'-[Solver, Line]], [memory(32), output(1)], Verdict, Part).

test(time_limit, forall(slow(Line, Verdict, Part))) :-
    solver(Solver),
    judged(['a.pl'-[Solver, Line]], [seconds(1)], Verdict, Part).

test(loads_our_library) :-
    home('prolog/zahlfarben.pl', Library),
    judged(['a.pl'-[(:- use_module(Library))]], [], zahlfarben, "Zahlfarben").

test(german) :-
    judged(['a.pl'-["test(P, P)."]], [lang(de)], wrong, "die Antwort ist das ungelöste Rätsel").

test(latin_1) :-
    solver(Solver),
    Files = ['a.pl'-(iso_latin_1:[Solver, "löse(P, S) :- solve(P, S).", "test(P, S) :- löse(P, S)."])],
    judged(Files, [], encoding, "Latin-1"),
    judged(Files, [encoding(iso_latin_1)], ok, "").

test(other_course, forall(course(Options, Line, Verdict, Part))) :-
    solver(Solver),
    judged(['a.pl'-[Solver, Line]], Options, Verdict, Part).

test(folder, forall(folder(Files, Options, Verdict, Part))) :-
    judged(Files, Options, Verdict, Part).

addition(":- begin_tests(u). test(a, fail) :- r(99, _). test(b) :- fail. :- end_tests(u).", ok, "").
addition(":- consult(sudokuraetsel).", ok, "").
addition(":- initialization(halt).", ok, "calls halt").
addition("menu :- read(X), (X == q -> true ; menu). :- menu.", ok, "waits for input").
addition(":- trace.", ok, "").
addition(":- thread_create(sleep(100), _).", ok, "").
addition("test(P, S) :- solve(P, S).", ok, "2 answers, 1 distinct").
addition("test(P, S) :- solve(P, S), repeat.", ok, "first 1000 answers").
addition("test(_, _) :- missing.", ok, "further answers").
addition("test(P, P).", wrong, "answer 2 is the unsolved puzzle").
addition("broken(X :- true.", unloadable, "a.pl, line 8: Syntax error").
addition(":- consult(helpers).", unloadable, "helpers, which is missing").
addition(":- include(helpers).", unloadable, "helpers, which is missing").
addition("length(_, 0).", unloadable, "length/2").
addition(":- use_module(library(zahlfarben)).", zahlfarben, "Zahlfarben").

clause_verdict("test(P, S) :- write(x), told, solve(P, S).", ok, "").
clause_verdict(":- call_with_time_limit(9, true).
                test(P, S) :- catch(call_with_time_limit(0.01, (repeat, fail)), _, solve(P, S)).", ok, "").
clause_verdict("test(P, S) :- zahlfarben:test(P, S).", zahlfarben, "Zahlfarben").
clause_verdict("test(_, _) :- fail.", wrong, "finds no solution").
clause_verdict("test(P, Cells) :- solve(P, S), append(S, Cells).", wrong, "right digits, but as one flat list").
clause_verdict("test(P, _) :- solve(P, S), print(S).", wrong, "must also bind").
clause_verdict("test(P, Rest) :- solve(P, [_|Rest]).", wrong, "has 3 rows instead of 4").
clause_verdict("test(P, [[1, X|R]|T]) :- solve(P, [[_, _|R]|T]), dif(X, 1).", wrong, "labeling").
clause_verdict("test(P, [[1, [2]|R]|T]) :- solve(P, [[_, _|R]|T]).", wrong, "[2] in row 1, column 2").
clause_verdict("test(P, [[1, 1|R]|T]) :- solve(P, [[_, _|R]|T]).", wrong, "digit 1 twice").
clause_verdict("test(P, S) :- solve(P, R), reverse(R, S).", wrong, "changes the given 1").
clause_verdict("test(_, S) :- S = [S].", wrong, "cyclic").
clause_verdict("test(_, _, _).", unloadable, "only test/3").
clause_verdict("test(_, _) :- halt.", error, "halt").
clause_verdict("test(_, _) :- abort.", error, "aborts").
clause_verdict("test(_, S) :- S is _ + 1.", error, "not sufficiently instantiated").
clause_verdict(":- consult(sudokuraetsel). test(P, S) :- r(_, P, S).", error, "r/3, which is not defined").
clause_verdict("test(P, S) :- consult('../exam'), r(_, P, S).", error, "missing").
clause_verdict("test(P, S) :- test(P, X), X = S.", memory, "32 MB").
clause_verdict("test(_, _) :- numlist(1, 9999, L), repeat, assertz(kept(L)), fail.", memory, "32 MB").
clause_verdict("test(_, _) :- repeat, tab(9999), nl, fail.", output, "1 MB").

slow("test(P, S) :- repeat, catch((repeat, fail), _, solve(P, S)).", timeout, "in 1 s").
slow("test(P, S) :- solve(P, S) ; repeat, fail.", ok, "further answers").

course([predicate(solve/2), empty(0)], "", ok, "").
course([empty(x)], "test(P, S) :- P = [[1, x|_]|_], solve(P, S).", ok, "").
course([predicate(sudoku/1)], "sudoku(Rows) :- solve(Rows, Rows).", ok, "").
course([predicate(sudoku/1)], "sudoku(Rows) :- solve(Rows, _).", wrong, "unsolved").
course([layout(flat), empty(_)], Line, Verdict, Part) :-
    member(Answer-Verdict-Part, ["Cells"-ok-"", "Rows"-wrong-"not one flat list of 16 cells"]),
    format(string(Line), "test(Cells, ~w) :- length(Rows, 4), maplist(same_length(Rows), Rows),
                              append(Rows, Cells), solve(Rows, Rows).", [Answer]).

folder([ 'a/src/start.pl'-[":- [core, sudokuraetsel].", ":- r(7, _)."], 'a/src/core.pl'-Right,
         'a/src/sudokuraetsel.pl'-["broken("],
         'a/tests.pl'-[":- begin_tests(u). test(a, fail) :- fail. :- end_tests(u)."]
       ], [], ok, "") :-
    right(Right).
folder(['a/one.pl'-Right, 'a/two.pl'-["test(P, P)."]], Options, Verdict, Part) :-
    right(Right),
    member(Options-Verdict-Part, [[]-unloadable-"one.pl, two.pl", [main('one.pl')]-ok-""]).
folder(['a/report.txt'-[]], [], unloadable, "no Prolog file").
folder(['a.pl'-[":- module(hidden, [])."|Right]], [], ok, "") :-
    right(Right).

:- end_tests(verdicts).
