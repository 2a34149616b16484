//! The table filled from the start, and the room where it goes wrong.

use std::rc::Rc;

use super::{each_room_forwards, walk};
use crate::dungeon::builtin::Builtin;
use crate::dungeon::{Hp, Position, Route, Step};
use crate::lesson::say::{Forward, Say, WayIn};
use crate::lesson::scene::{Aside, Scene, Way};
use crate::lesson::{Script, SolvedDungeon};
use crate::solve::forward::Keep;

pub fn forward(solved: &SolvedDungeon, script: &mut Script) -> Option<()> {
    let arrivals = solved.arrivals(Keep::Cheapest);
    let fork = Fork::find(solved)?;
    let princess = solved.dungeon.princess();
    let min_hp = solved.solution.min_hp();
    let claimed = arrivals.kept(princess).cost;
    let say = |forward| solved.scene(Say::Forward(forward));
    let full_table = |forward| say(forward).costs(|_| true).focus(princess);

    script.add(say(Forward::TwoMeanings).beside(Aside::Meanings));
    script.add(say(Forward::TryTheFirst).beside(Aside::Meanings));
    each_room_forwards(solved, script, fill_room);
    let first_with_two_ways_in = solved.dungeon.size().cols + 1;
    script.stop_in_full_at([0, 1]).stop_at([first_with_two_ways_in]).leave_out_of_the_notes();
    let claim = full_table(Forward::Claims(claimed));
    script.add_figure(claim.other(arrivals.route_to(&solved.dungeon, princess)));
    let sets_out = solved.scene(Say::SetsOut { hp: min_hp });
    script.add(sets_out.beside(Aside::Health { start: min_hp })).unless_short();
    walk(solved, script, min_hp, &solved.solution.route);
    script.unless_short();
    let refuted = full_table(Forward::Refuted { claimed, min_hp });
    script.add(refuted.best(solved.solution.route.clone()));
    fork.explain(solved, script);

    if fork.show_a_new_ending(solved, script).is_none() {
        let stand_in = SolvedDungeon::builtin(Builtin::Forward);
        let fork = Fork::find(&stand_in)?;
        script.add(stand_in.scene(Say::Forward(Forward::NewEndingNeedsStandIn)));
        fork.explain(&stand_in, script);
        fork.show_a_new_ending(&stand_in, script)?;
    }
    script.add(say(Forward::TurnAround).focus(princess).beside(Aside::Meanings));
    Some(())
}

fn fill_room(solved: &SolvedDungeon, at: Position) -> Scene {
    let arrivals = solved.arrivals(Keep::Cheapest);
    let way_in = |step| {
        let before = arrivals.kept(at.before(step)?);
        let here = arrivals.by(&solved.dungeon, at, step)?;
        Some(WayIn { before, here })
    };
    let say = match (way_in(Step::Down), way_in(Step::Right)) {
        (Some(above), Some(left)) => Forward::TwoWaysIn { at, above, left },
        _ => Forward::OneWayIn { at, arrival: arrivals.kept(at) },
    };
    let scene = solved.scene(Say::Forward(say)).beside(Aside::Meanings);
    scene.costs(move |room| room <= at).other(arrivals.route_to(&solved.dungeon, at))
}

/// The room where the last arrival that could still have won was thrown away.
pub(super) struct Fork {
    pub at: Position,
    kept: Branch,
    lost: Branch,
}

struct Branch {
    way: Way,
    route: Route,
}

impl Fork {
    pub fn find(solved: &SolvedDungeon) -> Option<Self> {
        let SolvedDungeon { dungeon, solution, .. } = solved;
        let arrivals = solved.arrivals(Keep::Cheapest);
        let can_win = |&at: &Position| {
            arrivals.kept(at).cost_leaving_with(onward(solved, at)) == solution.min_hp()
        };
        let last_that_can_win =
            dungeon.size().positions().filter(can_win).max_by_key(|at| at.steps_from_start())?;
        let step = solution.table.best_step(last_that_can_win)?;
        let at = last_that_can_win.after(step);
        let branch = |step| {
            let route = arrivals.route_by(dungeon, at, step)?;
            let way = Way { step, arrival: arrivals.by(dungeon, at, step)?, final_cost: None };
            Some(Branch { way, route })
        };
        Some(Self { at, kept: branch(step.other())?, lost: branch(step)? })
    }

    fn explain(&self, solved: &SolvedDungeon, script: &mut Script) {
        let [kept, lost] = self.ways().map(|way| way.arrival.cost);
        let threw_away = Forward::ThrewAway { at: self.at, kept, lost };
        script.add(self.question(solved, Say::Forward(threw_away)));

        let [kept, lost] = self.final_costs(solved);
        let regret = Forward::Regret { onward: onward(solved, self.at), kept, lost };
        script.add_figure(self.answer(solved, Say::Forward(regret)));
    }

    fn show_a_new_ending(&self, solved: &SolvedDungeon, script: &mut Script) -> Option<()> {
        let changed = self.with_a_new_ending(solved)?;
        let last_room = changed.dungeon.room(solved.dungeon.princess());
        let question =
            self.question(&changed, Say::Forward(Forward::NewEndingQuestion { last_room }));
        script.add(with_the_last_room_lit(question));
        let [kept, lost] = self.final_costs(&changed);
        script.add(self.answer(&changed, Say::Forward(Forward::NewEndingAnswer { kept, lost })));
        script.add_figure(self.answer(&changed, Say::Forward(Forward::DependsOnTheFuture)));
        Some(())
    }

    /// The dungeon with only its last room changed, so that the way that was kept wins after all.
    pub fn with_a_new_ending(&self, solved: &SolvedDungeon) -> Option<SolvedDungeon> {
        let princess = solved.dungeon.princess();
        for last_room in [0, 9].into_iter().filter(|&room| room > solved.dungeon.room(princess)) {
            let changed =
                SolvedDungeon::new(Rc::new(solved.dungeon.with_room(princess, last_room)));
            let [kept, lost] = self.final_costs(&changed);
            if kept < lost && kept == changed.solution.min_hp() {
                return Some(changed);
            }
        }
        None
    }

    /// The way that was kept, and then the other.
    pub fn ways(&self) -> [Way; 2] {
        [self.kept.way, self.lost.way]
    }

    pub fn final_costs(&self, solved: &SolvedDungeon) -> [Hp; 2] {
        self.ways().map(|way| way.arrival.cost_leaving_with(onward(solved, self.at)))
    }

    /// Both ways in, with what they cost in the end left open.
    pub fn question(&self, solved: &SolvedDungeon, say: Say) -> Scene {
        let aside = Aside::Arrivals { kept: self.kept.way, lost: self.lost.way };
        let scene = solved.scene(say).focus(self.at).beside(aside);
        scene.other(self.kept.route.clone()).best(self.lost.route.clone())
    }

    /// Both ways in, with what they cost in the end filled in.
    pub fn answer(&self, solved: &SolvedDungeon, say: Say) -> Scene {
        let [kept_cost, lost_cost] = self.final_costs(solved);
        let kept = Way { final_cost: Some(kept_cost), ..self.kept.way };
        let lost = Way { final_cost: Some(lost_cost), ..self.lost.way };
        self.question(solved, say).beside(Aside::Arrivals { kept, lost })
    }
}

pub(super) fn with_the_last_room_lit(scene: Scene) -> Scene {
    Scene { sources: vec![scene.solved.dungeon.princess()], ..scene }
}

/// What he must still have on leaving a room.
fn onward(solved: &SolvedDungeon, at: Position) -> Hp {
    solved.solution.table.sources(at).smaller()
}
