:- module(check_puzzles, []).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(plunit)).
:- use_module(library(time)).
:- use_module('../prolog/zahlfarben', []).

/** <module> The teacher's check: a plunit test for each fact of a file

    swipl scripts/check_puzzles.pl -- FILE PROGRAM SECONDS

FILE holds facts r(N, Puzzle) and r(N, Puzzle, Expected). Unless PROGRAM
is empty, its test/2 must also solve each puzzle within SECONDS.
The exit status is 0 if all is in order, 1 if not, 2 for a wrong call.
*/

:- initialization(main, main).

:- dynamic
    fact_on_line/2,
    note/1,
    student_runs/0.

main :-
    arguments(File, Program, Seconds),
    statistics(errors, Before),
    load_apart(File, puzzles, Module),
    statistics(errors, After),
    zahlfarben:facts(Module, Facts),
    require(Facts \== [], no_facts(File)),
    load_student(Program, Seconds, Student),
    load_unit(File, Module, Facts, Student),
    (   run_tests(puzzles)
    ->  Status = 0
    ;   Status = 1
    ),
    forall(note(Note), print_message(informational, check_puzzles(Note))),
    require(After == Before, misread(File)),    % such a fact has no test to fail
    halt(Status).

arguments(File, Program, Seconds) :-
    current_prolog_flag(argv, [File, Program, Limit]),
    File \== '',
    atom_number(Limit, Seconds),
    Seconds > 0,
    !.
arguments(_, _, _) :-
    print_message(error, check_puzzles(usage)),
    halt(2).

require(Condition, Complaint) :-
    (   call(Condition)
    ->  true
    ;   print_message(error, check_puzzles(Complaint)),
        halt(1)
    ).

%   load_apart(+File, +Default, -Module): loads File into its own module
%   or else into Default. Either sees nothing of user, nor our test/2.

load_apart(File, Default, Module) :-
    absolute_file_name(File, Path, [file_type(prolog), access(read)]),
    set_module(Default:base(system)),
    discontiguous([Default:r/2, Default:r/3]),
    zahlfarben:load_unregistered(Default:Path, []),
    (   source_file_property(Path, module(Module))
    ->  set_module(Module:base(system))
    ;   Module = Default
    ).

                 /*******************************
                 *            THE UNIT          *
                 *******************************/

%   The unit is written out with each test on its fact's line, so that
%   plunit points there, and tells apart two facts with the same N.

load_unit(File, Module, Facts, Student) :-
    maplist(line_and_fact(Module), Facts, Pairs),
    keysort(Pairs, InOrder),
    with_output_to(string(Source),
                   ( format(":- begin_tests(puzzles). "),
                     maplist(write_test(Student), InOrder),
                     format(":- end_tests(puzzles).~n")
                   )),
    file_base_name(File, Name),
    setup_call_cleanup(open_string(Source, Stream),
                       load_files(check_puzzles:Name, [stream(Stream)]),
                       close(Stream)).

line_and_fact(Module, Fact, Line-Fact) :-
    (   copy_term(Fact, Head),
        clause(Module:Head, true, Clause),
        clause_property(Clause, line_count(Line))
    ->  true
    ;   Line = 1
    ).

write_test(Student, Line-Fact) :-
    line_count(current_output, Here),
    Gap is max(0, Line - Here),
    arg(1, Fact, N),
    (   atomic(N)
    ->  Name = N
    ;   format(atom(Name), "~q", [N])
    ),
    Key is Here + Gap,
    assertz(fact_on_line(Key, Fact)),
    format("~*ntest(~q) :- check_puzzles:check(~q, ~q).~n", [Gap, Name, Key, Student]).

:- public check/2.

check(Line, Student) :-
    fact_on_line(Line, Fact),
    zahlfarben:verdict(Fact, Result, Verdict, Detail),
    (   Result == fail
    ->  reject(Verdict, Detail)
    ;   Verdict == ok
    ->  true
    ;   arg(1, Fact, Name),
        assertz(note(note(Name, Verdict, Detail)))
    ),
    arg(2, Fact, Puzzle),
    check_student(Student, Puzzle).

