//! Forwards after all, by binary search.

use std::cell::LazyCell;
use std::rc::Rc;

use crate::dungeon::{Dungeon, Hp, Position};
use crate::lesson::code::{CodePart, Listing};
use crate::lesson::say::{Say, Search};
use crate::lesson::scene::{Aside, Meaning};
use crate::lesson::{Script, SolvedDungeon};
use crate::solve::search::{Probe, most_hp, most_hp_from_row, surely_enough};

const ROWS_IN_SIGHT: usize = 64;

pub fn search(solved: &SolvedDungeon, script: &mut Script) -> Option<()> {
    let high = surely_enough(&solved.dungeon);
    let min_hp = solved.solution.min_hp();
    // The answer is known here, which spares a pass over the dungeon for each probe not yet shown.
    let probes = Probe::sequence(high, |hp| hp >= min_hp);
    if probes.is_empty() {
        return None;
    }
    let say = |search, made: &[Probe], parts| {
        let line = Aside::Probes { high, made: made.to_vec(), asked: None };
        solved.scene(Say::Search(search)).beside(line).coded(Listing::Search, parts)
    };
    script.add(solved.scene(Say::Search(Search::Question)));
    script.add(solved.scene(Say::Search(Search::FixTheStart)));
    script.add(say(Search::Range { high }, &[], &[CodePart::Seed]));
    let shown = solved.clone();
    let all = probes.clone();
    script.repeat(2 * probes.len(), 2, move |step| {
        let probe = all[step / 2];
        let line =
            Aside::Probes { high, made: all[..step.div_ceil(2)].to_vec(), asked: Some(probe.hp) };
        if step % 2 == 0 {
            let scene = shown.scene(Say::Search(Search::Asks(probe))).beside(line);
            return scene.coded(Listing::Search, &[CodePart::Choose]);
        }
        let most = most_hp_in_sight(&shown.dungeon, probe.hp);
        let parts = if probe.survives { &[CodePart::Enough] } else { &[CodePart::Short] };
        let scene = shown
            .scene(Say::Search(Search::Finds(probe)))
            .beside(line)
            .coded(Listing::Search, parts);
        scene.focus(shown.dungeon.princess()).values(Meaning::MostHp, move |at| Some(most(at)))
    });
    script.stop_at([0, 1, 2 * probes.len() - 1]).quote(0..2);
    script.add(say(Search::Answer { min_hp, probes: probes.len() }, &probes, &[CodePart::Answer]));
    Some(())
}

/// A screen shows the last rows. The rest of a huge dungeon is stored only if someone scrolls to it.
fn most_hp_in_sight(dungeon: &Rc<Dungeon>, start: Hp) -> impl Fn(Position) -> Hp + use<> {
    let first_row = dungeon.size().rows.saturating_sub(ROWS_IN_SIGHT);
    let last_rows = most_hp_from_row(first_row, dungeon, start);
    let dungeon = Rc::clone(dungeon);
    let all_rows = LazyCell::new(move || most_hp(&dungeon, start));
    move |at| match at.row.checked_sub(first_row) {
        Some(row) => last_rows[Position::new(row, at.col)],
        None => all_rows[at],
    }
}
