//! From a judgement to points.

use super::cases::Group;
use super::verdict::Judgement;
use crate::homework::rubric::{MistakeCredit, Points};

pub struct Scoring {
    /// The points for each of [`Group::ALL`].
    pub groups: [Points; 4],
    pub mistakes: MistakeCredit,
}

impl Default for Scoring {
    fn default() -> Self {
        Self { groups: [20, 20, 30, 30].map(Points::whole), mistakes: MistakeCredit::default() }
    }
}

impl Scoring {
    pub fn max(&self) -> Points {
        self.groups.into_iter().sum()
    }

    pub fn worth(&self, group: Group) -> Points {
        self.groups[group as usize]
    }

    pub fn won_in(&self, group: Group, judgement: &Judgement) -> Points {
        if judgement.groups_passed.contains(&group) { self.worth(group) } else { Points::ZERO }
    }

    /// The points for a program's mistake, or for the graver of two. `None` unless each has a name.
    pub fn for_its_mistake(&self, judgement: &Judgement) -> Option<Points> {
        let mut points = Vec::new();
        for diagnosis in judgement.diagnoses() {
            points.push(self.max().times(self.mistakes.share(diagnosis.name()?)));
        }
        points.into_iter().min()
    }

    /// `None` is not 0: nothing is known about the solution.
    pub fn score(&self, judgement: &Judgement) -> Option<Points> {
        if !judgement.has_a_score() {
            return None;
        }
        let by_groups = Group::ALL.into_iter().map(|group| self.won_in(group, judgement)).sum();
        Some(self.for_its_mistake(judgement).unwrap_or(by_groups))
    }
}
