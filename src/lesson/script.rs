//! The steps of one chapter.

use std::ops::Range;

use super::scene::Scene;

#[derive(Default)]
pub struct Script {
    passages: Vec<Passage>,
    /// Whether it is on a built-in dungeon, in place of the one asked for.
    pub uses_stand_in: bool,
}

/// Steps of one kind, made only when they are asked for.
struct Passage {
    steps: Range<usize>,
    /// How many steps one jump skips: a row, in a fill.
    stride: usize,
    scene: Box<dyn Fn(usize) -> Scene>,
    /// The steps that the printed notes quote, and whether they draw the last of them.
    quoted: Range<usize>,
    is_drawn: bool,
}

impl Script {
    pub fn len(&self) -> usize {
        self.passages.last().map_or(0, |passage| passage.steps.end)
    }

    pub fn scene(&self, step: usize) -> Option<Scene> {
        let passage = self.passage(step)?;
        Some((passage.scene)(step - passage.steps.start))
    }

    /// The chapter in brief: a few steps at a time, which the last one's picture illustrates.
    pub fn digest(&self) -> Vec<Vec<Scene>> {
        let quoted = |passages: &[Passage]| -> Vec<Scene> {
            passages.iter().flat_map(|passage| passage.quoted.clone().map(&passage.scene)).collect()
        };
        self.passages.split_inclusive(|passage| passage.is_drawn).map(quoted).collect()
    }

    /// The first step of the next row.
    pub fn jump_forward(&self, step: usize) -> usize {
        let Some(passage) = self.passage(step) else { return step };
        let next_row = passage.row_start(step) + passage.stride;
        next_row.min(passage.steps.end)
    }

    /// The first step of this row or, from there, of the row before.
    pub fn jump_back(&self, step: usize) -> usize {
        let before = step.saturating_sub(1);
        self.passage(before).map_or(before, |passage| passage.row_start(before))
    }

    pub(super) fn add(&mut self, scene: Scene) {
        self.repeat(1, 1, move |_| scene.clone());
        self.in_the_notes(0..1, false);
    }

    /// A step whose picture is worth printing.
    pub(super) fn add_figure(&mut self, scene: Scene) {
        self.repeat(1, 1, move |_| scene.clone());
    }

    /// Has the notes quote these steps of the latest passage, in place of its last one.
    pub(super) fn quote(&mut self, steps: Range<usize>) {
        let is_drawn = !steps.is_empty();
        self.in_the_notes(steps, is_drawn);
    }

    fn in_the_notes(&mut self, steps: Range<usize>, is_drawn: bool) {
        if let Some(passage) = self.passages.last_mut() {
            passage.quoted = steps;
            passage.is_drawn = is_drawn;
        }
    }

    pub(super) fn repeat(
        &mut self,
        count: usize,
        stride: usize,
        scene: impl Fn(usize) -> Scene + 'static,
    ) {
        self.passages.push(Passage {
            steps: self.len()..self.len() + count,
            stride,
            scene: Box::new(scene),
            quoted: count.saturating_sub(1)..count,
            is_drawn: true,
        });
    }

    fn passage(&self, step: usize) -> Option<&Passage> {
        self.passages.iter().find(|passage| passage.steps.contains(&step))
    }
}

impl Passage {
    fn row_start(&self, step: usize) -> usize {
        step - (step - self.steps.start) % self.stride
    }
}
