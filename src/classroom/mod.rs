//! A teacher's tools: class lists, marking, and the judge.
//!
//! One rule holds throughout: a student gets the mark that the work earned, or is held for review.

/// A regular expression that is compiled when it is first used.
macro_rules! regex {
    ($pattern:expr) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| $crate::classroom::compiled($pattern));
        &*REGEX
    }};
}

pub mod class_list;
pub mod columns;
pub mod gradebook;
pub mod grades;
pub mod interrupt;
pub mod judge;
pub mod key;
pub mod marking;
pub mod page_names;
pub mod points;
pub mod review;
pub mod spreadsheet;
pub mod students;
pub mod summary;
#[cfg(test)]
mod tests;

#[expect(clippy::expect_used, reason = "the patterns are ours, and the tests compile them")]
fn compiled(pattern: &'static str) -> regex_lite::Regex {
    regex_lite::Regex::new(pattern).expect("a valid pattern")
}
