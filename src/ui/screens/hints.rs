//! Hints, as every kind of puzzle offers and shows them.

use crate::dungeon::{Dungeon, Position};
use crate::game::hint::Hints;
use crate::game::round::{Round, Series};
use crate::solve::Solution;
use crate::text::{Text, play};
use crate::ui::keys::{Action, Binding};
use crate::ui::screen::Next;
use crate::ui::theme::Ink;
use crate::ui::widgets::board::Tile;

const TIGHTEST: &str = "!";

/// The hints taken in a round. The dungeon is solved only once one is.
#[derive(Default)]
pub struct Hinted {
    pub taken: Hints,
    pub solution: Option<Solution>,
}

impl Hinted {
    /// Says what the next hint costs before giving it.
    pub fn offer(&self, round: &Round) -> Next {
        let options = vec![
            Binding::option(Action::TakeHint, play::TAKE_HINT),
            Binding::dismiss(play::NO_HINT),
        ];
        let on_expedition = round.scored && matches!(round.series, Series::Expedition(_));
        self.taken
            .next()
            .map_or(Next::Stay, |hint| Next::Ask(play::hint_offer(hint, on_expedition), options))
    }

    pub fn take_next(&mut self, dungeon: &Dungeon) {
        self.take(self.taken.next().unwrap_or(self.taken), dungeon);
    }

    pub fn take(&mut self, hints: Hints, dungeon: &Dungeon) {
        self.taken = self.taken.max(hints);
        if hints > Hints::None {
            self.solution.get_or_insert_with(|| Solution::new(dungeon));
        }
    }

    pub fn decorate(&self, mut tile: Tile, dungeon: &Dungeon, at: Position) -> Tile {
        let Some(solution) = &self.solution else { return tile };
        if at == solution.tightest {
            tile.mark = tile.mark.or(Some((TIGHTEST, Ink::Best)));
        }
        if self.taken.show_need_of(dungeon, at) {
            tile.needing(solution.table.need(at))
        } else {
            tile
        }
    }

    pub fn shows_needs(&self) -> bool {
        self.taken >= Hints::NeedsNearPrincess
    }

    pub fn legend(&self) -> Vec<(&'static str, Ink, Text)> {
        let tightest = self
            .solution
            .as_ref()
            .map(|solution| (TIGHTEST, Ink::Best, play::tightest(solution.tightest)));
        tightest
            .into_iter()
            .chain(self.shows_needs().then_some(("≥", Ink::Strong, crate::text::names::NEEDED)))
            .collect()
    }
}
