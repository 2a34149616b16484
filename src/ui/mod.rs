//! The full-screen program.
//!
//! `terminal` owns the one loop and `app` the stack of screens. A screen turns an [`keys::Action`]
//! into what happens next, and draws itself on a `canvas` without changing anything.

mod app;
mod canvas;
mod context;
mod frame;
mod keys;
mod popup;
mod screen;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

pub use context::{Context, Look};
pub use screen::Destination;
pub use terminal::{colour_depth, is_available, run};
pub use theme::ThemeName;
