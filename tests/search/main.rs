//! The grid types and the search.

#[path = "../common/mod.rs"]
mod common;
mod grids;
