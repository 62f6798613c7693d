:- module(zahlfarben_submission,
          [ submission_path/2,          % +Spec, -Path
            entries/2,                  % +Folder, -Names
            mark_submission/4           % +Settings, +Exam, +Path, -Marks
          ]).
:- use_module(library(apply)).
:- use_module(library(filesex)).
:- use_module(library(lists)).
:- use_module('../words').
:- use_module(attempt, [message_text/2]).
:- use_module(judge).
:- use_module(main_file).
:- use_module(notes, []).
:- use_module(settings).
:- use_module(supervisor).

/** <module> Marking one submission, in a scratch copy */

largest(10 000, 64).                    % files, megabytes

%!  submission_path(+Spec, -Path) is det.
%
%   @error existence_error if Spec names no file and no folder.

submission_path(Spec, Path) :-
    (   absolute_file_name(Spec, Path, [file_type(directory), file_errors(fail)])
    ->  true
    ;   absolute_file_name(Spec, Path, [extensions(['', pl]), access(read)])
    ).

%!  entries(+Folder, -Names) is det.
%
%   Names are those in Folder that are not hidden, in order.

entries(Folder, Names) :-
    catch(directory_files(Folder, All), error(syntax_error(illegal_multibyte_sequence), _),
          raise(domain_error(file_names, Folder), foreign_file_name)),
    exclude(is_hidden, All, Unsorted),
    sort(Unsorted, Names).

is_hidden(Name) :-
    ( sub_atom(Name, 0, _, _, '.') ; Name == '__MACOSX' ),
    !.

%!  mark_submission(+Settings, +Exam, +Path, -Marks) is det.
%
%   Marks has a mark of the file or folder at Path for each task of Exam,
%   which is exam(File, Tasks). With the setting `with_neighbours`, a file
%   takes along those beside it that it loads; in a class they are other people's.

mark_submission(Settings0, exam(File, Tasks), Path, Marks) :-
    with_output_to(string(Text), write_facts(Settings0, Tasks)),
    Settings = Settings0.put(_{exam:File, puzzle_file:Text}),
    with_scratch(Scratch, mark_in(Scratch, Settings, Tasks, Path, Marks)).

write_facts(Settings, Tasks) :-
    format(":- encoding(utf8).~n"),
    forall(( member(Task, Tasks), Task = task(Name, _, _), task_input(Settings, Task, Input) ),
           format("~k.~n", [r(Name, Input)])).

mark_in(Scratch, Settings, Tasks, Path, Marks) :-
    directory_file_path(Scratch, copy, Copy),
    catch(copy_submission(Path, Copy, Settings, Choice), error(Formal, Context),
          unreadable(error(Formal, Context), Choice)),
    (   Choice = file(Relative)
    ->  directory_file_path(Copy, Relative, Main),
        run(Scratch, Main, Settings, Tasks, Marks)
    ;   Choice = refused(Message),
        say(Message, Note),
        for_each(Tasks, mark(unloadable, none, [Note]), Marks)
    ).

unreadable(Error, refused(cannot_copy(Text))) :-
    message_text(Error, Text).

for_each(Tasks, Mark, Marks) :-
    same_length(Tasks, Marks),
    maplist(=(Mark), Marks).

copy_submission(Path, Copy, Settings, Choice) :-
    (   exists_directory(Path)
    ->  Folder = Path,
        findall(File, inner_file(Folder, File), Files)
    ;   file_directory_name(Path, Folder),
        file_base_name(Path, Name),
        (   get_dict(with_neighbours, Settings, true)
        ->  loaded_files(Folder, Name, Files)
        ;   Files = [Name]
        )
    ),
    (   is_too_large(Folder, Files, Message)
    ->  Choice = refused(Message)
    ;   maplist(copy_into(Folder, Copy, Settings), Files),
        (   Folder == Path
        ->  main_file(Copy, Files, Settings, Choice)
        ;   Choice = file(Name)
        )
    ).

