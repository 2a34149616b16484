//! The rules of play, with no screen. Start at [`round::Round`]: moves go in, and changes to the
//! player's progress come out.

pub mod attempt;
pub mod calendar;
pub mod campaign;
#[cfg(test)]
mod claims;
pub mod daily;
pub mod draft;
pub mod expedition;
pub mod hint;
pub mod moves;
#[cfg(test)]
mod players;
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
pub mod series;
#[cfg(test)]
mod tests;
pub mod trace;
