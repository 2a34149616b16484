//! The player's record, for the stats screen and the command alike.

use jiff::civil::Date;

use super::{Text, names};
use crate::game::progress::Progress;
use crate::solve::Shortcut;

pub const LABEL_WIDTH: usize = 20;

texts! {
    TRAPS: "Traps that caught you", "你掉进过的陷阱";
    NO_TRAPS: "None so far.", "暂时还没有。";
    HELP: "Only scored rounds count. A trap is counted when your route lost HP and is the one \
           that a shortcut takes.",
          "只统计计分的对局。如果你的路线多花了点数，又恰好是某种捷径会走的，就记一次陷阱。";
}

pub fn rows(progress: &Progress, today: Date) -> Vec<(Text, Text)> {
    let records = progress.records;
    let (run, best_run, floors) =
        (records.perfect_run, records.best_perfect_run, records.deepest_floor);
    let (streak, best_streak, (won, all)) =
        (progress.streak(today), progress.best_streak(), progress.campaign_stars());
    vec![
        (Text::fixed("Rounds", "对局"), Text::same(records.rounds)),
        (Text::fixed("Won", "获胜"), Text::same(records.won)),
        (Text::fixed("Perfect", "完美"), Text::same(records.perfect)),
        (
            Text::fixed("Perfect in a row", "连续完美"),
            text!("{run} (best {best_run})", "{run}（最高 {best_run}）"),
        ),
        (Text::fixed("Stars", "星星"), Text::same(records.stars)),
        (Text::fixed("Campaign stars", "闯关星星"), Text::same(format!("{won}/{all}"))),
        (Text::fixed("Deepest floor", "远征最深层数"), Text::same(floors)),
        (
            Text::fixed("Daily streak", "每日一题连续天数"),
            text!("{streak} (best {best_streak})", "{streak}（最高 {best_streak}）"),
        ),
    ]
}

/// The traps that have caught the player, commonest first.
pub fn traps(progress: &Progress) -> Vec<(Shortcut, Text, u32)> {
    let caught =
        |trap: Shortcut| Some((trap, names::shortcut(trap), *progress.traps.get(trap.name())?));
    let mut traps: Vec<_> = Shortcut::ALL.into_iter().filter_map(caught).collect();
    traps.sort_by_key(|trap| std::cmp::Reverse(trap.2));
    traps
}

pub fn line(label: &Text, value: Text) -> Text {
    text!("{label}{value}", "{label}{value}", label = label.padded(LABEL_WIDTH), value = value)
}
