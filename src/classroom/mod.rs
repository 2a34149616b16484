//! A teacher's tools: class lists, marking, and the judge.

pub mod class_list;
pub mod columns;
pub mod grades;
pub mod homework;
pub mod judge;
pub mod marking;
pub mod register;
pub mod spreadsheet;
pub mod summary;
#[cfg(test)]
mod tests;
