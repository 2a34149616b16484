//! What a round taught.

use jiff::civil::Date;

use super::{Text, harmless, names, plural};
use crate::dungeon::{Hp, Position};
use crate::game::calendar::DailyResult;
use crate::game::daily::Daily;
use crate::game::review::{Misstep, Review};
use crate::solve::Shortcut;

texts! {
    HELP: "≥7 in a room means that 7 is the least HP with which he can enter it and still reach the \
           princess. These needs are worked out from her room backwards. Choose any room to see its sum.\n\
           On your notes, ✓ is right, × is a mistake, and ~ is wrong only because of an earlier \
           mistake. Press ⟦switch-needs⟧ to see what you wrote.",
          "房间里的 ≥7 表示：要从这间房走到公主身边，进入时最少得有 7 点。\
           这些所需点数都是从终点倒推出来的。选中任意一间房，可以看到它是怎么算的。\n\
           你的笔记中，✓ 是对的，× 是算错了，~ 是受了前面错误的连累。按 ⟦switch-needs⟧ 可以再看自己记的数。";
    RESCUED: "Rescued", "营救成功";
    FALLEN: "Fallen", "骑士倒下了";
    THE_ANSWER: "The answer", "答案";
    UNAIDED: "in your head", "纯心算";
    PERFECT: "Perfect: not one HP wasted.", "完美：一点也没有浪费。";
    PRACTISED: "That route works. Practice wins no stars.", "这样走就对了。练习不得星星。";
    PRACTISED_A_LEVEL: "That route works. Practice wins no stars: press ⟦retry⟧ to try again.",
                       "这样走就对了。练习不得星星，想争星请按 ⟦retry⟧。";
    REPLAY_COLUMNS: "HP he enters with / HP needed", "进入时的点数 / 所需点数";
    BEST_PLACE: "The best place", "最佳位置";
    IT_HELPED: "It helped", "有些帮助";
    WASTED: "Wasted", "白白浪费";
    BEST_WITH_POTION: "best with the potion", "放药水后的最优路线";
}

/// `None` if he never got to choose a way.
pub fn about_the_route(review: Review) -> Option<Text> {
    let cost = review.route_cost;
    let over = review.lost_to_route();
    Some(match (review.misstep, review.is_whole) {
        _ if review.steps == 0 => return None,
        (None, true) => Text::fixed("Your route was right.", "你的路线是对的。"),
        (None, false) => {
            Text::fixed("Your route was right so far.", "走到这里，你的路线都是对的。")
        }
        (Some(_), true) => text!(
            "Your route needs {cost}, which is {over} more than the best.",
            "你的路线需要 {cost} 点，比最优路线多 {over} 点。"
        ),
        (Some(_), false) => {
            text!(
                "A route that starts like yours needs at least {cost}.",
                "照这样走下去，至少需要 {cost} 点。"
            )
        }
    })
}

/// `None` if the guess was not at fault.
pub fn about_the_guess(review: Review) -> Option<Text> {
    let short = review.min_hp - review.start_hp;
    let spare = review.lost_to_guess();
    if review.was_hopeless() {
        Some(text!(
            "The guess was {short} too low for any route.",
            "少带了 {short} 点，走哪条路都不够。"
        ))
    } else if spare > 0 && review.rescued {
        Some(text!(
            "The guess was {spare} more than your route needs.",
            "走这条路线多带了 {spare} 点。"
        ))
    } else {
        None
    }
}

pub fn turned_back(times: u8) -> Text {
    match times {
        1 => Text::fixed("You used undo once, which cost a star.", "你撤销了一次，少了一颗星。"),
        _ => text!(
            "You used undo {times} times, which cost two stars.",
            "你撤销了 {times} 次，少了两颗星。"
        ),
    }
}

pub fn about_an_absurd_guess(review: Review) -> Option<Text> {
    let times = review.start_hp / review.min_hp;
    let remark = text!(
        "You brought at least {times} times what he needs. The puzzle is how little will do.",
        "你带的至少是所需的 {times} 倍。这道题比的是谁带得少。"
    );
    (times >= 3 && review.lost_to_guess() > 9).then_some(remark)
}

pub fn misstep(Misstep { from, taken, taken_needs, other_needs }: Misstep) -> Text {
    let number = from.steps_from_start() + 1;
    text!(
        "Step {number} was the wrong way: the room {wrong} needs {taken_needs} HP, the one {better} \
         only {other_needs}.",
        "第 {number} 步走亏了：{wrong}的房间需要 {taken_needs} 点，{better}的只要 {other_needs} 点。",
        wrong = names::side(taken),
        better = names::side(taken.other()),
    )
}

