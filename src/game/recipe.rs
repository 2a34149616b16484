//! Generated puzzles: what the player asks for, and the code that comes of it.

use std::fmt;
use std::rc::Rc;

use super::puzzle::map::MapPuzzle;
use super::puzzle::{Kind, Puzzle, Unsuited};
use crate::dungeon::{Dungeon, Size};
use crate::generate::twist::{TwistCode, TwistError, Twisted};
use crate::generate::{Code, Difficulty, GenerateError};

/// The sort of puzzle that the player has asked for.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub difficulty: Difficulty,
    pub size: Size,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleCode {
    /// A kind of puzzle, set on the dungeon of this code.
    Dungeon(Code, Kind),
    Twist(TwistCode),
}

#[derive(Clone, Copy, Debug)]
pub enum NoSuchCode {
    Dungeon(GenerateError),
    Twist(TwistError),
}

/// A puzzle that is ready to be played.
#[derive(Clone)]
pub struct NewPuzzle {
    pub dungeon: Rc<Dungeon>,
    pub puzzle: Puzzle,
    /// Why it is an ordinary guess, if another kind was asked for.
    pub unsuited: Option<Unsuited>,
}

impl Recipe {
    /// In its usual size. A kind that does not come in this difficulty gets expert.
    pub fn new(difficulty: Difficulty, kind: Kind) -> Self {
        let is_offered = kind.comes_in(difficulty, kind.default_size(difficulty));
        let difficulty = if is_offered { difficulty } else { Difficulty::Expert };
        Self { difficulty, size: kind.default_size(difficulty), kind }
    }

    pub fn in_size(self, size: Size) -> Option<Self> {
        if self.kind.comes_in(self.difficulty, size) { Some(Self { size, ..self }) } else { None }
    }

    pub fn code(self, seed: u64) -> Result<PuzzleCode, NoSuchCode> {
        let Self { difficulty, size, kind } = self;
        match kind.twist() {
            Some(twist) => {
                let code =
                    TwistCode::new(twist, difficulty, size, seed).map_err(NoSuchCode::Twist)?;
                Ok(PuzzleCode::Twist(code))
            }
            None => {
                let code = Code::new(difficulty, size, seed).map_err(NoSuchCode::Dungeon)?;
                Ok(PuzzleCode::Dungeon(code, kind))
            }
        }
    }
}

impl PuzzleCode {
    /// A twist's code names its own kind, which wins.
    pub fn parse(text: &str, kind: Kind) -> Result<Self, NoSuchCode> {
        match text.parse() {
            Ok(code) => Ok(Self::Twist(code)),
            Err(TwistError::NotACode) => {
                Ok(Self::Dungeon(text.parse().map_err(NoSuchCode::Dungeon)?, kind))
            }
            Err(error) => Err(NoSuchCode::Twist(error)),
        }
    }

    pub fn kind(self) -> Kind {
        match self {
            Self::Dungeon(_, kind) => kind,
            Self::Twist(code) => code.twist().into(),
        }
    }

    /// Whether the code alone says which kind of puzzle this is.
    pub fn names_its_kind(self) -> bool {
        matches!(self, Self::Twist(_) | Self::Dungeon(_, Kind::Guess))
    }

    pub fn seed(self) -> u64 {
        match self {
            Self::Dungeon(code, _) => code.seed(),
            Self::Twist(code) => code.seed(),
        }
    }

    /// The code `n` seeds further on.
    pub fn plus(self, n: u64) -> Self {
        match self {
            Self::Dungeon(code, kind) => Self::Dungeon(code.plus(n), kind),
            Self::Twist(code) => Self::Twist(code.plus(n)),
        }
    }

    /// `None` if the generator's search ran out.
    pub fn set_up(self) -> Option<NewPuzzle> {
        Some(match self {
            Self::Dungeon(code, kind) => NewPuzzle::new(Rc::new(code.dungeon().ok()?), kind),
            Self::Twist(code) => match code.puzzle()? {
                Twisted::Map(map) => {
                    let dungeon = map.dungeon.clone();
                    let puzzle = Puzzle::Map(Box::new(MapPuzzle::new(map)));
                    NewPuzzle::with_puzzle(dungeon, puzzle)
                }
                Twisted::Sword(dungeon) | Twisted::Swap(dungeon) => {
                    NewPuzzle::new(Rc::new(dungeon), self.kind())
                }
            },
        })
    }
}

impl fmt::Display for PuzzleCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dungeon(code, _) => code.fmt(f),
            Self::Twist(code) => code.fmt(f),
        }
    }
}

impl NewPuzzle {
    pub fn new(dungeon: Rc<Dungeon>, kind: Kind) -> Self {
        match Puzzle::new(kind, &dungeon) {
            Ok(puzzle) => Self { dungeon, puzzle, unsuited: None },
            Err(why) => Self { dungeon, puzzle: Puzzle::GUESS, unsuited: Some(why) },
        }
    }

    pub fn with_puzzle(dungeon: Dungeon, puzzle: Puzzle) -> Self {
        Self { dungeon: Rc::new(dungeon), puzzle, unsuited: None }
    }
}
