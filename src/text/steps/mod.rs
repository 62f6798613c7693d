//! Steps as text and as JSON.
