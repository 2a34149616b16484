//! Coming back to a screen after the page has been reloaded.

use std::rc::Rc;

use jiff::civil::Date;

use super::bookmark::Bookmark;
use super::link::Link;
use super::screen::Destination;
use crate::dungeon::Dungeon;
use crate::game::progress::Progress;
use crate::game::round::Round;
use crate::game::series::Series;

impl Destination {
    pub fn bookmarked(bookmark: Bookmark, progress: &Progress, today: Date) -> Option<Self> {
        Some(match bookmark {
            Bookmark::Campaign => Self::Campaign,
            Bookmark::Ending => Self::Ending,
            Bookmark::Expedition => Self::Expedition,
            Bookmark::Load => Self::Load(String::new()),
            Bookmark::Menu(group) => Self::Menu(group),
            Bookmark::Setup => Self::Setup,
            Bookmark::Stats => Self::Stats,
            Bookmark::Editor { rooms, file } => {
                Self::Editor { dungeon: Dungeon::from_rows(rooms).ok().map(Rc::new), file }
            }
            Bookmark::Lesson { link, quiz, is_revising } => {
                let mut lesson = Link::parse(&link).ok()?.destination(today).ok()??;
                if let Self::Lesson { course, .. } = &mut lesson {
                    course.quiz = Some(quiz);
                    course.is_revising = is_revising;
                }
                lesson
            }
            Bookmark::Playing { origin, begun_on } => {
                Self::Continue(Series::from_origin(&origin, begun_on.unwrap_or(today))?)
            }
            Bookmark::Finished { saved, stars } => {
                let series = Series::from_origin(&saved.origin, today)?;
                Self::round(Round::as_it_ended(series, &saved, stars, progress)?)
            }
        })
    }
}
