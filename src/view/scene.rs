//! A step of the lesson as a view. The screens, the slides and the notes all show this one.

use std::borrow::Cow;
use std::time::Duration;

use super::block::{Block, CodeLine};
use super::board::{Arrow, Board, Track};
use super::room::{Content, Highlight, Room};
use super::sign::{Note, Sign, Trail};
use super::{Animation, Layout, Panel, View, aside};
use crate::dungeon::{Position, Size, Step};
use crate::lesson::code::{self, Language};
use crate::lesson::scene::{Aside, Meaning, Scene, Unfolding};
use crate::solve::Shortcut;
use crate::text::lesson::{self, asides};
use crate::text::{Ink, names};

const SWEEP_MILLIS: u64 = 1500;
const ROUTE_MILLIS: u64 = 1000;
const PROVED: Sign = Sign::new("✓", Ink::Heal, asides::PROVED);

/// With no `language`, the listing is left out.
pub fn view(scene: &Scene, language: Option<Language>) -> View<'static> {
    let mut panel = Panel::default();
    if let (Some((listing, parts)), Some(language)) = (scene.code, language) {
        let lines = language.lines(listing, parts).into_iter();
        panel.add(Block::Heading(asides::language(language), None)).gap();
        panel.add(Block::Listing(lines.map(|line| code_line(scene, line)).collect())).gap();
    }
    aside::add(scene, &mut panel);
    View {
        layout: Layout::Lesson,
        board: if scene.has_board { Some(board(scene.clone())) } else { None },
        twin: scene.twin.as_deref().cloned().map(board),
        panel,
        caption: Panel::saying(lesson::words(scene.say), Ink::Plain),
        ..View::default()
    }
}

/// Has whatever unfolds in this scene do so from `now`.
pub fn animate(view: &mut View, scene: &Scene, now: Duration) {
    let Some(board) = &mut view.board else { return };
    match (scene.unfolding, board.tracks.first_mut()) {
        (Some(Unfolding::Table), _) => board.sweep = Some(Animation::new(now, SWEEP_MILLIS)),
        (Some(Unfolding::Route), Some(track)) => {
            track.animation = Some(Animation::new(now, ROUTE_MILLIS))
        }
        _ => {}
    }
}

/// While a room is being worked out, the code that reads its numbers has their inks.
fn code_line(scene: &Scene, (code, is_running): (&'static str, bool)) -> CodeLine {
    let mut pieces = vec![(code, Ink::Plain)];
    let focus = match scene.focus {
        Some(focus) if !scene.sources.is_empty() => focus,
        _ => return CodeLine { pieces, is_running },
    };
    let mut names = vec![(code::THE_ROOM, Ink::of_a_room(scene.solved.dungeon.room(focus)))];
    for (step, spellings) in code::SOURCES {
        names.extend(spellings.iter().map(|&name| (name, Ink::of_a_source(step))));
    }
    names.sort_by_key(|(name, _)| code.find(name));
    for (name, ink) in names {
        let last = pieces.len() - 1;
        let Some(start) = pieces[last].0.find(name) else { continue };
        // A comma in a spelling only tells it from another use of the same name.
        let (before, rest) = pieces[last].0.split_at(start);
        let (name, after) = rest.split_at(name.trim_end_matches(',').len());
        pieces.splice(last.., [(before, Ink::Plain), (name, ink), (after, Ink::Plain)]);
    }
    CodeLine { pieces, is_running }
}

fn board(scene: Scene) -> Board<'static> {
    let Size { rows, cols } = scene.solved.dungeon.size();
    let extra = if scene.has_border { 1 } else { 0 };
    let is_about_numbers = scene.meaning.is_some()
        || scene.code.is_some()
        || matches!(scene.aside, Aside::CallCounts { .. } | Aside::Arrivals { .. });
    let is_a_table = is_about_numbers && scene.knight.is_none();
    let tracks = tracks(&scene);

    let size = Size::new(rows + extra, cols + extra);
    let winner = if scene.sources.is_empty() { None } else { scene.winner() };
    let arrow = |&source| Arrow::between(source, scene.focus?, winner == Some(source));
    let arrows = scene.sources.iter().filter(|&&at| size.contains(at)).filter_map(arrow);
    let arrows = if scene.meaning.is_some() { arrows.collect() } else { Vec::new() };
    let title = match scene.meaning {
        Some(Meaning::CostSoFar) => asides::FROM_THE_START,
        Some(Meaning::NeedWithASword) => asides::ARMED,
        _ if scene.is_unarmed => asides::UNARMED,
        _ => asides::FROM_THE_PRINCESS,
    };
    let mut board = Board::new(size, scene.centre(), move |at| room(&scene, at)).with(tracks);
    board.least_digits = 4;
    board.is_a_table = is_a_table;
    board.title = title;
    board.arrows = arrows;
    board
}

fn tracks(scene: &Scene) -> Vec<Track<'static>> {
    let [first, second] = if matches!(scene.aside, Aside::Curve(_)) {
        [names::BEST_ROUTE, names::shortcut(Shortcut::Richest)]
    } else if scene.shows_a_best_route() {
        [names::BEST_ROUTE, asides::ANOTHER_ROUTE]
    } else if matches!(scene.aside, Aside::Arrivals { .. }) {
        [asides::ROUTE_LOST, asides::ROUTE_KEPT]
    } else if scene.best_route.is_some() && scene.other_route.is_some() {
        [asides::ONE_ROUTE, asides::ANOTHER_ROUTE]
    } else {
        [asides::THIS_ROUTE, asides::THIS_ROUTE]
    };
    let mut tracks = Vec::new();
    if let Some(route) = &scene.best_route {
        tracks.push(Track::new(Cow::Owned(route.clone()), Trail::Best).meaning(first));
    }
    if let Some(route) = &scene.other_route {
        tracks.push(Track::new(Cow::Owned(route.clone()), Trail::Yours).meaning(second));
    }
    tracks
}

fn room(scene: &Scene, at: Position) -> Room {
    let dungeon = &scene.solved.dungeon;
    let mut room = match (scene.knight, &scene.other_route) {
        (Some((_, hp)), Some(walked)) => Room::after(dungeon, at, walked, hp),
        _ => Room::at_rest(dungeon, at),
    };
    let is_inside = room.content != Content::Outside;
    let is_a_source = scene.sources.contains(&at);
    // A twin has no focus. Its sources lie beside and below the same room of the other table.
    let working_row = match scene.focus {
        Some(focus) => Some(focus.row),
        None => scene.sources.iter().map(|source| source.row).min(),
    };
    let is_beside = working_row == Some(at.row) && scene.meaning.is_some();
    let (highlight, ink) = if scene.focus == Some(at) {
        (Some(Highlight::Focus), Ink::Strong)
    } else if is_a_source && is_beside {
        (Some(Highlight::SourceBeside), Ink::of_a_source(Step::Right))
    } else if is_a_source {
        (Some(Highlight::Source), Ink::of_a_source(Step::Down))
    } else if !is_inside || !scene.sources.is_empty() {
        // While one room is worked out, the rest of the table is dimmed.
        (None, Ink::Dim)
    } else {
        (None, Ink::Strong)
    };
    room.highlight = highlight;
    room.note = entry(scene, at, ink);
    if !is_inside {
        return room;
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
        return if is_asked { Some(sign("").before("?")) } else { None };
    };
    Some(match meaning {
        Meaning::Total => sign("").before(names::signed(value)),
        Meaning::TimesCalled => sign("×").before(value),
        Meaning::OrderOfReturn => sign("#").before(value),
        _ => sign("").before(names::entry(value)),
    })
}
