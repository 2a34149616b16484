//! A dungeon as an SVG figure. Signs and arrows carry the meaning, so it reads in greyscale.

use askama::Template;

use crate::dungeon::{Dungeon, Hp, Position, Size, Step};
use crate::solve::Solution;
use crate::text::{Lang, Text, names, worksheet};

const CELL_HEIGHT: usize = 72;
const LINE_HEIGHT: usize = 22;
const MARGIN: usize = 6;
const DIGIT_WIDTH: usize = 14;
const CAPTION_WIDTH: usize = 300;
const GUTTER: usize = 20;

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
    size: Size,
    /// The space above and to the left, for the numbers of the columns and rows.
    gutter: usize,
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
        let solution = content.solution();
        let caption = match content {
            Content::Solved { solution, with_caption: true } => caption(solution, lang),
            _ => Vec::new(),
        };
        let cell_width = cell_width(dungeon, content);
        let grid_width = size.cols * cell_width;
        let caption_width = if caption.is_empty() { 0 } else { CAPTION_WIDTH };
        let width = grid_width.max(caption_width) + 2 * MARGIN;
        let left = (width - grid_width) / 2;

        let mut cells = Vec::new();
        let mut arrows = Vec::new();
        // In reading order, which is also the order of a route's rooms.
        for at in size.positions() {
            let x = left + at.col * cell_width;
            let y = MARGIN + at.row * CELL_HEIGHT;
            let room = match content {
                Content::Blank => String::new(),
                _ => names::signed(dungeon.room(at)),
            };
            cells.push(Cell {
                x,
                y,
                room,
                need: content.need(at),
                corner: mark(dungeon, at).get(lang).into(),
                colour: colour(dungeon.room(at)),
                on_route: solution.is_some_and(|solution| solution.route.visits(at)),
            });
            if let Some(solution) = solution
                && let Some(step) = solution.route.step_from(at)
            {
                arrows.push(match step {
                    Step::Right => Arrow { x: x + cell_width, y: y + CELL_HEIGHT / 2, angle: 0 },
                    Step::Down => Arrow { x: x + cell_width / 2, y: y + CELL_HEIGHT, angle: 90 },
                });
            }
        }
        let caption_top = MARGIN + size.rows * CELL_HEIGHT;
        Self {
            title: format!("{} {}", names::GAME.get(lang), names::size(size)),
            size,
            gutter: 0,
            width,
            height: caption_top + caption.len() * (LINE_HEIGHT + 2) + MARGIN,
            cell_width,
            cells,
            arrows,
            caption,
            caption_top,
        }
    }

    /// With its rows and columns numbered from 0, as every sentence about a room counts them.
    pub fn numbered(self) -> Self {
        Self { gutter: GUTTER, ..self }
    }
}

impl<'a> Content<'a> {
    fn solution(self) -> Option<&'a Solution> {
        match self {
            Self::Solved { solution, .. } => Some(solution),
            Self::Blank | Self::Rooms => None,
        }
    }

    fn need(self, at: Position) -> String {
        match self.solution() {
            Some(solution) => solution.table.need(at).to_string(),
            None => String::new(),
        }
    }
}

fn cell_width(dungeon: &Dungeon, content: Content) -> usize {
    let mut digits = 0;
    for at in dungeon.size().positions() {
        digits = digits.max(names::signed(dungeon.room(at)).len());
        digits = digits.max(content.need(at).len());
    }
    CELL_HEIGHT.max((digits + 2) * DIGIT_WIDTH)
}

fn mark(dungeon: &Dungeon, at: Position) -> Text {
    if at == Position::START {
        worksheet::START
    } else if at == dungeon.princess() {
        worksheet::END
    } else {
        Text::default()
    }
}

fn colour(room: Hp) -> &'static str {
    match room {
        ..0 => "#9c1c1c",
        0 => "#333",
        1.. => "#0b5d2e",
    }
}

fn caption(solution: &Solution, lang: Lang) -> Vec<String> {
    let legend = format!("≥ {}   ► {}", names::NEEDED.get(lang), names::BEST_ROUTE.get(lang));
    vec![names::minimum(solution.min_hp()).get(lang).into(), legend]
}
