:- module(zahlfarben_notes, []).
:- encoding(utf8).

/** <module> What a note tells the student, in English and German */

:- multifile zahlfarben_words:wording/3.

% The verdicts that facts.pl does not have

zahlfarben_words:wording(verdict(timeout), "timeout"-[], "Zeitlimit"-[]).
zahlfarben_words:wording(verdict(error), "error"-[], "Fehler"-[]).
zahlfarben_words:wording(verdict(memory), "memory"-[], "Speicherlimit"-[]).
zahlfarben_words:wording(verdict(output), "output"-[], "Ausgabelimit"-[]).
zahlfarben_words:wording(verdict(unloadable), "unloadable"-[], "nicht ladbar"-[]).
zahlfarben_words:wording(verdict(encoding), "encoding"-[], "Kodierung"-[]).
zahlfarben_words:wording(verdict(zahlfarben), "zahlfarben"-[], "nutzt Zahlfarben"-[]).

% Answers

zahlfarben_words:wording(first_answer(_Mistake),
    "the answer ~w",
    "die Antwort ~w").
zahlfarben_words:wording(further_answer(_Number, _Mistake),
    "the first answer is right, but on backtracking answer ~d ~w",
    "die erste Antwort stimmt, aber Antwort ~d, nach Backtracking, ~w").
zahlfarben_words:wording(is_not_flat(_Area),
    "is not one flat list of ~d cells",
    "ist keine flache Liste von ~d Feldern").
zahlfarben_words:wording(cannot_be_written,
    "an answer is no grid: it is cyclic, is huge or holds a handle",
    "eine Antwort ist kein Gitter: sie ist zyklisch, ist riesig oder enthält ein Handle").
zahlfarben_words:wording(answers_unsolvable,
    "the puzzle has no solution, so the program should fail, but it gives an answer",
    "das Rätsel hat keine Lösung, also sollte das Programm fehlschlagen, aber es gibt eine Antwort").
zahlfarben_words:wording(finds_no_solution,
    "the program finds no solution",
    "das Programm findet keine Lösung").
zahlfarben_words:wording(forgot_labeling,
    "cells have constraints but no digit: is label/1 or labeling/2 missing?",
    "Felder haben Constraints, aber keine Ziffer: fehlt label/1 oder labeling/2?").
zahlfarben_words:wording(only_prints,
    "the program prints something, but it must also bind the argument",
    "das Programm gibt etwas aus, muss aber auch das Argument binden").
zahlfarben_words:wording(repeats_answers(_Count, _Distinct),
    "the program repeats solutions: ~d answers, ~d distinct",
    "das Programm wiederholt Lösungen: ~d Antworten, davon ~d verschieden").
zahlfarben_words:wording(judged_first(_Most),
    "only the first ~d answers were judged",
    "nur die ersten ~d Antworten wurden geprüft").
zahlfarben_words:wording(after_right_answers(_Failure),
    "in the search for further answers ~w",
    "bei der Suche nach weiteren Antworten: ~w").

% Other ends

zahlfarben_words:wording(uses_zahlfarben,
    "the program loads or calls Zahlfarben instead of solving the puzzle itself",
    "das Programm lädt Zahlfarben oder ruft es auf, statt das Rätsel selbst zu lösen").
zahlfarben_words:wording(takes_over(_Seconds),
    "the program does not finish in ~w s",
    "das Programm wird in ~w s nicht fertig").
zahlfarben_words:wording(needs_over(_Megabytes),
    "the program runs out of memory (~d MB): does a recursion never end?",
    "dem Programm geht der Speicher aus (~d MB): endet eine Rekursion nie?").
zahlfarben_words:wording(writes_over(_Megabytes),
    "the program writes more than ~d MB",
    "das Programm schreibt mehr als ~d MB").
zahlfarben_words:wording(crashes,
    "the program aborts, or SWI-Prolog crashes",
    "das Programm bricht ab, oder SWI-Prolog stürzt ab").
zahlfarben_words:wording(calls_halt,
    "the program calls halt/0 or halt/1",
    "das Programm ruft halt/0 oder halt/1 auf").
zahlfarben_words:wording(waits_for_input,
    "the program waits for input",
    "das Programm wartet auf eine Eingabe").
zahlfarben_words:wording(calls_unknown(_Predicate),
    "the program calls ~w, which is not defined",
    "das Programm ruft ~w auf, das nicht definiert ist").
zahlfarben_words:wording(needs_file(_File),
    "the program needs the file ~w, which is missing",
    "das Programm braucht die Datei ~w, die fehlt").
zahlfarben_words:wording(raises(_Text),
    "the program raises an exception: ~w",
    "das Programm löst eine Ausnahme aus: ~w").

% Loading

zahlfarben_words:wording(loading(_Text),
    "while loading: ~w",
    "beim Laden: ~w").
zahlfarben_words:wording(loading_at(_File, _Line, _Text),
    "while loading ~w, line ~d: ~w",
    "beim Laden von ~w, Zeile ~d: ~w").
zahlfarben_words:wording(not_utf8(_File),
    "the encoding of ~w is not UTF-8, but probably Latin-1: save it as UTF-8, \c
     or start it with \":- encoding(iso_latin_1).\"",
    "die Kodierung von ~w ist nicht UTF-8, sondern vermutlich Latin-1: speichern Sie die Datei \c
     als UTF-8, oder beginnen Sie sie mit \":- encoding(iso_latin_1).\"").
zahlfarben_words:wording(lacks_predicate(_Predicate),
    "the program does not define ~q",
    "das Programm definiert ~q nicht").
zahlfarben_words:wording(has_other_arity(_Predicate, _Other),
    "the program does not define ~q, only ~q",
    "das Programm definiert ~q nicht, nur ~q").
zahlfarben_words:wording(loads_over(_Seconds),
    "loading does not finish in ~w s: does a directive never end?",
    "das Laden wird in ~w s nicht fertig: endet eine Direktive nie?").
zahlfarben_words:wording(ends_while_loading(_Megabytes),
    "while loading, the program aborts, crashes or writes more than ~d MB",
    "beim Laden bricht das Programm ab, stürzt ab oder schreibt mehr als ~d MB").

% The submission's files

zahlfarben_words:wording(no_source,
    "the folder holds no Prolog file",
    "der Ordner enthält keine Prolog-Datei").
zahlfarben_words:wording(no_main(_Name),
    "the folder holds no file ~w",
    "der Ordner enthält keine Datei ~w").
zahlfarben_words:wording(several_mains(_Names),
    "it is not clear which file to load: ~w; call one of them main.pl",
    "es ist unklar, welche Datei zu laden ist: ~w; nennen Sie eine davon main.pl").
zahlfarben_words:wording(too_large(_Files, _Megabytes),
    "the submission has more than ~D files or ~d MB",
    "die Abgabe hat mehr als ~d Dateien oder ~d MB").
zahlfarben_words:wording(foreign_file_name,
    "a name in this folder is not in the locale's encoding; please rename it",
    "ein Name in diesem Ordner hat nicht die Kodierung des Systems; bitte benennen Sie ihn um").
zahlfarben_words:wording(cannot_copy(_Text),
    "the submission cannot be read: ~w",
    "die Abgabe lässt sich nicht lesen: ~w").
