//! The second half of the quiz: questions of understanding, and then the score.

use crate::lesson::Course;
use crate::lesson::code::Language;
use crate::lesson::quiz::answers::{Answer, Score};
use crate::lesson::quiz::questions::Question;
use crate::text::Text;
use crate::text::lesson::{self, questions as words, quiz};
use crate::view::block::{Bar, Block, Menu, MenuEntry};
use crate::view::{Ink, Layout, Panel, View, scene};

pub fn question(question: &Question, answer: Option<Answer>, selected: usize) -> View<'static> {
    let [asked, answered] = &question.scenes;
    let shown = if answer.is_some() { answered } else { asked };
    let mut view = scene::view(shown, Some(Language::Pseudocode));
    let mut entries = Vec::new();
    for (index, option) in words::options(question.asks).into_iter().enumerate() {
        let (mark, ink) = match answer {
            Some(_) if index == question.right => ("✓", Ink::Heal),
            Some(Answer::Chose(chosen)) if index == chosen => ("×", Ink::Harm),
            _ => ("", Ink::Plain),
        };
        entries.push(MenuEntry { mark, ink, ..MenuEntry::numbered(index + 1, option) });
    }
    let selected = if answer.is_none() { Some(selected) } else { None };
    view.panel.add(Block::Menu(Menu { entries, selected }));

    let mut caption = match answer {
        None => Panel::saying(words::question(question.asks), Ink::Plain),
        Some(Answer::Chose(chosen)) if chosen == question.right => {
            Panel::saying(words::RIGHT, Ink::Heal)
        }
        Some(Answer::Chose(_)) => Panel::saying(words::not_that(question.right), Ink::Harm),
        Some(Answer::AskedToBeShown) => Panel::saying(words::not_that(question.right), Ink::Strong),
    };
    if answer.is_some() {
        caption.say(words::explanation(question.asks), Ink::Plain);
    }
    View { layout: Layout::Quiz, caption, ..view }
}

pub fn score(score: &Score, course: &Course, selected: usize) -> View<'static> {
    let (right, all) = score.total();
    let mut panel = Panel::saying(words::score(right, all), Ink::Strong);
    panel.add(Block::Bar(Bar::new(right as f64 / all as f64, Ink::Heal)));
    panel.say(words::parts(score.rooms, score.questions), Ink::Plain);
    let advice = if score.to_revisit.is_empty() { words::ALL_RIGHT } else { words::REVISIT };
    panel.paragraph(advice, Ink::Strong);
    let chapters = score.to_revisit.iter().map(|&chapter| lesson::chapter(chapter, course));
    let entries = chapters.chain([quiz::AGAIN]).map(|label| MenuEntry::new(label, Text::default()));
    panel.add(Block::Menu(Menu { entries: entries.collect(), selected: Some(selected) }));
    View { layout: Layout::Card, panel, ..View::default() }
}
