//! The patterns with which an online form can refuse an answer that is not typed as a sheet asks.

use super::rubric::Part;
use crate::dungeon::Size;

/// A regular expression, in the syntax that every form knows. The written question has none.
pub fn pattern(part: Part, size: Size) -> Option<String> {
    let (all_but_one, steps) = (size.rooms() - 1, size.rows + size.cols - 2);
    match part {
        Part::Table => Some(format!(r"^\s*([0-9]{{1,3}}\s+){{{all_but_one}}}[0-9]{{1,3}}\s*$")),
        Part::Hp => Some("^[0-9]{1,3}$".into()),
        Part::Route => Some(format!("^[RDrd]{{{steps}}}$")),
        Part::Reason => None,
    }
}
