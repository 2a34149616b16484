//! Addresses of screens, such as `lesson=leetcode&chapter=fill&step=5`. Like codes, they keep their
//! meaning for ever.

use jiff::civil::Date;
use strum::VariantArray;

use super::screen::{Destination, StepChoice};
use crate::dungeon::Dungeon;
use crate::dungeon::builtin::Builtin;
use crate::dungeon::read::Headers;
use crate::dungeon::write::Format;
use crate::game::daily::Daily;
use crate::game::puzzle::Kind;
use crate::game::series::Series;
use crate::host::source::Source;
use crate::lesson::{Chapter, Course};
use crate::text::{Lang, Text, lesson, page};

/// A larger grid makes a link that no QR code holds.
const MOST_ROOMS: usize = 400;
const LONGEST: usize = 20_000;

/// What a link says: each name with its value.
pub struct Link(Vec<(String, String)>);

impl Link {
    pub fn parse(text: &str) -> Result<Self, Text> {
        if text.len() > LONGEST {
            return Err(page::link_too_long(LONGEST));
        }
        Ok(Self(form_urlencoded::parse(text.as_bytes()).into_owned().collect()))
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// The one of `all` that the link names, if it names any.
    fn choice<T: Copy>(
        &self,
        key: &str,
        all: &[T],
        name: fn(T) -> &'static str,
    ) -> Result<Option<T>, Text> {
        let Some(value) = self.get(key) else { return Ok(None) };
        let names: Vec<&str> = all.iter().copied().map(name).collect();
        let index = names.iter().position(|name| name.eq_ignore_ascii_case(value));
        index.map(|index| Some(all[index])).ok_or_else(|| page::not_one_of(key, value, &names))
    }

    pub fn lang(&self) -> Result<Option<Lang>, Text> {
        self.choice("lang", Lang::VARIANTS, Lang::code)
    }

    /// `None` is the home screen.
    pub fn destination(&self, today: Date) -> Result<Option<Destination>, Text> {
        if let Some(words) = self.get("play") {
            let kind = self.choice("puzzle", Kind::VARIANTS, Kind::name)?.unwrap_or_default();
            return Ok(Some(Destination::Play(
                Source::from_words(words, Headers::Detect)?.series(kind),
            )));
        }
        if let Some(words) = self.get("lesson") {
            return self.lesson(words).map(Some);
        }
        if let Some(daily) = self.choice("daily", &Daily::BOTH, |daily| daily.kind().name())? {
            return Ok(Some(Destination::Play(Series::Daily { daily, date: today, today })));
        }
        match self.0.iter().find(|(key, _)| key != "lang") {
            Some((key, _)) => Err(page::not_a_link(key)),
            None => Ok(None),
        }
    }

    fn lesson(&self, words: &str) -> Result<Destination, Text> {
        let mut course = Course::default();
        if !["", Builtin::Leetcode.name()].contains(&words) {
            let source = Source::from_words(words, Headers::Detect)?;
            course = Course { code: source.code(), ..Course::on(&source.first()) };
        }
        course.is_short = self.get("short").is_some();
        let chapter =
            self.choice("chapter", &course.chapters(), Chapter::name)?.unwrap_or(Chapter::Rules);
        let steps = chapter.script(&course.dungeon).len();
        let step = self.get("step").map_or(Some(1), |step| step.parse().ok());
        let step = step
            .filter(|step| (1..=steps).contains(step))
            .ok_or_else(|| lesson::no_such_step(chapter, steps))?;
        Ok(Destination::Lesson { course, chapter, step: StepChoice::Index(step - 1) })
    }
}

/// An expedition is the player's own, and has no link.
pub fn to_round(series: &Series) -> Option<String> {
    match series {
        Series::Generated(code) if code.names_its_kind() => Some(format!("play={code}")),
        Series::Generated(code) => Some(format!("play={code}&puzzle={}", code.kind().name())),
        Series::Listed { dungeons, index, kind: Kind::Guess, .. } => to_dungeon(&dungeons[*index]),
        Series::Listed { dungeons, index, kind, .. } => {
            Some(format!("{}&puzzle={}", to_dungeon(&dungeons[*index])?, kind.name()))
        }
        Series::Trial(dungeon) => to_dungeon(dungeon),
        Series::Campaign(level) => Some(format!("play={}", level.id)),
        Series::Daily { daily, .. } => Some(format!("daily={}", daily.kind().name())),
        Series::Expedition(_) => None,
    }
}

pub fn to_dungeon(dungeon: &Dungeon) -> Option<String> {
    Some(format!("play={}", source(dungeon)?))
}

/// `step` counts from 0.
pub fn to_lesson(course: &Course, chapter: Chapter, step: usize) -> Option<String> {
    let source = course.code.map(|code| code.to_string()).or_else(|| source(&course.dungeon))?;
    let short = if course.is_short { "&short" } else { "" };
    Some(format!("lesson={source}&chapter={}&step={}{short}", chapter.name(), step + 1))
}

fn source(dungeon: &Dungeon) -> Option<String> {
    if dungeon.size().rooms() > MOST_ROOMS {
        return None;
    }
    Some(match Builtin::ALL.into_iter().find(|builtin| builtin.dungeon() == *dungeon) {
        Some(builtin) => builtin.name().into(),
        None => Format::Json.write(dungeon).trim_end().into(),
    })
}
