//! Rated play, and the history of the rating.

use super::{Text, kinds, names};
use crate::game::rating::{Ladder, RatedRound};
use crate::game::score::MOST_STARS;

texts! {
    PICKING: "Puzzles", "出题";
    TO_SUIT_ME: "picked to suit me", "按我的水平";
    BY_HAND: "I choose", "我自己选";
    ABOUT: "The game picks puzzles of several kinds, and harder ones as your rating rises. \
            ★★★ is a win, ★★☆ is a draw, and less is a loss. With a hint, you can only draw.",
        "游戏会轮换玩法，你的等级分越高，题就越难。★★★ 算胜，★★☆ 算和，再少就算负。看过提示，最多只能算和。";
    ABOUT_BY_HAND: "You choose the kind, the difficulty and the size. These rounds do not change your rating.",
        "玩法、难度和大小都由你来选。这样的对局不影响等级分。";
    RATING: "Rating", "等级分";
    HISTORY: "Rating history", "等级分记录";
    SHOW_HISTORY: "ratings", "等级分";
    NO_ROUNDS: "You have finished no rated round yet. To start one, choose More ways to play on the first screen.",
        "你还没有完成过计等级分的对局。在主界面选“更多玩法”就可以开始。";
    MORE_ROUNDS: "more rounds", "翻页";
    EARLIER: "earlier rounds", "更早的对局";
    LATER: "later rounds", "更近的对局";
}

pub const COLUMNS: [Text; 4] = [
    Text::fixed("Round", "对局"),
    Text::fixed("Its rating", "题目分"),
    Text::fixed("Stars", "星星"),
    Text::fixed("Yours", "你的分"),
];

/// One cell for each of the [`COLUMNS`].
pub fn row(round: &RatedRound) -> [Text; 4] {
    let number = round.challenge.number;
    let name =
        text!("{number:>3} {kind}", "{number:>3} {kind}", kind = kinds::name(round.challenge.kind));
    [
        name,
        Text::same(round.challenge.rating),
        Text::same(names::stars(round.stars)),
        Text::same(round.after),
    ]
}

pub fn short(points: i32) -> Text {
    text!("rating {points}", "等级分 {points}")
}

pub fn yours(ladder: &Ladder) -> Text {
    let (points, before) = (ladder.points(), ladder.settled_points());
    let line = text!("Your rating: {points}", "你的等级分：{points}");
    if ladder.left_unfinished().is_none() {
        return line;
    }
    line.and(text!(
        "It was {before}. The puzzle that you left counts as a loss until you finish it.",
        "原来是 {before}。你中途离开的那道题，在做完之前先算作输。"
    ))
}

pub fn of_a_puzzle(points: i32) -> Text {
    text!("puzzle rated {points}", "题目等级分 {points}")
}

pub fn outcome(round: &RatedRound) -> Text {
    let RatedRound { before, after, .. } = *round;
    let change = i64::from(after) - i64::from(before);
    let result = match round.stars {
        MOST_STARS => Text::fixed("A win", "胜"),
        2 => Text::fixed("A draw", "和"),
        _ => Text::fixed("A loss", "负"),
    };
    text!(
        "{result}. Your rating:\n{before} → {after} ({change:+})",
        "本局算{result}。你的等级分：\n{before} → {after}（{change:+}）",
        result = result
    )
}
