//! The quiz's one step, which settles its dungeon and what is said first. `lesson::quiz` does the rest.

use crate::lesson::say::Say;
use crate::lesson::{Script, SolvedDungeon};

/// Nobody learns more from the hundredth room than from the fiftieth.
const MOST_ROOMS: usize = 64;

pub fn quiz(solved: &SolvedDungeon, script: &mut Script) -> Option<()> {
    if solved.dungeon.size().rooms() > MOST_ROOMS {
        return None;
    }
    script.add(solved.scene(Say::QuizIntroduction).bordered().needs(|_| false));
    Some(())
}
