//! The screens of the lesson.

mod aside;
mod hall;
mod presenter;
mod questions;
mod quiz;
mod scene;

pub use self::presenter::Lesson;
pub use self::quiz::QuizScreen;