reject(Verdict, Detail) :-
    throw(error(rejected_puzzle(Verdict, Detail), _)).

                 /*******************************
                 *      A STUDENT'S PROGRAM     *
                 *******************************/

load_student('', _, nobody) :-
    !.
load_student(Program, Seconds, student(Module, Seconds)) :-
    at_halt(refuse_halt),
    as_student(Seconds, load_apart(Program, student, Module)),
    require(current_predicate(Module:test/2), no_test(Program)).

check_student(nobody, _).
check_student(student(Module, Seconds), Puzzle) :-
    copy_term(Puzzle, Copy),
    (   catch(as_student(Seconds, Module:test(Copy, Answer)), Error, raised(Error, Seconds))
    ->  check_answer(Puzzle, Answer)
    ;   reject(wrong, "the program finds no solution")
    ).

raised(time_limit_exceeded, Seconds) :-
    !,
    format(string(Detail), "the program gives no answer in ~w seconds", [Seconds]),
    reject(timeout, Detail).
raised(Error, _) :-
    reject(wrong, raised(Error)).

check_answer(Puzzle, Answer) :-
    (   ground(Answer),
        \+ \+ zahlfarben:test(Puzzle, Answer)
    ->  true
    ;   zahlfarben:mistake(Puzzle, Answer, Mistake),
        format(string(Detail), "the program's answer ~w", [Mistake]),
        reject(wrong, Detail)
    ).

%   as_student(+Seconds, :Goal): calls Goal once, in time and in silence.

as_student(Seconds, Goal) :-
    current_output(Output),
    setup_call_cleanup(
        ( open_null_stream(Null),
          set_output(Null),
          thread_create(watch(Seconds), Watchdog),
          assertz(student_runs)
        ),
        call_with_time_limit(Seconds, Goal),
        ( retractall(student_runs),
          thread_send_message(Watchdog, done),
          thread_join(Watchdog),
          set_output(Output),
          close(Null)
        )).

%   The time limit cannot stop a program that catches every exception,
%   nor one that loops while it is being loaded.

watch(Seconds) :-
    thread_self(Me),
    Patience is Seconds + 2,
    (   thread_get_message(Me, done, [timeout(Patience)])
    ->  true
    ;   retractall(student_runs),
        require(fail, unstoppable(Seconds))
    ).

%   A program that halts must not end the check with a success.

refuse_halt :-
    (   student_runs
    ->  cancel_halt('the program under test called halt')
    ;   true
    ).

                 /*******************************
                 *            MESSAGES          *
                 *******************************/

:- multifile
    prolog:error_message//1,
    prolog:message//1.

prolog:error_message(rejected_puzzle(Verdict, Detail)) -->
    (   { Detail = raised(Error) }
    ->  [ '~w: the program raises an exception: '-[Verdict] ],
        prolog:translate_message(Error)
    ;   [ '~w: ~w'-[Verdict, Detail] ]
    ).

prolog:message(check_puzzles(Message)) -->
    message(Message).

message(usage) -->
    [ 'Usage: make check-puzzles FILE=facts.pl [PROGRAM=student.pl] [SECONDS=10]' ].
message(no_facts(File)) -->
    [ '~w has no facts r(N, Puzzle) or r(N, Puzzle, Expected)'-[File] ].
message(misread(File)) -->
    [ 'Part of ~w could not be read and was not checked; see the first errors above'-[File] ].
message(no_test(Program)) -->
    [ '~w does not define test/2'-[Program] ].
message(unstoppable(Seconds)) -->
    [ 'timeout: the program runs on after ~w seconds and cannot be stopped'-[Seconds] ].
message(note(Name, Verdict, Detail)) -->
    [ 'Note on ~w: ~w: ~w'-[Name, Verdict, Detail] ].
