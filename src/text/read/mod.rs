//! Reading puzzles in any form that people paste or save.
