//! The front end for browsers. The scripts in `web/` give it input, and turn its frames into
//! elements.

mod blocks;
mod board;
#[cfg(feature = "page")]
mod browser;
mod buttons;
#[cfg(feature = "page")]
mod game;
mod json;
#[cfg(test)]
mod tests;
