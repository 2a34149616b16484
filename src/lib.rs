//! A knight crosses a grid of demons and potions, moving only right or down. How little HP can he
//! start with? This crate is a terminal game and a lesson about that question, LeetCode 174.
//!
//! The library is three modules: [`dungeon`], [`solve`] and [`generate`]. They need none of the
//! default feature `terminal`.
//!
//! # A map of the code
//!
//! | Module | Job |
//! |---|---|
//! | `dungeon` | Dungeons and routes; reading and writing them as text |
//! | `solve` | The recurrence; the table, the rolling row and binary search; the wrong methods |
//! | `generate` | The seeded search for graded puzzles, and their codes |
//! | `game` | A round in play; the kinds of puzzle; campaign, expedition, daily and progress |
//! | `lesson` | From a chapter and a step number to what is shown; the quiz |
//! | `homework` | The written question of a sheet, and what each part is worth |
//! | `text` | Every sentence, in English and Chinese |
//! | `view` | What a screen shows, as plain data: a board, its signs, and blocks of words |
//! | `export` | The SVG renderer; slides, notes, worksheets, feedback |
//! | `host` | The `Host` that stands for the machine; the save file, drafts and the user's files |
//! | `ui` | The screens. Input goes in, and a view comes out |
//! | `cells` | The terminal's renderer, from a view to coloured cells |
//! | `page` | A view as JSON for the scripts in `web/`, and their storage as a visit's `Browser` |
//! | `terminal` | The loop, and the `Host` that is made of files and a clock |
//! | `classroom` | Class lists, marking, the judge, and gradebooks |
//! | `cli` | Arguments, and one file for each command |
//!
//! A module imports only those above it. `page` comes with the feature of its name. `cells` and
//! the last three come with the feature `terminal`, and only they touch a terminal, a file, a clock
//! or a process. Start reading at `solve/recurrence.rs`.

#![cfg_attr(
    not(all(feature = "terminal", feature = "page")),
    allow(dead_code, unused_imports, reason = "only a build with both front ends uses everything")
)]

pub mod dungeon;
mod export;
mod game;
pub mod generate;
mod homework;
mod host;
mod lesson;
#[cfg(any(feature = "page", test))]
mod page;
pub mod solve;
mod text;
mod ui;
mod view;

#[cfg(feature = "terminal")]
mod cells;
#[cfg(feature = "terminal")]
mod classroom;
#[cfg(feature = "terminal")]
mod cli;
#[cfg(feature = "terminal")]
mod terminal;

/// The `dungeon` command itself. It is not part of the library.
#[cfg(feature = "terminal")]
#[doc(hidden)]
pub use cli::run;
