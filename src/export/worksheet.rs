//! Printable homework, and its key.

use std::collections::{BTreeMap, HashSet};

use askama::Template;

use super::figure::{Content, Figure};
use crate::dungeon::Dungeon;
use crate::generate::Code;
use crate::solve::{Mistake, Shortcut, Solution};
use crate::text::{Lang, Text, names, reveal, worksheet as words};

/// How many seeds may be passed over, for each sheet, because their dungeon was already dealt.
const REPEATS_ALLOWED: usize = 20;

pub struct Worksheets {
    pub sheets: String,
    pub key: String,
}

#[derive(Template)]
#[template(path = "sheets.html", config = "assets/templates/askama.toml")]
struct SheetsPage<'a> {
    lang: Lang,
    title: &'a str,
    sheets: &'a [Sheet<'a>],
}

#[derive(Template)]
#[template(path = "key.html", config = "assets/templates/askama.toml")]
struct KeyPage<'a> {
    lang: Lang,
    title: &'a str,
    sheets: &'a [Sheet<'a>],
}

/// The code is only in the key: on a sheet it would be one command away from the answer.
struct Sheet<'a> {
    name: &'a str,
    label: String,
    code: Code,
    dungeon: Figure,
    blank: Figure,
    solved: Figure,
    questions: [String; 3],
    answers: [String; 3],
    wrong_answers: Vec<String>,
}

/// One sheet for each name, which may be empty, from `first` and the codes after it.
pub fn worksheets(first: Code, students: &[String], lang: Lang) -> Result<Worksheets, Text> {
    let mut dealt = HashSet::new();
    let mut sheets = Vec::new();
    let mut codes = (0..students.len() * REPEATS_ALLOWED).map(|n| first.plus(n as u64));
    while let Some(name) = students.get(sheets.len()) {
        let code = codes.next().ok_or_else(|| words::too_few_dungeons(students.len()))?;
        let dungeon = code.dungeon()?;
        if dealt.insert(dungeon.clone()) {
            sheets.push(Sheet::new(name, sheets.len() + 1, code, &dungeon, lang));
        }
    }
    Ok(Worksheets {
        sheets: SheetsPage { lang, title: words::TITLE.get(lang), sheets: &sheets }.to_string(),
        key: KeyPage { lang, title: words::KEY_TITLE.get(lang), sheets: &sheets }.to_string(),
    })
}

impl<'a> Sheet<'a> {
    fn new(name: &'a str, number: usize, code: Code, dungeon: &Dungeon, lang: Lang) -> Self {
        let solution = Solution::new(dungeon);
        let min_hp = solution.min_hp();
        // Everyone is asked about the same shortcut where the difficulty promises one.
        let fails = |shortcut: &Shortcut| shortcut.answer(dungeon) > min_hp;
        let promised = code.difficulty().fools().last().copied();
        let shortcut = promised.or_else(|| Shortcut::ALL.into_iter().find(fails));
        let (question, answer) = match shortcut {
            Some(it) => (
                words::shortcut_question(it),
                words::shortcut_answer(it, &it.route(dungeon), it.answer(dungeon)),
            ),
            None => (words::TIGHTEST_QUESTION, reveal::why_not_less(min_hp, solution.tightest)),
        };
        let say = |text: Text| text.get(lang).to_owned();
        Self {
            name,
            label: say(words::sheet(number)),
            code,
            dungeon: Figure::new(dungeon, Content::Rooms, lang),
            blank: Figure::new(dungeon, Content::Blank, lang),
            solved: Figure::new(
                dungeon,
                Content::Solved { solution: &solution, with_caption: false },
                lang,
            ),
            questions: [words::MINIMUM_QUESTION, words::ROUTE_QUESTION, question].map(say),
            answers: [names::minimum(min_hp), words::route(&solution.route), answer].map(say),
            wrong_answers: wrong_answers(dungeon, min_hp, lang),
        }
    }
}

/// Each wrong minimum that a known mistake gives, with all the mistakes that give it.
fn wrong_answers(dungeon: &Dungeon, min_hp: i64, lang: Lang) -> Vec<String> {
    let mut causes: BTreeMap<i64, Vec<String>> = BTreeMap::new();
    for mistake in Mistake::all() {
        let cause = names::mistake(mistake).get(lang).into();
        causes.entry(mistake.answer(dungeon)).or_default().push(cause);
    }
    causes.entry(min_hp - 1).or_default().push(words::ZERO_IS_ALIVE.get(lang).into());
    causes.remove(&min_hp);
    let mut lines = Vec::new();
    for (answer, causes) in causes {
        lines.push(format!("{answer}: {}", causes.join(words::OR.get(lang))));
    }
    lines
}
