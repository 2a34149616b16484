//! Dungeons for slides, notes, paper and plain text.

pub mod feedback;
pub mod figure;
pub mod handout;
pub mod notes;
pub mod plain;
pub mod svg;
pub mod worksheet;
