:- module(zahlfarben,
          [ test/2, test/3,
            sudoku_solve_all/2, sudoku_solve_all/3,
            sudoku_count/2, sudoku_count/3,
            sudoku_check_facts/0,
            sudoku_steps/2, sudoku_steps/3,
            sudoku_explain/1, sudoku_explain/2,
            sudoku_hint/2, sudoku_hint/3,
            sudoku_why/2, sudoku_why/3,
            sudoku_difficulty/2, sudoku_difficulty/3,
            sudoku_rating/2, sudoku_rating/3,
            sudoku_parse/2, sudoku_parse/3,
            sudoku_read_file/2, sudoku_read_file/3,
            sudoku_print/1, sudoku_print/2,
            sudoku_print_all/1, sudoku_print_all/2,
            sudoku_generate/1, sudoku_generate/2,
            sudoku_minimize/2, sudoku_minimize/3,
            sudoku_canonical/2, sudoku_canonical/3
          ]).
:- use_module(library(apply)).
:- use_module(library(error)).
:- use_module(library(lists)).
:- autoload(library(aggregate), [aggregate_all/3]).
:- autoload(library(clpfd), [fd_set/2, fdset_member/2, in/2, in_set/2, list_to_fdset/2]).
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
    options(Options, [], Dict),
    test_(Puzzle, Solution, Dict).

%!  sudoku_solve_all(+Puzzles, -Results) is det.
%!  sudoku_solve_all(+Puzzles, -Results, +Options) is det.
%
%   Solves many puzzles at once, which is faster than test/2 on each.
%   Each result is unique(Solution), multiple(FirstSolution) or `none`.

sudoku_solve_all(Puzzles, Results) :-
    sudoku_solve_all(Puzzles, Results, []).

sudoku_solve_all(Puzzles, Results, Options) :-
    options(Options, [], Dict),
    must_be(list, Puzzles),
    solve_all_(Puzzles, Results, Dict).

%!  sudoku_count(+Puzzle, -Count) is det.
%!  sudoku_count(+Puzzle, -Count, +Options) is det.
%
%   Count is the number of solutions. Options:
%
%     - limit(N)
%       Stop at N.
%     - threads(N)
%       By default a large count uses all cores.
%     - estimate(true)
%       Take about a second: Count is estimate(Mean, Low, High), with a
%       95% interval, or `unknown`. seed(N) chooses the sample.

sudoku_count(Puzzle, Count) :-
    sudoku_count(Puzzle, Count, []).

sudoku_count(Puzzle, Count, Options) :-
    options(Options, [limit, threads, estimate, seed], Dict),
    (   get_dict(estimate, Dict, true)
    ->  estimate_(Puzzle, Expressions, Dict),
        (   maplist(is, [Mean, Low, High], Expressions)
        ->  Count = estimate(Mean, Low, High)
        ;   Count = unknown
        )
    ;   count_(Puzzle, Count, Dict)
    ).

                 /*******************************
                 *          EXPLAINING          *
                 *******************************/

%!  sudoku_steps(+Puzzle, -Steps) is det.
%!  sudoku_steps(+Puzzle, -Steps, +Options) is det.
%
%   Steps solve Puzzle as a person would. Each is
%   step(Rule, Placed, Removed, Text, Premises): Rule is 0 to 5,
%   `colour` or a technique such as `x_wing`, and Placed and Removed are
%   lists of [Row, Column, Digit]. Options:
%
%     - method(Method)
%       `default` (rules, then colours), `rules`, `colours` or `techniques`.
%     - limit(N)
%       The solutions that method(colours) goes on for: 10, or `inf`.
%     - lang(Language)
%       `de` or `en`; by default the locale's.
%     - status(-Status)
%       `unique`, `multiple`, `none` or `stuck`.
%     - solutions(-Grids)
%       The solutions that the steps arrive at.

sudoku_steps(Puzzle, Steps) :-
    sudoku_steps(Puzzle, Steps, []).

sudoku_steps(Puzzle, Steps, Options) :-
    options(Options, [method, limit, lang, status, solutions], Dict),
    steps_(Puzzle, Steps, Dict).

