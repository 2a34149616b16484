//! Printable homework, and its key.

use std::collections::BTreeMap;
use std::fmt::Display;

use askama::Template;

use super::figure;
use crate::dungeon::{Dungeon, Hp};
use crate::generate::Code;
use crate::homework::form;
use crate::homework::rubric::{Part, Rubric};
use crate::homework::what_if::WhatIf;
use crate::solve::{Mistake, Solution};
use crate::text::{Lang, Text, names, worksheet as words};

/// What is the same on every sheet of a class. The teacher's own words may be empty.
#[derive(Default)]
pub struct CourseDetails {
    pub name: String,
    pub due: String,
    pub instructions: String,
    pub rubric: Rubric,
    /// Whether what students read is in both languages.
    pub is_bilingual: bool,
}

/// The code is only in the key: on a sheet it would be one command away from the answer.
pub struct Sheet<'a> {
    name: &'a str,
    is_numbered: bool,
    label: Text,
    how_to_hand_in: Text,
    code: Code,
    /// Figures are drawn only as they are written, since a large class's would fill the memory.
    dungeon: &'a Dungeon,
    /// One for each [`Part`].
    questions: [Text; 4],
    answers: [String; 4],
    wrong_answers: Vec<String>,
}

/// What tells one sheet from another.
pub enum Label<'a> {
    Id(&'a str),
    Number(usize),
}

#[derive(Template)]
#[template(path = "sheets.html", config = "assets/templates/askama.toml")]
struct SheetsPage<'a> {
    lang: Lang,
    title: String,
    course: &'a CourseDetails,
    sheets: &'a [Sheet<'a>],
}

#[derive(Template)]
#[template(path = "key.html", config = "assets/templates/askama.toml")]
struct KeyPage<'a> {
    lang: Lang,
    title: String,
    course: &'a CourseDetails,
    sheets: &'a [Sheet<'a>],
}

/// Every page of sheets holds this tag, and so can be told from the teacher's own files.
pub const SIGNATURE: &str = "<section class=\"sheet\">";

impl CourseDetails {
    /// What a student reads. In both languages, `lang` comes first and `between` parts them.
    fn say(&self, text: &Text, lang: Lang, between: &str) -> String {
        let (first, second) = (text.get(lang), text.get(lang.other()));
        if self.is_bilingual && first != second {
            format!("{first}{between}{second}")
        } else {
            first.into()
        }
    }

    pub fn sheets_page<'a>(&'a self, sheets: &'a [Sheet], lang: Lang) -> impl Display + 'a {
        SheetsPage { lang, title: self.say(&words::TITLE, lang, " "), course: self, sheets }
    }

    pub fn key_page<'a>(&'a self, sheets: &'a [Sheet], lang: Lang) -> impl Display + 'a {
        KeyPage { lang, title: words::KEY_TITLE.get(lang).into(), course: self, sheets }
    }
}

impl SheetsPage<'_> {
    fn line(&self, text: &Text) -> String {
        self.course.say(text, self.lang, " / ")
    }

    fn paragraph(&self, text: &Text) -> String {
        self.course.say(text, self.lang, "\n")
    }
}

impl KeyPage<'_> {
    /// Each question to paste into a form, and the pattern that its answer must match.
    fn form(&self) -> Vec<(String, String)> {
        let Some(first) = self.sheets.first() else { return Vec::new() };
        let say = |text: &Text| self.course.say(text, self.lang, " / ");
        let mut questions = vec![(say(&words::ASK_NAME), String::new())];
        questions.push(if first.is_numbered {
            (say(&words::ASK_NUMBER), "^[0-9]+$".into())
        } else {
            (say(&words::ASK_ID), String::new())
        });
        for part in Part::ALL {
            let pattern = form::pattern(part, first.dungeon.size()).unwrap_or_default();
            questions.push((say(&words::form_question(part)), pattern));
        }
        questions
    }
}

impl<'a> Sheet<'a> {
    /// `name` may be empty.
    pub fn new(name: &'a str, label: Label, code: Code, dungeon: &'a Dungeon, lang: Lang) -> Self {
        let solution = Solution::new(dungeon);
        let min_hp = solution.min_hp();
        let what_if = WhatIf::new(dungeon, &solution, code.seed());
        let is_numbered = matches!(label, Label::Number(_));
        let (label, how_to_hand_in) = match label {
            Label::Id("") => (Text::default(), words::HAND_IN_WITH_NAME),
            Label::Id(id) => (words::id(id), words::hand_in_with_id(id)),
            Label::Number(number) => (words::sheet(number), words::hand_in_with_number(number)),
        };
        let questions = [
            words::TABLE_QUESTION,
            words::MINIMUM_QUESTION,
            words::ROUTE_QUESTION,
            words::what_if_question(&what_if),
        ];
        let answers = [
            words::TABLE_ANSWER,
            names::minimum(min_hp),
            words::route(&solution.route),
            words::what_if_answer(&what_if, min_hp),
        ];
        let say = |text: Text| text.get(lang).to_owned();
        Self {
            name,
            is_numbered,
            label,
            how_to_hand_in: Text::prose([how_to_hand_in, words::EXAMPLES]),
            code,
            dungeon,
            questions,
            answers: answers.map(say),
            wrong_answers: wrong_answers(dungeon, min_hp, lang),
        }
    }
}

/// Each wrong minimum that a known mistake gives, with all the mistakes that give it.
fn wrong_answers(dungeon: &Dungeon, min_hp: Hp, lang: Lang) -> Vec<String> {
    let mut causes: BTreeMap<Hp, Vec<String>> = BTreeMap::new();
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::all_routes;
    use crate::solve::cost_so_far;

    #[test]
    fn the_key_is_right_and_the_sheet_gives_no_route_away() {
        for first in ["easy-3x3-0", "hard-5x5-0", "random-3x4-0"] {
            let first: Code = first.parse().unwrap();
            for code in (0..50).map(|n| first.plus(n)) {
                let dungeon = code.dungeon().unwrap();
                let sheet = Sheet::new("", Label::Number(1), code, &dungeon, Lang::En);
                let routes = all_routes(dungeon.size());
                let least = routes.iter().map(|it| cost_so_far(&dungeon, it)).min().unwrap();
                let keyed = routes.iter().find(|it| sheet.answers[2].ends_with(&format!(" {it}")));
                assert_eq!(sheet.answers[1], names::minimum(least).to_string(), "{code}");
                assert_eq!(cost_so_far(&dungeon, keyed.unwrap()), least, "{code}");

                let questions = Text::prose(sheet.questions.clone()).to_string();
                assert!(routes.iter().all(|route| !questions.contains(&route.to_string())));
                assert!(
                    CourseDetails::default()
                        .sheets_page(&[sheet], Lang::En)
                        .to_string()
                        .contains(SIGNATURE)
                );
            }
        }
    }
}
