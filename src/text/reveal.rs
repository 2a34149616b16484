//! What a round taught.

use jiff::civil::Date;

use super::{Text, harmless, names, plural};
use crate::dungeon::{Hp, Position};
use crate::game::calendar::DailyResult;
use crate::game::daily::Daily;
use crate::game::progress::ROUNDS_TO_FORGET;
use crate::game::review::{Misstep, WalkReview};
use crate::solve::Shortcut;

texts! {
    HELP: "A room's bottom number is the least HP with which he can enter it and still reach the \
           princess. These are worked out from her room backwards. Choose any room to see its sum.\n\
           On your notes, ✓ is right, ≠ is a mistake, and ~ is wrong only because of an earlier \
           mistake. Press ⟦switch-needs⟧ to see what you wrote.",
          "房间里下面的数表示：要从这间房走到公主身边，进入时最少得有多少点。\
           这些数都是从终点倒推出来的。选中任意一间房，可以看到它是怎么算的。\n\
           你的笔记中，✓ 是对的，≠ 是算错了，~ 是受了前面错误的连累。按 ⟦switch-needs⟧ 可以再看自己记的数。";
    RESCUED: "Rescued", "营救成功";
    FALLEN: "Fallen", "骑士倒下了";
    THE_ANSWER: "The answer", "答案";
    UNAIDED: "in your head", "纯心算";
    PERFECT: "Perfect: not one HP wasted.", "完美：一点也没有浪费。";
    PRACTISED: "That route works. Practice wins no stars.", "这样走就对了。练习不得星星。";
    PRACTISED_A_LEVEL: "That route works. Practice wins no stars: press ⟦retry⟧ to try again.",
                       "这样走就对了。练习不得星星，想争星请按 ⟦retry⟧。";
    YOURS: "yours", "你的路线";
    YOU_GUESSED: "You guessed", "你猜的是";
    YOUR_ROUTE_NEEDS: "Your route needs", "你的路线需要";
    WITHOUT_THE_POTION: "Without the potion", "不放药水";
    IN_YOUR_ROOM: "In your room", "放在你选的房间";
    BEST_PLACE: "The best place", "最佳位置";
    IT_HELPED: "It helped", "有些帮助";
    WASTED: "Wasted", "白白浪费";
    BEST_WITH_POTION: "best with the potion", "放药水后的最优路线";
}

/// `steps` is how many are shown, if that is not all of them.
pub fn curve_title(start: Hp, your_start: Hp, steps: Option<usize>) -> Text {
    let title = if your_start == start {
        text!("His HP, starting with {start}", "带 {start} 点出发，一路的点数")
    } else {
        text!("His HP, from {start} and from {your_start}", "带 {start} 点和带 {your_start} 点出发")
    };
    let Some(steps) = steps else { return title };
    text!("{title} (first {steps} steps)", "{title}（前 {steps} 步）", title = title)
}

pub fn typed_back() -> Text {
    text!(
        "You had seen the answer. For ★★★, come back after {ROUNDS_TO_FORGET} other rounds.",
        "你刚看过答案。想拿 ★★★，玩 {ROUNDS_TO_FORGET} 局别的再回来。"
    )
}

pub fn dies_starting_at(hp: Hp) -> Text {
    text!("dies starting at {hp}", "带 {hp} 点会倒下")
}

pub fn died_starting_at(hp: Hp) -> Text {
    text!("died starting at {hp}", "带 {hp} 点倒在这里")
}

pub fn too_low(review: WalkReview) -> Option<Text> {
    let short = review.min_hp - review.start_hp;
    let sentence = if review.is_whole && review.steps > 0 && review.misstep.is_none() {
        text!(
            "Your route was right, but the guess was {short} too low.",
            "路线是对的，只是少带了 {short} 点。"
        )
    } else {
        text!("The guess was {short} too low for any route.", "少带了 {short} 点，走哪条路都不够。")
    };
    if review.was_hopeless() { Some(sentence) } else { None }
}

pub fn too_high(review: WalkReview) -> Option<Text> {
    let spare = review.lost_to_guess();
    let sentence =
        text!("The guess was {spare} more than your route needs.", "走这条路线多带了 {spare} 点。");
    if spare > 0 && review.rescued { Some(sentence) } else { None }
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

pub fn misstep(Misstep { from, taken, taken_needs, other_needs }: Misstep) -> Text {
    let number = from.steps_from_start() + 1;
    text!(
        "Step {number} went wrong: {wrong} needs {taken_needs} HP, {better} only {other_needs}.",
        "第 {number} 步走亏了：{wrong}需要 {taken_needs} 点，{better}只要 {other_needs} 点。",
        wrong = names::direction(taken),
        better = names::direction(taken.other()),
    )
}

pub fn trap(trap: Shortcut) -> Text {
    match trap {
        Shortcut::Greedy => Text::fixed(
            "The better next room each time led to a worse route.",
            "每一步都挑眼前更好的房间，却走上了更糟的路。",
        ),
        Shortcut::Richest => Text::fixed(
            "Your route adds up highest, but falls lower on the way.",
            "你的路线总和最大，中途却跌得更低。",
        ),
        Shortcut::Forward => Text::fixed(
            "Your route needs less at first, but more in the end.",
            "你的路线起初更省，到头来却需要更多。",
        ),
    }
}

pub fn name_of_the_trap(trap: Shortcut) -> Text {
    text!("This trap has a name: {name}.", "这个陷阱叫作“{name}”。", name = names::shortcut(trap))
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
        "The best route drops to 1 at {place}, so {less} would kill him.",
        "走最优路线，带 {min_hp} 点到{place}只剩 1 点，所以带 {less} 点就会倒下。",
        place = names::place(tightest)
    )
}

pub fn after_steps(steps: usize) -> Text {
    match steps {
        0 => Text::fixed("After the first room", "走完第一间"),
        _ => text!("After step {steps}", "走完第 {steps} 步"),
    }
}

pub fn hp_on(route: Text, hp: Hp) -> Text {
    text!("{route}: {hp} HP", "{route}：{hp} 点", route = route)
}

pub fn inspecting(at: Position, need: Hp) -> Text {
    text!(
        "To enter {place}, he needs {need} HP.",
        "进入{place}需要 {need} 点。",
        place = names::place(at)
    )
}

/// The line gives away neither the minimum nor the route.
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
