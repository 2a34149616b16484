//! A step of the lesson as a view. The screens, the slides and the notes all show this one.

use std::borrow::Cow;

use super::block::Block;
use super::board::{Board, Track};
use super::room::{Content, Highlight, Room};
use super::sign::{Note, Sign, Trail};
use super::{Layout, Panel, View, aside};
use crate::dungeon::{Position, Size};
use crate::lesson::code::Language;
use crate::lesson::scene::{Aside, Meaning, Scene};
use crate::text::lesson::{self, asides};
use crate::text::{Ink, names, sword};

/// The brackets say what the colours say, for those who have none.
const IN_QUESTION: Sign = Sign::new("[ ]", Ink::Strong, asides::IN_QUESTION);
const SOURCE: Sign = Sign::new("( )", Ink::Source, asides::SOURCE);
const PROVED: Sign = Sign::new("✓", Ink::Heal, asides::PROVED);

/// With no `language`, the listing is left out.
pub fn view(scene: &Scene, language: Option<Language>) -> View<'static> {
    let mut panel = Panel::default();
    if let Some(((listing, parts), language)) = scene.code.zip(language) {
        panel.add(Block::Heading(asides::language(language), None)).gap();
        panel.add(Block::Listing(language.lines(listing, parts))).gap();
    }
    aside::add(scene, &mut panel);
    View {
        layout: Layout::Lesson,
        board: scene.has_board.then(|| board(scene.clone())),
        panel,
        caption: Panel::saying(lesson::words(scene.say), Ink::Plain),
        ..View::default()
    }
}

fn board(scene: Scene) -> Board<'static> {
    let Size { rows, cols } = scene.solved.dungeon.size();
    let extra = usize::from(scene.has_border);
    let is_about_numbers = scene.meaning.is_some()
        || scene.code.is_some()
        || matches!(scene.aside, Aside::CallCounts { .. });
    let is_a_table = is_about_numbers && scene.knight.is_none();
    let has_two_tables = scene.meaning == Some(Meaning::NeedWithASword);
    let tracks = tracks(&scene);

    let size = Size::new(rows + extra, cols + extra);
    let mut board = Board::new(size, scene.centre(), move |at| room(&scene, at)).with(tracks);
    board.least_digits = 4;
    board.is_a_table = is_a_table;
    board.note_lines += u16::from(has_two_tables);
    board
}

fn tracks(scene: &Scene) -> Vec<Track<'static>> {
    let [first, second] = match (&scene.best_route, &scene.other_route) {
        _ if scene.shows_a_best_route() => [names::BEST_ROUTE, asides::ANOTHER_ROUTE],
        _ if matches!(scene.aside, Aside::Arrivals { .. }) => {
            [asides::ROUTE_LOST, asides::ROUTE_KEPT]
        }
        (Some(_), Some(_)) => [asides::ONE_ROUTE, asides::ANOTHER_ROUTE],
        _ => [asides::THIS_ROUTE, asides::THIS_ROUTE],
    };
    let both =
        [(&scene.best_route, Trail::Best, first), (&scene.other_route, Trail::Yours, second)];
    let track = |(route, trail, meaning): (&Option<_>, _, _)| {
        Some(Track::new(Cow::Owned(route.clone()?), trail).meaning(meaning))
    };
    both.into_iter().filter_map(track).collect()
}

fn room(scene: &Scene, at: Position) -> Room {
    let dungeon = &scene.solved.dungeon;
    let mut room = match (scene.knight, &scene.other_route) {
        (Some((_, hp)), Some(walked)) => Room::after(dungeon, at, walked, hp),
        _ if scene.meaning.is_none() => Room::at_rest(dungeon, at),
        _ => Room::of(dungeon, at),
    };
    let is_inside = room.content != Content::Outside;
    let (highlight, brackets) = match at {
        _ if scene.focus == Some(at) => (Some(Highlight::Focus), Some(IN_QUESTION)),
        _ if scene.sources.contains(&at) => (Some(Highlight::Source), Some(SOURCE)),
        _ => (None, None),
    };
    room.highlight = highlight;
    room.note =
        entry(scene, at, if is_inside || highlight.is_some() { Ink::Strong } else { Ink::Dim });
    if let Some(brackets) = brackets {
        room.note = room.note.map(|note| note.in_brackets(brackets));
    }
    if !is_inside {
        return room;
    }
    if scene.meaning == Some(Meaning::NeedWithASword) {
        let need = scene.solved.solution.table.need(at);
        room.second_note = Some(Sign::new("≥", Ink::Dim, sword::table(0)).before(need));
    }
    if scene.is_proved(at) {
        room.mark = Some(PROVED);
    }
    if scene.slain == Some(at) {
        room = room.struck(Ink::Best);
    }
    if scene.is_a_tie(at) { room.tied() } else { room }
}

/// What the scene writes in a room.
fn entry(scene: &Scene, at: Position, ink: Ink) -> Option<Note> {
    // No room looks at the far corner of the border.
    let size = scene.solved.dungeon.size();
    if at == Position::new(size.rows, size.cols) {
        return None;
    }
    let meaning = scene.meaning.unwrap_or(Meaning::Need);
    let sign = |glyph| Sign::new(glyph, ink, asides::meaning(meaning));
    let Some(value) = (scene.values)(at) else {
        let is_asked = scene.asks && scene.focus == Some(at);
        return is_asked.then(|| sign("").before("?"));
    };
    Some(match meaning {
        Meaning::Total => sign("").before(names::signed(value)),
        Meaning::TimesCalled => sign("×").before(value),
        Meaning::OrderOfReturn => sign("#").before(value),
        Meaning::NeedWithASword => sign("‡").before(value),
        _ => sign("").before(names::entry(value)),
    })
}
