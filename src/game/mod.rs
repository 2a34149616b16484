//! The rules of play, with no screen. Start at [`round::Round`]: moves go in, and changes to the
//! player's progress come out.

pub mod attempt;
pub mod calendar;
pub mod campaign;
pub mod daily;
pub mod expedition;
pub mod hint;
pub mod moves;
pub mod origin;
pub mod progress;
pub mod puzzle;
pub mod rating;
pub mod recipe;
pub mod review;
pub mod round;
pub mod save;
pub mod saved_round;
pub mod score;
pub mod scratch;
#[cfg(test)]
pub mod tests;
pub mod trace;
