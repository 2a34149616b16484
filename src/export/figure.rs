//! A dungeon as an SVG figure. Signs and arrows carry the meaning, so it reads in greyscale.

use askama::Template;

use crate::dungeon::{Dungeon, Position, Step};
use crate::solve::Solution;
use crate::text::{Lang, Text, names, worksheet};

const CELL_HEIGHT: usize = 72;
const LINE_HEIGHT: usize = 22;
const MARGIN: usize = 6;
const DIGIT_WIDTH: usize = 14;
const CAPTION_WIDTH: usize = 300;

#[derive(Clone, Copy)]
pub enum Content<'a> {
    /// The grid with nothing in it, to be filled by hand.
    Blank,
    Rooms,
    Solved {
        solution: &'a Solution,
        with_caption: bool,
    },
}

#[derive(Template)]
#[template(path = "figure.svg", config = "assets/templates/askama.toml")]
pub struct Figure {
    title: String,
    width: usize,
    height: usize,
    cell_width: usize,
    cells: Vec<Cell>,
    arrows: Vec<Arrow>,
    caption: Vec<String>,
    caption_top: usize,
}

struct Cell {
    x: usize,
    y: usize,
    room: String,
    need: String,
    corner: String,
    colour: &'static str,
    on_route: bool,
}

struct Arrow {
    x: usize,
    y: usize,
    angle: usize,
}

impl Figure {
    pub fn new(dungeon: &Dungeon, content: Content, lang: Lang) -> Self {
        let size = dungeon.size();
        let (solution, caption) = match content {
            Content::Solved { solution, with_caption: true } => {
                (Some(solution), caption(solution, lang))
            }
            Content::Solved { solution, .. } => (Some(solution), Vec::new()),
            Content::Blank | Content::Rooms => (None, Vec::new()),
        };
        let need =
            |at| solution.map_or(String::new(), |solution| solution.table.need(at).to_string());
        let digits = size
            .positions()
            .map(|at| names::signed(dungeon.room(at)).len().max(need(at).len()))
            .max()
            .unwrap_or(0);
        let cell_width = CELL_HEIGHT.max((digits + 2) * DIGIT_WIDTH);
        let width =
            (size.cols * cell_width).max(if caption.is_empty() { 0 } else { CAPTION_WIDTH })
                + 2 * MARGIN;
        let corner = |at: Position| {
            (
                (width - size.cols * cell_width) / 2 + at.col * cell_width,
                MARGIN + at.row * CELL_HEIGHT,
            )
        };

        let cell = |at| {
            let ((x, y), room) = (corner(at), dungeon.room(at));
            let mark = match at {
                Position::START => worksheet::START,
                _ if at == dungeon.princess() => worksheet::END,
                _ => Text::default(),
            };
            Cell {
                x,
                y,
                room: if matches!(content, Content::Blank) {
                    String::new()
                } else {
                    names::signed(room)
                },
                need: need(at),
                corner: mark.get(lang).into(),
                colour: ["#9c1c1c", "#333", "#0b5d2e"][(room.signum() + 1) as usize],
                on_route: solution.is_some_and(|solution| solution.route.visits(at)),
            }
        };
        let arrow = |(&from, step)| match (corner(from), step) {
            ((x, y), Step::Right) => Arrow { x: x + cell_width, y: y + CELL_HEIGHT / 2, angle: 0 },
            ((x, y), Step::Down) => Arrow { x: x + cell_width / 2, y: y + CELL_HEIGHT, angle: 90 },
        };
        let caption_top = MARGIN + size.rows * CELL_HEIGHT;
        Self {
            title: format!("{} {}", names::GAME.get(lang), names::size(size)),
            width,
            height: caption_top + caption.len() * (LINE_HEIGHT + 2) + MARGIN,
            cell_width,
            cells: size.positions().map(cell).collect(),
            arrows: solution
                .iter()
                .flat_map(|it| it.route.rooms().iter().zip(it.route.steps()))
                .map(arrow)
                .collect(),
            caption,
            caption_top,
        }
    }
}

fn caption(solution: &Solution, lang: Lang) -> Vec<String> {
    let legend = format!("≥ {}   ► {}", names::NEEDED.get(lang), names::BEST_ROUTE.get(lang));
    vec![names::minimum(solution.min_hp()).get(lang).into(), legend]
}
