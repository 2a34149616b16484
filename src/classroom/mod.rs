//! A teacher's tools that need files and processes.

pub mod judge;
