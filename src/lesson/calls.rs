//! The calls that the recursive function makes, as a tree.

use std::ops::Range;

use super::code::Listing;
use crate::dungeon::{Dungeon, Hp, Position, Step};
use crate::solve::Table;

/// A tree covers only the last square of a dungeon. One more room on a side would treble the calls.
const LARGEST_SIDE: usize = 3;

/// Every call of plain recursion, in the order in which they are made.
pub struct CallTree {
    pub calls: Vec<Call>,
}

#[derive(Clone, Copy)]
pub struct Call {
    pub at: Position,
    parent: Option<usize>,
    /// The index just past the last call that this call leads to.
    end: usize,
    /// How often this room has been called, this time included.
    pub times: usize,
    /// The line that the call is drawn on. A call shares a line with the first call that it makes.
    line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Calls(usize),
    Returns(usize),
    /// A call that the memo answers at once.
    Recalls(usize),
}

/// A call, as a picture shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CallNode {
    pub at: Position,
    pub depth: usize,
    pub line: usize,
    pub parent_line: usize,
    pub state: State,
    pub is_repeat: bool,
    pub is_current: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    NotMade,
    Waiting,
    Returned(Hp),
}

impl CallTree {
    /// `None` if no room has two ways in, so that no call is repeated.
    pub fn new(dungeon: &Dungeon) -> Option<Self> {
        let size = dungeon.size();
        if size.rows == 1 || size.cols == 1 {
            return None;
        }
        let mut tree = Self { calls: Vec::new() };
        tree.call(dungeon, size.start_of_last_square(LARGEST_SIDE), None);
        Some(tree)
    }

    fn call(&mut self, dungeon: &Dungeon, at: Position, parent: Option<usize>) {
        let index = self.calls.len();
        let times = 1 + self.times_called(at, index);
        // Each branch ends at the princess.
        let line = self.times_called(dungeon.princess(), index);
        self.calls.push(Call { at, parent, end: index, times, line });
        for step in [Step::Down, Step::Right] {
            if dungeon.size().contains(at.after(step)) {
                self.call(dungeon, at.after(step), Some(index));
            }
        }
        self.calls[index].end = self.calls.len();
    }

    pub fn root(&self) -> Position {
        self.calls[0].at
    }

    pub fn rooms(&self) -> usize {
        self.calls.iter().filter(|call| call.times == 1).count()
    }

    /// Among the first `made` calls.
    pub fn times_called(&self, at: Position, made: usize) -> usize {
        self.calls[..made].iter().filter(|call| call.at == at).count()
    }

    /// The room whose call made this one.
    pub fn caller(&self, index: usize) -> Option<Position> {
        Some(self.calls[self.calls[index].parent?].at)
    }

    /// What happens when the listing runs. Only [`Listing::Memo`] remembers anything.
    pub fn events(&self, listing: Listing) -> Vec<Event> {
        let mut events = Vec::new();
        self.run(0, listing, &mut events);
        events
    }

    fn run(&self, index: usize, listing: Listing, events: &mut Vec<Event>) {
        if listing == Listing::Memo && self.calls[index].times > 1 {
            events.push(Event::Recalls(index));
            return;
        }
        events.push(Event::Calls(index));
        for (child, call) in self.calls.iter().enumerate() {
            if call.parent == Some(index) {
                self.run(child, listing, events);
            }
        }
        events.push(Event::Returns(index));
    }

    /// The calls that are never made, thanks to this event.
    pub fn spared_by(&self, event: Event) -> Range<usize> {
        match event {
            Event::Recalls(index) => index + 1..self.calls[index].end,
            _ => 0..0,
        }
    }

    /// The tree after some events, without what the memo has pruned.
    pub fn picture(&self, past: &[Event], table: &Table) -> Vec<CallNode> {
        let is_pruned = |index| past.iter().any(|&event| self.spared_by(event).contains(&index));
        let node = |index: usize| {
            let Call { at, parent, times, line, .. } = self.calls[index];
            let state = match past.iter().rfind(|event| event.call() == index) {
                None => State::NotMade,
                Some(Event::Calls(_)) => State::Waiting,
                Some(_) => State::Returned(table.need(at)),
            };
            CallNode {
                at,
                depth: at.steps_from_start() - self.root().steps_from_start(),
                line,
                parent_line: parent.map_or(line, |parent| self.calls[parent].line),
                state,
                is_repeat: times > 1,
                is_current: past.last().is_some_and(|event| event.call() == index),
            }
        };
        (0..self.calls.len()).filter(|&index| !is_pruned(index)).map(node).collect()
    }
}

impl Event {
    pub fn call(self) -> usize {
        let (Self::Calls(index) | Self::Returns(index) | Self::Recalls(index)) = self;
        index
    }
}
