//! Rated play.

use super::Text;
use crate::game::rating::{Ladder, RatedRound};
use crate::game::score::MOST_STARS;

texts! {
    RATED: "Rated play", "等级分挑战";
    RATING: "Rating", "等级分";
}

pub fn short(points: i32) -> Text {
    text!("rating {points}", "等级分 {points}")
}

pub fn about(ladder: &Ladder) -> Text {
    if ladder.left_unfinished().is_none() {
        return Text::fixed(
            "Mixed puzzles that get harder as you win. ★★★ is a win, and ★★☆ a draw.",
            "各种玩法轮流出题，越赢越难。★★★ 算胜，★★☆ 算和。",
        );
    }
    let before = ladder.settled_points();
    text!(
        "Your rating was {before}. The puzzle that you left counts as a loss until you finish it.",
        "你的等级分原来是 {before}。中途离开的那道题，做完之前先算作输。"
    )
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
