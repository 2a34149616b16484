//! A board as JSON. The page asks for the rooms in sight apart from the rest, as it scrolls.

use super::blocks::say;
use super::json::{self, Span};
use crate::dungeon::{Position, Size, Step};
use crate::text::lesson::asides;
use crate::text::{Lang, Text, names, page};
use crate::view::sign::LegendEntry;
use crate::view::{Arrow, Board, Content, Figure, Room, Strongest, Track, highlight, sign};

pub fn outline(board: &Board, lang: Lang) -> json::Outline {
    let (focus, room) = (board.focus, board.room(board.focus));
    let focus_in_words = if room.figure == Some(Figure::Knight) {
        say(&page::knight_is_in(focus), lang)
    } else {
        describe(board, &room, focus, lang)
    };
    json::Outline {
        title: say(&board.title, lang),
        rows: board.size.rows,
        cols: board.size.cols,
        focus,
        focus_in_words,
        note_lines: board.note_lines,
        is_a_table: board.is_a_table,
        is_an_answer: board.is_an_answer,
        is_traced: board.is_traced,
        sweeps: board.sweep.is_some(),
    }
}

/// The rooms of a rectangle, and the legend for them.
pub fn sight(board: &Board, first: Position, size: Size, lang: Lang) -> json::Sight {
    let moved = |at: Position| Position::new(first.row + at.row, first.col + at.col);
    let places: Vec<Position> =
        size.positions().map(moved).filter(|&at| board.size.contains(at)).collect();
    let rooms: Vec<Room> = places.iter().map(|&at| board.room(at)).collect();
    let strongest = Strongest::among(&rooms);
    let mut sight = json::Sight::default();
    for (shown, at) in rooms.iter().zip(places) {
        sight.rooms.push(room(board, shown, at, strongest, lang));
    }
    for LegendEntry { glyphs, trail, ink, meaning } in board.legend(&rooms) {
        let (glyphs, meaning) = (glyphs.join(" "), say(&meaning, lang));
        sight.legend.push(json::LegendEntry { glyphs, trail, ink, meaning });
    }
    sight
}

fn room(board: &Board, room: &Room, at: Position, strongest: Strongest, lang: Lang) -> json::Room {
    json::Room {
        row: at.row,
        col: at.col,
        name: describe(board, room, at, lang),
        label: room.label(),
        pencilled: room.pencil_marks(),
        ink: room.ink(),
        strength: strongest.strength_of(room),
        sprite: if board.is_pictured(room) { room.sprite() } else { None },
        highlight: highlight(room, at, &board.tracks),
        is_outside: room.content == Content::Outside,
        notes: room
            .notes()
            .map(|note| Span { text: note.text(lang), ink: note.sign.ink })
            .collect(),
        mark: room.mark.as_ref().map(|mark| Span { text: mark.glyph.into(), ink: mark.ink }),
        steps: steps(&board.tracks, at),
        arrows: board.arrows.iter().filter(|arrow| arrow.first == at).map(arrow).collect(),
    }
}

fn way(step: Step) -> &'static str {
    if step == Step::Right { "right" } else { "down" }
}

fn arrow(arrow: &Arrow) -> json::Arrow {
    let Arrow { step, is_backwards, wins, .. } = *arrow;
    json::Arrow { way: way(step), is_backwards, wins, ink: arrow.ink() }
}

/// For each way out of a room, the first route that takes it.
fn steps(tracks: &[Track], at: Position) -> Vec<json::RouteStep> {
    let mut steps = Vec::new();
    for step in Step::BOTH {
        if let Some(track) = tracks.iter().find(|track| track.step_from(at) == Some(step)) {
            let is_animated = track.animation.is_some();
            steps.push(json::RouteStep { way: way(step), trail: track.trail, is_animated });
        }
    }
    steps
}

/// All that can be seen in a room, for a screen reader.
fn describe(board: &Board, room: &Room, at: Position, lang: Lang) -> String {
    let with = |meaning: Text, value: &str| format!("{} {value}", say(&meaning, lang));
    let mut parts = vec![say(&names::place(at), lang)];
    parts.push(match room.content {
        Content::Number(0) => with(page::EMPTY_ROOM, "0"),
        Content::Number(number @ ..=-1) => with(page::DEMON, &names::signed(number)),
        Content::Number(number) => with(page::POTION, &names::signed(number)),
        Content::Torn => say(&sign::TORN.meaning, lang),
        Content::Blank | Content::Outside => say(&page::BORDER, lang),
    });
    let figures = match room.figure {
        Some(Figure::Knight) => vec![asides::KNIGHT],
        Some(Figure::Princess) => vec![asides::PRINCESS],
        Some(Figure::Couple) => vec![asides::KNIGHT, asides::PRINCESS],
        _ => room.figure_sign().into_iter().map(|sign| sign.meaning).collect(),
    };
    // The signs come before their meanings, so that a voice can choose a room by what it shows.
    parts.extend(room.pencil_marks());
    parts.extend(room.notes().map(|note| note.text(lang)));
    let mut meanings: Vec<Text> = room.notes().map(|note| note.sign.meaning.clone()).collect();
    if let Some(mark) = &room.mark {
        parts.push(mark.glyph.to_owned());
        meanings.push(mark.meaning.clone());
    }
    meanings.extend(figures);
    let routes = board.tracks.iter().filter(|track| track.visits(at));
    meanings.extend(routes.map(|track| track.meaning.clone()));
    parts.extend(meanings.iter().map(|meaning| say(meaning, lang)));
    parts.join(", ")
}
