//! The steps of one chapter.

use std::ops::Range;

use super::say::Say;
use super::scene::Scene;

#[derive(Default)]
pub struct Script {
    passages: Vec<Passage>,
}

/// Steps of one kind, made only when they are asked for.
struct Passage {
    steps: Range<usize>,
    /// How many steps one jump skips: a row, in a fill.
    stride: usize,
    scene: Box<dyn Fn(usize) -> Scene>,
}

impl Script {
    pub fn len(&self) -> usize {
        self.passages.last().map_or(0, |passage| passage.steps.end)
    }

    pub fn scene(&self, step: usize) -> Option<Scene> {
        let passage = self.passage(step)?;
        Some((passage.scene)(step - passage.steps.start))
    }

    pub fn uses_stand_in(&self) -> bool {
        self.scene(0).is_some_and(|first| matches!(first.say, Say::StandIn(_)))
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
