//! The screens: our own input events go in, and a [`Frame`] with a view in it comes out.
//!
//! A screen lists its keys, acts on its own commands, and describes itself as a view without
//! changing anything. A `pane` adds the commands and the popups that every screen has, and `app`
//! keeps the stack of panes.

mod app;
mod bookmark;
mod context;
mod field;
pub mod frame;
pub mod input;
pub mod key_names;
pub mod keys;
pub mod link;
mod look;
mod motion;
mod number;
mod pane;
mod popup;
mod screen;
mod screens;
#[cfg(test)]
#[cfg(feature = "terminal")]
mod tests;
pub mod visit;

pub use app::App;
pub(crate) use context::{Context, FrontEnd, Tool};
pub use frame::Frame;
pub(crate) use look::{Depth, Look, ThemeName};
pub use screen::{Destination, StepChoice};
