//! The rooms of a slide. Of a large dungeon, only those around the room in question are drawn.

use std::ops::Range;

use super::drawing::{Drawing, Font, Point};
use crate::dungeon::{Position, Route, Step};
use crate::lesson::scene::Scene;
use crate::text::lesson::asides;
use crate::text::{Ink, names};

const MOST_IN_VIEW: usize = 8;
/// For the numbers of the rows and columns.
const MARGIN: usize = 24;
const LINE: usize = 20;

pub fn draw(drawing: &mut Drawing, scene: &Scene) {
    let size = scene.exhibit.dungeon.size();
    let extra = usize::from(scene.has_border);
    let focus = scene.centre();
    let rows = in_view(focus.row, size.rows + extra);
    let cols = in_view(focus.col, size.cols + extra);
    let rooms: Vec<Position> =
        rows.clone().flat_map(|row| cols.clone().map(move |col| Position::new(row, col))).collect();

    let written = |&at: &Position| {
        lines(scene, at).into_iter().flatten().map(|(words, font)| font.width_of(&words))
    };
    let width = rooms.iter().flat_map(written).fold(44, usize::max) + 18;
    let height = 3 * LINE + asides::second_entry(scene, Position::START).map_or(0, |_| LINE / 2);
    let corner = |at: Position| {
        Point::new(MARGIN + (at.col - cols.start) * width, LINE + (at.row - rows.start) * height)
    };

    for &at in &rooms {
        drawing.rectangle(corner(at), width, height, fill(scene, at), 1);
        for (line, n) in lines(scene, at).into_iter().zip(0..) {
            let Some((words, font)) = line else { continue };
            drawing.words(corner(at).plus(width / 2, 25 + n * LINE), &words, font.centred());
        }
        if let Some(mark) = mark(scene, at) {
            drawing.words(corner(at).plus(3, 13), mark, Font::new(12, Ink::Plain));
        }
        let index = Font::new(11, Ink::Dim).centred();
        if at.row == rows.start {
            drawing.words(Point::new(corner(at).x + width / 2, 14), &at.col.to_string(), index);
        }
        if at.col == cols.start {
            drawing.words(
                Point::new(10, corner(at).y + height / 2 + 4),
                &at.row.to_string(),
                index,
            );
        }
    }
    if let Some(at) = scene.focus {
        drawing.rectangle(corner(at), width, height, "none", 3);
    }
    for &at in &rooms {
        // The two routes keep apart, since they may share a door.
        let door = |route: &Option<Route>, lane: usize| match route.as_ref()?.step_from(at)? {
            Step::Right => Some((corner(at).plus(width, height / 2 - 8 + lane), 0)),
            Step::Down => Some((corner(at).plus(width / 2 - 8 + lane, height), 90)),
        };
        if let Some((at, angle)) = door(&scene.best_route, 0) {
            drawing.arrow(at, angle);
        }
        if let Some((at, _)) = door(&scene.other_route, 16) {
            drawing.dot(at);
        }
    }
}

fn in_view(focus: usize, count: usize) -> Range<usize> {
    let first = focus.saturating_sub(MOST_IN_VIEW / 2).min(count.saturating_sub(MOST_IN_VIEW));
    first..count.min(first + MOST_IN_VIEW)
}

/// The room's number, and its entries.
fn lines(scene: &Scene, at: Position) -> [Option<(String, Font)>; 3] {
    let dungeon = &scene.exhibit.dungeon;
    let room = dungeon.size().contains(at).then(|| dungeon.room(at));
    let ink = |room| match room {
        ..0 => Ink::Harm,
        0 => Ink::Strong,
        1.. => Ink::Heal,
    };
    [
        room.map(|room| (names::signed(room), Font::new(18, ink(room)))),
        asides::entry(scene, at).map(|entry| (entry, Font::new(17, Ink::Plain))),
        room.and_then(|_| asides::second_entry(scene, at))
            .map(|entry| (entry, Font::new(13, Ink::Dim))),
    ]
}

fn fill(scene: &Scene, at: Position) -> &'static str {
    let is_on = |route: &Option<Route>| route.as_ref().is_some_and(|route| route.visits(at));
    if scene.sources.contains(&at) {
        "#e6d6f5"
    } else if is_on(&scene.best_route) {
        "#fbe3a1"
    } else if is_on(&scene.other_route) {
        "#d5e7fb"
    } else if scene.exhibit.dungeon.size().contains(at) {
        "#fff"
    } else {
        "#eee"
    }
}

fn mark(scene: &Scene, at: Position) -> Option<&'static str> {
    match scene.knight {
        Some((room, hp)) if room == at => Some(if hp > 0 { "♞" } else { "†" }),
        _ if scene.slain == Some(at) => Some("‡"),
        _ if scene.is_proved(at) => Some("√"),
        _ if scene.is_a_tie(at) => Some("◇"),
        _ => (at == scene.exhibit.dungeon.princess()).then_some("♛"),
    }
}
