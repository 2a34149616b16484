//! What stands beside and below the lesson's board.

use crate::dungeon::{Hp, Step};
use crate::lesson::code::Language;
use crate::lesson::scene::{Meaning, Way};
use crate::text::Text;

texts! {
    KNIGHT: "the knight", "骑士";
    PRINCESS: "the princess", "公主";
    DEMON: "a demon takes HP", "恶魔：扣除健康点数";
    POTION: "a potion gives HP", "药水：恢复健康点数";
    FIRST_MEANING: "A. From the start to here", "A. 从起点到这里";
    FIRST_DETAIL: "The least starting HP to get here.",
                  "活着走到这间房所需的最低初始点数。";
    SECOND_MEANING: "B. From here to the end", "B. 从这里到终点";
    SECOND_DETAIL: "The least HP to enter here and reach the princess.",
                   "进入这间房之前，为了救出公主所需的最低点数。";
    ROUTES: "routes", "路线条数";
    PLAIN_CALLS: "calls", "调用次数";
    CALLS_WITH_A_MEMO: "with a memo", "记忆化后";
    KEPT: " (kept)", "（被保留）";
    THROWN_AWAY: " (thrown away)", "（被丢掉）";
    ARRAY_KEY: "▼ still the row below  ● this row", "▼ 仍是下一行  ● 本行";
    FROM_THE_START: "From the start", "从起点正推";
    FROM_THE_PRINCESS: "From the princess back", "从终点倒推";
    UNARMED: "dp[0]: no sword", "dp[0]：无剑";
    ARMED: "dp[1]: with the sword", "dp[1]：有剑";
    PROVED: "proved", "已证明";
    THIS_ROUTE: "this route", "这条路线";
    ROUTE_KEPT: "route kept", "被保留的走法";
    ROUTE_LOST: "route thrown away", "被丢掉的走法";
    ONE_ROUTE: "one route", "一条路线";
    ANOTHER_ROUTE: "another route", "另一条路线";
}

pub fn meaning(meaning: Meaning) -> Text {
    match meaning {
        Meaning::HpAfter => Text::fixed("his HP after the room", "走过这间房后的点数"),
        Meaning::MostHp => Text::fixed("the most HP left (0 is dead)", "最多还剩几点（0 为倒下）"),
        Meaning::Total => Text::fixed("running total", "累计值"),
        Meaning::CostSoFar => Text::fixed("starting HP to get here", "走到这里所需的初始点数"),
        Meaning::Need => Text::fixed("least HP to enter", "进入所需的最低点数"),
        Meaning::BestTotal => Text::fixed("best, highest total so far", "best，到这里的最大总和"),
        Meaning::TimesCalled => Text::fixed("times called", "这间房被调用的次数"),
        Meaning::OrderOfReturn => Text::fixed("order of writing", "第几个被填好"),
        Meaning::NeedWithASword => Text::fixed("least HP with a sword", "有剑时所需点数"),
        Meaning::UnclampedNeed => Text::fixed("dp without max(1, …)", "去掉 max(1, …) 后的 dp"),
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

pub fn started_with(start: Hp) -> Text {
    text!("He started with {start}", "出发时有 {start} 点")
}

pub fn from(step: Step) -> Text {
    match step {
        Step::Down => Text::fixed("From above", "从上方来"),
        Step::Right => Text::fixed("From the left", "从左方来"),
    }
}

pub fn way(step: Step, fate: Text) -> Text {
    text!("{from}{fate}", "{from}{fate}", from = from(step), fate = fate)
}

pub fn needs(way: Way) -> Text {
    let (cost, left) = (way.arrival.cost, way.arrival.hp_left());
    let in_the_end = way.final_cost.map_or("?".into(), |cost| cost.to_string());
    text!(
        "  starts with {cost}, has {left} here\n  to finish, must start with {in_the_end}",
        "  带 {cost} 点出发，到这里剩 {left} 点\n  要走完全程，得带 {in_the_end} 点"
    )
}

pub fn totals(total: Hp, rest: Option<Hp>) -> Text {
    let in_the_end = rest.map_or("?".into(), |rest| (total + rest).to_string());
    text!(
        "  total {total} so far\n  total {in_the_end} in the end",
        "  到这里总和为 {total}\n  走完全程总和为 {in_the_end}"
    )
}

pub fn calls(calls: usize, repeats: usize) -> Text {
    text!("Calls: {calls}. Repeats (*): {repeats}", "调用 {calls} 次，重复（*）{repeats} 次")
}

pub fn probe(hp: Hp, is_enough: bool) -> Text {
    if is_enough {
        text!("✓ {hp} is enough", "✓ {hp} 点够用")
    } else {
        text!("× {hp} is too little", "× {hp} 点不够")
    }
}
