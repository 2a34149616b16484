//! The steps of one chapter, and the path that a lecture takes through them.
//!
//! Links name steps by number, so the changelog must name any that moves. The path is free to change.

use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;

use super::scene::Scene;
use crate::dungeon::builtin::Builtin;

pub struct Script {
    passages: Vec<Passage>,
    /// The steps at which the lecture stops, which make its path.
    stops: BTreeSet<usize>,
    is_short: bool,
    /// The built-in dungeon that the script uses in place of the dungeon asked for.
    pub stand_in: Option<Builtin>,
    /// The chapter as it would be, if rooms of its dungeon have been changed.
    pub unchanged: Option<Rc<Script>>,
}

/// Steps of one kind, made only when they are asked for.
struct Passage {
    steps: Range<usize>,
    scene: Box<dyn Fn(usize) -> Scene>,
    /// The steps that the printed notes quote, and whether they draw the last of them.
    quoted: Range<usize>,
    is_drawn: bool,
}

impl Script {
    pub(super) fn new(is_short: bool, stand_in: Option<Builtin>) -> Self {
        Self { passages: Vec::new(), stops: BTreeSet::new(), is_short, stand_in, unchanged: None }
    }

    pub(super) fn is_short(&self) -> bool {
        self.is_short
    }

    pub fn len(&self) -> usize {
        self.latest_steps().end
    }

    pub fn scene(&self, step: usize) -> Option<Scene> {
        let passage = self.passages.iter().find(|passage| passage.steps.contains(&step))?;
        Some((passage.scene)(step - passage.steps.start))
    }

    pub fn stops(&self) -> &BTreeSet<usize> {
        &self.stops
    }

    /// Whoever has gone past the last stop wants to see the rest, and gets every step of it.
    pub fn stop_after(&self, step: usize) -> Option<usize> {
        if self.is_past_the_last_stop(step) {
            return if step + 1 < self.len() { Some(step + 1) } else { None };
        }
        self.stops.range(step + 1..).next().copied()
    }

    pub fn stop_before(&self, step: usize) -> Option<usize> {
        if self.is_past_the_last_stop(step) {
            return step.checked_sub(1);
        }
        self.stops.range(..step).next_back().copied()
    }

    /// The steps that the printed notes quote, in groups. The last step of a group is its figure.
    pub fn quoted_steps(&self) -> Vec<Vec<Scene>> {
        let quoted = |passages: &[Passage]| -> Vec<Scene> {
            passages.iter().flat_map(|passage| passage.quoted.clone().map(&passage.scene)).collect()
        };
        self.passages.split_inclusive(|passage| passage.is_drawn).map(quoted).collect()
    }

    /// One step, at which the lecture stops.
    pub(super) fn add(&mut self, scene: Scene) -> &mut Self {
        self.add_figure(scene);
        if let Some(passage) = self.passages.last_mut() {
            passage.is_drawn = false;
        }
        self
    }

    /// One step, at which the lecture stops, and whose picture the notes print.
    pub(super) fn add_figure(&mut self, scene: Scene) -> &mut Self {
        self.repeat(1, move |_| scene.clone()).stop_at([0])
    }

    /// Many steps of one kind. The lecture passes over them, unless it is told where to stop.
    pub(super) fn repeat(
        &mut self,
        count: usize,
        scene: impl Fn(usize) -> Scene + 'static,
    ) -> &mut Self {
        self.passages.push(Passage {
            steps: self.len()..self.len() + count,
            scene: Box::new(scene),
            quoted: count.saturating_sub(1)..count,
            is_drawn: true,
        });
        self
    }

    /// Has the lecture stop at these steps of the latest passage.
    pub(super) fn stop_at(&mut self, steps: impl IntoIterator<Item = usize>) -> &mut Self {
        let latest = self.latest_steps();
        self.stops.extend(steps.into_iter().filter_map(|step| latest.clone().nth(step)));
        self
    }

    /// Like [`Self::stop_at`], for steps that the short lecture passes over.
    pub(super) fn stop_in_full_at(&mut self, steps: impl IntoIterator<Item = usize>) -> &mut Self {
        if self.is_short { self } else { self.stop_at(steps) }
    }

    /// Has the short lecture pass over the latest step.
    pub(super) fn unless_short(&mut self) -> &mut Self {
        if self.is_short { self.off_the_path() } else { self }
    }

    /// Has every lecture pass over the latest step, which the arrow keys still reach.
    pub(super) fn off_the_path(&mut self) -> &mut Self {
        let latest = self.latest_steps();
        self.stops.retain(|stop| !latest.contains(stop));
        self
    }

    /// Has the notes quote these steps of the latest passage, in place of its last one.
    pub(super) fn quote(&mut self, steps: Range<usize>) -> &mut Self {
        if let Some(passage) = self.passages.last_mut() {
            passage.is_drawn = !steps.is_empty();
            passage.quoted = steps;
        }
        self
    }

    pub(super) fn leave_out_of_the_notes(&mut self) -> &mut Self {
        self.quote(0..0)
    }

    fn is_past_the_last_stop(&self, step: usize) -> bool {
        self.stops.last().is_none_or(|&last| step > last)
    }

    fn latest_steps(&self) -> Range<usize> {
        self.passages.last().map_or(0..0, |passage| passage.steps.clone())
    }
}
