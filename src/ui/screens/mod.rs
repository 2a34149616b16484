//! The screens, and the one place that knows them all.

mod campaign;
mod editor;
mod expedition;
mod hints;
mod home;
mod lesson;
mod load;
mod pen;
mod potion;
mod reveal;
mod rounds;
mod stats;
mod walk;

use super::context::Context;
use super::screen::{Destination, Screen};
use crate::game::round::Task;
use crate::lesson::Chapter;
use crate::text::Text;

pub fn home() -> Box<dyn Screen> {
    Box::new(home::Home::new())
}

pub fn open(destination: Destination, context: &mut Context) -> Result<Box<dyn Screen>, Text> {
    Ok(match destination {
        Destination::Round(series) => {
            // Another running game may have played this floor or this day meanwhile.
            context.store.refresh();
            let round = series.round(context.progress())?;
            match round.task.clone() {
                Task::Potion(potion) => Box::new(potion::Placing::new(round, potion)),
                Task::Guess | Task::Needle => Box::new(walk::Walk::new(round, context)),
            }
        }
        Destination::Retry(round, attempt) => {
            Box::new(walk::Walk::retrying(round, attempt, context))
        }
        Destination::Reveal(round, attempt, hints) => {
            Box::new(reveal::Reveal::new(round, attempt, hints, context))
        }
        Destination::Lesson { dungeon, chapter: Chapter::Quiz, .. } => {
            Box::new(lesson::QuizScreen::new(dungeon))
        }
        Destination::Lesson { dungeon, chapter, at_end } => {
            Box::new(lesson::Lesson::new(dungeon, chapter, at_end))
        }
        Destination::Editor { dungeon, file } => Box::new(editor::Editor::new(dungeon, file)),
        Destination::Load(text) => Box::new(load::Load::new(&text, context)),
        Destination::Campaign => Box::new(campaign::Map::new()),
        Destination::Expedition => Box::new(expedition::Camp),
        Destination::Stats => Box::new(stats::Stats),
    })
}