pub fn trap(trap: Shortcut) -> Text {
    match trap {
        Shortcut::Greedy => Text::fixed(
            "The greedy trap: you always took the better next room.",
            "贪心陷阱：你每一步都挑了眼前更好的房间。",
        ),
        Shortcut::Richest => Text::fixed(
            "The richest-route trap: your route has the best total, but falls lower on the way.",
            "总和陷阱：你的路线总和最大，中途却跌得更低。",
        ),
        Shortcut::Forward => Text::fixed(
            "The forward DP trap: your route needs less at first, but more in the end.",
            "从起点正推的陷阱：你的路线起初更省，到头来却需要更多。",
        ),
    }
}

pub fn why_not_less(min_hp: Hp, tightest: Position) -> Text {
    let less = min_hp - 1;
    if less == 0 {
        return Text::fixed(
            "The best route never takes him below his start, but he must start alive.",
            "走最优路线，点数从不低于出发时，但出发时至少得有 1 点。",
        );
    }
    text!(
        "Starting with {min_hp} HP, on the best route he drops to 1 at {place}. So {less} would kill him.",
        "走最优路线，带 {min_hp} 点到{place}只剩 1 点，所以带 {less} 点就会倒下。",
        place = names::place(tightest)
    )
}

pub fn replay_step(at: Position, hp: Hp, need: Hp) -> Text {
    let gap = (hp - need).abs();
    let verdict = match hp.cmp(&need) {
        std::cmp::Ordering::Less => {
            text!("{gap} short, so no route can save him", "差 {gap} 点，怎么走都救不了")
        }
        std::cmp::Ordering::Equal => Text::fixed("just enough", "刚好够用"),
        std::cmp::Ordering::Greater => text!("{gap} to spare", "多出 {gap} 点"),
    };
    text!(
        "He enters {place} with {hp} HP and needs {need}: {verdict}.",
        "他带着 {hp} 点进入{place}，这里需要 {need} 点：{verdict}。",
        place = names::place(at),
        verdict = verdict,
    )
}

pub fn inspecting(at: Position, need: Hp) -> Text {
    text!(
        "To enter {place}, he needs {need} HP.",
        "进入{place}需要 {need} 点。",
        place = names::place(at)
    )
}

/// It gives away neither the minimum nor the route.
pub fn share_line(daily: Daily, date: Date, result: &DailyResult, streak: usize) -> Text {
    let stars = names::stars(result.stars);
    let hints = result.hints.count();
    let s = plural(hints);
    let help = match hints {
        // A map's hints are not counted past the third, but its story shows them all.
        3.. if daily == Daily::Map => Text::fixed(", with hints", "，用了提示"),
        0 if result.unaided => Text::fixed(", in my head", "，纯心算"),
        0 => Text::default(),
        _ => text!(", {hints} hint{s}", "，提示 {hints} 次"),
    };
    let name = match daily {
        Daily::Dungeon => Text::fixed("Dungeon daily", "地下城每日一题"),
        Daily::Map => Text::fixed("Dungeon daily map", "地下城每日残图"),
    };
    // A result from version 1 of the save file has no story.
    let story = if result.story.is_empty() {
        String::new()
    } else {
        format!(" {}", harmless(&result.story))
    };
    text!(
        "{name} {date} {stars} streak {streak}{help}{story}",
        "{name} {date} {stars} 连续 {streak} 天{help}{story}",
        name = name,
        help = help
    )
}

pub fn without_the_potion(min_hp: Hp) -> Text {
    text!("Without the potion: {min_hp}", "不放药水：{min_hp}")
}

pub fn in_your_room(min_hp: Hp) -> Text {
    text!("In your room: {min_hp}", "放在你选的房间：{min_hp}")
}

/// Why the chosen room did nothing.
pub fn potion_wasted(is_on_a_best_route: bool) -> Text {
    if is_on_a_best_route {
        Text::fixed(
            "Your room comes too late: he has been down to 1 HP before it.",
            "你选的房间太靠后了：走到那里之前，他就已经跌到过 1 点。",
        )
    } else {
        Text::fixed(
            "Your room is on no best route, and opens no better one.",
            "你选的房间不在最优路线上，也打不通更好的路。",
        )
    }
}

pub fn potion_reason(best: &str, mends_a_best_route: bool) -> Text {
    if mends_a_best_route {
        text!("{best} is on a best route, and early enough.", "{best} 就在最优路线上，而且来得及。")
    } else {
        text!(
            "In {best} it opens a route that was not the best before.",
            "放在 {best}，能打通一条原本并非最优的路线。"
        )
    }
}
