//! The screens of the lesson.

mod anywhere;
mod changing;
mod presenter;
mod questions;
mod quiz;

pub use self::presenter::Lesson;
pub use self::quiz::QuizScreen;
