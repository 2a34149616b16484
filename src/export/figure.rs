//! The figures that are printed: a dungeon, its solution, an empty table, and a step of the lesson.

use super::svg::{self, Drawing, Options};
use crate::dungeon::{Dungeon, Position};
use crate::lesson::code::Language;
use crate::lesson::scene::Scene;
use crate::solve::Solution;
use crate::text::{Ink, Lang, Text, lesson, names};
use crate::view::{Board, Content, Panel, Room, Track, View, scene};

/// A slide shows only so many rows and columns of a large dungeon.
const SIDE_OF_A_SLIDE: usize = 8;

pub fn rooms(dungeon: &Dungeon, lang: Lang) -> Drawing {
    whole(Board::preview(dungeon, Vec::new()), None, lang)
}

/// The grid with nothing in it, to be filled by hand.
pub fn blank(dungeon: &Dungeon, lang: Lang) -> Drawing {
    let emptied = |room, _| Room { content: Content::Blank, ..room };
    whole(Board::preview(dungeon, Vec::new()).changed(emptied), None, lang)
}

pub fn solved(dungeon: &Dungeon, solution: &Solution, has_a_caption: bool, lang: Lang) -> Drawing {
    let room = |at| Room::at_rest(dungeon, at).needing(solution.table.need(at));
    let board = Board::new(dungeon.size(), Position::START, room);
    let caption = has_a_caption.then(|| names::minimum(solution.min_hp()));
    whole(board.with([Track::best(&solution.route)]), caption, lang)
}

/// A figure with a caption stands alone, and so gets a legend too.
fn whole(board: Board, caption: Option<Text>, lang: Lang) -> Drawing {
    let size = board.size;
    let options = Options { lang, most_in_sight: size.rooms(), has_a_legend: caption.is_some() };
    let view = View {
        title: Text::joined([names::GAME, Text::same(names::size(size))], &Text::same(" ")),
        board: Some(board),
        caption: caption.map(|words| Panel::saying(words, Ink::Strong)).unwrap_or_default(),
        ..View::default()
    };
    svg::draw(&view, &options)
}

/// A step of the lesson, with its listing and its sentences.
pub fn slide(scene: &Scene, language: Language, lang: Lang) -> Drawing {
    let caption = Panel::saying(lesson::on_paper(scene.say), Ink::Plain);
    step(scene, View { caption, ..scene::view(scene, Some(language)) }, lang)
}

/// The same without either, for notes that print them as text.
pub fn picture(scene: &Scene, lang: Lang) -> Drawing {
    step(scene, View { caption: Panel::default(), ..scene::view(scene, None) }, lang)
}

/// Only its board.
pub fn board(scene: &Scene, lang: Lang) -> Drawing {
    let view =
        View { title: names::GAME, board: scene::view(scene, None).board, ..View::default() };
    svg::draw(&view, &Options { lang, most_in_sight: SIDE_OF_A_SLIDE, has_a_legend: false })
}

fn step(scene: &Scene, view: View, lang: Lang) -> Drawing {
    let view = View { title: lesson::on_paper(scene.say), ..view };
    svg::draw(&view, &Options { lang, most_in_sight: SIDE_OF_A_SLIDE, has_a_legend: true })
}
