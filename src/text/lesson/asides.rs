//! What stands beside and below the lesson's board.

pub use super::going_forward::route_count;
use crate::dungeon::{Hp, Step};
use crate::lesson::code::Language;
use crate::lesson::scene::{Meaning, Way};
use crate::solve::search::Probe;
use crate::text::Text;

texts! {
    KNIGHT: "the knight", "骑士";
    PRINCESS: "the princess", "公主";
    DEMON: "a demon takes HP", "恶魔：扣除健康点数";
    POTION: "a potion gives HP", "药水：恢复健康点数";
    FIRST_MEANING: "A. From the start to here", "A. 从起点到这里";
    FIRST_DETAIL: "The least starting HP that gets him this far.",
                  "活着走到这间房所需的最低初始点数。";
    SECOND_MEANING: "B. From here to the end", "B. 从这里到终点";
    SECOND_DETAIL: "The least HP on entering that gets him to the princess.",
                   "进入这间房之前，为了救出公主所需的最低点数。";
    ROUTES: "Number of routes", "路线条数";
    SWITCH_LANGUAGE: "c switches language", "按 c 切换语言";
    THIS_ROW: "this row", "本行";
    ROW_BELOW: "still the row below", "仍是下一行";
}

pub const RECURRENCE: [&str; 4] =
    ["x + room ≥ next", "x = next - room", "next = min(down, right)", "x = max(1, next - room)"];

pub fn meaning(meaning: Meaning) -> Text {
    match meaning {
        Meaning::HpAfter => {
            Text::fixed("Lower number: his HP after the room", "下方的数：走过这间房后的点数")
        }
        Meaning::MostHp => Text::fixed(
            "Lower number: the most HP he can have left; 0 is dead",
            "下方的数：最多能剩多少点，0 表示已倒下",
        ),
        Meaning::Total => {
            Text::fixed("Lower number: the rooms so far, added up", "下方的数：到这里的累计值")
        }
        Meaning::CostSoFar => Text::fixed(
            "Lower number: the starting HP that gets this far",
            "下方的数：走到这里所需的初始点数",
        ),
        Meaning::Need => Text::fixed(
            "Lower number: dp, the HP needed before entering",
            "下方的数：dp，即进入前所需的点数",
        ),
        Meaning::UnclampedNeed => {
            Text::fixed("Lower number: dp without max(1, …)", "下方的数：去掉 max(1, …) 后的 dp")
        }
    }
}

pub fn language(language: Language) -> Text {
    match language {
        Language::Pseudocode => Text::fixed("Pseudocode", "伪代码"),
        Language::Python => Text::same("Python"),
        Language::Cpp => Text::same("C++"),
        Language::Java => Text::same("Java"),
        Language::Rust => Text::same("Rust"),
    }
}

pub fn way_in(way: Way, was_kept: bool) -> Text {
    let from = if way.step == Step::Down {
        Text::fixed("From above", "从上方来")
    } else {
        Text::fixed("From the left", "从左方来")
    };
    let fate = if was_kept {
        Text::fixed("kept", "被保留")
    } else {
        Text::fixed("thrown away", "被丢掉")
    };
    text!("{from} ({fate})", "{from}（{fate}）", from = from, fate = fate)
}

pub fn way_so_far(way: Way) -> Text {
    let cost = way.arrival.cost;
    let left = way.arrival.hp_left();
    text!("  needs {cost} so far, has {left} left", "  到这里需要 {cost} 点，还剩 {left} 点")
}

pub fn way_in_the_end(cost: Option<Hp>) -> Text {
    let cost = cost.map_or("?".into(), |cost| cost.to_string());
    text!("  needs {cost} in the end", "  走完全程需要 {cost} 点")
}

pub fn probe(Probe { low, high, hp, survives }: Probe) -> Text {
    let outcome = if survives {
        Text::fixed("enough", "够用")
    } else {
        Text::fixed("too little", "不够")
    };
    text!("{low}..{high}: {hp} is {outcome}", "{low}..{high}：{hp} 点{outcome}", outcome = outcome)
}

pub fn started_with(hp: Hp) -> Text {
    text!("He started with {hp}", "出发时有 {hp} 点")
}
