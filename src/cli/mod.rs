//! The `zahlfarben` program.
