//! The commands that sentences speak of.
//!
//! A sentence writes one as `⟦set-out⟧`. A terminal puts its key there, and a page the name of its
//! button, so one sentence serves both.

use std::borrow::Cow;

use strum::EnumString;

use super::{Lang, Text, keys};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Named {
    SetOut,
    FollowPencil,
    Undo,
    Notes,
    DrawBackwards,
    MarkDemon,
    Strike,
    GiveUp,
    ShowTheAnswer,
    Practise,
    Retry,
    Ending,
    Pencil,
    Hint,
    Submit,
    NextBlank,
    NextDeduction,
    Swap,
    Compare,
    Done,
    GoOn,
    Cancel,
    NextStep,
    OneStep,
    AnotherProblem,
    CodeLanguage,
    SwitchNeeds,
    OtherTable,
    Raise,
    Lower,
    AddRow,
    AddColumn,
    RemoveRow,
    RemoveColumn,
}

impl Named {
    pub fn label(self) -> Text {
        match self {
            Self::SetOut => Text::fixed("set out", "出发"),
            Self::FollowPencil => Text::fixed("walk the route I drew", "沿我画的路线走"),
            Self::Undo => Text::fixed("undo", "撤销"),
            Self::Notes => Text::fixed("notes", "笔记"),
            Self::DrawBackwards => Text::fixed("draw backwards", "从终点倒着画"),
            Self::MarkDemon => Text::fixed("sword", "试剑"),
            Self::Strike => Text::fixed("slay", "挥剑"),
            Self::GiveUp => Text::fixed("give up and show me", "认输，看答案"),
            Self::ShowTheAnswer => Text::fixed("show the answer", "看答案"),
            Self::Practise => Text::fixed("fix my mistake", "从出错处重来"),
            Self::Retry => Text::fixed("retry", "重玩本关"),
            Self::Ending => Text::fixed("the ending", "结局"),
            Self::Pencil => Text::fixed("pencil", "铅笔"),
            Self::Hint => Text::fixed("hint", "提示"),
            Self::Submit => Text::fixed("check", "提交"),
            Self::NextBlank => Text::fixed("next ? room", "下一间 ? 房"),
            Self::NextDeduction => Text::fixed("next step", "下一步"),
            Self::Swap => Text::fixed("swap", "交换"),
            Self::Compare => Text::fixed("compare", "对比"),
            Self::Done => Text::fixed("done", "完成"),
            Self::GoOn => Text::fixed("go on", "继续"),
            Self::Cancel => keys::CANCEL,
            Self::OneStep => Text::fixed("small step", "走一小步"),
            Self::AnotherProblem => Text::fixed("another problem", "换一道题"),
            Self::NextStep => Text::fixed("next", "下一步"),
            Self::CodeLanguage => Text::fixed("code language", "代码语言"),
            Self::SwitchNeeds => Text::fixed("other table", "换一张表"),
            Self::OtherTable => Text::fixed("second table", "第二张表"),
            Self::Raise => Text::fixed("raise by 1", "加 1"),
            Self::Lower => Text::fixed("lower by 1", "减 1"),
            Self::AddRow => Text::fixed("+ row", "加一行"),
            Self::AddColumn => Text::fixed("+ column", "加一列"),
            Self::RemoveRow => Text::fixed("- row", "删此行"),
            Self::RemoveColumn => Text::fixed("- column", "删此列"),
        }
    }

    /// What the command does, where there is room for more than its label.
    pub fn reminder(self) -> Text {
        match self {
            Self::AddRow => Text::fixed("add a row", "添加一行"),
            Self::AddColumn => Text::fixed("add a column", "添加一列"),
            Self::RemoveRow => Text::fixed("remove this row", "删除此行"),
            Self::RemoveColumn => Text::fixed("remove this column", "删除此列"),
            Self::CodeLanguage => Text::fixed("other languages", "切换语言"),
            _ => self.label(),
        }
    }
}

/// The commands that a sentence names.
pub fn named_in(sentence: &Text) -> Vec<Named> {
    let after_a_bracket = sentence.get(Lang::En).split('⟦').skip(1);
    after_a_bracket.filter_map(|rest| rest.split('⟧').next()?.parse().ok()).collect()
}

/// The sentence, with each command's name replaced by what `how_to_give` says for it.
pub fn fill_in(sentence: &str, how_to_give: impl Fn(Named) -> String) -> Cow<'_, str> {
    let mut filled = String::new();
    let mut rest = sentence;
    while let Some((before, after)) = rest.split_once('⟦')
        && let Some((name, after)) = after.split_once('⟧')
        && let Ok(command) = name.parse()
    {
        filled += before;
        filled += &how_to_give(command);
        rest = after;
    }
    if filled.is_empty() { sentence.into() } else { (filled + rest).into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_that_a_sentence_names_exists() {
        let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
        let folders = [root.join("src/text"), root.join("assets")];
        let mut count = 0;
        for file in folders.iter().flat_map(walkdir::WalkDir::new).map(Result::unwrap) {
            if file.file_type().is_dir() || file.file_name() == "commands.rs" {
                continue;
            }
            for after in std::fs::read_to_string(file.path()).unwrap().split('⟦').skip(1) {
                let name = after.split('⟧').next().unwrap();
                assert!(name.parse::<Named>().is_ok(), "{name} in {:?}", file.path());
                count += 1;
            }
        }
        assert!(count > 30, "the sentences were not found");
    }
}
