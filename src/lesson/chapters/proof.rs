//! Why each entry is enough and one less is not, by induction from the princess.

use crate::dungeon::Position;
use crate::lesson::code::{CodePart, Listing};
use crate::lesson::say::{Proof, Say};
use crate::lesson::scene::Scene;
use crate::lesson::{Script, SolvedDungeon};

/// Enough, and then too little.
const BEATS: usize = 2;

pub fn proof(solved: &SolvedDungeon, script: &mut Script) -> Option<()> {
    let size = solved.dungeon.size();
    let min_hp = solved.solution.min_hp();
    if size.rooms() == 1 {
        return None;
    }
    script.add(scene(solved, Proof::Question(min_hp), &[CodePart::Answer]).focus(Position::START));
    script.add(scene(solved, Proof::Claim, &[CodePart::Write]).focus(solved.dungeon.princess()));
    script.add(beat(solved, 0));
    script.add_figure(beat(solved, 1));

    let induction =
        scene(solved, Proof::Induction, &[CodePart::Loop]).lighting(solved.nth_filled(1));
    script.add(Scene { proved_from: Some(solved.dungeon.princess()), ..induction });
    let shown = solved.clone();
    script.repeat(BEATS * (size.rooms() - 1), BEATS * size.cols, move |step| {
        beat(&shown, BEATS + step)
    });
    let middle = (size.rooms() / 2 - 1) * BEATS;
    script.quote(middle..middle + BEATS);

    let conclusion = scene(solved, Proof::Conclusion(min_hp), &[CodePart::Answer]);
    script.add(Scene { proved_from: Some(Position::START), ..conclusion.focus(Position::START) });
    Some(())
}

/// A room is marked as proved once both halves of the claim are.
fn beat(solved: &SolvedDungeon, step: usize) -> Scene {
    let at = solved.nth_filled(step / BEATS);
    let working = solved.working(at);
    let is_last = at == solved.dungeon.princess();
    let scene = match (step % BEATS, is_last) {
        (0, _) => scene(solved, Proof::Enough { working, is_last }, &[CodePart::Write]),
        (_, true) => scene(solved, Proof::TooLittle { working, is_last }, &[CodePart::Seed]),
        (_, false) => scene(solved, Proof::TooLittle { working, is_last }, &[CodePart::Choose]),
    };
    let proved = step.div_ceil(BEATS);
    let proved_from = proved.checked_sub(1).map(|last| solved.nth_filled(last));
    Scene { proved_from, ..scene.lighting(at) }
}

fn scene(solved: &SolvedDungeon, proof: Proof, parts: &'static [CodePart]) -> Scene {
    solved.scene(Say::Proof(proof)).needs(|_| true).coded(Listing::Table, parts)
}
