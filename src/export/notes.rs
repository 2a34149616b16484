//! The lesson as one printable page: of each chapter, its sentences, key figures and listing.

use askama::Template;

use super::figure;
use super::svg::Drawing;
use crate::lesson::code::Language;
use crate::lesson::scene::Scene;
use crate::lesson::{Chapter, Course};
use crate::text::Lang;
use crate::text::lesson as words;

/// A wider figure goes above its sentences, and not beside them.
const WIDEST_BESIDE: usize = 600;

#[derive(Template)]
#[template(path = "notes.html", config = "assets/templates/askama.toml")]
struct Page<'a> {
    lang: Lang,
    title: &'a str,
    replaces_a_huge_dungeon: bool,
    sections: Vec<Section>,
}

struct Section {
    title: String,
    passages: Vec<Passage>,
    listing: Option<String>,
}

struct Passage {
    figure: Drawing,
    /// The lines of each step.
    paragraphs: Vec<String>,
}

pub fn notes(course: &Course, language: Language, lang: Lang) -> String {
    let mut printed = Vec::new();
    let mut sections = Vec::new();
    for chapter in course.chapters().into_iter().filter(|&chapter| chapter != Chapter::Quiz) {
        let groups = course.script(chapter).quoted_steps();
        // A chapter may show an earlier chapter's listing again, which is not printed twice.
        let mut listings =
            groups.iter().flatten().filter_map(|scene| scene.code).map(|(listing, _)| listing);
        let listing = listings.find(|listing| !printed.contains(listing));
        if let Some(listing) = listing {
            printed.push(listing);
        }
        sections.push(Section {
            title: words::chapter(chapter, course).get(lang).into(),
            passages: groups.iter().filter_map(|scenes| Passage::new(scenes, lang)).collect(),
            listing: listing.map(|listing| language.program(listing)),
        });
    }
    let replaces_a_huge_dungeon = course.replaces_a_huge_dungeon;
    Page { lang, title: words::NOTES_TITLE.get(lang), replaces_a_huge_dungeon, sections }
        .to_string()
}

impl Passage {
    fn new(scenes: &[Scene], lang: Lang) -> Option<Self> {
        let paragraph =
            |scene: &Scene| reflowed(words::on_paper(scene.say).untinted().get(lang), lang);
        let paragraphs = scenes.iter().map(paragraph).collect();
        Some(Self { figure: figure::picture(scenes.last()?, lang), paragraphs })
    }

    fn is_wide(&self) -> bool {
        self.figure.width > WIDEST_BESIDE
    }
}

/// The lines were broken for a screen. On paper, only a formula keeps a line to itself.
fn reflowed(step: &str, lang: Lang) -> String {
    let is_a_formula = |line: &str| {
        let is_prose = line.contains(". ") || line.ends_with(['.', ',', '。', '，', '？', '；']);
        line.contains(['=', '≥']) && !is_prose
    };
    let space = if lang == Lang::En { " " } else { "" };
    let mut text = String::new();
    for line in step.lines() {
        text += &if is_a_formula(line) { format!("\n{line}\n") } else { format!("{line}{space}") };
    }
    text.trim().replace("\n\n", "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_problem_is_printed_with_its_design_and_asks_for_no_choice() {
        let page = notes(&Course::default(), Language::Python, Lang::En);
        let (_, problems) = page.split_once("Another problem</h2>").unwrap();
        assert!(!problems.contains("Choose its state"));
        assert_eq!(problems.matches(">Transition<").count(), 3);
        assert!(problems.contains("we are told what she starts with"), "a line is broken early");
    }
}
