//! The richest route, for which filling from the start works.

use std::rc::Rc;

use super::each_room_forwards;
use crate::dungeon::{Dungeon, Hp, Position, Route, Size, Step};
use crate::lesson::code::{CodePart, Listing};
use crate::lesson::say::{Contrast, Say};
use crate::lesson::scene::{Aside, Scene};
use crate::lesson::{Script, SolvedDungeon};
use crate::solve::forward::Keep;

pub fn contrast(solved: &SolvedDungeon, script: &mut Script) -> Option<()> {
    let dungeon = &solved.dungeon;
    let princess = dungeon.princess();
    let arrivals = solved.arrivals(Keep::Richest);
    let richest = arrivals.route_to(dungeon, princess);
    let mut before_hers = richest.rooms().iter().rev().skip(1);
    let fork = before_hers.find_map(|&at| Fork::at(solved, at))?;
    let say = |contrast| solved.scene(Say::Contrast(contrast));

    script.add(say(Contrast::Question));
    let state = say(Contrast::State).coded(Listing::Richest, &[CodePart::Loop]);
    script.add(state.best_totals(|_| false).asking(Position::START));
    each_room_forwards(solved, script, fill_room);
    script.stop_at([0, 1, dungeon.size().cols + 1]).leave_out_of_the_notes();
    let answer = say(Contrast::Answer(arrivals.kept(princess).total)).focus(princess);
    let answer = answer.best_totals(|_| true).coded(Listing::Richest, &[CodePart::Answer]);
    script.add_figure(answer.best(richest));

    let [(_, kept), (_, lost)] = fork.ways;
    script.add(fork.scene(solved, Contrast::ThrewAway { at: fork.at, kept, lost }, None));
    let rest = richest_after(dungeon, fork.at)?;
    script.add_figure(fork.scene(solved, Contrast::SameFuture { kept, lost, rest }, Some(rest)));

    let last_room = if dungeon.room(princess) == 0 { 9 } else { 0 };
    let changed = SolvedDungeon::new(Rc::new(dungeon.with_room(princess, last_room)));
    let rest = richest_after(&changed.dungeon, fork.at)?;
    let new_ending = Contrast::NewEnding { last_room, kept: kept + rest, lost: lost + rest };
    script.add(Scene { sources: vec![princess], ..fork.scene(&changed, new_ending, Some(rest)) });
    script.add(fork.scene(&changed, Contrast::Moral, Some(rest)));
    Some(())
}

fn fill_room(solved: &SolvedDungeon, at: Position) -> Scene {
    let arrivals = solved.arrivals(Keep::Richest);
    let total_before = |step| at.before(step).map(|from| arrivals.kept(from).total);
    let say = Contrast::Fills {
        at,
        room: solved.dungeon.room(at),
        above: total_before(Step::Down),
        left: total_before(Step::Right),
        best: arrivals.kept(at).total,
    };
    let parts = match at {
        Position::START => &[CodePart::Seed, CodePart::Write],
        _ => &[CodePart::Choose, CodePart::Write],
    };
    let scene = solved.scene(Say::Contrast(say)).coded(Listing::Richest, parts);
    scene.best_totals(move |room| room <= at)
}

/// The most that the rooms after this one add up to.
fn richest_after(dungeon: &Dungeon, from: Position) -> Option<Hp> {
    let size = Size::new(dungeon.size().rows - from.row, dungeon.size().cols - from.col);
    let room = |at: Position| dungeon.room(Position::new(from.row + at.row, from.col + at.col));
    let rest = Dungeon::from_fn(size, room).ok()?;
    Some(Keep::Richest.sweep(&rest, |_, _, _| {}).total - dungeon.room(from))
}

/// A room with two ways in, the richer first.
struct Fork {
    at: Position,
    ways: [(Step, Hp); 2],
    routes: [Option<Route>; 2],
}

impl Fork {
    fn at(solved: &SolvedDungeon, at: Position) -> Option<Self> {
        let arrivals = solved.arrivals(Keep::Richest);
        let way = |step| Some((step, arrivals.by(&solved.dungeon, at, step)?.total));
        let mut ways = [way(Step::Down)?, way(Step::Right)?];
        ways.sort_by_key(|&(_, total)| -total);
        if ways[0].1 == ways[1].1 {
            return None;
        }
        let routes = ways.map(|(step, _)| arrivals.route_by(&solved.dungeon, at, step));
        Some(Self { at, ways, routes })
    }

    /// `rest` is what the later rooms add to both totals, once that has been said.
    fn scene(&self, solved: &SolvedDungeon, say: Contrast, rest: Option<Hp>) -> Scene {
        let [best_route, other_route] = self.routes.clone();
        let totals = Aside::Totals { ways: self.ways, rest };
        let scene = solved.scene(Say::Contrast(say)).focus(self.at).beside(totals);
        Scene { best_route, other_route, ..scene }
    }
}
