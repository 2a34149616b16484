//! The parts that screens are made of.

pub mod board;
pub mod field;
pub mod menu;
pub mod number;
pub mod panel;
pub mod sprite;
pub mod stage;
