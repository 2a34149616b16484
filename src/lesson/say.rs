//! What the lesson says, as data. `text::lesson` has the words.

use super::contents::Chapter;
use crate::dungeon::{Hp, Position, Size, Step};
use crate::solve::forward::Arrival;
use crate::solve::search::Probe;
use crate::solve::{Shortcut, Sources, Working};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Say {
    /// The chosen dungeon does not show this chapter's point.
    StandIn(Chapter),
    SetsOut {
        hp: Hp,
    },
    Enters {
        hp: Hp,
        room: Hp,
        is_last: bool,
    },
    Rules(Rules),
    Shortcuts(Shortcuts),
    Forward(Forward),
    Recurrence(Recurrence),
    Border(Border),
    Fill(Fill),
    Route(Route),
    Rolling(Rolling),
    Search(Search),
    QuizIntroduction,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rules {
    Goal,
    Rooms,
    Question,
    Conclusion { min_hp: Hp },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortcuts {
    Idea(Shortcut),
    Runs { shortcut: Shortcut, step: Step, room: Hp, total: Hp },
    Needs { lowest: Hp, cost: Hp },
    Best { min_hp: Hp, greedy: Hp, richest: Hp },
    TryThemAll(RouteCount),
    Explosion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RouteCount {
    Exactly(u64),
    /// Too many to write out: the number has this many digits.
    Digits(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Forward {
    TwoMeanings,
    TryTheFirst,
    OneWayIn { at: Position, arrival: Arrival },
    TwoWaysIn { at: Position, above: WayIn, left: WayIn },
    Claims(Hp),
    Refuted { claimed: Hp, min_hp: Hp },
    ThrewAway { at: Position, kept: Hp, lost: Hp },
    Regret { onward: Hp, kept: Hp, lost: Hp },
    TwistNeedsStandIn,
    TwistQuestion { last_room: Hp },
    TwistAnswer { kept: Hp, lost: Hp },
    DependsOnTheFuture,
    TurnAround,
}

/// A way into a room, as it stands in the room before and then in this one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WayIn {
    pub before: Arrival,
    pub here: Arrival,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Recurrence {
    Meaning,
    OneDoor { step: Step, room: Hp, next: Hp },
    Inequality { room: Hp, next: Hp },
    Solved { room: Hp, next: Hp },
    WhichDoor(Sources),
    Smaller(Working),
    BigPotion(Working),
    Impossible(Working),
    Clamp(Working),
    ClampOff { claimed: Hp },
    Borrowed,
    Complete,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Border {
    PrincessQuestion { room: Hp },
    Princess(Working),
    EdgeQuestion,
    ExtraCells,
    Infinity(Working),
    OnesQuestion,
    Ones(Working),
    OneIsEnough,
    Directly(Working),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fill {
    OrderQuestion,
    Order,
    Question(Working),
    Formula(Working),
    Value(Working),
    Answer(Hp),
    Complexity(Size),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    Question,
    Steps { step: Step, sources: Sources },
    TightestQuestion { min_hp: Hp },
    Tightest { at: Position, hp: Hp, min_hp: Hp },
    TiesNeedStandIn,
    Ties { min_hp: Hp },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rolling {
    Question,
    OneArray,
    Reads(Working),
    Overwrites(Working),
    Answer { min_hp: Hp, size: Size },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Search {
    Question,
    FixTheStart,
    Range { high: Hp },
    Asks(Probe),
    Finds(Probe),
    Answer { min_hp: Hp, probes: usize },
}
