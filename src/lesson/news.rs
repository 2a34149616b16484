//! Telling the class that the board has changed. The news is derived, so no chapter can forget it.

use super::say::{Forward, Route, Say};
use super::scene::Scene;
use super::{Chapter, Course};
use crate::dungeon::Dungeon;
use crate::dungeon::builtin::Builtin;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    NewDungeon,
    FirstDungeonAgain,
    /// The dungeon on which the table from the start went wrong.
    ForwardDungeonAgain,
}

/// What to announce when `scene`, of this chapter, takes the place of the scene `before`.
pub fn between(course: &Course, chapter: Chapter, before: &Scene, scene: &Scene) -> Option<News> {
    let now = &scene.solved.dungeon;
    let is_the_same = is_much_the_same(now, &before.solved.dungeon);
    if is_the_same || !scene.has_board || announces_itself(scene.say) {
        return None;
    }
    let own = course.present(None);
    Some(if *now == own.dungeon || *now == course.original.dungeon {
        News::FirstDungeonAgain
    } else if chapter > Chapter::Forward && **now == Builtin::Forward.dungeon() {
        News::ForwardDungeonAgain
    } else {
        News::NewDungeon
    })
}

fn announces_itself(say: Say) -> bool {
    matches!(
        say,
        Say::StandIn(_)
            | Say::Forward(Forward::NewEndingNeedsStandIn)
            | Say::Route(Route::TiesNeedStandIn)
    )
}

/// Some steps change the princess's room, and say so themselves.
pub fn is_much_the_same(one: &Dungeon, other: &Dungeon) -> bool {
    let princess = one.princess();
    one.size() == other.size() && one.with_room(princess, other.room(princess)) == *other
}
