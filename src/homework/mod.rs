//! What a homework sheet asks, and what each of its parts is worth.

pub mod rubric;
pub mod what_if;
