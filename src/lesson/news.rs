//! Telling the class that the board has changed. The news is derived, so no chapter can forget it.

use super::say::{Forward, Route, Say};
use super::scene::Scene;
use super::{Chapter, Course, Script};
use crate::dungeon::Dungeon;
use crate::dungeon::builtin::Builtin;

/// Nobody mistakes a stand-in for a dungeon larger than this, and looking back at one takes time.
const MOST_ROOMS: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    NewDungeon,
    FirstDungeonAgain,
    /// The dungeon on which the table from the start went wrong.
    ForwardDungeonAgain,
}

/// What to announce on coming to `scene`, which is at this step, along the lecture's path.
pub fn at(
    course: &Course,
    chapter: Chapter,
    script: &Script,
    step: usize,
    scene: &Scene,
) -> Option<News> {
    let is_large = course.original.dungeon.size().rooms() > MOST_ROOMS;
    if is_large || !scene.has_board || announces_itself(scene.say) {
        return None;
    }
    let previous = match script.stop_before(step) {
        Some(stop) => script.scene(stop)?,
        None => last_stop(course, course.before(chapter)?)?,
    };
    let now = &scene.solved.dungeon;
    if is_much_the_same(now, &previous.solved.dungeon) {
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

fn last_stop(course: &Course, chapter: Chapter) -> Option<Scene> {
    let script = course.script(chapter);
    script.scene(*script.stops().last()?)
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
