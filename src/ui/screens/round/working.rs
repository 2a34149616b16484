//! The player's notes on the board, with what the hints and a sword add, and how they are marked.

use crate::dungeon::Position;
use crate::game::hint::Hints;
use crate::game::puzzle::Kind;
use crate::game::puzzle::sword::Sword;
use crate::game::round::Round;
use crate::game::scratch::notes::{Mark, Marking, Notes};
use crate::solve::Table;
use crate::text::{Text, names, notes, play, sword};
use crate::view::block::Span;
use crate::view::{Highlight, Ink, Room, Sign};

const VICTIM: Sign = Sign::new("!", Ink::Best, sword::VICTIM);
const RIGHT: Sign = Sign::new("✓", Ink::Heal, notes::RIGHT);
const SLIP: Sign = Sign::new("≠", Ink::Harm, notes::SLIP);
const FOLLOWS: Sign = Sign::new("~", Ink::Strong, notes::FOLLOWS);

/// The swords that the question is about.
pub fn swords(round: &Round) -> usize {
    round.puzzle().sword().map_or(0, |sword| sword.swords)
}

/// The sign of the table for so many swords.
fn table_sign(swords: usize, ink: Ink) -> Sign {
    Sign::new(["≥", "‡", "‡‡"][swords.min(2)], ink, sword::table(swords))
}

/// With a sword in hand, the notes belong to another table.
pub fn note_sign(round: &Round) -> Sign {
    Sign { meaning: names::YOUR_NOTES, ..table_sign(swords(round), Ink::Yours) }
}

/// The swords of the table that the game fills in on request. That table has one sword fewer than
/// the player's, whose needs are worked out from it.
fn table_given(round: &Round) -> Option<usize> {
    if round.scratch().shows_the_other_table { swords(round).checked_sub(1) } else { None }
}

/// The lines that a room needs for the notes, and for the table that the game fills in.
pub fn note_lines(round: &Round) -> u16 {
    if table_given(round).is_some() { 2 } else { 1 }
}

/// Whether anything is written in any room.
pub fn has_begun(round: &Round) -> bool {
    let has_notes = round.scratch().notes.all().len() > 0;
    has_notes || round.hints() > Hints::None || table_given(round).is_some()
}

pub fn what_a_hint_shows(hint: Hints, round: &Round) -> Text {
    match (hint, round.kind()) {
        (Hints::Third, _) => play::HINT_OF_THE_ROUTE,
        (Hints::First, Kind::Sword) => sword::HINT,
        (Hints::First, Kind::Guess | Kind::Needle) | (_, Kind::Sword) => play::HINT_OF_NEEDS,
        _ => play::HINT_OF_THE_TIGHTEST_ROOM,
    }
}

/// A room with the player's note in it, unless a hint has put the true need there.
pub fn decorate(mut room: Room, round: &Round, at: Position) -> Room {
    if let Some(need) = round.scratch().notes.get(at) {
        room = room.noted(note_sign(round).before(need));
    }
    if let Some(sword) = round.puzzle().sword() {
        room = with_the_sword(room, round, sword, at);
    }
    if round.hinted_room() == Some(at) {
        room.mark.get_or_insert(Sign::new("!", Ink::Best, play::tightest(at)));
    }
    match round.hinted_need(at) {
        Some(need) if swords(round) == 0 => room.needing(need),
        Some(need) => room.noted(table_sign(swords(round), Ink::Plain).before(need)),
        None => room,
    }
}

fn with_the_sword(mut room: Room, round: &Round, sword: &Sword, at: Position) -> Room {
    if let Some(fewer) = table_given(round) {
        let need = sword.tables.with(fewer).need(at);
        room.second_note = Some(table_sign(fewer, Ink::Dim).before(need));
    }
    if sword.struck.contains(&at) {
        room = room.struck(Ink::Yours);
    }
    if round.hinted_demons().contains(&at) { room.marked(VICTIM) } else { room }
}

/// A room of a finished round, with the mark that the player's note in it has earned.
pub fn marked(mut room: Room, at: Position, marking: &Marking) -> Room {
    if let Some(mark) = marking.of(at) {
        room.mark = Some(match mark {
            Mark::Right => RIGHT,
            Mark::Follows => FOLLOWS,
            Mark::Slip(_) => SLIP,
        });
    }
    let is_the_first_slip = marking.first_slip().is_some_and(|(first, _)| first == at);
    if is_the_first_slip { room.highlighted(Highlight::Wrong) } else { room }
}

/// What the player's notes come to.
pub fn sentences(written: &Notes, marking: &Marking, truth: &Table) -> Vec<Span> {
    let Some((at, diagnosis)) = marking.first_slip() else {
        return vec![(notes::all_right(marking.count(|_| true)), Ink::Heal)];
    };
    let written = written.get(at).unwrap_or_default();
    let mut all = vec![(notes::first_slip(at, written, truth.need(at), diagnosis), Ink::Harm)];
    let following = marking.count(|mark| mark == Mark::Follows);
    if following > 0 {
        all.push((notes::following(following), Ink::Plain));
    }
    all
}
