//! The rooms that a teacher has changed during a lesson. The originals are never touched, so what
//! differs can always be marked, and there is always a way back.

use std::rc::Rc;

use super::contents::Chapter;
use super::say::Say;
use super::scene::{Scene, SolvedDungeon};
use crate::dungeon::builtin::Builtin;
use crate::dungeon::{Dungeon, Hp, Position};

#[derive(Clone, Default)]
pub struct Changes(Vec<ChangedDungeon>);

#[derive(Clone)]
pub struct ChangedDungeon {
    /// `None` for the course's own dungeon.
    pub stand_in: Option<Builtin>,
    /// Each room that differs from the original, with its new number.
    pub rooms: Vec<(Position, Hp)>,
    solved: SolvedDungeon,
}

impl Changes {
    pub fn all(&self) -> &[ChangedDungeon] {
        &self.0
    }

    pub fn dungeon(&self, stand_in: Option<Builtin>) -> Option<&SolvedDungeon> {
        self.find(stand_in).map(|changed| &changed.solved)
    }

    pub fn rooms(&self, stand_in: Option<Builtin>) -> &[(Position, Hp)] {
        self.find(stand_in).map_or(&[], |changed| &changed.rooms)
    }

    pub fn set(&mut self, stand_in: Option<Builtin>, original: &Dungeon, present: Rc<Dungeon>) {
        self.0.retain(|changed| changed.stand_in != stand_in);
        let differing =
            original.size().positions().filter(|&at| original.room(at) != present.room(at));
        let rooms: Vec<_> = differing.map(|at| (at, present.room(at))).collect();
        if !rooms.is_empty() {
            let solved = SolvedDungeon::new(present);
            self.0.push(ChangedDungeon { stand_in, rooms, solved });
        }
    }

    fn find(&self, stand_in: Option<Builtin>) -> Option<&ChangedDungeon> {
        self.0.iter().find(|changed| changed.stand_in == stand_in)
    }
}

/// The whole of the table that this chapter is about, to watch while rooms are changed.
pub fn whole_table(chapter: Chapter, solved: &SolvedDungeon) -> Scene {
    let scene = solved.scene(Say::ChangeARoom);
    match chapter {
        Chapter::Contrast => scene.best_totals(|_| true),
        Chapter::Forward => scene.costs(|_| true),
        _ => scene.needs(|_| true).best(solved.solution.route.clone()),
    }
}

/// Whether a room, or the number written in it, is not what the unchanged lesson shows.
pub fn differs(scene: &Scene, unchanged: &Scene, at: Position) -> bool {
    let (now, before) = (&scene.solved.dungeon, &unchanged.solved.dungeon);
    if now.size() != before.size() || !now.size().contains(at) {
        return false;
    }
    let entry_differs = match ((scene.values)(at), (unchanged.values)(at)) {
        (Some(new), Some(old)) => scene.meaning == unchanged.meaning && new != old,
        _ => false,
    };
    now.room(at) != before.room(at) || entry_differs
}
