//! Questions of understanding, with numbers that are new each time.

use std::rc::Rc;

use crate::dungeon::{Dungeon, Hp, Position, Size, Step};
use crate::generate::Dice;
use crate::lesson::Chapter;
use crate::lesson::count::{self, Count};
use crate::lesson::say::Say;
use crate::lesson::scene::{Aside, Meaning, Scene, SolvedDungeon, Way};
use crate::solve::Working;
use crate::solve::forward::Keep;

const STRONGEST: Hp = 9;
/// Most random dungeons do not suit a question.
const TRIES: usize = 20_000;

#[derive(Clone)]
pub struct Question {
    pub asks: Asks,
    /// What goes with the question, and with its answer.
    pub scenes: [Scene; 2],
    /// Which of the three options is right.
    pub right: usize,
}

#[derive(Clone, Copy, Debug)]
pub enum Asks {
    /// The options are from above, from the left, and no difference.
    Arrival {
        onward: Hp,
        ways: [Way; 2],
    },
    /// `spoiled` is what the wrong value does to the room beside it, which should need `truth`.
    Border {
        cells: [(Position, Hp); 3],
        spoiled: Working,
        truth: Hp,
    },
    Order {
        size: Size,
        orders: [Order; 3],
    },
    Calls {
        size: Size,
        plain: u64,
        with_a_memo: u64,
        savings: [u64; 3],
    },
}

/// Two nested loops.
#[derive(Clone, Copy, Debug)]
pub struct Order {
    pub rows_descend: bool,
    pub cols_descend: bool,
    pub rows_are_outer: bool,
}

pub fn questions(seed: u32) -> Vec<Question> {
    let dice = &mut Dice::new(&[seed.into()]);
    let mut all = Vec::new();
    for make in [arrival, border, order, calls] {
        // The answer is drawn first, so that no way of guessing does better than chance.
        let toss = dice.below(2) == 0;
        if let Some(question) = (0..TRIES).find_map(|_| make(dice, toss)) {
            all.push(question);
        }
    }
    all
}

impl Question {
    /// The chapter that teaches the answer.
    pub fn chapter(&self) -> Chapter {
        match self.asks {
            Asks::Arrival { .. } => Chapter::Forward,
            Asks::Border { .. } => Chapter::Border,
            Asks::Order { .. } => Chapter::Fill,
            Asks::Calls { .. } => Chapter::Memo,
        }
    }
}

fn any_scene(size: Size, dice: &mut Dice) -> Option<Scene> {
    let dungeon = Dungeon::from_fn(size, |_| dice.room(STRONGEST)).ok()?;
    Some(SolvedDungeon::new(Rc::new(dungeon)).scene(Say::QuizIntroduction))
}

/// One way in is cheaper so far, and the other has gained more.
fn arrival(dice: &mut Dice, cheaper_wins: bool) -> Option<Question> {
    let scene = any_scene(Size::new(3, 4), dice)?;
    let solved = scene.solved.clone();
    let SolvedDungeon { dungeon, solution, .. } = &solved;
    let arrivals = solved.arrivals(Keep::Cheapest);
    let at = Position::new(1 + dice.below(2), 2);
    let onward = solution.table.sources(at).smaller();
    let way = |step| {
        let arrival = arrivals.by(dungeon, at, step)?;
        Some(Way { step, arrival, final_cost: Some(arrival.cost_leaving_with(onward)) })
    };
    let ways = [way(Step::Down)?, way(Step::Right)?];
    let [from_above, from_the_left] = ways.map(|way| way.arrival.cost_leaving_with(onward));
    let right = if from_the_left < from_above { 1 } else { 0 };
    let (winner, loser) = (ways[right].arrival, ways[1 - right].arrival);
    let is_fair = if cheaper_wins {
        winner.cost < loser.cost && winner.total < loser.total && winner.hp_left() < onward
    } else {
        winner.cost > loser.cost
    };
    if !is_fair || from_above == from_the_left {
        return None;
    }
    let [best_route, other_route] = ways.map(|way| arrivals.route_by(dungeon, at, way.step));
    let scene = Scene { best_route, other_route, ..scene.focus(at) };
    let open = ways.map(|way| Way { final_cost: None, ..way });
    let scenes = [open, ways].map(|ways| scene.clone().beside(Aside::Rivals(ways)));
    Some(Question { asks: Asks::Arrival { onward, ways }, scenes, right })
}

