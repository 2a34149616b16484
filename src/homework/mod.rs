//! What a homework sheet asks, and what each of its parts is worth.

pub mod form;
pub mod from_the_start;
pub mod rubric;
pub mod what_if;
