//! What a sword adds to the guess, the notes and the walk.

use crate::dungeon::Position;
use crate::game::hint::Hints;
use crate::game::round::Round;
use crate::text::sword;
use crate::ui::theme::Ink;
use crate::ui::widgets::board::{Legend, SWORD, Tile};

const SUSPECT: &str = "?";
const VICTIM: &str = "!";

/// What the entries of the table for so many swords begin with.
pub fn sign(swords: usize) -> &'static str {
    match swords {
        0 => "≥",
        1 => SWORD,
        _ => "‡‡",
    }
}

/// The table that the player's own leans on is the one with a sword fewer. The game fills it in,
/// unless the sums are switched off.
pub fn table_given(round: &Round) -> Option<usize> {
    round.puzzle().swords_granted().checked_sub(1).filter(|_| round.scratch().shows_sums)
}

pub fn decorate(mut tile: Tile, round: &Round, at: Position) -> Tile {
    let Some(sword) = round.puzzle().sword() else { return tile };
    if let Some(fewer) = table_given(round) {
        let need = sword.tables.with(fewer).need(at);
        tile.second_note = Some((format!("{}{need}", sign(fewer)), Ink::Dim));
    }
    if sword.struck.contains(&at) {
        tile = tile.struck(Ink::Yours);
    }
    let (hinted, mark) = match round.hints() {
        _ if sword.granted() == 0 => return tile,
        Hints::None => return tile,
        Hints::First => (&sword.suspects, SUSPECT),
        Hints::Second | Hints::Third => (&sword.victims, VICTIM),
    };
    if hinted.contains(&at) {
        tile.mark = Some((mark, Ink::Best));
    }
    tile
}

pub fn legend(round: &Round) -> Vec<Legend> {
    let given =
        table_given(round).map(|fewer| Legend::new(sign(fewer), Ink::Dim, sword::table(fewer)));
    let hinted = match round.hints() {
        _ if round.puzzle().swords_granted() == 0 => None,
        Hints::None => None,
        Hints::First => Some(Legend::new(SUSPECT, Ink::Best, sword::SUSPECT)),
        Hints::Second | Hints::Third => Some(Legend::new(VICTIM, Ink::Best, sword::VICTIM)),
    };
    given.into_iter().chain(hinted).collect()
}
