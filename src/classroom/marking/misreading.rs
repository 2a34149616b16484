//! Noticing that a whole file has been misread, as when it is marked against another class's key.

use super::identity::Identity;
use super::marked::Marked;
use crate::homework::rubric::{Part, Points};
use crate::text::{Text, marking as words};

/// Three students can all get one part wrong by chance.
const SMALLEST_CLASS_TO_CHECK: usize = 4;
const FEWEST_FAILURES_TO_STOP: usize = 3;

/// The file is suspect when most rows are nobody's, or most are plainly wrong in one part.
pub fn evidence(identity: &Identity, every_part: &[Marked]) -> Option<Text> {
    if identity.work.len() < SMALLEST_CLASS_TO_CHECK {
        return None;
    }
    let unknown_rows = identity.unknown.len();
    let rows = identity.work.iter().filter(|work| !work.rows.is_empty()).count() + unknown_rows;
    let is_most = |count: usize| count >= FEWEST_FAILURES_TO_STOP && 2 * count > rows;
    if is_most(unknown_rows) {
        return Some(words::mostly_unknown(unknown_rows, rows));
    }
    for part in [Part::Table, Part::Hp, Part::Route] {
        let earns_nothing =
            |marked: &&Marked| marked.part == part && marked.points == Some(Points::ZERO);
        let count = every_part.iter().filter(earns_nothing).count() + unknown_rows;
        if is_most(count) {
            return Some(words::mostly_nothing(count, rows, part));
        }
    }
    None
}
