//! The player's record, for the stats screen and the command alike.

use std::fmt::Display;

use jiff::civil::Date;

use super::{Text, menus, names, rating};
use crate::game::calendar::Calendar;
use crate::game::daily::Daily;
use crate::game::progress::Progress;
use crate::game::score::MOST_STARS;
use crate::solve::Shortcut;

const LABEL_WIDTH: usize = 20;

texts! {
    CALENDAR_KEY: "★ perfect  ✓ won  † lost", "★ 完美  ✓ 获胜  † 失败";
    OTHER_CALENDAR: "other daily", "另一题";
    TRAPS: "Traps that you fell into", "你掉进过的陷阱";
    NO_TRAPS: "None so far.", "暂时还没有。";
    HELP: "Practice rounds are not counted.\n\
           A trap is a tempting rule that can be wrong, such as \
           always stepping into the better next room. It is counted when you took its route, and \
           that route was not the best.",
          "练习不计入战绩。\n\
           陷阱是指看似可行、其实会出错的走法，比如总挑眼前更好的房间。\
           如果你走的正是这种走法的路线，而它又不是最优路线，就记一次。";
}

pub fn rows(progress: &Progress, today: Date) -> Vec<(Text, Text)> {
    let records = progress.records;
    let (won, all) = progress.campaign_stars();
    let streak = |calendar: &Calendar| with_best(calendar.streak(today), calendar.best_streak());
    vec![
        (rating::RATING, Text::same(progress.ladder.points())),
        (Text::fixed("Rounds", "已玩局数"), Text::same(records.rounds)),
        (Text::fixed("With a star or more", "至少得一颗星"), Text::same(records.won)),
        (Text::fixed("Perfect (★★★)", "完美（★★★）"), Text::same(records.perfect)),
        (
            Text::fixed("Perfect in a row", "连续完美"),
            with_best(records.perfect_run, records.best_perfect_run),
        ),
        (Text::fixed("Stars", "星星"), Text::same(records.stars)),
        (Text::fixed("Campaign stars", "闯关星星"), Text::same(format!("{won}/{all}"))),
        (Text::fixed("Deepest floor", "远征最深层数"), Text::same(records.deepest_floor)),
        (Text::fixed("Kings beaten", "击败魔王"), Text::same(records.kings_beaten)),
        (Text::fixed("Daily map streak", "每日残图连续天数"), streak(&progress.daily_maps)),
        (Text::fixed("Daily guess streak", "每日猜数连续天数"), streak(&progress.daily)),
    ]
}

fn with_best<N: Display>(now: N, best: N) -> Text {
    text!("{now} (best {best})", "{now}（最高 {best}）")
}

pub fn month(daily: Daily, day: Date) -> Text {
    let month = day.strftime("%Y-%m");
    text!("{name}  {month}", "{name}  {month}", name = menus::activity(daily.into()))
}

pub fn weekdays() -> impl Iterator<Item = Text> {
    let english = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"].into_iter();
    english.zip(["一", "二", "三", "四", "五", "六", "日"]).map(|(en, zh)| Text::fixed(en, zh))
}

/// A day of a calendar, with a sign for how its puzzle went.
pub fn day(day: Option<Date>, calendar: &Calendar) -> String {
    let Some(day) = day else { return String::new() };
    let sign = match calendar.on(day).map(|result| result.stars) {
        None => ' ',
        Some(0) => '†',
        Some(MOST_STARS..) => '★',
        Some(_) => '✓',
    };
    format!("{:>2}{sign}", day.day())
}

/// The traps that have caught the player, commonest first.
pub fn traps(progress: &Progress) -> Vec<(Shortcut, Text, u32)> {
    let caught =
        |trap: Shortcut| Some((trap, names::shortcut(trap), *progress.traps.get(trap.name())?));
    let mut traps: Vec<_> = Shortcut::ALL.into_iter().filter_map(caught).collect();
    traps.sort_by_key(|&(_, _, times)| std::cmp::Reverse(times));
    traps
}

pub fn line(label: &Text, value: Text) -> Text {
    text!("{label}{value}", "{label}{value}", label = label.padded(LABEL_WIDTH), value = value)
}
