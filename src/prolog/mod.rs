//! The foreign predicates.
