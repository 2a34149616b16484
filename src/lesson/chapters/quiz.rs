//! The quiz's empty table, as a step that a link or a slide can name. `lesson::quiz` is the quiz.

use crate::lesson::quiz::MOST_ROOMS;
use crate::lesson::say::Say;
use crate::lesson::{Script, SolvedDungeon};

pub fn quiz(solved: &SolvedDungeon, script: &mut Script) -> Option<()> {
    if solved.dungeon.size().rooms() > MOST_ROOMS {
        return None;
    }
    script.add(solved.scene(Say::QuizIntroduction).bordered().needs(|_| false));
    Some(())
}