%!  sudoku_explain(+Puzzle) is det.
%!  sudoku_explain(+Puzzle, +Options) is det.
%
%   Prints the steps with their candidate grids. It takes method, limit
%   and lang as sudoku_steps/3 does, and:
%
%     - verbosity(Level)
%       1 shows each step, 0 the last of a run of one rule, -1 the result.
%     - colour(Bool)
%       By default true on a terminal, unless `NO_COLOR` is set.

sudoku_explain(Puzzle) :-
    sudoku_explain(Puzzle, []).

sudoku_explain(Puzzle, Options) :-
    options(Options, [method, limit, lang, verbosity, colour], Dict),
    with_colour(Dict, Coloured),
    explain_(Puzzle, Coloured).

%!  sudoku_hint(+Position, -Hint) is det.
%!  sudoku_hint(+Position, -Hint, +Options) is det.
%
%   Hint is the next useful step, as in sudoku_steps/3; or `solved`,
%   `stuck`, mistakes(List), or broken(Reason) as in sudoku_why/2. It
%   takes method, lang and colour as sudoku_explain/2 does, and:
%
%     - original(Puzzle)
%       First point out wrong entries and wrongly erased candidates.
%     - stage(Stage)
%       1 gives look_at(Places), 2 use_rule(Rule, Places), 3 the step.
%     - all(true)
%       Give the list of all steps that the position allows.
%     - print(true)
%       Also print the hint with its grid.

sudoku_hint(Position, Hint) :-
    sudoku_hint(Position, Hint, []).

sudoku_hint(Position, Hint, Options) :-
    options(Options, [original, method, stage, all, lang, print, colour], Dict),
    with_colour(Dict, Coloured),
    hint_(Position, Hint, Coloured).

%!  sudoku_why(+Puzzle, -Reason) is det.
%!  sudoku_why(+Puzzle, -Reason, +Options) is det.
%
%   Reason tells why Puzzle has no solution, or several:
%
%     - clash(Clashes, Corrections)
%       Each clash is twice(Digit, Unit, Cells).
%     - unsolvable(Givens, Steps, Corrections)
%       Steps show that this minimal set of givens is contradictory.
%     - ambiguous(Count, Cells, Given)
%       Two solutions differ in Cells, and Given, unless `none`, would
%       leave only one. Count is a number or more_than(1000).
%     - unique(Solution)
%       Nothing is wrong.
%
%   A correction change([Row, Column, Old], New) makes Puzzle proper.
%   The options lang, print and colour are as for sudoku_hint/3.
%
%   Above 9x9 the work is limited, so Givens may be more than minimal,
%   Corrections fewer than all, and more_than(N) below 1000. The text of
%   print(true) says so.

sudoku_why(Puzzle, Reason) :-
    sudoku_why(Puzzle, Reason, []).

sudoku_why(Puzzle, Reason, Options) :-
    options(Options, [lang, print, colour], Dict),
    with_colour(Dict, Coloured),
    why_(Puzzle, Reason, Coloured).

%!  sudoku_difficulty(+Puzzle, -Class) is det.
%!  sudoku_difficulty(+Puzzle, -Class, +Options) is det.
%
%   Class is `very_easy`, `easy`, `medium`, `hard`, `very_hard` or
%   `extreme`; for a puzzle that is not proper, `none` or `multiple`.

sudoku_difficulty(Puzzle, Class) :-
    sudoku_difficulty(Puzzle, Class, []).

sudoku_difficulty(Puzzle, Class, Options) :-
    options(Options, [], Dict),
    difficulty_(Puzzle, Class, Dict).

%!  sudoku_rating(+Puzzle, -Rating) is det.
%!  sudoku_rating(+Puzzle, -Rating, +Options) is det.
%
%   Rating is the Sudoku Explainer's number, such as 7.2; for a puzzle
%   that is not proper, `none` or `multiple`.

sudoku_rating(Puzzle, Rating) :-
    sudoku_rating(Puzzle, Rating, []).

