//! The pages that `zahlfarben serve` shows.
