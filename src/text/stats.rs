//! The player's record, for the stats screen and the command alike.

use std::fmt::Display;

use jiff::ToSpan;
use jiff::civil::Date;

use super::{Text, names, rating};
use crate::game::calendar::Calendar;
use crate::game::progress::Progress;
use crate::game::score::MOST_STARS;
use crate::solve::Shortcut;

const LABEL_WIDTH: usize = 20;

texts! {
    WEEK_KEY: "Last seven days: ★ perfect  ✓ won  † lost", "最近七天：★ 完美  ✓ 获胜  † 失败";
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
        (Text::fixed("Daily map streak", "每日残图连续天数"), streak(&progress.daily_maps, today)),
        (Text::fixed("Daily guess streak", "每日猜数连续天数"), streak(&progress.daily, today)),
    ]
}

fn with_best<N: Display>(now: N, best: N) -> Text {
    text!("{now} (best {best})", "{now}（最高 {best}）")
}

/// The streak, and a sign for how each of the last seven days went.
fn streak(calendar: &Calendar, today: Date) -> Text {
    let mut week = String::new();
    for days_ago in (0..7).rev() {
        let result = calendar.on(today.saturating_sub(days_ago.days()));
        week.push(match result.map(|result| result.stars) {
            None => '·',
            Some(0) => '†',
            Some(MOST_STARS..) => '★',
            Some(_) => '✓',
        });
    }
    let streak = with_best(calendar.streak(today), calendar.best_streak());
    Text::joined([streak, Text::same(week)], &Text::same("  "))
}

/// The trap that has caught the player most, and a line that counts them all.
pub fn traps(progress: &Progress) -> Option<(Shortcut, Text)> {
    let caught = |trap: Shortcut| Some((trap, *progress.traps.get(trap.name())?));
    let mut traps: Vec<_> = Shortcut::ALL.into_iter().filter_map(caught).collect();
    traps.sort_by_key(|&(_, times)| std::cmp::Reverse(times));
    let &(commonest, _) = traps.first()?;
    let counted =
        |(trap, times)| text!("{name} ×{times}", "{name} ×{times}", name = names::shortcut(trap));
    let all = Text::joined(traps.into_iter().map(counted), &Text::fixed(", ", "、"));
    Some((commonest, text!("Traps that you fell into: {all}", "你掉进过的陷阱：{all}", all = all)))
}

pub fn line(label: &Text, value: Text) -> Text {
    text!("{label}{value}", "{label}{value}", label = label.padded(LABEL_WIDTH), value = value)
}
