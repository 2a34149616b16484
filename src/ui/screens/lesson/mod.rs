//! The screens of the lesson.

mod aside;
mod chapters;
mod presenter;
mod quiz;
mod scene;

pub use self::presenter::Lesson;
pub use self::quiz::QuizScreen;
