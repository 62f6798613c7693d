//! Ratings on the Sudoku Explainer scale.
