//! Forwards after all, by binary search.

use crate::dungeon::Hp;
use crate::lesson::code::{CodePart, Listing};
use crate::lesson::say::{Say, Search};
use crate::lesson::scene::{Aside, Meaning};
use crate::lesson::{Script, SolvedDungeon};
use crate::solve::search::{Probe, most_hp, surely_enough};

/// Each probe takes two steps: it is asked, and then its table is shown.
const STEPS_PER_PROBE: usize = 2;

pub fn search(solved: &SolvedDungeon, script: &mut Script) -> Option<()> {
    let high = surely_enough(&solved.dungeon);
    let min_hp = solved.solution.min_hp();
    let probes = Probe::sequence(high, |hp| hp >= min_hp);
    if probes.is_empty() {
        return None;
    }
    let say = |search| solved.scene(Say::Search(search));
    let number_line = |made| Aside::Probes { high, made, asked: None };

    script.add(say(Search::Question));
    script.add(say(Search::FixTheStart));
    let range = say(Search::Range { high }).beside(number_line(Vec::new()));
    script.add(range.coded(Listing::Search, &[CodePart::Seed]));
    run(solved, high, probes.clone(), script);
    let answer = say(Search::Answer { min_hp, probes: probes.len() }).beside(number_line(probes));
    script.add(answer.coded(Listing::Search, &[CodePart::Answer]));
    Some(())
}

fn run(solved: &SolvedDungeon, high: Hp, probes: Vec<Probe>, script: &mut Script) {
    let solved = solved.clone();
    let steps = STEPS_PER_PROBE * probes.len();
    script.repeat(steps, move |step| {
        let index = step / STEPS_PER_PROBE;
        let probe = probes[index];
        let say = |search, made: &[Probe], parts| {
            let number_line = Aside::Probes { high, made: made.to_vec(), asked: Some(probe.hp) };
            solved.scene(Say::Search(search)).beside(number_line).coded(Listing::Search, parts)
        };
        if step % STEPS_PER_PROBE == 0 {
            return say(Search::Asks(probe), &probes[..index], &[CodePart::Choose]);
        }
        let parts = if probe.survives { &[CodePart::Enough] } else { &[CodePart::Short] };
        let scene = say(Search::Finds(probe), &probes[..=index], parts);
        let most = most_hp(&solved.dungeon, probe.hp);
        scene.values(Meaning::MostHp, move |at| Some(most[at])).focus(solved.dungeon.princess())
    });
    script.stop_at([0, 1, steps - 1]).quote(0..STEPS_PER_PROBE);
}
