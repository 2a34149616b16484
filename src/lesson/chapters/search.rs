//! Forwards after all, by binary search.

use crate::lesson::say::{Say, Search};
use crate::lesson::scene::{Aside, Meaning};
use crate::lesson::{Exhibit, Script};
use crate::solve::search::{Probe, most_hp, surely_enough};

pub fn search(exhibit: &Exhibit, script: &mut Script) -> Option<()> {
    let high = surely_enough(&exhibit.dungeon);
    let min_hp = exhibit.solution.min_hp();
    // The answer is known here, which spares a pass over the dungeon for each probe not yet shown.
    let probes = Probe::sequence(high, |hp| hp >= min_hp);
    if probes.is_empty() {
        return None;
    }
    for search in [Search::Question, Search::FixTheStart, Search::Range { high }] {
        script.add(exhibit.scene(Say::Search(search)));
    }
    let shown = exhibit.clone();
    let made = probes.clone();
    script.repeat(2 * probes.len(), 2, move |step| {
        let probe = made[step / 2];
        let finished = Aside::Probes(made[..step.div_ceil(2)].to_vec());
        if step % 2 == 0 {
            return shown.scene(Say::Search(Search::Asks(probe))).beside(finished);
        }
        let most = most_hp(&shown.dungeon, probe.hp);
        let scene = shown.scene(Say::Search(Search::Finds(probe))).beside(finished);
        scene.focus(shown.dungeon.princess()).values(Meaning::MostHp, move |at| Some(most[at]))
    });
    let answer = Search::Answer { min_hp, probes: probes.len() };
    script.add(exhibit.scene(Say::Search(answer)).beside(Aside::Probes(probes)));
    Some(())
}
