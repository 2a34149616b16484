//! A knight crosses a grid of demons and potions, moving only right or down. How little HP can he
//! start with? This crate is a terminal game and a lesson about that question, LeetCode 174.
//!
//! The library is three modules: [`dungeon`], [`solve`] and [`generate`].
//!
//! # A map of the code
//!
//! | Module | Job |
//! |---|---|
//! | `dungeon` | Dungeons and routes; reading and writing them as text |
//! | `solve` | The table, the rolling row, binary search, and the shortcuts and slips that fail |
//! | `generate` | The seeded search for graded puzzles, and their codes |
//! | `game` | Attempts, scores, reviews, hints, campaign, expedition, daily, progress |
//! | `lesson` | From a chapter and a step number to what is shown; the quiz |
//! | `judge` | Testing someone else's program |
//! | `store` | The save file and the editor's drafts |
//! | `text` | Every sentence, in English and Chinese |
//! | `source` | From what the user typed to dungeons |
//! | `export` | SVG, Markdown, worksheets |
//! | `tui` | The terminal loop, the screens and their widgets |
//! | `cli` | Arguments, and one file for each command |
//!
//! A module imports only those above it. Start reading at `solve/table.rs`.

mod classroom;
mod cli;
pub mod dungeon;
mod export;
mod game;
pub mod generate;
mod lesson;
pub mod solve;
mod source;
mod store;
mod text;
mod ui;

/// The `dungeon` command itself. It is not part of the library.
#[doc(hidden)]
pub use cli::run;