sudoku_rating(Puzzle, Rating, Options) :-
    options(Options, [], Dict),
    rating_(Puzzle, Rating, Dict).

                 /*******************************
                 *     READING AND PRINTING     *
                 *******************************/

%!  sudoku_parse(+Text, -Puzzle) is det.
%!  sudoku_parse(+Text, -Puzzle, +Options) is det.
%
%   Puzzle is the one puzzle in Text, whose format is found from its
%   content unless from(Format) names it. Pencil marks become domains.
%
%       ?- sudoku_parse("1.....2..3.....4", Puzzle).
%
%   @error syntax_error(Cause), with the line.

sudoku_parse(Text, Puzzle) :-
    sudoku_parse(Text, Puzzle, []).

sudoku_parse(Text, Puzzle, Options) :-
    options(Options, [from], Dict),
    must_be(text, Text),
    text_to_string(Text, String),
    parse_(String, Puzzle, Dict).

%!  sudoku_read_file(+File, -Puzzles) is det.
%!  sudoku_read_file(+File, -Puzzles, +Options) is det.
%
%   Puzzles are those in File, read as by sudoku_parse/3. A Prolog file
%   is read as data and never run. Further options:
%
%     - names(true)
%       Give pairs Name-Puzzle; a puzzle with no name gets its number.
%     - keep_invalid(true)
%       Give invalid(Message) for a bad record, instead of an error.

sudoku_read_file(File, Puzzles) :-
    sudoku_read_file(File, Puzzles, []).

sudoku_read_file(File, Puzzles, Options) :-
    options(Options, [from, names, keep_invalid], Dict),
    absolute_file_name(File, Path, [access(read)]),
    read_file_(Path, Puzzles, Dict).

%!  sudoku_print(+Grid) is det.
%!  sudoku_print(+Grid, +Options) is det.
%
%   Prints Grid in a frame, with its candidates if it has domains.

sudoku_print(Grid) :-
    sudoku_print(Grid, []).

sudoku_print(Grid, Options) :-
    options(Options, [], Dict),
    print_(Grid, Dict).

%!  sudoku_print_all(+Grids) is det.
%!  sudoku_print_all(+Grids, +Options) is det.
%
%   Prints Grids as one document in format(Format): `grid`, `line`,
%   `prolog` (r/2 facts), `json`, `csv`, `pencilmarks` or `svg`.

sudoku_print_all(Grids) :-
    sudoku_print_all(Grids, []).

sudoku_print_all(Grids, Options) :-
    options(Options, [format], Dict),
    must_be(list, Grids),
    print_all_(Grids, Dict).

                 /*******************************
                 *          COMPOSING           *
                 *******************************/

%!  sudoku_generate(-Puzzle) is det.
%!  sudoku_generate(-Puzzle, +Options) is det.
%
%   Puzzle is a new puzzle with exactly one solution. Options:
%
%     - size(Side)
%       From 4 to 25; by default 9.
%     - seed(N)
%       The same seed and options give the same puzzle everywhere.
%     - difficulty(Class)
%       As in sudoku_difficulty/2.
%     - symmetry(Name)
%       Such as `rotate180` or `mirror`.
%     - givens(Range)
%       A number, or Low-High.
%     - needs(Technique)
%       Such as `x_wing`.
%     - count(N)
%       Give a list of N puzzles, which is faster than N calls.
%
%   @error domain_error(possible_request, _), with the reason.

sudoku_generate(Puzzle) :-
    sudoku_generate(Puzzle, []).

sudoku_generate(Result, Options) :-
    options(Options, [size, seed, difficulty, symmetry, givens, needs, count], Dict),
    (   get_dict(count, Dict, _)
    ->  generate_(Result, Dict)
    ;   generate_([Result], Dict)
    ).

%!  sudoku_minimize(+Puzzle, -Minimal) is det.
%!  sudoku_minimize(+Puzzle, -Minimal, +Options) is det.
%
%   Minimal is Puzzle without the givens that its solution does not
%   need; for a puzzle that is not proper, `none` or `multiple`. So
%   sudoku_minimize(P, P) is true if P, written with `n`, is minimal.

