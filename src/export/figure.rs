//! The figures that are printed: a dungeon, its solution, an empty table, and a step of the lesson.

use super::svg::{self, Drawing, Options};
use crate::dungeon::{Dungeon, Position};
use crate::game::trace::Trace;
use crate::lesson::code::Language;
use crate::lesson::scene::Scene;
use crate::solve::Solution;
use crate::text::{Ink, Lang, Text, lesson, names};
use crate::view::block::{Block, Headline};
use crate::view::curve::Curve;
use crate::view::{Board, Content, Panel, Room, Track, View, scene};

/// A slide shows only so many rows and columns of a large dungeon.
const SIDE_OF_A_SLIDE: usize = 8;

pub fn rooms(dungeon: &Dungeon, lang: Lang) -> Drawing {
    whole(Board::preview(dungeon, Vec::new()), Panel::default(), lang)
}

/// The grid with nothing in it, to be filled by hand.
pub fn blank(dungeon: &Dungeon, lang: Lang) -> Drawing {
    let emptied = |room, _| Room { content: Content::Blank, ..room };
    whole(Board::preview(dungeon, Vec::new()).changed(emptied), Panel::default(), lang)
}

pub fn solved(dungeon: &Dungeon, solution: &Solution, lang: Lang) -> Drawing {
    whole(solved_board(dungeon, solution), Panel::default(), lang)
}

/// A figure that stands alone has the minimum and the curve beside it, and a legend.
pub fn explained(dungeon: &Dungeon, solution: &Solution, lang: Lang) -> Drawing {
    let best = Trace::best(dungeon, solution, &solution.route);
    let mut panel = Panel::of(Block::Headline(Headline::new(solution.min_hp())));
    panel.add(Block::Curve(Curve::new(&best, None, None)));
    whole(solved_board(dungeon, solution), panel, lang)
}

fn solved_board<'a>(dungeon: &'a Dungeon, solution: &'a Solution) -> Board<'a> {
    let room = |at| Room::at_rest(dungeon, at).answered(solution.table.need(at));
    Board::answer(dungeon.size(), Position::START, room).with([Track::best(&solution.route)])
}

fn whole(board: Board, panel: Panel, lang: Lang) -> Drawing {
    let size = board.size;
    let has_a_legend = !panel.blocks.is_empty();
    let title = Text::joined([names::GAME, Text::same(names::size(size))], &Text::same(" "));
    let view = View { title, board: Some(board), panel, ..View::default() };
    svg::draw(&view, &Options { lang, most_in_sight: size.rooms(), has_a_legend })
}

/// A step of the lesson, with its listing and its sentences.
pub fn slide(scene: &Scene, language: Language, lang: Lang) -> Drawing {
    let caption = Panel::saying(lesson::on_paper(scene.say), Ink::Plain);
    step(scene, View { caption, ..scene::view(scene, Some(language)) }, lang)
}

/// A step without its listing and its sentences, for notes that print them as text.
pub fn picture(scene: &Scene, lang: Lang) -> Drawing {
    step(scene, View { caption: Panel::default(), ..scene::view(scene, None) }, lang)
}

/// One block alone, such as a map of roads.
pub fn block(block: Block, title: Text, lang: Lang) -> Drawing {
    let view = View { title, panel: Panel::of(block), ..View::default() };
    svg::draw(&view, &Options { lang, most_in_sight: 0, has_a_legend: false })
}

/// Only the board of a step.
pub fn board(scene: &Scene, lang: Lang) -> Drawing {
    let view =
        View { title: names::GAME, board: scene::view(scene, None).board, ..View::default() };
    svg::draw(&view, &Options { lang, most_in_sight: SIDE_OF_A_SLIDE, has_a_legend: false })
}

fn step(scene: &Scene, view: View, lang: Lang) -> Drawing {
    let view = View { title: lesson::on_paper(scene.say).untinted(), ..view };
    svg::draw(&view, &Options { lang, most_in_sight: SIDE_OF_A_SLIDE, has_a_legend: true })
}
