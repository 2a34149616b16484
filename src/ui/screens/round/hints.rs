//! Hints, as every kind of puzzle offers and shows them.

use crate::dungeon::Position;
use crate::game::hint::Hints;
use crate::game::round::Round;
use crate::text::{keys, names, play};
use crate::ui::keys::Binding;
use crate::ui::screen::Next;
use crate::ui::theme::Ink;
use crate::ui::widgets::board::{Legend, Tile};

const TIGHTEST: &str = "!";

pub fn key<C: Copy>(round: &Round, ask: C) -> Option<Binding<C>> {
    round.next_hint().map(|_| Binding::letter('i', ask, keys::HINT))
}

/// Says what the next hint costs before giving it.
pub fn offer<C: Copy>(round: &Round, take: C) -> Next<C> {
    let Some(hint) = round.next_hint() else { return Next::Stay };
    let answers = vec![Binding::option(take, play::TAKE_HINT), Binding::dismiss(play::NO_HINT)];
    Next::Ask(play::hint_offer(hint, round.puzzle(), round.hint_cost()), answers)
}

pub fn decorate(mut tile: Tile, round: &Round, at: Position) -> Tile {
    // The sword has hints of its own.
    if round.puzzle().swords_granted() > 0 {
        return tile;
    }
    if round.hints() >= Hints::First && at == round.solution().tightest {
        tile.mark = tile.mark.or(Some((TIGHTEST, Ink::Best)));
    }
    if round.hints().show_need_of(round.dungeon(), at) {
        tile = tile.needing(round.solution().table.need(at));
    }
    tile
}

pub fn legend(round: &Round) -> Vec<Legend> {
    let mut legend = Vec::new();
    if round.puzzle().swords_granted() > 0 {
        return legend;
    }
    if round.hints() >= Hints::First {
        legend.push(Legend::new(TIGHTEST, Ink::Best, play::tightest(round.solution().tightest)));
    }
    if round.hints() >= Hints::Second {
        legend.push(Legend::new("≥", Ink::Strong, names::NEEDED));
    }
    legend
}