sudoku_minimize(Puzzle, Minimal) :-
    sudoku_minimize(Puzzle, Minimal, []).

sudoku_minimize(Puzzle, Minimal, Options) :-
    options(Options, [], Dict),
    minimize_(Puzzle, Minimal, Dict).

%!  sudoku_canonical(+Puzzle, -Canonical) is det.
%!  sudoku_canonical(+Puzzle, -Canonical, +Options) is det.
%
%   Canonical is the same for all puzzles that differ only by renaming
%   digits, transposing, and moving rows and columns. Up to side 9.

sudoku_canonical(Puzzle, Canonical) :-
    sudoku_canonical(Puzzle, Canonical, []).

sudoku_canonical(Puzzle, Canonical, Options) :-
    options(Options, [], Dict),
    canonical_(Puzzle, Canonical, Dict).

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
verdict([], Fact, fail, unsolvable, Detail) :-
    arg(2, Fact, Puzzle),
    length(Puzzle, Side),
    Side =< 9,                          % above, the diagnosis can take long
    sudoku_why(Puzzle, Reason),
    likely_cause(Reason, Detail).
verdict([], _, fail, unsolvable, "it has no solution").
verdict(_, r(_, Puzzle, Expected), fail, wrong, Detail) :-
    \+ test(Puzzle, Expected),
    mistake(Puzzle, Expected, Mistake),
    format(string(Detail), "the expected grid ~w", [Mistake]).
verdict([_], Fact, pass, ok, Class) :-
    arg(2, Fact, Puzzle),
    sudoku_difficulty(Puzzle, Class).
verdict(_, r(_, _, _), pass, ambiguous, "the expected grid is one of several solutions").
verdict([First, Second], _, fail, ambiguous, Detail) :-
    difference(First, Second, Row, Column, One, Other),
    format(string(Detail), "it has several solutions: row ~d, column ~d can be ~d or ~d",
           [Row, Column, One, Other]).

likely_cause(clash([twice(Digit, Unit, _)|_], _), Text) :-
    Unit =.. [Kind, Number],
    format(string(Text), "~w ~d has the digit ~d twice", [Kind, Number, Digit]).
likely_cause(unsolvable(_, _, [change([Row, Column, Digit], _)|_]), Text) :-
    format(string(Text), "it has no solution; is the ~d in row ~d, column ~d a typo?",
           [Digit, Row, Column]).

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

%   options(+Options, +Known, -Dict): checks Options against the names
%   in Known and `box`. Any other option is an error, since a misspelt
%   one would silently change the answer. Of two alike the first counts.

options([], _, Dict) =>
    Dict = options{}.
options(Options, Known, Dict) =>
    must_be(list, Options),
    maplist(option_pair([box|Known]), Options, Pairs),
    sort(1, @<, Pairs, Firsts),
    dict_pairs(Dict, options, Firsts).

option_pair(Known, Option, Name-Value) :-
    must_be(nonvar, Option),
    (   option_parts(Option, Name, Argument),
        memberchk(Name, Known)
    ->  once(( option_type(Type, Names), memberchk(Name, Names) )),
        checked(Type, Argument, Value)
    ;   atomic_list_concat(Known, ', ', List),
        format(string(Message), "the options here are ~w", [List]),
        throw(error(domain_error(sudoku_option, Option), context(_, Message)))
    ).

option_parts(box(Height, Width), box, box(Height, Width)).
option_parts(Name = Argument, Name, Argument) :-
    atom(Name).
option_parts(Option, Name, Argument) :-
    compound(Option),
    compound_name_arguments(Option, Name, [Argument]).

%   The engine knows the names that an atom may be.

option_type(atom,             [difficulty, format, from, lang, method, needs, symmetry]).
option_type(boolean,          [all, colour, estimate, keep_invalid, names, print]).
option_type(word,             [count, seed, size]).
option_type(any,              [original, solutions, status]).
option_type(box,              [box]).
option_type(limit,            [limit]).
option_type(range,            [givens]).
option_type(between(1, 3),    [stage]).
option_type(between(1, 1024), [threads]).
option_type(between(-1, 1),   [verbosity]).

