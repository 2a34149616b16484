//! The screens: our own input events go in, and a ratatui buffer comes out.
//!
//! A screen lists its keys, acts on its own commands, and draws itself on a `canvas` without
//! changing anything. A `pane` puts the heading, the footer and the popups around it, and `app`
//! keeps the stack of panes. Whatever lies outside the program is reached through a [`Host`].

mod app;
mod canvas;
mod context;
mod frame;
pub mod host;
pub mod input;
mod keys;
pub mod link;
mod motion;
mod pane;
mod popup;
mod screen;
mod screens;
pub mod source;
pub mod store;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

pub use app::App;
pub use context::{Context, Venue};
pub use host::Host;
pub use keys::Offer;
pub use screen::Destination;
pub use theme::{Depth, Look, ThemeName};
