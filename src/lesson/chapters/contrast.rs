//! The richest route, for which filling from the start works.

use std::rc::Rc;

use crate::dungeon::{Dungeon, Hp, Position, Size, Step};
use crate::lesson::code::{CodePart, Listing};
use crate::lesson::say::{Contrast, Say};
use crate::lesson::scene::{Aside, Meaning, Scene};
use crate::lesson::{Script, SolvedDungeon};
use crate::solve::forward::{Arrivals, Keep};

pub fn contrast(solved: &SolvedDungeon, script: &mut Script) -> Option<()> {
    let dungeon = &solved.dungeon;
    let princess = dungeon.princess();
    let arrivals = solved.arrivals(Keep::Richest);
    let richest = arrivals.route_to(dungeon, princess);
    let mut before_hers = richest.rooms().iter().rev().skip(1);
    let fork = before_hers.find_map(|&at| Fork::at(at, dungeon, &arrivals))?;

    script.add(solved.scene(Say::Contrast(Contrast::Question)));
    let state =
        solved.scene(Say::Contrast(Contrast::State)).coded(Listing::Richest, &[CodePart::Loop]);
    script.add(state.values(Meaning::BestTotal, |_| None).asking(Position::START));
    fill(solved, &arrivals, script);
    script.stop_at([0, 1, dungeon.size().cols + 1]).quote(0..0);
    let answer = Contrast::Answer(arrivals.kept(princess).total);
    let answer =
        totals(solved, answer, &arrivals, princess).coded(Listing::Richest, &[CodePart::Answer]);
    script.add_figure(answer.best(richest));

    let [(_, kept), (_, lost)] = fork.ways;
    let both_ways = |solved, say, rest| fork.scene(solved, say, &arrivals, rest);
    script.add(both_ways(solved, Contrast::ThrewAway { at: fork.at, kept, lost }, None));
    let rest = richest_after(dungeon, fork.at)?;
    script.add_figure(both_ways(solved, Contrast::SameFuture { kept, lost, rest }, Some(rest)));

    let last_room = if dungeon.room(princess) == 0 { 9 } else { 0 };
    let twisted = SolvedDungeon::new(Rc::new(dungeon.with_room(princess, last_room)));
    let rest = richest_after(&twisted.dungeon, fork.at)?;
    let twist = Contrast::Twist { last_room, kept: kept + rest, lost: lost + rest };
    script.add(Scene { sources: vec![princess], ..both_ways(&twisted, twist, Some(rest)) });
    script.add(both_ways(&twisted, Contrast::Moral, Some(rest)));
    Some(())
}

fn fill(solved: &SolvedDungeon, arrivals: &Rc<Arrivals>, script: &mut Script) {
    let solved = solved.clone();
    let arrivals = Rc::clone(arrivals);
    let size = solved.dungeon.size();
    script.repeat(size.rooms(), size.cols, move |filled| {
        let at = Position::new(filled / size.cols, filled % size.cols);
        let total_before = |step| at.before(step).map(|from| arrivals.kept(from).total);
        let say = Contrast::Fills {
            at,
            room: solved.dungeon.room(at),
            above: total_before(Step::Down),
            left: total_before(Step::Right),
            best: arrivals.kept(at).total,
        };
        let parts = if filled == 0 {
            &[CodePart::Seed, CodePart::Write]
        } else {
            &[CodePart::Choose, CodePart::Write]
        };
        let sources = Step::BOTH.iter().filter_map(|&step| at.before(step)).collect();
        Scene { sources, ..totals(&solved, say, &arrivals, at).coded(Listing::Richest, parts) }
    });
}

/// The table as far as `last`.
fn totals(solved: &SolvedDungeon, say: Contrast, arrivals: &Rc<Arrivals>, last: Position) -> Scene {
    let arrivals = Rc::clone(arrivals);
    let scene = solved.scene(Say::Contrast(say)).focus(last);
    scene.values(Meaning::BestTotal, move |at| (at <= last).then(|| arrivals.kept(at).total))
}

/// The most that the rooms after this one add up to.
fn richest_after(dungeon: &Dungeon, from: Position) -> Option<Hp> {
    let size = Size::new(dungeon.size().rows - from.row, dungeon.size().cols - from.col);
    let rest = Dungeon::from_fn(size, |at| {
        dungeon.room(Position::new(from.row + at.row, from.col + at.col))
    })
    .ok()?;
    Some(Keep::Richest.sweep(&rest, |_, _, _| {}).total - dungeon.room(from))
}

/// A room with two ways in, the richer first.
struct Fork {
    at: Position,
    ways: [(Step, Hp); 2],
}

impl Fork {
    fn at(at: Position, dungeon: &Dungeon, arrivals: &Arrivals) -> Option<Self> {
        let way = |step| Some((step, arrivals.by(dungeon, at, step)?.total));
        let mut ways = [way(Step::Down)?, way(Step::Right)?];
        ways.sort_by_key(|&(_, total)| -total);
        (ways[0].1 > ways[1].1).then_some(Self { at, ways })
    }

    fn scene(
        &self,
        solved: &SolvedDungeon,
        say: Contrast,
        arrivals: &Arrivals,
        rest: Option<Hp>,
    ) -> Scene {
        let [best_route, other_route] =
            self.ways.map(|(step, _)| arrivals.route_by(&solved.dungeon, self.at, step));
        let scene = solved
            .scene(Say::Contrast(say))
            .focus(self.at)
            .beside(Aside::Totals { ways: self.ways, rest });
        Scene { best_route, other_route, ..scene }
    }
}
