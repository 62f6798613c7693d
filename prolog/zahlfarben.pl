:- module(zahlfarben,
          [ test/2, test/3,
            sudoku_count/2, sudoku_count/3,
            sudoku_solve_all/2, sudoku_solve_all/3,
            sudoku_check_facts/0
          ]).
:- use_module(library(apply)).
:- use_module(library(error)).
:- use_module(library(lists)).
:- autoload(library(aggregate), [aggregate_all/3]).
:- autoload(library(clpfd), [fd_set/2, fdset_member/2]).
:- autoload(library(solution_sequences), [limit/2]).

/** <module> Solve, explain and compose Sudoku

A grid is a list of rows, and a row is a list of cells. A cell holds an
integer from 1 to the grid's side, or is empty: `n`, `0` or a variable.
A variable's library(clpfd) domain is that cell's candidates.

    ?- r(2, Puzzle), test(Puzzle, Solution).

Grids have a side of 4 to 64. Their box is the squarest one that is no
taller than wide, unless the option box(Height, Width) says otherwise;
every predicate with options takes it. A malformed grid raises an error
that names row, column and cause. Ctrl-C and time limits stop any call.

Loading this file also consults `sudokuraetsel.pl`: the one beside the
file that loads it, else the working directory's, else the bundled one.
*/

:- multifile
    prolog:message//1,
    user:portray/1.

                 /*******************************
                 *            SOLVING           *
                 *******************************/

%!  test(+Puzzle, ?Solution) is nondet.
%!  test(+Puzzle, ?Solution, +Options) is nondet.
%
%   True when Solution is a solution of Puzzle. It gives each solution
%   once, always in the same order, and leaves no choice point after the
%   last. Digits in Solution count as givens. Variables in Puzzle are
%   bound, and their constraints filter the answers.
%
%       ?- test([[1,n,n,n], [n,n,2,n], [n,3,n,n], [n,n,n,4]], S).
%       S = [[1,2,4,3],
%            [3,4,2,1],
%            [4,3,1,2],
%            [2,1,3,4]].
%
%   The foreign library defines test/2 itself.

test(Puzzle, Solution, Options) :-
    options(Options, [box-Box]),
    test_(Puzzle, Box, Solution).

%!  sudoku_solve_all(+Puzzles, -Results) is det.
%!  sudoku_solve_all(+Puzzles, -Results, +Options) is det.
%
%   Solves many puzzles at once, which is faster than test/2 on each.
%   Each result is unique(Solution), multiple(FirstSolution) or `none`.

sudoku_solve_all(Puzzles, Results) :-
    sudoku_solve_all(Puzzles, Results, []).

sudoku_solve_all(Puzzles, Results, Options) :-
    options(Options, [box-Box]),
    must_be(list, Puzzles),
    solve_all_(Puzzles, Box, Results).

%!  sudoku_count(+Puzzle, -Count) is det.
%!  sudoku_count(+Puzzle, -Count, +Options) is det.

sudoku_count(Puzzle, Count) :-
    sudoku_count(Puzzle, Count, []).

sudoku_count(Puzzle, Count, Options) :-
    options(Options, [box-Box, limit-Limit]),
    count_(Puzzle, Box, Limit, Count).

                 /*******************************
                 *        CHECKING FACTS        *
                 *******************************/

%!  sudoku_check_facts is det.
%
%   Prints a table that says of every fact r(N, Puzzle) and
%   r(N, Puzzle, Expected) whether it is in order, and if not, why.

:- module_transparent sudoku_check_facts/0.

sudoku_check_facts :-
    context_module(Module),
    facts(Module, Facts),
    print_verdicts(Facts).

print_verdicts(Facts) :-
    print_verdict(puzzle, verdict, detail),
    aggregate_all(count,
                  ( member(Fact, Facts),
                    verdict(Fact, Result, Verdict, Detail),
                    arg(1, Fact, Name),
                    print_verdict(Name, Verdict, Detail),
                    Result == pass
                  ),
                  Passed),
    length(Facts, Count),
    format("~d of ~d in order~n", [Passed, Count]).

print_verdict(Name, Verdict, Detail) :-
    format("~w ~t~10|~w ~t~12+~w~n", [Name, Verdict, Detail]).

