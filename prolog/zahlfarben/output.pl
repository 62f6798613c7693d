:- module(zahlfarben_output, [write_lines/1]).

/** <module> Writing the engine's text */

%!  write_lines(+Text) is det.
%
%   As write/1, but a stream that is flushed after each line is flushed
%   only once. An explanation has thousands of lines.

write_lines(Text) :-
    current_output(Output),
    (   stream_property(Output, buffer(line))
    ->  setup_call_cleanup(set_stream(Output, buffer(full)),
                           write(Output, Text),
                           set_stream(Output, buffer(line))),
        flush_output(Output)
    ;   write(Output, Text)
    ).
