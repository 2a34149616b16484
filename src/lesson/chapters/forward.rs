//! The table filled from the start, and the room where it goes wrong.

use std::rc::Rc;

use super::walk;
use crate::dungeon::builtin::Builtin;
use crate::dungeon::{Hp, Position, Route, Step};
use crate::lesson::say::{Forward, Say, WayIn};
use crate::lesson::scene::{Aside, Meaning, Scene, Way};
use crate::lesson::{Exhibit, Script};
use crate::solve::forward::{Arrivals, Keep};

pub fn forward(exhibit: &Exhibit, script: &mut Script) -> Option<()> {
    let arrivals = Rc::new(Arrivals::new(&exhibit.dungeon, Keep::Cheapest));
    let fork = Fork::find(exhibit, &arrivals)?;
    let princess = exhibit.dungeon.princess();
    let min_hp = exhibit.solution.min_hp();
    let claimed = arrivals.kept(princess).cost;
    let say = |forward| exhibit.scene(Say::Forward(forward));

    script.add(say(Forward::TwoMeanings).beside(Aside::Meanings));
    script.add(say(Forward::TryTheFirst).beside(Aside::Meanings));
    fill(exhibit, &arrivals, script);
    script.quote(0..0);
    let claim = costs(say(Forward::Claims(claimed)), &arrivals, princess);
    script.add_figure(claim.other(arrivals.route_to(&exhibit.dungeon, princess)));
    script.add(exhibit.scene(Say::SetsOut { hp: min_hp }).beside(Aside::Health { start: min_hp }));
    walk(exhibit, script, min_hp, &exhibit.solution.route);
    let refuted = costs(say(Forward::Refuted { claimed, min_hp }), &arrivals, princess);
    script.add(refuted.best(exhibit.solution.route.clone()));
    fork.explain(exhibit, script);

    if fork.twist(exhibit, script).is_none() {
        let classic = Exhibit::builtin(Builtin::Forward);
        let fork = Fork::find(&classic, &Arrivals::new(&classic.dungeon, Keep::Cheapest))?;
        script.add(classic.scene(Say::Forward(Forward::TwistNeedsStandIn)));
        fork.explain(&classic, script);
        fork.twist(&classic, script)?;
    }
    script.add(say(Forward::TurnAround).focus(princess).beside(Aside::Meanings));
    Some(())
}

fn fill(exhibit: &Exhibit, arrivals: &Rc<Arrivals>, script: &mut Script) {
    let exhibit = exhibit.clone();
    let arrivals = Rc::clone(arrivals);
    let size = exhibit.dungeon.size();
    script.repeat(size.rooms(), size.cols, move |filled| {
        let at = Position::new(filled / size.cols, filled % size.cols);
        let way_in = |step| {
            let before = arrivals.kept(at.before(step)?);
            let here = arrivals.by(&exhibit.dungeon, at, step)?;
            Some(WayIn { before, here })
        };
        let say = match (way_in(Step::Down), way_in(Step::Right)) {
            (Some(above), Some(left)) => Forward::TwoWaysIn { at, above, left },
            _ => Forward::OneWayIn { at, arrival: arrivals.kept(at) },
        };
        let route = arrivals.route_to(&exhibit.dungeon, at);
        let sources = Step::BOTH.iter().filter_map(|&step| at.before(step)).collect();
        let scene = costs(exhibit.scene(Say::Forward(say)), &arrivals, at).other(route);
        Scene { aside: Aside::Meanings, sources, ..scene }
    });
}

/// The forward table as far as `last`.
fn costs(scene: Scene, arrivals: &Rc<Arrivals>, last: Position) -> Scene {
    let arrivals = Rc::clone(arrivals);
    scene
        .focus(last)
        .values(Meaning::CostSoFar, move |at| (at <= last).then(|| arrivals.kept(at).cost))
}

/// The room where the last arrival that could still have won was thrown away.
struct Fork {
    at: Position,
    kept: Branch,
    lost: Branch,
}

struct Branch {
    way: Way,
    route: Route,
}

impl Fork {
    fn find(exhibit: &Exhibit, arrivals: &Arrivals) -> Option<Self> {
        let Exhibit { dungeon, solution } = exhibit;
        let can_win = |&at: &Position| {
            arrivals.kept(at).cost_leaving_with(onward(exhibit, at)) == solution.min_hp()
        };
        let last_hope =
            dungeon.size().positions().filter(can_win).max_by_key(|at| at.steps_from_start())?;
        let step = solution.table.best_step(last_hope)?;
        let at = last_hope.after(step);
        let branch = |step| {
            let route = arrivals.route_by(dungeon, at, step)?;
            let way = Way { step, arrival: arrivals.by(dungeon, at, step)?, final_cost: None };
            Some(Branch { way, route })
        };
        Some(Self { at, kept: branch(step.other())?, lost: branch(step)? })
    }

    fn explain(&self, exhibit: &Exhibit, script: &mut Script) {
        let kept = self.kept.way.arrival.cost;
        let lost = self.lost.way.arrival.cost;
        script.add(self.question(exhibit, Forward::ThrewAway { at: self.at, kept, lost }));

        let onward = onward(exhibit, self.at);
        let kept = self.final_cost(&self.kept, exhibit);
        let lost = self.final_cost(&self.lost, exhibit);
        script.add_figure(self.answer(exhibit, Forward::Regret { onward, kept, lost }));
    }

    /// Changes only the last room, so that the arrival that was kept wins after all.
    fn twist(&self, exhibit: &Exhibit, script: &mut Script) -> Option<()> {
        let princess = exhibit.dungeon.princess();
        for last_room in [0, 9] {
            if last_room <= exhibit.dungeon.room(princess) {
                continue;
            }
            let twisted = Exhibit::new(Rc::new(exhibit.dungeon.with_room(princess, last_room)));
            let kept = self.final_cost(&self.kept, &twisted);
            let lost = self.final_cost(&self.lost, &twisted);
            if kept < lost && kept == twisted.solution.min_hp() {
                let question = self.question(&twisted, Forward::TwistQuestion { last_room });
                script.add(Scene { sources: vec![princess], ..question });
                script.add(self.answer(&twisted, Forward::TwistAnswer { kept, lost }));
                script.add_figure(self.answer(&twisted, Forward::DependsOnTheFuture));
                return Some(());
            }
        }
        None
    }

    fn final_cost(&self, branch: &Branch, exhibit: &Exhibit) -> Hp {
        branch.way.arrival.cost_leaving_with(onward(exhibit, self.at))
    }

    /// Both ways in, with what they cost in the end left open.
    fn question(&self, exhibit: &Exhibit, say: Forward) -> Scene {
        let aside = Aside::Arrivals { kept: self.kept.way, lost: self.lost.way };
        let scene = exhibit.scene(Say::Forward(say)).focus(self.at).beside(aside);
        scene.other(self.kept.route.clone()).best(self.lost.route.clone())
    }

    /// The same, with those costs filled in.
    fn answer(&self, exhibit: &Exhibit, say: Forward) -> Scene {
        let kept = Way { final_cost: Some(self.final_cost(&self.kept, exhibit)), ..self.kept.way };
        let lost = Way { final_cost: Some(self.final_cost(&self.lost, exhibit)), ..self.lost.way };
        self.question(exhibit, say).beside(Aside::Arrivals { kept, lost })
    }
}

/// What he must still have on leaving a room.
fn onward(exhibit: &Exhibit, at: Position) -> Hp {
    exhibit.solution.table.sources(at).smaller()
}
