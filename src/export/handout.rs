//! The lecture as four pages of prose, and a page of answers.

use askama::Template;
use strum::VariantArray;

use super::figure;
use super::svg::Drawing;
use crate::dungeon::builtin::Builtin;
use crate::dungeon::{Dungeon, Hp, Position, Size};
use crate::lesson::changes::whole_table;
use crate::lesson::code::{Language, Listing};
use crate::lesson::quiz::fresh_dungeon;
use crate::lesson::scene::{Aside, Scene, Way};
use crate::lesson::transfer::{Choice, Kind, Part, Problem, Run};
use crate::lesson::{Chapter, Course, LECTURES_SEED, SolvedDungeon, count};
use crate::solve::Shortcut;
use crate::text::lesson::{self, handout as words, recipe, transfer};
use crate::text::{Lang, Text, notes, worksheet};
use crate::view::problem;

/// A larger table would not leave room for the rest.
pub const LARGEST_SIDE: usize = 5;
const LARGE_DUNGEON: Size = Size::new(20, 20);

#[derive(Template)]
#[template(path = "handout.html", config = "assets/templates/askama.toml")]
struct Page<'a> {
    lang: Lang,
    /// Each piece is printed in these languages, one after the other.
    langs: &'a [Lang],
    title: &'a str,
    pieces: Vec<Piece>,
}

