//! The screens, and the one place that knows them all.

mod campaign;
mod editor;
mod ending;
mod expedition;
mod home;
mod lesson;
mod load;
mod room_editor;
mod round;
mod setting;
mod setup;
mod stats;

use super::context::Context;
use super::pane::{Pane, around};
use super::screen::Destination;
use crate::lesson::Chapter;
use crate::text::{self, Text};

pub fn home() -> Box<dyn Pane> {
    around(home::Home::new(None))
}

pub fn open(destination: Destination, context: &mut Context) -> Result<Box<dyn Pane>, Text> {
    Ok(match destination {
        Destination::Play(origin) => round::enter(context.start_round(origin)?, context),
        Destination::Continue(origin) => round::carry_on(context.start_round(origin)?, context),
        Destination::Round(round) => round::carry_on(*round, context),
        Destination::Notes(round) => round::notes(*round),
        Destination::Menu(group) => around(home::Home::new(Some(group))),
        Destination::Setup => around(setup::Setup::default()),
        Destination::Lesson { course, chapter, step } => {
            let mut course = *course;
            if course.replaces_a_huge_dungeon {
                course.replaces_a_huge_dungeon = false;
                context.notify(text::lesson::TOO_LARGE_TO_TEACH);
            }
            let seed = context.host.fresh_seed();
            if chapter == Chapter::Quiz {
                return Ok(around(lesson::QuizScreen::new(course, seed)));
            }
            course.practice_seed.get_or_insert(seed);
            around(lesson::Lesson::new(course, chapter, step))
        }
        Destination::Editor { dungeon, file } => around(editor::Editor::new(dungeon, file)),
        Destination::Load(text) => around(load::Load::new(&text, context)),
        Destination::Campaign => around(campaign::Campaign::default()),
        Destination::Ending => around(ending::Ending::new(context.now)),
        Destination::Expedition => around(expedition::ExpeditionScreen::default()),
        Destination::Stats => around(stats::Stats::new(context)),
    })
}
