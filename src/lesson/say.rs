//! What the lesson says, as data. `text::lesson` has the words.

use super::contents::Chapter;
use super::count::Count;
use super::transfer::{Choice, Kind, Part};
use crate::dungeon::{Hp, Position, Size, Step};
use crate::solve::forward::Arrival;
use crate::solve::search::Probe;
use crate::solve::swords::Options;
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
    Demo(Demo),
    Rules(Rules),
    Shortcuts(Shortcuts),
    Contrast(Contrast),
    Forward(Forward),
    Recurrence(Recurrence),
    Recursion(Recursion),
    Memo(Memo),
    Border(Border),
    Fill(Fill),
    Proof(Proof),
    Route(Route),
    Rolling(Rolling),
    Search(Search),
    Sword(Sword),
    Recap(Recap),
    Transfer(Transfer),
    ChangeARoom,
    QuizIntroduction,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Demo {
    Question,
    FromTheStart,
    Claims(Hp),
    HappensToBeRight,
    Survives(Hp),
    TwoWaysMeet { kept: Arrival, lost: Arrival },
    WrongWayKept { kept: Hp, lost: Hp },
    NewEnding { last_room: Hp },
    DependsOnWhatFollows,
    TurnRound(Working),
    OneWayOn(Working),
    TwoWaysOn(Working),
    TakesTheSmaller(Working),
    Sweep(Hp),
    Route,
    Both { claimed: Hp, min_hp: Hp },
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
    TryThemAll(Count),
    Explosion,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contrast {
    Question,
    State,
    /// `above` and `left` are the totals of the rooms before it.
    Fills {
        at: Position,
        room: Hp,
        above: Option<Hp>,
        left: Option<Hp>,
        best: Hp,
    },
    Answer(Hp),
    ThrewAway {
        at: Position,
        kept: Hp,
        lost: Hp,
    },
    /// `rest` is the most that the rooms after it add up to.
    SameFuture {
        kept: Hp,
        lost: Hp,
        rest: Hp,
    },
    NewEnding {
        last_room: Hp,
        kept: Hp,
        lost: Hp,
    },
    Moral,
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
    NewEndingNeedsStandIn,
    NewEndingQuestion { last_room: Hp },
    NewEndingAnswer { kept: Hp, lost: Hp },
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
    Inequality { step: Step, room: Hp, next: Hp },
    Solved { step: Step, room: Hp, next: Hp },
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
pub enum Recursion {
    Question,
    Function,
    /// The tree covers only the corner that begins here.
    Corner(Position),
    Calls {
        at: Position,
        from: Option<Position>,
        times: usize,
    },
    Returns {
        at: Position,
        hp: Hp,
        count: usize,
    },
    Tally {
        calls: usize,
        rooms: usize,
        most: usize,
    },
    Explosion(Size),
    Overlap,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Memo {
    Question,
    QuestionAboutACorner,
    TwoLines,
    Misses(Position),
    Hits { at: Position, hp: Hp, spared: usize },
    Remembers { at: Position, hp: Hp },
    Tally { before: usize, after: usize, rooms: usize },
    Growth(Size),
    IsTheTable,
    IsACornerOfTheTable,
    OrderQuestion,
    Order,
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
    /// Back on the dungeon for which the table from the start `claimed` too much.
    Rematch {
        claimed: Hp,
    },
    RematchWon {
        claimed: Hp,
        min_hp: Hp,
    },
    /// `at` is the room where that table went wrong.
    NothingLost {
        at: Position,
        need: Hp,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Proof {
    Question(Hp),
    Claim,
    Enough { working: Working, is_last: bool },
    TooLittle { working: Working, is_last: bool },
    Induction,
    Conclusion(Hp),
    ForwardQuestion,
    ForwardFails { above: Hp, left: Hp, claimed: Hp, min_hp: Hp },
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sword {
    Question(Hp),
    Strongest { room: Hp, min_hp: Hp },
    WhatIsNeeded(Position),
    TwoAnswers { armed: Hp, unarmed: Hp },
    State,
    Transition,
    Weighs { at: Position, room: Hp, options: Options },
    Writes { at: Position, room: Hp, options: Options },
    Answer { min_hp: Hp, slain: Position, room: Hp },
    Moral,
}

/// The parts of the recipe, in order, and then what each method costs.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Recap {
    Question,
    State,
    Transition,
    Border,
    Order,
    Answer,
    Costs,
    Farewell,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transfer {
    Problem(Kind),
    Asks(Kind, Part),
    Loses { kind: Kind, part: Part, choice: Choice, answer: Hp, truth: Hp },
    Explains(Kind, Part),
    Solved(Kind, Hp),
}
