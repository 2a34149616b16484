//! One run through the lesson: its dungeon, and which chapters it takes.

use std::rc::Rc;

use strum::VariantArray;

use super::contents::Chapter;
use crate::dungeon::Dungeon;
use crate::dungeon::builtin::Builtin;
use crate::game::recipe::Coded;

#[derive(Clone)]
pub struct Course {
    pub dungeon: Rc<Dungeon>,
    /// The dungeon's code, for as long as it is unchanged.
    pub code: Option<Coded>,
    /// Unless the user chose the dungeon, the quiz takes a fresh one.
    pub is_given: bool,
    pub is_short: bool,
}

impl Course {
    pub fn on(dungeon: &Rc<Dungeon>) -> Self {
        Self { dungeon: Rc::clone(dungeon), code: None, is_given: true, is_short: false }
    }

    pub fn chapters(&self) -> Vec<Chapter> {
        let mut chapters = Chapter::VARIANTS.to_vec();
        chapters.retain(|chapter| !self.is_short || chapter.is_in_the_short_lesson());
        chapters
    }

    /// Counted from 0.
    pub fn index_of(&self, chapter: Chapter) -> usize {
        self.chapters().iter().position(|&it| it == chapter).unwrap_or(0)
    }

    pub fn after(&self, chapter: Chapter) -> Option<Chapter> {
        self.chapters().get(self.index_of(chapter) + 1).copied()
    }

    pub fn before(&self, chapter: Chapter) -> Option<Chapter> {
        Some(self.chapters()[self.index_of(chapter).checked_sub(1)?])
    }
}

impl Default for Course {
    fn default() -> Self {
        Self {
            dungeon: Rc::new(Builtin::Leetcode.dungeon()),
            code: None,
            is_given: false,
            is_short: false,
        }
    }
}
