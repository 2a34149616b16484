//! The extra row and column.

use crate::dungeon::Step;
use crate::lesson::code::{CodePart, Listing};
use crate::lesson::say::{Border, Say};
use crate::lesson::scene::Meaning;
use crate::lesson::{Script, SolvedDungeon};
use crate::solve::INFINITY;

pub fn border(solved: &SolvedDungeon, script: &mut Script) -> Option<()> {
    let princess = solved.dungeon.princess();
    let last = solved.working(princess);
    let edge = solved.working(princess.before(Step::Down)?);
    let size = solved.dungeon.size();
    let say = |border| solved.scene(Say::Border(border)).bordered();
    let allocating = |border| say(border).coded(Listing::Table, &[CodePart::Allocate]);
    let seeding = |border| say(border).coded(Listing::Table, &[CodePart::Seed]);

    // The entries that the steps show. Where two overlap, the first one named wins.
    let hers = move |at| (at == princess).then(|| last.value());
    let above_hers = move |at| (at == edge.at).then(|| edge.value());
    let one_below = move |at| (at == princess.after(Step::Down)).then_some(1);
    let walls = move |at| (!size.contains(at)).then_some(INFINITY);

    let question = say(Border::PrincessQuestion { room: last.room }).asking(princess);
    script.add(question.values(Meaning::Need, |_| None)).unless_short();
    script
        .add(say(Border::Princess(last)).focus(princess).values(Meaning::Need, hers))
        .unless_short();
    script
        .add(say(Border::EdgeQuestion).asking(edge.at).values(Meaning::Need, hers))
        .unless_short();

    let extra = allocating(Border::ExtraCells).lighting(edge.at);
    script.add(extra.values(Meaning::Need, move |at| hers(at).or(walls(at))));
    let infinity = allocating(Border::Infinity(edge)).lighting(edge.at);
    script.add_figure(
        infinity.values(Meaning::Need, move |at| above_hers(at).or(hers(at)).or(walls(at))),
    );

    script.add(allocating(Border::OnesQuestion).lighting(princess).values(Meaning::Need, walls));
    script
        .add_figure(seeding(Border::Ones(last)).lighting(princess).needs(move |at| at == princess));
    let enough = seeding(Border::OneIsEnough).lighting(princess);
    script
        .add(enough.values(Meaning::Need, move |at| hers(at).or(one_below(at)).or(walls(at))))
        .off_the_path();
    script
        .add(say(Border::Directly(last)).focus(princess).values(Meaning::Need, hers))
        .off_the_path();
    Some(())
}
