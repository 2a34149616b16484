//! A board as JSON. The page asks for the rooms in sight apart from the rest, as it scrolls.

use serde_json::{Value, json};

use super::view::{list, name, say};
use crate::dungeon::{Position, Size, Step};
use crate::text::lesson::asides;
use crate::text::{Lang, Text, names, page};
use crate::view::{Arrow, Board, Content, Figure, Room, Strongest, Track, highlight, sign};

pub fn outline(board: &Board, lang: Lang) -> Value {
    let is_the_knight = matches!(board.room(board.focus).figure, Some(Figure::Knight));
    json!({
        "title": say(&board.title, lang),
        "rows": board.size.rows,
        "cols": board.size.cols,
        "focus": { "row": board.focus.row, "col": board.focus.col },
        "focusInWords": match is_the_knight {
            true => say(&page::knight_is_in(board.focus), lang),
            false => describe(board, &board.room(board.focus), board.focus, lang),
        },
        "noteLines": board.note_lines,
        "isATable": board.is_a_table,
        "isAnAnswer": board.is_an_answer,
        "isTraced": board.is_traced,
        "sweeps": board.sweep.is_some(),
    })
}

/// The rooms of a rectangle, row by row, and the legend for them.
pub fn window(board: &Board, first: Position, size: Size, lang: Lang) -> Value {
    let moved = |at: Position| Position::new(first.row + at.row, first.col + at.col);
    let places: Vec<_> =
        size.positions().map(moved).filter(|&at| board.size.contains(at)).collect();
    let rooms: Vec<Room> = places.iter().map(|&at| board.room(at)).collect();
    let strongest = Strongest::among(&rooms);
    let written = rooms.iter().zip(places).map(|(it, at)| room(board, it, at, strongest, lang));
    let legend = list(&board.legend(&rooms), |entry| {
        let meaning = say(&entry.meaning, lang);
        let (glyphs, trail) = (entry.glyphs.join(" "), entry.trail.map(name));
        json!({ "glyphs": glyphs, "trail": trail, "ink": name(entry.ink), "meaning": meaning })
    });
    json!({ "rooms": written.collect::<Value>(), "legend": legend })
}

fn room(board: &Board, room: &Room, at: Position, strongest: Strongest, lang: Lang) -> Value {
    let notes =
        room.notes().map(|note| json!({ "text": note.text(lang), "ink": name(note.sign.ink) }));
    json!({
        "row": at.row,
        "col": at.col,
        "name": describe(board, room, at, lang),
        "label": room.label(),
        "pencilled": room.pencil_marks(),
        "ink": name(room.ink()),
        "strength": name(strongest.strength_of(room)),
        "sprite": room.sprite().filter(|_| board.is_pictured(room)),
        "highlight": highlight(room, at, &board.tracks).map(name),
        "isOutside": room.content == Content::Outside,
        "notes": notes.collect::<Value>(),
        "mark": room.mark.as_ref().map(|mark| json!({ "text": mark.glyph, "ink": name(mark.ink) })),
        "steps": steps(&board.tracks, at),
        "arrows": board.arrows.iter().filter(|arrow| arrow.first == at).map(arrow).collect::<Value>(),
    })
}

fn way(step: Step) -> &'static str {
    if step == Step::Right { "right" } else { "down" }
}

fn arrow(arrow: &Arrow) -> Value {
    let Arrow { step, is_backwards, wins, .. } = *arrow;
    json!({ "way": way(step), "isBackwards": is_backwards, "wins": wins, "ink": name(arrow.ink()) })
}

/// For each way out of a room, the first route that takes it.
fn steps(tracks: &[Track], at: Position) -> Value {
    let step = |step: Step| {
        let track = tracks.iter().find(|track| track.step_from(at) == Some(step))?;
        Some(json!({
            "way": way(step),
            "trail": name(track.trail),
            "isAnimated": track.animation.is_some(),
        }))
    };
    Step::BOTH.into_iter().filter_map(step).collect()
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
        figure => Vec::from_iter(figure.and_then(Figure::sign).map(|sign| sign.meaning)),
    };
    // What is written comes first, as it stands, so that a room can be chosen by voice.
    parts.extend(room.pencil_marks());
    parts.extend(room.notes().map(|note| note.text(lang)));
    parts.extend(room.mark.iter().map(|mark| mark.glyph.to_owned()));
    let mut meanings: Vec<Text> = room.notes().map(|note| note.sign.meaning.clone()).collect();
    meanings.extend(room.mark.iter().map(|mark| mark.meaning.clone()));
    meanings.extend(figures);
    let routes = board.tracks.iter().filter(|track| track.visits(at));
    meanings.extend(routes.map(|track| track.meaning.clone()));
    parts.extend(meanings.iter().map(|meaning| say(meaning, lang)));
    parts.join(", ")
}
