//! The rules of play: attempts, scores, reviews, and the series that rounds belong to.

pub mod attempt;
pub mod campaign;
pub mod daily;
pub mod draft;
pub mod expedition;
pub mod hint;
pub mod potion;
pub mod progress;
pub mod review;
pub mod round;
pub mod score;
