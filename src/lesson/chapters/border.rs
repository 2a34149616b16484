//! The extra row and column.

use crate::dungeon::Step;
use crate::lesson::code::{Listing, Stage};
use crate::lesson::say::{Border, Say};
use crate::lesson::scene::{Aside, Meaning};
use crate::lesson::{Exhibit, Script};
use crate::solve::INFINITY;

pub fn border(exhibit: &Exhibit, script: &mut Script) -> Option<()> {
    let princess = exhibit.dungeon.princess();
    let (last, edge) = (exhibit.working(princess), exhibit.working(princess.before(Step::Down)?));
    let say = |border| exhibit.scene(Say::Border(border)).bordered();
    let only_hers = move |at| (at == princess).then(|| last.value());
    let code = |stage| Aside::Code(Listing::Table, stage);

    script.add(
        say(Border::PrincessQuestion { room: last.room })
            .asking(princess)
            .values(Meaning::Need, |_| None),
    );
    script.add(say(Border::Princess(last)).focus(princess).values(Meaning::Need, only_hers));
    script.add(say(Border::EdgeQuestion).asking(edge.at).values(Meaning::Need, only_hers));

    let size = exhibit.dungeon.size();
    let walls = move |at| (!size.contains(at)).then_some(INFINITY);
    let extra = say(Border::ExtraCells).lighting(edge.at).beside(code(Stage::Allocate));
    script.add(extra.values(Meaning::Need, move |at| only_hers(at).or(walls(at))));
    let at_the_edge = move |at| (at == edge.at).then(|| edge.value());
    let infinity = say(Border::Infinity(edge)).lighting(edge.at).beside(code(Stage::Allocate));
    script.add(
        infinity.values(Meaning::Need, move |at| at_the_edge(at).or(only_hers(at)).or(walls(at))),
    );

    script.add(
        say(Border::OnesQuestion)
            .lighting(princess)
            .values(Meaning::Need, walls)
            .beside(code(Stage::Allocate)),
    );
    script.add(
        say(Border::Ones(last))
            .lighting(princess)
            .needs(move |at| at == princess)
            .beside(code(Stage::Seed)),
    );
    let one_below = move |at| (at == princess.after(Step::Down)).then_some(1);
    let enough = say(Border::OneIsEnough).lighting(princess).beside(code(Stage::Seed));
    script
        .add(enough.values(Meaning::Need, move |at| only_hers(at).or(one_below(at)).or(walls(at))));
    script.add(say(Border::Directly(last)).focus(princess).values(Meaning::Need, only_hers));
    Some(())
}
