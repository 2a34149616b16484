//! The richest route, for which filling from the start works.

use std::rc::Rc;

use crate::dungeon::{Dungeon, Hp, Position, Size, Step};
use crate::lesson::code::{Listing, Stage};
use crate::lesson::say::{Contrast, Say};
use crate::lesson::scene::{Aside, Meaning, Scene};
use crate::lesson::{Exhibit, Script};
use crate::solve::forward::{Arrivals, Keep};

pub fn contrast(exhibit: &Exhibit, script: &mut Script) -> Option<()> {
    let dungeon = &exhibit.dungeon;
    let princess = dungeon.princess();
    let arrivals = Rc::new(Arrivals::new(dungeon, Keep::Richest));
    let richest = arrivals.route_to(dungeon, princess);
    let mut before_hers = richest.rooms().iter().rev().skip(1);
    let fork = before_hers.find_map(|&at| Fork::at(at, dungeon, &arrivals))?;

    script.add(exhibit.scene(Say::Contrast(Contrast::Question)));
    let state =
        exhibit.scene(Say::Contrast(Contrast::State)).coded(Listing::Richest, &[Stage::Loop]);
    script.add(state.values(Meaning::BestTotal, |_| None).asking(Position::START));
    fill(exhibit, &arrivals, script);
    script.quote(0..0);
    let answer = Contrast::Answer(arrivals.kept(princess).total);
    let answer =
        totals(exhibit, answer, &arrivals, princess).coded(Listing::Richest, &[Stage::Answer]);
    script.add_figure(answer.best(richest));

    let [(_, kept), (_, lost)] = fork.ways;
    let both_ways = |exhibit, say, rest| fork.scene(exhibit, say, &arrivals, rest);
    script.add(both_ways(exhibit, Contrast::ThrewAway { at: fork.at, kept, lost }, None));
    let rest = richest_after(dungeon, fork.at)?;
    script.add_figure(both_ways(exhibit, Contrast::SameFuture { kept, lost, rest }, Some(rest)));

    let last_room = if dungeon.room(princess) == 0 { 9 } else { 0 };
    let twisted = Exhibit::new(Rc::new(dungeon.with_room(princess, last_room)));
    let rest = richest_after(&twisted.dungeon, fork.at)?;
    let twist = Contrast::Twist { last_room, kept: kept + rest, lost: lost + rest };
    script.add(Scene { sources: vec![princess], ..both_ways(&twisted, twist, Some(rest)) });
    script.add(both_ways(&twisted, Contrast::Moral, Some(rest)));
    Some(())
}

fn fill(exhibit: &Exhibit, arrivals: &Rc<Arrivals>, script: &mut Script) {
    let exhibit = exhibit.clone();
    let arrivals = Rc::clone(arrivals);
    let size = exhibit.dungeon.size();
    script.repeat(size.rooms(), size.cols, move |filled| {
        let at = Position::new(filled / size.cols, filled % size.cols);
        let total_before = |step| at.before(step).map(|from| arrivals.kept(from).total);
        let say = Contrast::Fills {
            at,
            room: exhibit.dungeon.room(at),
            above: total_before(Step::Down),
            left: total_before(Step::Right),
            best: arrivals.kept(at).total,
        };
        let stages =
            if filled == 0 { &[Stage::Seed, Stage::Write] } else { &[Stage::Choose, Stage::Write] };
        let sources = Step::BOTH.iter().filter_map(|&step| at.before(step)).collect();
        Scene { sources, ..totals(&exhibit, say, &arrivals, at).coded(Listing::Richest, stages) }
    });
}

/// The table as far as `last`.
fn totals(exhibit: &Exhibit, say: Contrast, arrivals: &Rc<Arrivals>, last: Position) -> Scene {
    let arrivals = Rc::clone(arrivals);
    let scene = exhibit.scene(Say::Contrast(say)).focus(last);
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
        exhibit: &Exhibit,
        say: Contrast,
        arrivals: &Arrivals,
        rest: Option<Hp>,
    ) -> Scene {
        let [best_route, other_route] =
            self.ways.map(|(step, _)| arrivals.route_by(&exhibit.dungeon, self.at, step));
        let scene = exhibit
            .scene(Say::Contrast(say))
            .focus(self.at)
            .beside(Aside::Totals { ways: self.ways, rest });
        Scene { best_route, other_route, ..scene }
    }
}
