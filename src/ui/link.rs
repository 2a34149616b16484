//! Addresses of screens, such as `lesson=leetcode&chapter=fill&step=5`. Like codes, they keep their
//! meaning for ever.

use std::rc::Rc;

use jiff::civil::Date;
use strum::VariantArray;

use super::context::Context;
use super::screen::{Destination, StepChoice};
use crate::dungeon::builtin::Builtin;
use crate::dungeon::read::Headers;
use crate::dungeon::write::Format;
use crate::dungeon::{Dungeon, Position};
use crate::game::daily::Daily;
use crate::game::origin::Origin;
use crate::game::puzzle::Kind;
use crate::host::source::Source;
use crate::lesson::code::Language;
use crate::lesson::quiz::SavedQuiz;
use crate::lesson::{Chapter, Course};
use crate::text::{Lang, Text, lesson, page};

/// A larger grid makes a link that no QR code holds.
const MOST_ROOMS: usize = 400;
const LONGEST: usize = 20_000;
/// These settings go with any link, and say how its screen looks.
const SETTINGS: [&str; 3] = ["lang", "code", "bilingual"];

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
        match names.iter().position(|name| name.eq_ignore_ascii_case(value)) {
            Some(index) => Ok(Some(all[index])),
            None => Err(page::not_one_of(key, value, &names)),
        }
    }

    pub fn lang(&self) -> Result<Option<Lang>, Text> {
        self.choice("lang", Lang::VARIANTS, Lang::code)
    }

    pub fn code_language(&self) -> Result<Option<Language>, Text> {
        self.choice("code", Language::VARIANTS, Language::into)
    }

    pub fn is_bilingual(&self) -> bool {
        self.get("bilingual").is_some()
    }

    /// `None` is the home screen.
    pub fn destination(&self, today: Date) -> Result<Option<Destination>, Text> {
        if let Some(words) = self.get("play") {
            let kind = self.choice("puzzle", Kind::VARIANTS, Kind::name)?.unwrap_or_default();
            let source = Source::from_words(words, Headers::Detect)?;
            return Ok(Some(Destination::Play(source.origin(kind))));
        }
        if let Some(words) = self.get("lesson") {
            return self.lesson(words).map(Some);
        }
        if let Some(daily) = self.choice("daily", &Daily::BOTH, |daily| daily.kind().name())? {
            return Ok(Some(Destination::Play(Origin::Daily { daily, date: today, today })));
        }
        match self.0.iter().find(|(key, _)| !SETTINGS.contains(&key.as_str())) {
            Some((key, _)) => Err(page::not_a_link(key)),
            None => Ok(None),
        }
    }

    fn lesson(&self, words: &str) -> Result<Destination, Text> {
        let first = if self.get("demo").is_some() { Chapter::Demo } else { Chapter::Rules };
        let chapter = self.choice("chapter", Chapter::VARIANTS, Chapter::name)?.unwrap_or(first);
        let mut course = Course::opening_at(chapter);
        let is_the_usual = words == Builtin::Leetcode.name() && chapter != Chapter::Demo;
        if !words.is_empty() && !is_the_usual {
            let source = Source::from_words(words, Headers::Detect)?;
            course = Course { code: source.code(), ..Course::on(&source.first()) };
        }
        course.is_short = self.get("short").is_some();
        for (_, change) in self.0.iter().filter(|(key, _)| key == "change") {
            change_a_room(&mut course, change).ok_or_else(|| page::not_a_link(change))?;
        }
        let seed = self.get("seed").and_then(|seed| seed.parse().ok());
        course.practice_seed = seed;
        if let Some(is_fresh) = self.choice("quiz", &[true, false], quiz_dungeon)? {
            let Some(seed) = seed else { return Err(page::not_a_link("seed")) };
            course.quiz = Some(SavedQuiz::new(seed, is_fresh));
        }
        let steps = course.script(chapter).len();
        let step = match self.get("step").unwrap_or("1").parse::<usize>() {
            Ok(step) if (1..=steps).contains(&step) => step,
            _ => return Err(lesson::no_such_step(chapter, steps)),
        };
        Ok(Destination::Lesson {
            course: Box::new(course),
            chapter,
            step: StepChoice::Index(step - 1),
        })
    }
}