:- public facts/2, verdict/4, mistake/3.        % for scripts/check_puzzles.pl

%   facts(+Module, -Facts): the r/2 and r/3 that Module sees; the
%   bundled ones only if there are no others.

facts(Module, Facts) :-
    (   bagof(Fact, Home^( fact(Module, Home, Fact), Home \== zahlfarben_examples ), Facts)
    ->  true
    ;   findall(Fact, fact(Module, _, Fact), Facts)
    ).

fact(Module, Home, Fact) :-
    member(Fact, [r(_, _), r(_, _, _)]),
    predicate_property(Module:Fact, defined),
    predicate_property(Module:Fact, implementation_module(Home)),
    call(Module:Fact).

%   verdict(+Fact, -Result, -Verdict, -Detail): Result is pass or fail.

verdict(Fact, Result, Verdict, Detail) :-
    arg(2, Fact, Puzzle),
    catch(findall(Solution, limit(2, test(Puzzle, Solution)), Solutions),
          error(_, context(_, Cause)),
          Solutions = malformed(Cause)),
    once(verdict(Solutions, Fact, Result, Verdict, Detail)).

verdict(malformed(Cause), _, fail, malformed, Cause).
verdict([], _, fail, unsolvable, "it has no solution").
verdict(_, r(_, Puzzle, Expected), fail, wrong, Detail) :-
    \+ test(Puzzle, Expected),
    mistake(Puzzle, Expected, Mistake),
    format(string(Detail), "the expected grid ~w", [Mistake]).
verdict([_], _, pass, ok, "one solution").
verdict(_, r(_, _, _), pass, ambiguous, "the expected grid is one of several solutions").
verdict([First, Second], _, fail, ambiguous, Detail) :-
    difference(First, Second, Row, Column, One, Other),
    format(string(Detail), "it has several solutions: row ~d, column ~d can be ~d or ~d",
           [Row, Column, One, Other]).

%   mistake(+Puzzle, @Answer, -Text): why Answer is no solution.

mistake(Puzzle, Answer, Text) :-
    sudoku_solve_all([Puzzle], [unique(Solution)]),
    difference(Solution, Answer, Row, Column, Right, Wrong),
    !,
    format(string(Text), "has ~W in row ~d, column ~d, where the solution has ~d",
           [Wrong, [quoted(true), max_depth(4)], Row, Column, Right]).
mistake(_, _, "is no solution of the puzzle").

difference(Solution, Other, Row, Column, Digit, Cell) :-
    is_list(Other),
    nth1(Row, Solution, Digits),
    nth1(Row, Other, Cells),
    is_list(Cells),
    nth1(Column, Digits, Digit),
    nth1(Column, Cells, Cell),
    Cell \== Digit.

                 /*******************************
                 *            OPTIONS           *
                 *******************************/

%   options(+Options, +Wanted): checks Options, and fills in the pairs
%   Name-Value of Wanted. An option that is not wanted is an error,
%   since a misspelt one would silently change the answer.

options(Options, Wanted) :-
    must_be(list, Options),
    maplist(take_option(Wanted), Options),
    maplist(take_default, Wanted).

take_option(Wanted, Option) :-
    must_be(nonvar, Option),
    (   option_pair(Option, Name-Value),
        memberchk(Name-Taken, Wanted)
    ->  option_type(Name, Type, _),
        check_value(Type, Value),
        ignore(Taken = Value)           % the first one counts
    ;   findall(Name, member(Name-_, Wanted), Names),
        atomic_list_concat(Names, ', ', List),
        format(string(Message), "the options here are ~w", [List]),
        throw(error(domain_error(sudoku_option, Option), context(_, Message)))
    ).

option_pair(box(Height, Width), box-box(Height, Width)).
option_pair(Name = Value, Name-Value) :-
    atom(Name).
option_pair(Option, Name-Value) :-
    compound(Option),
    compound_name_arguments(Option, Name, [Value]).

take_default(Name-Value) :-
    (   var(Value)
    ->  option_type(Name, _, Value)
    ;   true
    ).

%   option_type(?Name, ?Type, ?Default): `default` leaves it to the engine.

option_type(box,   box,  default).
option_type(limit, word, 0xffffffffffffffff).

check_value(box, Box) :-
    !,
    (   Box = box(Height, Width)
    ->  maplist(check_value(word), [Height, Width])
    ;   type_error(box(height, width), Box)
    ).