enum Piece {
    NewPage,
    Heading(Text),
    Paragraph(Text),
    Small(Text),
    Formula(&'static str),
    /// The words that follow flow around a figure.
    Figure(Drawing),
    /// A map stands below its words.
    Map(Drawing),
    Code(String),
    /// The first row holds the headings.
    Table(Vec<Vec<Text>>),
}

use Piece::{Code, Figure, Formula, Heading, NewPage, Paragraph, Small};

/// `example` is the dungeon whose table is worked through.
pub fn handout(
    example: &SolvedDungeon,
    language: Language,
    lang: Lang,
    is_bilingual: bool,
) -> String {
    let mut pieces =
        vec![Heading(words::PROBLEM), Paragraph(worksheet::RULES), Paragraph(words::QUESTION)];
    pieces.extend(why_forwards_fails(lang).unwrap_or_default());
    pieces.push(Heading(words::RECURRENCE));
    pieces.extend([words::STATE, words::DERIVATION].map(Paragraph));
    pieces.extend([Formula(words::FORMULA), Paragraph(words::BORDER)]);
    pieces.push(Heading(words::PROOF));
    pieces.extend([words::CLAIM, words::BASE, words::STEP, words::NOT_FORWARDS].map(Paragraph));
    pieces.extend(worked_table(example, lang));
    pieces.extend(code(language));
    pieces.extend(recipe_table());
    pieces.extend(exercises(lang).unwrap_or_default());
    let langs: &[Lang] = if is_bilingual { &[lang, lang.other()] } else { &[lang] };
    Page { lang, langs, title: lesson::NOTES_TITLE.get(lang), pieces }.to_string()
}

/// The numbers come from the lesson's own chapter.
fn why_forwards_fails(lang: Lang) -> Option<Vec<Piece>> {
    let solved = SolvedDungeon::builtin(Builtin::Forward);
    let script = Course::on(&solved.dungeon).script(Chapter::Forward);
    let mut scenes = (0..script.len()).filter_map(|step| script.scene(step));
    let (at, kept, lost) = scenes.find_map(|scene| match scene.aside {
        Aside::Arrivals { kept, lost } => Some((scene.focus?, kept, lost)),
        _ => None,
    })?;
    let start_and_left = |way: Way| [way.arrival.cost, way.arrival.hp_left()];
    let failure = words::forward_failure(
        Shortcut::Forward.answer(&solved.dungeon),
        solved.solution.min_hp(),
        &lesson::room(at),
        start_and_left(kept),
        start_and_left(lost),
        solved.working(at).sources.smaller(),
    );
    let table = whole_table(Chapter::Forward, &solved);
    let table = Scene { best_route: Some(solved.solution.route.clone()), ..table };
    Some(vec![
        Heading(words::FORWARDS),
        Figure(figure::board(&table, lang)),
        Paragraph(words::FORWARD_IDEA),
        Paragraph(failure),
        Paragraph(words::FORWARD_MORAL),
    ])
}

fn worked_table(example: &SolvedDungeon, lang: Lang) -> Vec<Piece> {
    let SolvedDungeon { dungeon, solution, .. } = example;
    let figure = figure::solved(dungeon, solution, lang);
    let mut pieces = vec![Heading(words::TABLE), Figure(figure), Paragraph(words::ORDER)];
    for at in rooms_worth_working(dungeon) {
        let sum = notes::sum(example.working(at), at == dungeon.princess());
        pieces.push(Small(labelled(lesson::room(at), sum)));
    }
    pieces.extend([words::answer(solution.min_hp()), words::ONE_ARRAY].map(Paragraph));
    pieces
}

/// The first two rooms that are filled, the middle one, and the last.
fn rooms_worth_working(dungeon: &Dungeon) -> Vec<Position> {
    let last = dungeon.size().rooms() - 1;
    let filled = dungeon.size().positions().rev().enumerate();
    filled.filter(|(n, _)| [0, 1, last / 2, last].contains(n)).map(|(_, at)| at).collect()
}

fn code(language: Language) -> [Piece; 5] {
    let plain = lesson::count(count::calls(LARGE_DUNGEON));
    let prints = SolvedDungeon::builtin(Builtin::Leetcode).solution.min_hp();
    [
        Heading(words::MEMO),
        Paragraph(words::memo(plain, count::calls_with_a_memo(LARGE_DUNGEON))),
        Heading(words::PROGRAM),
        Paragraph(words::program(prints)),
        Code(language.program(Listing::Table)),
    ]
}

fn recipe_table() -> [Piece; 4] {
    let mut rows = vec![recipe::PROBLEMS.to_vec()];
    rows.extend(recipe::parts().map(|(_, cells)| cells.to_vec()));
    [
        Heading(words::RECIPE),
        Paragraph(words::FIVE_QUESTIONS),
        Piece::Table(rows),
        Paragraph(words::TEST_A_STATE),
    ]
}

fn exercises(lang: Lang) -> Option<Vec<Piece>> {
    let lettered = |letter: char, text| labelled(format!("({letter})"), text);
    let SolvedDungeon { dungeon, solution, .. } = SolvedDungeon::new(fresh_dungeon(LECTURES_SEED)?);
    let mut pieces = vec![
        NewPage,
        Heading(words::EXERCISES),
        Figure(figure::rooms(&dungeon, lang)),
        Paragraph(lettered('a', words::FILL_IT)),
        Paragraph(words::DESIGN_IT),
    ];
    let rows: Vec<String> = solution.table.rows().map(spaced).collect();
    let first =
        words::dungeons_answer(solution.min_hp(), &solution.route.to_string(), &rows.join(" / "));
    let mut answers = vec![NewPage, Heading(words::ANSWERS), Small(lettered('a', first))];
    // The lecture has worked the jobs already.
    for (kind, letter) in [Kind::Tolls, Kind::Doubling].into_iter().zip('b'..) {
        let problem = Problem::new(kind, LECTURES_SEED)?;
        let statement = transfer::statement(kind);
        let map = figure::block(problem::numbers(&problem), statement.clone(), lang);
        pieces.extend([Paragraph(lettered(letter, statement)), Piece::Map(map)]);
        let chosen = |&part| [transfer::name(part), transfer::option(kind, part, Choice::Right)];
        let Run { entries, answer } = problem.run(Choice::Right);
        let answer =
            words::problems_answer(answer, Part::VARIANTS.iter().map(chosen), &spaced(&entries));
        answers.push(Small(lettered(letter, answer)));
    }
    pieces.append(&mut answers);
    Some(pieces)
}

fn labelled(label: String, text: Text) -> Text {
    Text::joined([Text::same(label), text], &Text::same(" "))
}

fn spaced(entries: &[Hp]) -> String {
    entries.iter().map(Hp::to_string).collect::<Vec<_>>().join(", ")
}

impl Page<'_> {
    /// A number or a formula is printed only once.
    fn versions<'a>(&self, text: &'a Text) -> Vec<(&'static str, &'a str)> {
        let mut versions: Vec<_> =
            self.langs.iter().map(|&lang| (lang.code(), text.get(lang))).collect();
        versions.dedup_by_key(|&mut (_, words)| words);
        versions
    }
}
