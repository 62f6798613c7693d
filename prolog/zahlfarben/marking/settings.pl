:- module(zahlfarben_settings,
          [ settings/3,                 % +Options, +Names, -Settings
            in_language/2,              % +Settings, :Goal
            course_puzzle/3,            % +Settings, +Puzzle, -Input
            answer_rows/4               % +Settings, +Puzzle, @Answer, -Rows
          ]).
:- encoding(utf8).
:- use_module(library(apply)).
:- use_module(library(error)).
:- use_module(library(lists)).
:- use_module('../mistake').
:- use_module('../options').
:- use_module('../words').

/** <module> The options of marking, and a course's way to write a grid */

:- multifile zahlfarben_words:wording/3.
:- meta_predicate in_language(+, 0).

%!  settings(+Options, +Names, -Settings) is det.
%
%   Settings is a dict of Options and the defaults. Beside the options that
%   describe the course, those in Names are allowed.

settings(Options, Names, Settings) :-
    findall(Name:Type,
            ( option_type(Name, Type),
              memberchk(Name, [predicate, empty, layout, seconds, lang|Names])
            ),
            Known),
    options(Options, Known, Given),
    forall(get_dict(Name, Given, Value), check_setting(Name, Value)),
    (   Given.get(predicate) = _/1
    ->  Empty = '_'
    ;   Empty = n
    ),
    language(Language),
    current_prolog_flag(cpu_count, Cores),
    marking_locale(Locale),
    Defaults = _{ predicate:test/2, empty:Empty, layout:rows, seconds:10, lang:Language,
                  encoding:utf8, memory:1024, output:16, threads:Cores, locale:Locale },
    put_dict(Given, Defaults, Merged),
    (   var(Merged.empty)
    ->  Settings = Merged.put(empty, '_')
    ;   Settings = Merged
    ),
    (   Settings.predicate = _/1, Settings.empty \== '_'
    ->  raise(domain_error(sudoku_option, empty(Settings.empty)), only_variables_are_filled)
    ;   true
    ).

option_type(predicate, ground).
option_type(empty,     any).
option_type(layout,    oneof([rows, flat])).
option_type(seconds,   between(0.001, 1.0e6)).
option_type(lang,      oneof([de, en])).
option_type(encoding,  oneof([utf8, iso_latin_1])).
option_type(main,      text).
option_type(memory,    between(16, 1 000 000)).
option_type(output,    between(1, 1 000 000)).
option_type(threads,   between(1, 1024)).
option_type(csv,       text).
option_type(marks,     any).

check_setting(predicate, Predicate), \+ ( Predicate = Name/Arity, atom(Name), memberchk(Arity, [1, 2]) ) =>
    raise(domain_error(sudoku_option, predicate(Predicate)), arity_one_or_two).
check_setting(empty, Empty), nonvar(Empty), Empty \== 0 =>
    must_be(atom, Empty).
check_setting(box, [Height, Width]) =>
    raise(domain_error(sudoku_option, box(Height, Width)), box_belongs_to_fact).
check_setting(_, _) =>
    true.

%!  in_language(+Settings, :Goal) is semidet.
%
%   Calls Goal with all messages in the language of Settings, and file
%   names in its locale.

in_language(Settings, Goal) :-
    current_prolog_flag(sudoku_lang, Language),
    setlocale(ctype, Locale, _),
    setup_call_cleanup(( set_prolog_flag(sudoku_lang, Settings.lang), setlocale(ctype, _, Settings.locale) ),
                       once(Goal),
                       ( set_prolog_flag(sudoku_lang, Language), setlocale(ctype, _, Locale) )).

%   In the C locale, where no name may have an umlaut, names are taken as UTF-8.
%   It is a setting because setlocale/3, even asking, crashes in two threads at once.

marking_locale(Locale) :-
    setlocale(ctype, Own, _),
    (   memberchk(Own, ['C', 'POSIX']),
        member(Locale, ['C.UTF-8', 'UTF-8']),
        catch(setlocale(ctype, _, Locale), error(existence_error(_, _), _), fail)
    ->  setlocale(ctype, _, Own)
    ;   Locale = Own
    ).

%!  course_puzzle(+Settings, +Puzzle, -Input) is det.
%
%   Input is Puzzle as the course writes it.

course_puzzle(Settings, sudoku(Rows, Clues), Input) =>
    course_puzzle(Settings, Rows, Grid),
    Input = sudoku(Grid, Clues).
course_puzzle(Settings, Rows, Input) =>
    maplist(maplist(course_cell(Settings.empty)), Rows, Written),
    (   Settings.layout == flat
    ->  append(Written, Input)
    ;   Input = Written
    ).

course_cell(_, Digit, Cell), is_given(Digit) => Cell = Digit.
course_cell('_', _, _) => true.
course_cell(Empty, _, Cell) => Cell = Empty.

%!  answer_rows(+Settings, +Puzzle, @Answer, -Rows) is semidet.
%
%   Rows is Answer, cut into rows if the course writes flat lists. It fails
%   if Answer should be such a list and is none.

answer_rows(Settings, Puzzle, Answer, Rows) :-
    (   subsumes_term(sudoku(_, _), Answer), Settings.predicate = _/1
    ->  arg(1, Answer, Grid)
    ;   Grid = Answer
    ),
    (   Settings.layout == flat
    ->  flat_rows(Puzzle, Grid, Rows)
    ;   Rows = Grid
    ).

zahlfarben_words:wording(arity_one_or_two,
    "write Name/2 for a predicate that gives the solution, or Name/1 for one that fills in variables",
    "Name/2 steht für ein Prädikat, das die Lösung liefert, und Name/1 für eines, das Variablen belegt").
zahlfarben_words:wording(only_variables_are_filled,
    "a predicate with one argument fills in variables, so the empty cells must be _",
    "ein Prädikat mit einem Argument belegt Variablen, also müssen die leeren Felder _ sein").
zahlfarben_words:wording(box_belongs_to_fact,
    "write the box into the fact, as sudoku(Rows, [box(Height, Width)])",
    "die Größe der Regionen gehört in den Fakt, als sudoku(Zeilen, [box(Höhe, Breite)])").
