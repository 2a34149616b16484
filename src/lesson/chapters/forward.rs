//! The table filled from the start, and the room where it goes wrong.

use std::rc::Rc;

use super::walk;
use crate::dungeon::builtin::Builtin;
use crate::dungeon::{Hp, Position, Route, Step};
use crate::lesson::say::{Forward, Say};
use crate::lesson::scene::{Aside, Meaning, Scene, Way};
use crate::lesson::{Exhibit, Script};
use crate::solve::forward::{Arrivals, Keep};

pub fn forward(exhibit: &Exhibit, script: &mut Script) -> Option<()> {
    let arrivals = Rc::new(Arrivals::new(&exhibit.dungeon, Keep::Cheapest));
    let fork = Fork::find(exhibit, &arrivals)?;
    let (princess, min_hp) = (exhibit.dungeon.princess(), exhibit.solution.min_hp());
    let claimed = arrivals.kept(princess).cost;
    let say = |forward| exhibit.scene(Say::Forward(forward));

    script.add(say(Forward::TwoMeanings).beside(Aside::Meanings));
    script.add(say(Forward::TryTheFirst).beside(Aside::Meanings));
    fill(exhibit, &arrivals, script);
    let claim = costs(say(Forward::Claims(claimed)), &arrivals, princess);
    script.add(claim.other(arrivals.route_to(&exhibit.dungeon, princess)));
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
    let (exhibit, arrivals, size) = (exhibit.clone(), Rc::clone(arrivals), exhibit.dungeon.size());
    script.repeat(size.rooms(), size.cols, move |filled| {
        let at = Position::new(filled / size.cols, filled % size.cols);
        let way = |step| {
            Some([arrivals.kept(at.before(step)?), arrivals.by(&exhibit.dungeon, at, step)?])
        };
        let say = match Step::BOTH.map(way) {
            [Some(left), Some(above)] => Forward::TwoWaysIn { at, above, left },
            _ => Forward::OneWayIn { at, arrival: arrivals.kept(at) },
        };
        let scene = costs(exhibit.scene(Say::Forward(say)), &arrivals, at)
            .other(arrivals.route_to(&exhibit.dungeon, at));
        Scene {
            aside: Aside::Meanings,
            sources: Step::BOTH.iter().filter_map(|&step| at.before(step)).collect(),
            ..scene
        }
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
    kept: (Way, Route),
    lost: (Way, Route),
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
        let way = |step| {
            let mut route = arrivals.route_to(dungeon, at.before(step)?);
            route.push(step);
            Some((Way { step, arrival: arrivals.by(dungeon, at, step)?, final_cost: None }, route))
        };
        Some(Self { at, kept: way(step.other())?, lost: way(step)? })
    }

    fn explain(&self, exhibit: &Exhibit, script: &mut Script) {
        let (kept, lost) = (self.kept.0.arrival.cost, self.lost.0.arrival.cost);
        script.add(self.scene(exhibit, Forward::ThrewAway { at: self.at, kept, lost }, None));
        let (kept, lost) = self.final_costs(exhibit);
        script.add(self.scene(
            exhibit,
            Forward::Regret { onward: onward(exhibit, self.at), kept, lost },
            Some((kept, lost)),
        ));
    }

    /// Changes only the last room, so that the arrival that was kept wins after all.
    fn twist(&self, exhibit: &Exhibit, script: &mut Script) -> Option<()> {
        let princess = exhibit.dungeon.princess();
        let gentler = [0, 9].into_iter().filter(|&room| room > exhibit.dungeon.room(princess));
        let twisted = gentler
            .map(|room| Exhibit::new(Rc::new(exhibit.dungeon.with_room(princess, room))))
            .find(|twisted| {
                let (kept, lost) = self.final_costs(twisted);
                kept < lost && kept == twisted.solution.min_hp()
            })?;
        let (kept, lost) = self.final_costs(&twisted);
        let question = Forward::TwistQuestion { last_room: twisted.dungeon.room(princess) };
        script.add(Scene { sources: vec![princess], ..self.scene(&twisted, question, None) });
        script.add(self.scene(&twisted, Forward::TwistAnswer { kept, lost }, Some((kept, lost))));
        script.add(self.scene(&twisted, Forward::DependsOnTheFuture, Some((kept, lost))));
        Some(())
    }

    fn final_costs(&self, exhibit: &Exhibit) -> (Hp, Hp) {
        let cost = |way: Way| way.arrival.cost_leaving_with(onward(exhibit, self.at));
        (cost(self.kept.0), cost(self.lost.0))
    }

    fn scene(&self, exhibit: &Exhibit, say: Forward, final_costs: Option<(Hp, Hp)>) -> Scene {
        let kept = Way { final_cost: final_costs.map(|costs| costs.0), ..self.kept.0 };
        let lost = Way { final_cost: final_costs.map(|costs| costs.1), ..self.lost.0 };
        let scene =
            exhibit.scene(Say::Forward(say)).focus(self.at).beside(Aside::Arrivals { kept, lost });
        scene.other(self.kept.1.clone()).best(self.lost.1.clone())
    }
}

/// What he must still have on leaving a room.
fn onward(exhibit: &Exhibit, at: Position) -> Hp {
    exhibit.solution.table.sources(at).smaller()
}
