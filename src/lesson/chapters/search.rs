//! Forwards after all, by binary search.

use crate::lesson::say::{Say, Search};
use crate::lesson::scene::{Aside, Meaning};
use crate::lesson::{Exhibit, Script};
use crate::solve::search::{Probe, most_hp, surely_enough};

pub fn search(exhibit: &Exhibit, script: &mut Script) -> Option<()> {
    let (high, min_hp) = (surely_enough(&exhibit.dungeon), exhibit.solution.min_hp());
    // The answer is known here, which spares a pass over the dungeon for each probe not yet shown.
    let probes =
        Some(Probe::sequence(high, |hp| hp >= min_hp)).filter(|probes| !probes.is_empty())?;
    for search in [Search::Question, Search::FixTheStart, Search::Range { high }] {
        script.add(exhibit.scene(Say::Search(search)));
    }
    let (shown, made) = (exhibit.clone(), probes.clone());
    script.repeat(2 * probes.len(), 2, move |step| {
        let (probe, finished) = (made[step / 2], Aside::Probes(made[..step.div_ceil(2)].to_vec()));
        if step % 2 == 0 {
            return shown.scene(Say::Search(Search::Asks(probe))).beside(finished);
        }
        let most = most_hp(&shown.dungeon, probe.hp);
        let scene = shown
            .scene(Say::Search(Search::Finds(probe)))
            .focus(shown.dungeon.princess())
            .beside(finished);
        scene.values(Meaning::MostHp, move |at| Some(most[at]))
    });
    script.add(
        exhibit
            .scene(Say::Search(Search::Answer { min_hp, probes: probes.len() }))
            .beside(Aside::Probes(probes)),
    );
    Some(())
}
