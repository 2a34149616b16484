//! The mended map, and the reasoning that mends it, one deduction at a time.

use super::rooms;
use crate::dungeon::{Position, Route};
use crate::game::puzzle::Puzzle;
use crate::game::puzzle::map::MapPuzzle;
use crate::game::round::Round;
use crate::game::scratch::notes::Marking;
use crate::game::trace::Trace;
use crate::solve::map::telling::{self, Line};
use crate::text::commands::Named;
use crate::text::{Text, keys, map as words, map_reasoning};
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::motion::Arrow;
use crate::ui::screens::round::reveal::{self, Revealing};
use crate::ui::screens::round::working;
use crate::view::block::{Block, Headline, Span};
use crate::view::curve::Curve;
use crate::view::{Board, Highlight, Ink, Panel, Room, Sign, Target, Track};

const MISPLACED: Sign = Sign::new("×", Ink::Harm, words::MISPLACED);

pub struct MapReveal {
    best: Trace,
    lines: Vec<Line>,
    marking: Option<Marking>,
    /// Page 0 is the mended map, and each line of the reasoning has a page after it.
    page: usize,
}

impl MapReveal {
    pub fn new(round: &Round, map_puzzle: &MapPuzzle) -> Self {
        let best = Trace::best(round.dungeon(), round.solution(), &Route::default());
        let marking = map_puzzle.marks.notes.mark_plainly(&map_puzzle.map.table);
        Self { best, lines: telling::whole(&map_puzzle.map), marking, page: 0 }
    }

    fn line(&self) -> Option<&Line> {
        self.lines.get(self.page.checked_sub(1)?)
    }
}

fn is_won(round: &Round) -> bool {
    round.score().is_some_and(|score| score.is_won())
}

fn mended_room(round: &Round, map_puzzle: &MapPuzzle, at: Position) -> Room {
    let room = Room::at_rest(round.dungeon(), at).answered(map_puzzle.map.table.need(at));
    if map_puzzle.holds_a_wrong_tile(at) {
        room.marked(MISPLACED).highlighted(Highlight::Wrong)
    } else if map_puzzle.map.blanks.contains(&at) && !round.solution().route.visits(at) {
        room.highlighted(Highlight::Torn)
    } else {
        room
    }
}

impl Revealing for MapReveal {
    type Puzzle = MapPuzzle;
    /// Which way to turn the page.
    type Command = Arrow;

    fn own_puzzle(puzzle: &Puzzle) -> Option<&MapPuzzle> {
        puzzle.torn_map()
    }

    fn help(&self) -> Text {
        words::REVEAL_HELP
    }

    fn verdict(&self, round: &Round) -> Span {
        if is_won(round) { (words::MENDED, Ink::Heal) } else { (words::STILL_TORN, Ink::Harm) }
    }

    fn headline(&self, _: &Round, map_puzzle: &MapPuzzle) -> Headline {
        let mut headline = Headline::new(self.best.start_hp);
        if map_puzzle.misses > 0 {
            headline.facts.push(vec![(words::misses(map_puzzle.misses), Ink::Plain)]);
        }
        headline
    }

    fn keys(&self, _: &Round) -> Vec<Binding<reveal::Command<Arrow>>> {
        let turn = Arrow::keys(&Arrow::LEFT_RIGHT, reveal::Command::Own, keys::REASONING);
        vec![turn.with_buttons([
            (Key::Left, keys::PREVIOUS),
            (Key::Right, Named::NextDeduction.label()),
        ])]
    }

    fn click(&self, _: Target, _: &MapPuzzle) -> Option<Arrow> {
        Some(Arrow::Right)
    }

    fn act(&mut self, arrow: Arrow, _: &Round, _: &MapPuzzle) {
        self.page = arrow.step(self.page, self.lines.len() + 1);
    }

    fn board<'a>(&'a self, round: &'a Round, map_puzzle: &'a MapPuzzle) -> Board<'a> {
        let map = &map_puzzle.map;
        let Some(Line { thought, known }) = self.line() else {
            let room = |at| match &self.marking {
                Some(marking) => working::marked(mended_room(round, map_puzzle, at), at, marking),
                None => mended_room(round, map_puzzle, at),
            };
            let board = Board::answer(map.dungeon.size(), Position::START, room);
            return board.with([Track::best(&round.solution().route)]);
        };
        rooms::board(map, thought.room(), |at| rooms::as_known(map, known, at, thought.room()))
    }

    fn explain(&self, panel: &mut Panel, round: &Round, map_puzzle: &MapPuzzle) {
        let map = &map_puzzle.map;
        if let Some(line) = self.line() {
            panel.paragraph(words::step(self.page, self.lines.len()), Ink::Dim);
            panel.say(map_reasoning::line(line, map.dungeon.princess()), Ink::Plain);
            return;
        }
        panel.gap().add(Block::Curve(Curve::new(&self.best, None, None)));
        if !is_won(round) && !map_puzzle.marks.laid.is_empty() {
            let right = map_puzzle.tiles_right();
            panel.paragraph(words::tiles_right(right, map.blanks.len()), Ink::Plain);
        } else if let Some(marking) = &self.marking {
            for (sentence, ink) in working::sentences(&map_puzzle.marks.notes, marking, &map.table)
            {
                panel.paragraph(sentence, ink);
            }
        } else {
            panel.paragraph(words::SEE_THE_PROOF, Ink::Plain);
        }
    }
}
