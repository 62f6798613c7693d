//! Tools for setters.