fn quiz_dungeon(is_fresh: bool) -> &'static str {
    if is_fresh { "fresh" } else { "own" }
}

/// `2,2,-9` is a row, a column and its new number. A built-in dungeon's name may come first.
fn change_a_room(course: &mut Course, change: &str) -> Option<()> {
    let parts: Vec<&str> = change.split(',').collect();
    let (stand_in, [row, col, room]) = match parts[..] {
        [row, col, room] => (None, [row, col, room]),
        [name, row, col, room] => (Some(Builtin::named(name)?), [row, col, room]),
        _ => return None,
    };
    let present = course.present(stand_in).dungeon;
    let at = Position::new(row.parse().ok()?, col.parse().ok()?);
    if !present.size().contains(at) {
        return None;
    }
    let room = room.parse().ok()?;
    course.change(stand_in, Rc::new(present.with_room(at, room)));
    Some(())
}

pub fn to_round(origin: &Origin) -> Result<String, Text> {
    Ok(match origin {
        Origin::Generated(code) if code.names_its_kind() => format!("play={code}"),
        Origin::Generated(code) => format!("play={code}&puzzle={}", code.kind().name()),
        Origin::Listed { dungeons, index, kind: Kind::Guess, .. } => to_dungeon(&dungeons[*index])?,
        Origin::Listed { dungeons, index, kind, .. } => {
            format!("{}&puzzle={}", to_dungeon(&dungeons[*index])?, kind.name())
        }
        Origin::Trial(dungeon) => to_dungeon(dungeon)?,
        Origin::Campaign(level) => format!("play={}", level.id),
        Origin::Daily { daily, .. } => format!("daily={}", daily.kind().name()),
        // A copy that counted for nothing would give the answer away.
        Origin::Rated(_) | Origin::Expedition(_) => return Err(page::NO_LINK_TO_A_SCORED_ROUND),
    })
}

pub fn to_dungeon(dungeon: &Dungeon) -> Result<String, Text> {
    Ok(format!("play={}", source(dungeon)?))
}

/// `step` counts from 0.
pub fn to_lesson(course: &Course, chapter: Chapter, step: usize) -> Result<String, Text> {
    let source = match course.code {
        Some(code) => code.to_string(),
        None => source(&course.original.dungeon)?,
    };
    let short = if course.is_short { "&short" } else { "" };
    let mut link = format!("lesson={source}&chapter={}&step={}{short}", chapter.name(), step + 1);
    for changed in course.changes.all() {
        let name = match changed.stand_in {
            Some(builtin) => format!("{},", builtin.name()),
            None => String::new(),
        };
        for (at, room) in &changed.rooms {
            link += &format!("&change={name}{},{},{room}", at.row, at.col);
        }
    }
    if chapter == Chapter::Transfer
        && let Some(seed) = course.practice_seed
    {
        link += &format!("&seed={seed}");
    }
    if chapter == Chapter::Quiz
        && let Some(quiz) = &course.quiz
    {
        link += &format!("&quiz={}&seed={}", quiz_dungeon(quiz.has_a_fresh_dungeon), quiz.seed);
    }
    Ok(link)
}

/// The screen's link, and each setting that is not the usual one.
pub fn with_settings(link: String, context: &Context, usual_lang: Lang) -> String {
    let is_a_lesson = link.starts_with("lesson=");
    let mut parts = vec![link];
    if is_a_lesson && context.code_language != Language::Pseudocode {
        parts.push(format!("code={}", <&str>::from(context.code_language)));
    }
    if is_a_lesson && context.look.is_bilingual {
        parts.push("bilingual".into());
    }
    if context.look.lang != usual_lang {
        parts.push(format!("lang={}", context.look.lang.code()));
    }
    parts.retain(|part| !part.is_empty());
    parts.join("&")
}

fn source(dungeon: &Dungeon) -> Result<String, Text> {
    if dungeon.size().rooms() > MOST_ROOMS {
        return Err(page::too_large_for_a_link(MOST_ROOMS));
    }
    if let Some(builtin) = Builtin::ALL.into_iter().find(|builtin| builtin.dungeon() == *dungeon) {
        return Ok(builtin.name().into());
    }
    // Chat programs cut a link short at a bracket.
    Ok(Format::Json.write(dungeon).trim_end().replace('[', "%5B").replace(']', "%5D"))
}
