//! The words that options take. They are here so that the types themselves need not know clap.

use clap::ValueEnum;
use clap::builder::PossibleValue;
use strum::VariantArray;

use crate::classroom::judge::problem::JudgedProblem;
use crate::classroom::judge::program::Input;
use crate::dungeon::write::Format;
use crate::game::daily::Daily;
use crate::game::puzzle::Kind;
use crate::lesson::Chapter;
use crate::lesson::code::Language;
use crate::text::{Lang, kinds};
use crate::ui::ThemeName;

/// Makes `$type` the value of an option. `$describe` gives each of `$all` its word and its help.
macro_rules! choices {
    ($type:ty, $all:expr, $describe:expr) => {
        impl ValueEnum for $type {
            fn value_variants<'a>() -> &'a [Self] {
                $all
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some($describe(*self))
            }
        }
    };
}

choices!(Chapter, Chapter::VARIANTS, chapter);
choices!(Daily, &Daily::BOTH, daily);
choices!(Format, &Format::ALL, format);
choices!(Input, Input::VARIANTS, input);
choices!(Kind, Kind::VARIANTS, kind);
choices!(Lang, Lang::VARIANTS, lang);
choices!(Language, &[Language::Python, Language::Cpp, Language::Java, Language::Rust], language);
choices!(JudgedProblem, JudgedProblem::VARIANTS, problem);
choices!(ThemeName, ThemeName::VARIANTS, theme);

fn chapter(chapter: Chapter) -> PossibleValue {
    PossibleValue::new(chapter.name())
}

fn daily(daily: Daily) -> PossibleValue {
    kind(daily.kind())
}

fn format(format: Format) -> PossibleValue {
    match format {
        Format::Json => PossibleValue::new("json").help("Nested lists, one dungeon a line"),
        Format::Text => PossibleValue::new("text")
            .help("A \"rows cols\" line and then the rows, as judges give them"),
        Format::Csv => PossibleValue::new("csv").help("Comma-separated rows"),
    }
}

fn input(input: Input) -> PossibleValue {
    match input {
        Input::Text => PossibleValue::new("text").help("A \"rows cols\" line, then the rows"),
        Input::Counted => PossibleValue::new("counted").help("A count of cases, 1, then that text"),
        Input::Json => PossibleValue::new("json").help("Nested lists on one line"),
    }
}

fn problem(problem: JudgedProblem) -> PossibleValue {
    match problem {
        JudgedProblem::Classic => PossibleValue::new("classic").help("LeetCode 174"),
        JudgedProblem::Sword => {
            PossibleValue::new("sword").help("The same, but he may slay one demon")
        }
    }
}

fn kind(kind: Kind) -> PossibleValue {
    PossibleValue::new(kind.name()).help(kinds::about(kind).to_string())
}

fn lang(lang: Lang) -> PossibleValue {
    PossibleValue::new(lang.code()).help(match lang {
        Lang::En => "English",
        Lang::Zh => "Chinese",
    })
}

fn language(language: Language) -> PossibleValue {
    PossibleValue::new(match language {
        Language::Pseudocode => "pseudocode",
        Language::Python => "python",
        Language::Cpp => "cpp",
        Language::Java => "java",
        Language::Rust => "rust",
    })
}

fn theme(theme: ThemeName) -> PossibleValue {
    let word = PossibleValue::new(theme.code());
    match theme {
        ThemeName::Default => word.help("For dark and light terminals"),
        ThemeName::Contrast => word.help("Black on white, for projectors"),
        ThemeName::ColourBlind => word.help("Orange and blue in place of red and green").aliases([
            "colorblind",
            "color-blind",
            "colourblind",
        ]),
    }
}
