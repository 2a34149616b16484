//! One run through the lesson: its dungeon, its chapters, and what it remembers between them.

use std::rc::Rc;

use strum::VariantArray;

use super::changes::Changes;
use super::contents::Chapter;
use super::quiz::SavedQuiz;
use super::say::Say;
use super::{Script, SolvedDungeon, chapters};
use crate::dungeon::Dungeon;
use crate::dungeon::builtin::Builtin;
use crate::game::recipe::PuzzleCode;

#[derive(Clone)]
pub struct Course {
    /// The dungeon as it was given, whatever rooms have been changed since.
    pub original: SolvedDungeon,
    pub code: Option<PuzzleCode>,
    /// Unless the user chose the dungeon, the quiz takes a fresh one.
    pub is_given: bool,
    pub is_short: bool,
    pub changes: Changes,
    /// The seed of the numbers in the practice problems, which a link may give.
    pub practice_seed: Option<u32>,
    pub quiz: Option<SavedQuiz>,
    /// Whether the quiz sent the learner to this chapter, which then leads back to it.
    pub is_revising: bool,
    /// Whether the dungeon that was given is too large to teach on, and the example stands in.
    pub replaces_a_huge_dungeon: bool,
}

impl Course {
    pub fn on(dungeon: &Rc<Dungeon>) -> Self {
        if dungeon.size().is_huge() {
            return Self { replaces_a_huge_dungeon: true, ..Self::default() };
        }
        Self {
            original: SolvedDungeon::new(Rc::clone(dungeon)),
            code: None,
            is_given: true,
            is_short: false,
            changes: Changes::default(),
            practice_seed: None,
            quiz: None,
            is_revising: false,
            replaces_a_huge_dungeon: false,
        }
    }

    /// For someone who gave no dungeon. The demonstration needs one that fools the table from
    /// the start.
    pub fn opening_at(chapter: Chapter) -> Self {
        match chapter {
            Chapter::Demo => Self::on(&Rc::new(Builtin::Forward.dungeon())),
            _ => Self::default(),
        }
    }

    pub fn chapters(&self) -> Vec<Chapter> {
        let mut chapters = Chapter::VARIANTS.to_vec();
        chapters.retain(|&chapter| chapter != Chapter::Demo);
        chapters.retain(|chapter| !self.is_short || chapter.is_in_the_short_lesson());
        chapters
    }

    /// Counted from 0. A link can open a chapter that the course leaves out.
    pub fn index_of(&self, chapter: Chapter) -> Option<usize> {
        self.chapters().iter().position(|&listed| listed == chapter)
    }

    pub fn after(&self, chapter: Chapter) -> Option<Chapter> {
        if self.is_revising {
            return Some(Chapter::Quiz);
        }
        if chapter == Chapter::Demo {
            return None;
        }
        self.chapters().into_iter().find(|&later| later > chapter)
    }

    pub fn before(&self, chapter: Chapter) -> Option<Chapter> {
        self.chapters().into_iter().rfind(|&earlier| earlier < chapter)
    }

    /// The chapter with the rooms that have been changed, unless that spoils its point.
    pub fn script(&self, chapter: Chapter) -> Rc<Script> {
        let unchanged = Rc::new(self.write(chapter));
        let stand_in = unchanged.stand_in;
        let Some(solved) = self.changes.dungeon(stand_in) else { return unchanged };
        let Some(mut changed) = self.script_on(chapter, stand_in, solved) else { return unchanged };
        changed.unchanged = Some(unchanged);
        Rc::new(changed)
    }

    /// Puts `dungeon` in the place of a stand-in, or with `None` of the course's own dungeon.
    pub fn change(&mut self, stand_in: Option<Builtin>, dungeon: Rc<Dungeon>) {
        let original = self.unchanged(stand_in).dungeon;
        self.changes.set(stand_in, &original, dungeon);
    }

    /// Changes the dungeon and gives the new script, unless the change spoils the chapter's point.
    pub fn try_change(
        &mut self,
        chapter: Chapter,
        stand_in: Option<Builtin>,
        dungeon: Rc<Dungeon>,
    ) -> Option<Rc<Script>> {
        let earlier = self.changes.clone();
        self.change(stand_in, dungeon);
        let script = self.script(chapter);
        let is_spoiled = self.changes.dungeon(stand_in).is_some() && script.unchanged.is_none();
        if is_spoiled {
            self.changes = earlier;
            return None;
        }
        Some(script)
    }

    /// The chapter on the given dungeon or, if that does not show its point, on one that does.
    fn write(&self, chapter: Chapter) -> Script {
        // The contrast belongs on the board where filling from the start then goes wrong. With a
        // sword, nearly every entry of the example is 1.
        let prefers_its_stand_in =
            self.is_on_the_example() && matches!(chapter, Chapter::Contrast | Chapter::Sword);
        if !prefers_its_stand_in && let Some(script) = self.script_on(chapter, None, &self.original)
        {
            return script;
        }
        let stand_in = Some(chapter.stand_in());
        let script = self.script_on(chapter, stand_in, &self.unchanged(stand_in));
        script.unwrap_or(Script::new(self.is_short, stand_in))
    }

    /// A stand-in, or with `None` the course's own dungeon, as it was at first.
    pub fn unchanged(&self, stand_in: Option<Builtin>) -> SolvedDungeon {
        match stand_in {
            Some(builtin) => SolvedDungeon::builtin(builtin),
            None => self.original.clone(),
        }
    }

    /// The dungeon as it is now, with any rooms that the teacher has changed.
    pub fn present(&self, stand_in: Option<Builtin>) -> SolvedDungeon {
        match self.changes.dungeon(stand_in) {
            Some(changed) => changed.clone(),
            None => self.unchanged(stand_in),
        }
    }

    fn script_on(
        &self,
        chapter: Chapter,
        stand_in: Option<Builtin>,
        solved: &SolvedDungeon,
    ) -> Option<Script> {
        let mut script = Script::new(self.is_short, stand_in);
        // The example's lesson is planned with its stand-ins, and makes no excuse for them.
        if stand_in.is_some() && !self.is_on_the_example() {
            script.add(solved.scene(Say::StandIn(chapter)));
        }
        chapters::write(chapter, solved, self.practice_seed.unwrap_or(0), &mut script)?;
        Some(script)
    }

    fn is_on_the_example(&self) -> bool {
        *self.original.dungeon == Builtin::Leetcode.dungeon()
    }
}

impl Default for Course {
    fn default() -> Self {
        let example = Rc::new(Builtin::Leetcode.dungeon());
        Self { is_given: false, ..Self::on(&example) }
    }
}
