//! The recurrence as a function, which is right and far too slow.

use std::rc::Rc;

use super::{TREE_STRIDE, calling};
use crate::dungeon::Position;
use crate::lesson::calls::{CallTree, Event, State};
use crate::lesson::code::{Listing, Stage};
use crate::lesson::say::{Recursion, Say};
use crate::lesson::scene::{Aside, Meaning, Scene};
use crate::lesson::{Exhibit, Script};

pub fn recursion(exhibit: &Exhibit, script: &mut Script) -> Option<()> {
    let tree = Rc::new(CallTree::new(&exhibit.dungeon)?);
    let events = tree.events(false);
    let say = |recursion| exhibit.scene(Say::Recursion(recursion));

    script.add(say(Recursion::Question).beside(Aside::Recurrence(4)));
    script.add(say(Recursion::Function).coded(Listing::Recursion, &[Stage::Down, Stage::Right]));
    if tree.root() != Position::START {
        script.add(
            say(Recursion::Corner(tree.root()))
                .focus(tree.root())
                .coded(Listing::Recursion, &[Stage::Call]),
        );
    }
    run(exhibit, &tree, script);
    script.quote(0..0);

    let calls = tree.calls.len();
    let most = tree.times_called(exhibit.dungeon.princess(), calls);
    let tally =
        after(exhibit, &tree, &events, Recursion::Tally { calls, rooms: tree.rooms(), most });
    script.add(tally.focus(exhibit.dungeon.princess()).coded(Listing::Recursion, &[Stage::Call]));
    script.add_figure(
        say(Recursion::Explosion(exhibit.dungeon.size()))
            .beside(Aside::CallCounts { has_memo: false }),
    );
    script.add(
        after(exhibit, &tree, &events, Recursion::Overlap)
            .coded(Listing::Recursion, &[Stage::Call]),
    );
    Some(())
}

/// A step for each call, and one for each run of calls that return together.
fn run(exhibit: &Exhibit, tree: &Rc<CallTree>, script: &mut Script) {
    let events = tree.events(false);
    let both_return =
        |one: &Event, next: &Event| matches!((one, next), (Event::Returns(_), Event::Returns(_)));
    let lengths: Vec<usize> = events.chunk_by(both_return).map(<[Event]>::len).collect();
    let exhibit = exhibit.clone();
    let tree = Rc::clone(tree);
    script.repeat(lengths.len(), TREE_STRIDE, move |step| {
        let past = &events[..lengths[..=step].iter().sum()];
        let event = past[past.len() - 1];
        let call = tree.calls[event.call()];
        let at = call.at;
        let (say, stages) = if let Event::Calls(index) = event {
            let from = call.parent.map(|parent| tree.calls[parent].at);
            (Recursion::Calls { at, from, times: call.times }, calling(tree.step_into(index)))
        } else {
            let hp = exhibit.solution.table.need(at);
            (
                Recursion::Returns { at, hp, count: lengths[step] },
                &[Stage::Write, Stage::Answer][..],
            )
        };
        after(&exhibit, &tree, past, say).coded(Listing::Recursion, stages)
    });
}

/// The tree as far as it has grown, and how often each room has been called.
fn after(exhibit: &Exhibit, tree: &Rc<CallTree>, past: &[Event], say: Recursion) -> Scene {
    let mut twigs = tree.picture(past, &exhibit.solution.table);
    twigs.retain(|twig| twig.state != State::NotMade);
    let made = twigs.len();
    let focus = past.last().map(|event| tree.calls[event.call()].at);
    let tree = Rc::clone(tree);
    let times = move |at| Some(tree.times_called(at, made) as i64).filter(|&times| times > 0);
    let scene = exhibit.scene(Say::Recursion(say)).beside(Aside::Tree(twigs));
    Scene { focus, ..scene.values(Meaning::TimesCalled, times) }
}
