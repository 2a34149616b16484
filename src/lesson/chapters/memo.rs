//! Two more lines prune the tree, and what they leave is the table.

use std::rc::Rc;

use super::{TREE_STRIDE, calling};
use crate::dungeon::{Hp, Position};
use crate::lesson::calls::{CallTree, Event};
use crate::lesson::code::{Listing, Stage};
use crate::lesson::say::{Memo, Say};
use crate::lesson::scene::{Aside, Meaning, Scene};
use crate::lesson::{Exhibit, Script};

const THE_TWO_LINES: &[Stage] = &[Stage::Recall, Stage::Remember];

pub fn memo(exhibit: &Exhibit, script: &mut Script) -> Option<()> {
    let tree = Rc::new(CallTree::new(&exhibit.dungeon)?);
    let events = tree.events(true);
    let at_first = |memo| after(exhibit, &tree, &[], memo).focus(tree.root());
    let at_last = |memo| after(exhibit, &tree, &events, memo);

    script.add(at_first(Memo::Question).coded(Listing::Recursion, &[Stage::Call]));
    script.add(at_first(Memo::TwoLines).coded(Listing::Memo, THE_TWO_LINES));
    run(exhibit, &tree, script);
    let widest_cut = events.iter().rposition(|&event| spared_by(event, &tree) > 1);
    script.quote(widest_cut.map_or(0..0, |step| step..step + 1));

    let made = events.iter().filter(|event| !matches!(event, Event::Returns(_))).count();
    let tally = Memo::Tally { before: tree.calls.len(), after: made, rooms: tree.rooms() };
    script.add(at_last(tally).coded(Listing::Memo, THE_TWO_LINES));
    let growth = exhibit.scene(Say::Memo(Memo::Growth(exhibit.dungeon.size())));
    script.add_figure(growth.beside(Aside::CallCounts { has_memo: true }));
    script.add(at_last(Memo::IsTheTable).coded(Listing::Memo, &[Stage::Remember]));
    script.add(at_last(Memo::OrderQuestion).coded(Listing::Memo, &[Stage::Remember]));

    let order = remembered(&tree, &events);
    let number = move |at| order.iter().position(|&room| room == at).map(|index| index as Hp + 1);
    let last = exhibit.scene(Say::Memo(Memo::Order)).focus(exhibit.dungeon.princess());
    script.add(last.values(Meaning::OrderOfReturn, number).coded(Listing::Table, &[Stage::Loop]));
    Some(())
}

fn run(exhibit: &Exhibit, tree: &Rc<CallTree>, script: &mut Script) {
    let events = tree.events(true);
    let exhibit = exhibit.clone();
    let tree = Rc::clone(tree);
    script.repeat(events.len(), TREE_STRIDE, move |step| {
        let event = events[step];
        let at = tree.calls[event.call()].at;
        let hp = exhibit.solution.table.need(at);
        let (say, stages) = match event {
            Event::Calls(index) => (Memo::Misses(at), calling(tree.step_into(index))),
            Event::Recalls(_) => {
                (Memo::Hits { at, hp, spared: spared_by(event, &tree) }, &[Stage::Recall][..])
            }
            Event::Returns(_) => (Memo::Remembers { at, hp }, &[Stage::Remember][..]),
        };
        after(&exhibit, &tree, &events[..=step], say).asking(at).coded(Listing::Memo, stages)
    });
}

/// How many calls are never made, thanks to this event.
fn spared_by(event: Event, tree: &CallTree) -> usize {
    match event {
        Event::Recalls(index) => tree.calls[index].end - index - 1,
        _ => 0,
    }
}

/// The rooms in the memo, in the order in which they were written.
fn remembered(tree: &CallTree, past: &[Event]) -> Vec<Position> {
    let returns = past.iter().filter(|event| matches!(event, Event::Returns(_)));
    returns.map(|event| tree.calls[event.call()].at).collect()
}

fn after(exhibit: &Exhibit, tree: &CallTree, past: &[Event], say: Memo) -> Scene {
    let rooms = remembered(tree, past);
    let scene = exhibit.scene(Say::Memo(say)).focus(tree.root());
    scene
        .beside(Aside::Tree(tree.picture(past, &exhibit.solution.table)))
        .needs(move |at| rooms.contains(&at))
}