check_value(word, Integer) :-
    !,
    must_be(between(0, 0xffffffffffffffff), Integer).
check_value(Type, Value) :-
    must_be(Type, Value).

                 /*******************************
                 *          PENCIL MARKS        *
                 *******************************/

:- public domain_digits/2.              % for the foreign library

domain_digits(Variable, Digits) :-
    (   get_attr(Variable, clpfd, _)
    ->  fd_set(Variable, Set),
        findall(Digit, ( between(1, 64, Digit), fdset_member(Digit, Set) ), Digits)
    ;   numlist(1, 64, Digits)
    ).

                 /*******************************
                 *          THE TOPLEVEL        *
                 *******************************/

%   The toplevel would cut a grid short. This writes it whole, in the
%   toplevel's answers only, and leaves all other matrices alone.

user:portray(Term) :-
    nb_current('$inprint_message', [query(_)|_]),
    is_sudoku(Term),
    line_position(current_output, Start),
    Indent is Start + 1,
    Term = [First|Rows],
    format("[~w", [First]),
    forall(member(Row, Rows), format(",~n~*c~w", [Indent, 0'\s, Row])),
    format("]").

%   is_sudoku(@Term): a solved grid, or a puzzle written with n.

is_sudoku(Term) :-
    Term = [[_, _, _, _|_]|_],
    ground(Term),
    catch(sudoku_count(Term, _, [limit(0)]), error(_, _), fail),
    (   member(Row, Term), memberchk(n, Row)
    ->  true
    ;   length(Term, Side),
        between(2, Side, Height),
        Width is Side // Height,
        catch(test(Term, Term, [box(Height, Width)]), error(_, _), fail)
    ->  true
    ).

                 /*******************************
                 *            LOADING           *
                 *******************************/

%   home(+Relative, -Path): a path from the root of the checkout or pack.

home(Relative, Path) :-
    module_property(zahlfarben, file(File)),
    file_directory_name(File, Folder),
    atomic_list_concat([Folder, '/../', Relative], Joined),
    absolute_file_name(Joined, Path).

%   In another version of SWI-Prolog the library defines nothing, or
%   does not load at all.

load_engine :-
    current_prolog_flag(arch, Architecture),
    atomic_list_concat([lib, Architecture, zahlfarben], /, Relative),
    home(Relative, Library),
    catch(use_foreign_library(Library), error(Formal, Context),
          print_message(error, error(Formal, Context))),
    (   current_predicate(count_/4)
    ->  true
    ;   home('.', Home),
        print_message(error, zahlfarben(no_engine(Home)))
    ).

%   Unregistered, the file may be consulted again from any module.

load_puzzles :-
    puzzle_folder(Folder),
    absolute_file_name('sudokuraetsel.pl', File, [relative_to(Folder)]),
    exists_file(File),
    !,
    load_files(user:File, [if(not_loaded), register(false)]).
load_puzzles :-
    current_predicate(user:r/2),
    !.
load_puzzles :-
    home('sudokuraetsel.pl', File),
    set_module(zahlfarben_examples:base(system)),
    load_files(zahlfarben_examples:File, [if(not_loaded), register(false)]),
    add_import_module(user, zahlfarben_examples, end),  % user's own r/2 will hide it
    print_message(informational, zahlfarben(bundled(File))).

puzzle_folder(Folder) :-
    module_property(zahlfarben, file(Library)),
    source_file_property(Library, load_context(_, Loader:_, _)),
    file_directory_name(Loader, Folder).
puzzle_folder(Folder) :-
    working_directory(Folder, Folder).

prolog:message(zahlfarben(Message)) -->
    message(Message).

message(no_engine(Home)) -->
    { current_prolog_flag(version_data, swi(Major, Minor, Patch, _)) },
    [ 'Zahlfarben''s foreign library is not built for this version of SWI-Prolog (~w.~w.~w).'-
      [Major, Minor, Patch], nl,
      'Run "make" in ~w to build it.'-[Home]
    ].
message(bundled(File)) -->
    [ 'No sudokuraetsel.pl here, so r/2 holds Zahlfarben''s bundled puzzles, from ~w'-[File] ].

:- load_engine.
:- initialization(load_puzzles).