%   Links are left out, since one may lead to the exam.

inner_file(Folder, File) :-
    entries(Folder, Names),
    member(Name, Names),
    directory_file_path(Folder, Name, Path),
    \+ read_link(Path, _, _),
    (   exists_directory(Path)
    ->  inner_file(Path, Inner),
        directory_file_path(Name, Inner, File)
    ;   exists_file(Path),
        File = Name
    ).

is_too_large(Folder, Files, too_large(MostFiles, Megabytes)) :-
    largest(MostFiles, Megabytes),
    length(Files, Count),
    foldl(add_size(Folder), Files, 0, Bytes),
    ( Count > MostFiles ; Bytes > Megabytes << 20 ),
    !.

add_size(Folder, File, Before, Bytes) :-
    directory_file_path(Folder, File, Path),
    size_file(Path, Size),
    Bytes is Before + Size.

%   The exam may lie in the folder, and each sudokuraetsel.pl becomes the exam's.

copy_into(Folder, Copy, Settings, File) :-
    directory_file_path(Folder, File, From),
    directory_file_path(Copy, File, To),
    file_directory_name(To, Parent),
    make_directory_path(Parent),
    (   ( same_file(From, Settings.exam) ; file_base_name(File, 'sudokuraetsel.pl') )
    ->  write_text(To, Settings.puzzle_file)
    ;   copy_file(From, To)
    ).

write_text(File, Text) :-
    setup_call_cleanup(open(File, write, Out, [encoding(utf8)]), write(Out, Text), close(Out)).

run(Scratch, Main, Settings, Tasks, Marks) :-
    file_directory_name(Main, Folder),
    directory_file_path(Folder, 'sudokuraetsel.pl', Puzzles),
    write_text(Puzzles, Settings.puzzle_file),
    maplist(task_input(Settings), Tasks, Inputs),
    Source = source(Main, Settings.encoding, Settings.predicate),
    student_process(Scratch, Folder, Settings.locale, Process),
    with_runner(program(Source, forked, Inputs), Scratch, Process, Settings, Runner,
                follow(Runner, Settings, Tasks, Outcome)),
    (   Outcome = reload(Notes)
    ->  with_runner(program(Source, reloaded, Inputs), Scratch, Process, Settings, Again,
                    maplist(follow_task(Again, Settings, Notes), Tasks, Marks))
    ;   Outcome = marks(Marks)
    ).

task_input(Settings, task(_, Puzzle, _), Input) :-
    course_puzzle(Settings, Puzzle, Input).

%   The environment is new, since the teacher's names the exam.

student_process(Scratch, Folder, Locale, process(['--no-packs'], [cwd(Folder), env(Environment)])) :-
    current_prolog_flag(home, Home),
    Environment = [ 'HOME'=Scratch, 'TMP'=Scratch, 'PATH'='/usr/bin:/bin',
                    'LC_CTYPE'=Locale, 'SWI_HOME_DIR'=Home ].

follow(Runner, Settings, Tasks, Outcome) :-
    loading_events(Runner, Settings, Events),
    judge_loading(Settings, Events, Mark),
    Mark = mark(Verdict, _, Notes),
    (   Verdict \== ok
    ->  for_each(Tasks, Mark, Marks),
        Outcome = marks(Marks)
    ;   memberchk(has_threads, Events)
    ->  Outcome = reload(Notes)
    ;   maplist(follow_task(Runner, Settings, Notes), Tasks, Marks),
        Outcome = marks(Marks)
    ).

follow_task(Runner, Settings, LoadingNotes, Task, mark(Verdict, Seconds, Notes)) :-
    puzzle_events(Runner, Settings, accepts(Settings, Task), Events),
    judge_attempt(Settings, Task, Events, mark(Verdict, Seconds, Own)),
    append(Own, LoadingNotes, Notes).
