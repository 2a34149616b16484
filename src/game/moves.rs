//! What a player can do in a round, and how that is written in the save file.

use std::fmt;

use crate::dungeon::{Hp, Position, Step};

/// More than the largest minimum that a dungeon can have.
pub const LARGEST_GUESS: Hp = 9_999_999_999_999;

/// A move that is not allowed at the moment does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    SetOut(Hp),
    Step(Step),
    StepBack,
    FollowPencil,
    Place(Position),
    /// Slays the demon in a room, or spares it again.
    Strike(Position),
    Swap(Position, Position),
    /// Puts a tile of a torn map in a blank room. It is a mistake if it contradicts a clue.
    Put(Position, Hp),
    /// Pencils a tile into a blank room, or rubs it out again. It is never a mistake.
    Mark(Position, Hp),
    /// Takes the tile and the pencil marks out of a room.
    Lift(Position),
    /// Takes back the last change to a torn map.
    Undo,
    Note(Position, Hp),
    EraseNote(Position),
    PencilTo(Position),
    /// From the start, or back from the princess.
    TurnPencil,
    SwitchSums,
    /// Shows or hides the needs with one sword fewer.
    SwitchTable,
    TakeHint,
    GiveUp,
    StartOver,
}

/// `note:0,2,14 guess:7 right`
pub fn write(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

/// The file can be edited by hand, so a word that is no move is passed over.
pub fn read(text: &str) -> impl Iterator<Item = Move> {
    text.split_whitespace().filter_map(Move::read)
}

impl Move {
    /// Only the moves that are needed to set a round up again are read.
    fn read(word: &str) -> Option<Self> {
        let (name, numbers) = word.split_once(':').unwrap_or((word, ""));
        let numbers: Vec<Hp> = numbers.split(',').map_while(|number| number.parse().ok()).collect();
        let room =
            |row: Hp, col: Hp| Some(Position::new(row.try_into().ok()?, col.try_into().ok()?));
        Some(match (name, &numbers[..]) {
            ("guess", &[hp]) => Self::SetOut(hp),
            ("right", []) => Self::Step(Step::Right),
            ("down", []) => Self::Step(Step::Down),
            ("place", &[row, col]) => Self::Place(room(row, col)?),
            ("strike", &[row, col]) => Self::Strike(room(row, col)?),
            ("swap", &[row, col, to_row, to_col]) => {
                Self::Swap(room(row, col)?, room(to_row, to_col)?)
            }
            ("mark", &[row, col, tile]) => Self::Mark(room(row, col)?, tile),
            ("put", &[row, col, tile]) => Self::Put(room(row, col)?, tile),
            ("back", []) => Self::StepBack,
            ("lift", &[row, col]) => Self::Lift(room(row, col)?),
            ("undo", []) => Self::Undo,
            ("note", &[row, col, need]) => Self::Note(room(row, col)?, need),
            ("erase", &[row, col]) => Self::EraseNote(room(row, col)?),
            ("pencil", &[row, col]) => Self::PencilTo(room(row, col)?),
            ("turn-pencil", []) => Self::TurnPencil,
            ("hint", []) => Self::TakeHint,
            ("give-up", []) => Self::GiveUp,
            _ => return None,
        })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SetOut(hp) => write!(f, "guess:{hp}"),
            Self::Step(Step::Right) => write!(f, "right"),
            Self::Step(Step::Down) => write!(f, "down"),
            Self::Place(at) => write!(f, "place:{},{}", at.row, at.col),
            Self::Strike(at) => write!(f, "strike:{},{}", at.row, at.col),
            Self::Swap(at, to) => write!(f, "swap:{},{},{},{}", at.row, at.col, to.row, to.col),
            Self::Mark(at, tile) => write!(f, "mark:{},{},{tile}", at.row, at.col),
            Self::Put(at, tile) => write!(f, "put:{},{},{tile}", at.row, at.col),
            Self::StepBack => write!(f, "back"),
            Self::Lift(at) => write!(f, "lift:{},{}", at.row, at.col),
            Self::Undo => write!(f, "undo"),
            Self::Note(at, need) => write!(f, "note:{},{},{need}", at.row, at.col),
            Self::EraseNote(at) => write!(f, "erase:{},{}", at.row, at.col),
            Self::PencilTo(at) => write!(f, "pencil:{},{}", at.row, at.col),
            Self::TurnPencil => write!(f, "turn-pencil"),
            Self::TakeHint => write!(f, "hint"),
            Self::GiveUp => write!(f, "give-up"),
            // These moves are never written: other moves, or the settings, hold what must be kept.
            Self::FollowPencil | Self::SwitchSums | Self::SwitchTable | Self::StartOver => Ok(()),
        }
    }
}
