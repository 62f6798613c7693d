name(zahlfarben).
title('Solve, explain and compose Sudoku, on an engine in Rust').
version('0.1.0').
pack_version(2).
keywords([sudoku, solver, puzzles]).
