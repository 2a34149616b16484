//! The recurrence as a function, which is right and far too slow.

use std::rc::Rc;

use super::calling;
use crate::dungeon::{Hp, Position};
use crate::lesson::calls::{CallTree, Event, State};
use crate::lesson::code::{CodePart, Listing};
use crate::lesson::say::{Recursion, Say};
use crate::lesson::scene::{Aside, Meaning, Scene};
use crate::lesson::{Script, SolvedDungeon};

pub fn recursion(solved: &SolvedDungeon, script: &mut Script) -> Option<()> {
    let tree = Rc::new(CallTree::new(&solved.dungeon)?);
    let events = tree.events(Listing::Recursion);
    let root = tree.root();
    let princess = solved.dungeon.princess();
    let say = |recursion| solved.scene(Say::Recursion(recursion));
    let whole_tree = |recursion| {
        after(solved, &tree, &events, recursion).coded(Listing::Recursion, &[CodePart::Call])
    };

    script.add(say(Recursion::Question).beside(Aside::Recurrence(4)));
    let function = say(Recursion::Function);
    script.add(function.coded(Listing::Recursion, &[CodePart::Seed, CodePart::Choose]));
    if root != Position::START {
        let corner = say(Recursion::Corner(root)).focus(root);
        script.add(corner.coded(Listing::Recursion, &[CodePart::Call]));
    }
    run(solved, &tree, events.clone(), script);

    let calls = tree.calls.len();
    let most = tree.times_called(princess, calls);
    script.add(whole_tree(Recursion::Tally { calls, rooms: tree.rooms(), most }).focus(princess));
    let explosion = say(Recursion::Explosion(solved.dungeon.size()));
    script.add_figure(explosion.beside(Aside::CallCounts { has_memo: false }));
    script.add(whole_tree(Recursion::Overlap));
    Some(())
}

/// A step for each call, and one for each run of calls that return together.
fn run(solved: &SolvedDungeon, tree: &Rc<CallTree>, events: Vec<Event>, script: &mut Script) {
    let both_return =
        |one: &Event, next: &Event| matches!((one, next), (Event::Returns(_), Event::Returns(_)));
    let lengths: Vec<usize> = events.chunk_by(both_return).map(<[Event]>::len).collect();
    let is_a_repeat =
        |run: &[Event]| matches!(run, [Event::Calls(index)] if tree.calls[*index].times > 1);
    let first_repeat = events.chunk_by(both_return).position(is_a_repeat);
    let solved = solved.clone();
    let tree = Rc::clone(tree);
    script.repeat(lengths.len(), move |step| {
        let past = &events[..lengths[..=step].iter().sum()];
        let event = past[past.len() - 1];
        let call = tree.calls[event.call()];
        let at = call.at;
        let (say, parts) = if let Event::Calls(index) = event {
            let from = tree.caller(index);
            (Recursion::Calls { at, from, times: call.times }, calling(&solved.dungeon, from))
        } else {
            let hp = solved.solution.table.need(at);
            let count = lengths[step];
            (Recursion::Returns { at, hp, count }, &[CodePart::Write, CodePart::Answer][..])
        };
        after(&solved, &tree, past, say).coded(Listing::Recursion, parts)
    });
    script.stop_at([0, 1, 2]).stop_at(first_repeat).leave_out_of_the_notes();
}

/// The tree as far as it has grown, and how often each room has been called.
fn after(solved: &SolvedDungeon, tree: &Rc<CallTree>, past: &[Event], say: Recursion) -> Scene {
    let mut nodes = tree.picture(past, &solved.solution.table);
    nodes.retain(|node| node.state != State::NotMade);
    let made = nodes.len();
    let focus = past.last().map(|event| tree.calls[event.call()].at);
    let tree = Rc::clone(tree);
    let times = move |at| match tree.times_called(at, made) {
        0 => None,
        times => Some(times as Hp),
    };
    let scene = solved.scene(Say::Recursion(say)).beside(Aside::Tree(nodes));
    Scene { focus, ..scene.values(Meaning::TimesCalled, times) }
}
