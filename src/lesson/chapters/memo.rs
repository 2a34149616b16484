//! Two more lines prune the tree, and what they leave is the table.

use std::rc::Rc;

use super::calling;
use crate::dungeon::{Hp, Position};
use crate::lesson::calls::{CallTree, Event};
use crate::lesson::code::{CodePart, Listing};
use crate::lesson::say::{Memo, Say};
use crate::lesson::scene::{Aside, Meaning, Scene};
use crate::lesson::{Script, SolvedDungeon};

const THE_TWO_LINES: &[CodePart] = &[CodePart::Recall, CodePart::Remember];

pub fn memo(solved: &SolvedDungeon, script: &mut Script) -> Option<()> {
    let tree = Rc::new(CallTree::new(&solved.dungeon)?);
    let events = tree.events(Listing::Memo);
    let at_first = |memo| after(solved, &tree, &[], memo);
    let at_last = |memo| after(solved, &tree, &events, memo);
    let (opening, conclusion) = if tree.root() == Position::START {
        (Memo::Question, Memo::IsTheTable)
    } else {
        (Memo::QuestionAboutACorner, Memo::IsACornerOfTheTable)
    };

    script.add(at_first(opening).coded(Listing::Recursion, &[CodePart::Call]));
    script.add(at_first(Memo::TwoLines).coded(Listing::Memo, THE_TWO_LINES));
    run(solved, &tree, events.clone(), script);
    let widest_cut = events.iter().rposition(|&event| tree.spared_by(event).len() > 1);
    let first_entry = events.iter().position(|event| matches!(event, Event::Returns(_)));
    let first_hit = events.iter().position(|event| matches!(event, Event::Recalls(_)));
    script.stop_in_full_at(first_entry).stop_in_full_at(first_hit).stop_at(widest_cut);
    script.quote(widest_cut.map_or(0..0, |step| step..step + 1));

    let made = events.iter().filter(|event| !matches!(event, Event::Returns(_))).count();
    let tally = Memo::Tally { before: tree.calls.len(), after: made, rooms: tree.rooms() };
    script.add(at_last(tally).coded(Listing::Memo, THE_TWO_LINES));
    let growth = solved.scene(Say::Memo(Memo::Growth(solved.dungeon.size())));
    script.add_figure(growth.beside(Aside::CallCounts { has_memo: true })).unless_short();
    script.add(at_last(conclusion).coded(Listing::Memo, &[CodePart::Remember]));
    let question = at_last(Memo::OrderQuestion);
    script.add(question.coded(Listing::Memo, &[CodePart::Remember])).unless_short();

    let order = remembered(&tree, &events);
    let number = move |at| order.iter().position(|&room| room == at).map(|index| index as Hp + 1);
    let last = solved.scene(Say::Memo(Memo::Order)).focus(solved.dungeon.princess());
    let last = last.values(Meaning::OrderOfReturn, number);
    script.add(last.coded(Listing::Table, &[CodePart::Loop]));
    Some(())
}

/// A step for each event.
fn run(solved: &SolvedDungeon, tree: &Rc<CallTree>, events: Vec<Event>, script: &mut Script) {
    let solved = solved.clone();
    let tree = Rc::clone(tree);
    script.repeat(events.len(), move |step| {
        let event = events[step];
        let at = tree.calls[event.call()].at;
        let hp = solved.solution.table.need(at);
        let (say, parts) = match event {
            Event::Calls(index) => (Memo::Misses(at), calling(&solved.dungeon, tree.caller(index))),
            Event::Recalls(_) => (
                Memo::Hits { at, hp, spared: tree.spared_by(event).len() },
                &[CodePart::Recall][..],
            ),
            Event::Returns(_) => (Memo::Remembers { at, hp }, &[CodePart::Remember][..]),
        };
        after(&solved, &tree, &events[..=step], say).asking(at).coded(Listing::Memo, parts)
    });
}

/// The rooms in the memo, in the order in which they were written.
fn remembered(tree: &CallTree, past: &[Event]) -> Vec<Position> {
    let returns = past.iter().filter(|event| matches!(event, Event::Returns(_)));
    returns.map(|event| tree.calls[event.call()].at).collect()
}

/// The tree and the memo as they stand after the `past` events.
fn after(solved: &SolvedDungeon, tree: &CallTree, past: &[Event], say: Memo) -> Scene {
    let rooms = remembered(tree, past);
    let nodes = tree.picture(past, &solved.solution.table);
    let scene = solved.scene(Say::Memo(say)).focus(tree.root()).beside(Aside::Tree(nodes));
    scene.needs(move |at| rooms.contains(&at))
}
