//! Printable homework, and its key.

use std::collections::BTreeMap;

use askama::Template;

use super::figure::{Content, Figure};
use crate::dungeon::Dungeon;
use crate::generate::Code;
use crate::lesson::rubric::Part;
use crate::solve::{Mistake, Shortcut, Solution};
use crate::text::{Lang, Text, names, worksheet as words};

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
pub struct Sheet<'a> {
    name: &'a str,
    label: String,
    code: Code,
    dungeon: Figure,
    blank: Figure,
    solved: Figure,
    /// One for each [`Part`].
    questions: [String; 4],
    answers: [String; 4],
    wrong_answers: Vec<String>,
}

pub fn sheets_page(sheets: &[Sheet], lang: Lang) -> String {
    SheetsPage { lang, title: words::TITLE.get(lang), sheets }.to_string()
}

pub fn key_page(sheets: &[Sheet], lang: Lang) -> String {
    KeyPage { lang, title: words::KEY_TITLE.get(lang), sheets }.to_string()
}

impl<'a> Sheet<'a> {
    /// `name` may be empty. `label` is the student's id, or the sheet's number.
    pub fn new(name: &'a str, label: &Text, code: Code, dungeon: &Dungeon, lang: Lang) -> Self {
        let solution = Solution::new(dungeon);
        let min_hp = solution.min_hp();
        // Everyone is asked about the same shortcut where the difficulty promises one.
        let fails = |shortcut: &Shortcut| shortcut.answer(dungeon) > min_hp;
        let promised = code.difficulty().fools().last().copied();
        let shortcut = promised.or_else(|| Shortcut::ALL.into_iter().find(fails));
        let (question, answer) = match shortcut {
            Some(it) => (
                words::shortcut_question(it, &it.route(dungeon)),
                words::shortcut_answer(it, it.answer(dungeon)),
            ),
            None => (words::TIGHTEST_QUESTION, words::tightest_answer(min_hp, solution.tightest)),
        };
        // Only a random dungeon can have several best routes.
        let route_question = match solution.rooms_on_other_routes {
            0 => words::ROUTE_QUESTION,
            _ => words::TIED_ROUTE_QUESTION,
        };
        let say = |text: Text| text.get(lang).to_owned();
        Self {
            name,
            label: label.get(lang).into(),
            code,
            dungeon: Figure::new(dungeon, Content::Rooms, lang),
            blank: Figure::new(dungeon, Content::Blank, lang),
            solved: Figure::new(
                dungeon,
                Content::Solved { solution: &solution, with_caption: false },
                lang,
            ),
            questions: [words::TABLE_QUESTION, words::MINIMUM_QUESTION, route_question, question]
                .map(say),
            answers: [
                words::TABLE_ANSWER,
                names::minimum(min_hp),
                words::route(&solution.route),
                answer,
            ]
            .map(say),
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::all_routes;
    use crate::dungeon::{Hp, Position, Route, Size, Step};
    use crate::generate::Difficulty;
    use crate::solve::{cost_so_far, min_hp};

    #[test]
    fn each_question_as_worded_has_the_keys_answer_and_no_other() {
        let mut firsts = Vec::new();
        for difficulty in Difficulty::ALL {
            firsts.push(Code::new(difficulty, difficulty.default_size(), 2000).unwrap());
        }
        firsts.push(Code::new(Difficulty::Random, Size::new(2, 3), 0).unwrap());
        for first in firsts {
            for code in (0..300).map(|n| first.plus(n)) {
                let dungeon = code.dungeon().unwrap();
                let sheet = Sheet::new("", &Text::default(), code, &dungeon, Lang::En);
                let route = check_minimum_and_route(&sheet, &dungeon);
                if sheet.questions[3].contains("weakest") {
                    check_weakest_room(&sheet, &dungeon, &route);
                } else {
                    check_shortcut(&sheet, &dungeon);
                }
            }
        }
    }

    fn check_minimum_and_route(sheet: &Sheet, dungeon: &Dungeon) -> Route {
        let mut routes = all_routes(dungeon.size());
        let least = least_cost(dungeon, &routes);
        assert_eq!(sheet.answers[1], names::minimum(least).to_string(), "{}", sheet.code);

        routes.retain(|route| cost_so_far(dungeon, route) == least);
        if sheet.questions[2].contains("needs less, and right on a tie") {
            assert!(routes.len() > 1, "{}", sheet.code);
            let prefers_down = |at: Position| {
                need(dungeon, at.after(Step::Down)) < need(dungeon, at.after(Step::Right))
            };
            routes.retain(|route| {
                let mut moves = route.rooms().iter().zip(route.steps());
                moves.all(|(&at, step)| prefers_down(at) == (step == Step::Down))
            });
        }
        assert_eq!(routes.len(), 1, "{}", sheet.code);
        assert_eq!(sheet.answers[2], format!("Best route: {}", routes[0]), "{}", sheet.code);
        routes.remove(0)
    }

    fn check_weakest_room(sheet: &Sheet, dungeon: &Dungeon, route: &Route) {
        let totals: Vec<Hp> = route.totals(dungeon).collect();
        let lowest = *totals.iter().min().unwrap();
        let first = totals.iter().position(|&total| total == lowest).unwrap();
        let place = names::place(route.rooms()[first]).to_string();
        let answer = &sheet.answers[3];
        assert!(sheet.questions[3].contains("name the first"));
        assert!(answer.contains(&place), "{}", sheet.code);
        let falls_to_1 = min_hp(dungeon) + lowest == 1;
        assert!(falls_to_1 || !answer.contains("falls to 1 HP"), "{}", sheet.code);
    }

    fn check_shortcut(sheet: &Sheet, dungeon: &Dungeon) {
        let question = &sheet.questions[3];
        let routes = if question.starts_with("Greedy") {
            greedy_routes(dungeon)
        } else if question.starts_with("The richest") {
            richest_routes(dungeon)
        } else {
            forward_routes(dungeon, dungeon.princess())
        };
        let given = routes.iter().find(|route| question.contains(&format!(" {route}.")));
        let cost = cost_so_far(dungeon, given.unwrap());
        assert!(sheet.answers[3].contains(&format!("needs {cost}.")), "{}", sheet.code);
        assert!(cost > min_hp(dungeon), "{} does not miss the minimum", sheet.code);
    }

    fn greedy_routes(dungeon: &Dungeon) -> Vec<Route> {
        let mut routes = all_routes(dungeon.size());
        routes.retain(|route| Shortcut::Greedy.could_take(dungeon, route));
        routes
    }

    fn richest_routes(dungeon: &Dungeon) -> Vec<Route> {
        let mut routes = all_routes(dungeon.size());
        keep_richest(dungeon, &mut routes);
        routes
    }

    /// Every way into `at` that forward DP might keep.
    fn forward_routes(dungeon: &Dungeon, at: Position) -> Vec<Route> {
        if at == Position::START {
            return vec![Route::default()];
        }
        let mut routes = Vec::new();
        for step in Step::BOTH {
            let Some(from) = at.before(step) else { continue };
            for mut route in forward_routes(dungeon, from) {
                route.push(step);
                routes.push(route);
            }
        }
        let least = least_cost(dungeon, &routes);
        routes.retain(|route| cost_so_far(dungeon, route) == least);
        routes
    }

    fn keep_richest(dungeon: &Dungeon, routes: &mut Vec<Route>) {
        let total = |route: &Route| route.totals(dungeon).last();
        let highest = routes.iter().filter_map(total).max();
        routes.retain(|route| total(route) == highest);
    }

    /// What he needs on entering a room, by trying every route from there.
    fn need(dungeon: &Dungeon, from: Position) -> Hp {
        let size = Size::new(dungeon.size().rows - from.row, dungeon.size().cols - from.col);
        let room = |at: Position| dungeon.room(Position::new(from.row + at.row, from.col + at.col));
        match Dungeon::from_fn(size, room) {
            Ok(rest) => least_cost(&rest, &all_routes(size)),
            Err(_) => Hp::MAX,
        }
    }

    fn costs(dungeon: &Dungeon, routes: &[Route]) -> Vec<Hp> {
        routes.iter().map(|route| cost_so_far(dungeon, route)).collect()
    }

    fn least_cost(dungeon: &Dungeon, routes: &[Route]) -> Hp {
        costs(dungeon, routes).into_iter().min().unwrap()
    }
}