/// The wrong value is a 0 below the princess, or a 0 or 1 in a wall, and must spoil an entry.
fn border(dice: &mut Dice, is_hers: bool) -> Option<Question> {
    let scene = any_scene(Size::new(3, 3), dice)?.bordered();
    let solved = scene.solved.clone();
    let bottom = Position::new(2, dice.below(2));
    let side = Position::new(dice.below(2), 2);
    let mut doors =
        [(solved.dungeon.princess(), Step::Down), (bottom, Step::Down), (side, Step::Right)];
    let (room, step) = doors[if is_hers { 0 } else { 1 + dice.below(2) }];
    let value = if is_hers { 0 } else { dice.between(0, 1) };
    let mut spoiled = solved.working(room);
    match step {
        Step::Down => spoiled.sources.down = value,
        Step::Right => spoiled.sources.right = value,
    }
    let truth = solved.solution.table.need(room);
    if spoiled.value() == truth {
        return None;
    }

    dice.shuffle(&mut doors);
    let wrong = room.after(step);
    let solution = Rc::clone(&solved.solution);
    let entry = move |at| if at == wrong { value } else { solution.table.need(at) };
    let cells = doors.map(|(room, step)| (room.after(step), entry(room.after(step))));
    let size = solved.dungeon.size();
    let only_the_border = move |at| if size.contains(at) { None } else { Some(entry(at)) };
    let asked = scene.values(Meaning::Need, only_the_border);
    let scenes = [
        Scene { sources: cells.map(|(at, _)| at).into(), ..asked.clone() },
        Scene { sources: vec![wrong], ..asked.focus(room) },
    ];
    let right = cells.iter().position(|&(at, _)| at == wrong)?;
    Some(Question { asks: Asks::Border { cells, spoiled, truth }, scenes, right })
}

fn order(dice: &mut Dice, rows_are_outer: bool) -> Option<Question> {
    let size = Size::new(3, 3 + dice.below(2));
    let scene = any_scene(size, dice)?;
    let mut orders = [
        Order { rows_descend: true, cols_descend: true, rows_are_outer },
        // The habitual nesting is always among the wrong orders.
        Order { rows_descend: true, cols_descend: false, rows_are_outer: true },
        Order { rows_descend: false, cols_descend: true, rows_are_outer },
    ];
    dice.shuffle(&mut orders);
    let right = orders.iter().position(|order| order.rows_descend && order.cols_descend)?;
    let number = move |at: Position| {
        let (up, back) = (size.rows - 1 - at.row, size.cols - 1 - at.col);
        let before = if rows_are_outer { up * size.cols + back } else { back * size.rows + up };
        Some(before as Hp + 1)
    };
    let scenes = [scene.clone(), scene.values(Meaning::OrderOfReturn, number)];
    Some(Question { asks: Asks::Order { size, orders }, scenes, right })
}

fn calls(dice: &mut Dice, _: bool) -> Option<Question> {
    let size = Size::new(3 + dice.below(2), 4 + dice.below(2));
    let scene = any_scene(size, dice)?;
    let Count::Exactly(plain) = count::calls(size) else { return None };
    let with_a_memo = count::calls_with_a_memo(size);
    // The wrong options forget that the memo's answers are calls, or count the calls that remain.
    let mut savings = [plain - with_a_memo, plain - size.rooms() as u64, with_a_memo];
    dice.shuffle(&mut savings);
    let right = savings.iter().position(|&saved| saved == plain - with_a_memo)?;
    let times = |at: Position| Some(if at.row > 0 && at.col > 0 { 2 } else { 1 });
    let scenes = [scene.clone(), scene.values(Meaning::TimesCalled, times)];
    Some(Question { asks: Asks::Calls { size, plain, with_a_memo, savings }, scenes, right })
}