checked(word, Integer, Word) =>
    checked(between(0, 0xffffffffffffffff), Integer, Word).
checked(limit, inf, Word) =>
    Word = 0xffffffffffffffff.
checked(limit, Limit, Word) =>
    checked(word, Limit, Word).
checked(range, Low-High, Pair) =>
    maplist(checked(word), [Low, High], Pair).
checked(range, Number, Pair) =>
    checked(range, Number-Number, Pair).
checked(box, box(Height, Width), Pair) =>
    maplist(checked(word), [Height, Width], Pair).
checked(box, Other, _) =>
    type_error(box(height, width), Other).
checked(Type, Argument, Value) =>
    must_be(Type, Argument),
    Value = Argument.

with_colour(Dict, Coloured) :-
    (   current_output(Output),
        stream_property(Output, tty(true)),
        \+ ( getenv('NO_COLOR', Set), Set \== '' )
    ->  put_dict(Dict, options{colour:true}, Coloured)
    ;   Coloured = Dict
    ).

                 /*******************************
                 *          PENCIL MARKS        *
                 *******************************/

:- public domain_digits/2, marks_rows/2.        % for the foreign library

domain_digits(Variable, Digits) :-
    (   get_attr(Variable, clpfd, _)
    ->  fd_set(Variable, Set),
        findall(Digit, ( between(1, 64, Digit), fdset_member(Digit, Set) ), Digits)
    ;   numlist(1, 64, Digits)
    ).

marks_rows(Marks, Rows) :-
    length(Marks, Side),
    maplist(maplist(marks_cell(Side)), Marks, Rows).

marks_cell(_, [], Cell) =>
    in(Cell, '..'(inf, 0)).
marks_cell(Side, Digits, Cell), length(Digits, Side) =>
    Cell = n.
marks_cell(_, Digits, Cell) =>
    list_to_fdset(Digits, Set),
    in_set(Cell, Set).

                 /*******************************
                 *          THE TOPLEVEL        *
                 *******************************/

%   The toplevel would cut a grid short. This writes it whole, in the
%   toplevel's answers only, and leaves all other matrices alone.

user:portray(Term) :-
    nb_current('$inprint_message', [query(_)|_]),
    is_sudoku(Term),
    line_position(current_output, Position),
    (   Position =< 16
    ->  Start = Position
    ;   Start = 4,                      % or a list of grids would run off to the right
        format("~n~*c", [Start, 0'\s])
    ),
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
    module_property(zahlfarben, file(Loaded)),
    (   read_link(Loaded, _, File)
    ->  true
    ;   File = Loaded
    ),
    file_directory_name(File, Folder),
    atomic_list_concat([Folder, '/../', Relative], Joined),
    absolute_file_name(Joined, Path).

%   In another version of SWI-Prolog the library defines nothing, or
%   does not load at all.

load_engine :-
    current_prolog_flag(arch, Architecture),
    atomic_list_concat([lib, Architecture, zahlfarben], /, Relative),
    home(Relative, Library),
    use_foreign_library(Library),
    (   current_predicate(test_/3)
    ->  true
    ;   home('.', Home),
        print_message(error, zahlfarben(no_engine(Home)))
    ).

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
    set_module(zahlfarben_examples:base(system)),
    load_unregistered(zahlfarben_examples:File, [if(not_loaded)]),
    add_import_module(user, zahlfarben_examples, end),  % user's own r/2 will hide it
    print_message(informational, zahlfarben(bundled(File))).

%   Such a file may be consulted again, from any module.

load_unregistered(File, Options) :-
    append(Options, [register(false)], Unregistered),
    load_files(File, Unregistered).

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
message(out_of_reach) -->
    [ 'This count would take hours or more. The option estimate(true) takes a second.' ].
message(rough_estimate) -->
    [ 'Few samples carry this estimate, so its interval may be too narrow.' ].

:- load_engine.
:- initialization(load_puzzles).
