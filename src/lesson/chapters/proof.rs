//! Why each entry is enough and one less is not, by induction from the princess.

use crate::dungeon::Position;
use crate::lesson::code::{Listing, Stage};
use crate::lesson::say::{Proof, Say};
use crate::lesson::scene::Scene;
use crate::lesson::{Exhibit, Script};

/// Enough, and then too little.
const BEATS: usize = 2;

pub fn proof(exhibit: &Exhibit, script: &mut Script) -> Option<()> {
    let size = exhibit.dungeon.size();
    let min_hp = exhibit.solution.min_hp();
    if size.rooms() == 1 {
        return None;
    }
    script.add(scene(exhibit, Proof::Question(min_hp), &[Stage::Answer]).focus(Position::START));
    script.add(scene(exhibit, Proof::Claim, &[Stage::Write]).focus(exhibit.dungeon.princess()));
    script.add(beat(exhibit, 0));
    script.add_figure(beat(exhibit, 1));

    let induction =
        scene(exhibit, Proof::Induction, &[Stage::Loop]).lighting(exhibit.nth_filled(1));
    script.add(Scene { proved_from: Some(exhibit.dungeon.princess()), ..induction });
    let shown = exhibit.clone();
    script.repeat(BEATS * (size.rooms() - 1), BEATS * size.cols, move |step| {
        beat(&shown, BEATS + step)
    });
    let middle = (size.rooms() / 2 - 1) * BEATS;
    script.quote(middle..middle + BEATS);

    let conclusion = scene(exhibit, Proof::Conclusion(min_hp), &[Stage::Answer]);
    script.add(Scene { proved_from: Some(Position::START), ..conclusion.focus(Position::START) });
    Some(())
}

/// A room is marked as proved once both halves of the claim are.
fn beat(exhibit: &Exhibit, step: usize) -> Scene {
    let at = exhibit.nth_filled(step / BEATS);
    let working = exhibit.working(at);
    let is_last = at == exhibit.dungeon.princess();
    let scene = match (step % BEATS, is_last) {
        (0, _) => scene(exhibit, Proof::Enough { working, is_last }, &[Stage::Write]),
        (_, true) => scene(exhibit, Proof::TooLittle { working, is_last }, &[Stage::Seed]),
        (_, false) => scene(exhibit, Proof::TooLittle { working, is_last }, &[Stage::Choose]),
    };
    let proved = step.div_ceil(BEATS);
    let proved_from = proved.checked_sub(1).map(|last| exhibit.nth_filled(last));
    Scene { proved_from, ..scene.lighting(at) }
}

fn scene(exhibit: &Exhibit, proof: Proof, stages: &'static [Stage]) -> Scene {
    exhibit.scene(Say::Proof(proof)).needs(|_| true).coded(Listing::Table, stages)
}
