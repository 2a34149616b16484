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

    /// What the teacher gives for its named mistake, or for the graver of two.
    pub fn for_its_mistake(&self, judgement: &Judgement) -> Option<Points> {
        let names = judgement.diagnoses().iter().filter_map(|diagnosis| diagnosis.name());
        names.filter_map(|name| self.mistakes.share(name)).map(|it| self.max().times(it)).min()
    }

    /// `None` is not 0: nothing is known about the solution.
    pub fn score(&self, judgement: &Judgement) -> Option<Points> {
        let by_groups = || Group::ALL.into_iter().map(|group| self.won_in(group, judgement)).sum();
        judgement.has_a_score().then(|| self.for_its_mistake(judgement).unwrap_or_else(by_groups))
    }
}
