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

    // These are the entries that the steps show. Where two overlap, the first one named wins.
    let hers = move |at| if at == princess { Some(last.value()) } else { None };
    let above_hers = move |at| if at == edge.at { Some(edge.value()) } else { None };
    let one_below = move |at| if at == princess.after(Step::Down) { Some(1) } else { None };
    let walls = move |at| if size.contains(at) { None } else { Some(INFINITY) };

    let question = say(Border::PrincessQuestion { room: last.room }).asking(princess);
    script.add(question.values(Meaning::Need, |_| None)).unless_short();
    let answer = say(Border::Princess(last)).focus(princess);
    script.add(answer.values(Meaning::Need, hers)).unless_short();

    let question = say(Border::EdgeQuestion).asking(edge.at);
    script.add(question.values(Meaning::Need, hers)).unless_short();
    let extra = allocating(Border::ExtraCells).lighting(edge.at);
    script.add(extra.values(Meaning::Need, move |at| hers(at).or(walls(at))));
    let infinity = allocating(Border::Infinity(edge)).lighting(edge.at);
    let entries = move |at| above_hers(at).or(hers(at)).or(walls(at));
    script.add_figure(infinity.values(Meaning::Need, entries));

    let question = allocating(Border::OnesQuestion).lighting(princess);
    script.add(question.values(Meaning::Need, walls));
    let ones = seeding(Border::Ones(last)).lighting(princess);
    script.add_figure(ones.needs(move |at| at == princess));

    let enough = seeding(Border::OneIsEnough).lighting(princess);
    let entries = move |at| hers(at).or(one_below(at)).or(walls(at));
    script.add(enough.values(Meaning::Need, entries)).off_the_path();
    let directly = say(Border::Directly(last)).focus(princess);
    script.add(directly.values(Meaning::Need, hers)).off_the_path();
    Some(())
}
