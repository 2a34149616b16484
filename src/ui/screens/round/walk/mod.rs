//! The kinds in which the knight walks: the guess, the needle and the sword.

mod answer;
mod pencil;
mod play;
mod review;
mod two_tables;

pub use self::answer::Answer;
pub use self::play::Walk;
pub use self::two_tables::TwoTables;
