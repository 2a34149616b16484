//! Dungeons for slides, notes, paper and plain text.

pub mod figure;
pub mod plain;
pub mod worksheet;
