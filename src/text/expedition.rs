//! The expedition: the route that he plans, what a floor did to the run, and how it ended.

use super::{Text, kinds, plural};
use crate::dungeon::Hp;
use crate::game::expedition::{
    FIRST_RESERVE, FinishedFloor, Floor, KINGS_FLOOR, STEPS_BEFORE_THE_SWAP,
};
use crate::game::puzzle::Kind;
use crate::game::score::MOST_STARS;

texts! {
    NEW_RUN: "set out", "出发";
    ANOTHER_RUN: "new expedition", "再次远征";
    ENTER: "walk on", "往前走";
    GIVE_UP: "give up the run", "放弃远征";
    TASK: "Draw a route to the king that he survives.", "请画一条能活着走到魔王那里的路线。";
    HAS_SWAPPED: "The king has swapped the two rooms marked Δ. Check your route.",
        "魔王交换了标着 Δ 的两间房。请重新检查你的路线。";
    NOTHING_TO_SLAY: "To slay a demon, he needs his sword, and a route that you have drawn to it.",
        "要斩恶魔，得剑还在手里，并且把路线画到它那里。";
    DRAW_FIRST: "First draw where to go: right or down.", "请先画出要走的方向：向右还是向下。";
    NO_ROUTE_IS_LEFT: "As the castle stands, no route gets him past the king.",
        "照城堡现在的样子，哪条路都过不了魔王那一间了。";
    TRY_EACH_DEMON: "Press ⟦strike⟧ to try the sword on each demon of this route in turn.",
        "按 ⟦strike⟧ 可以换着试：斩这条路线上的哪只恶魔。";
    RUNS_OUT: "He would die on the route that you drew.", "照你画的路线走，他会倒下。";
    STARS_COST_HP: "Each star that you miss costs him 1 HP.", "每丢一颗星，扣 1 点。";
    WALKED: "walked", "已走的路";
    PLANNED: "planned", "计划的路";
    RESERVE_THERE: "his HP after it", "走过后剩的点数";
    HAS_A_PUZZLE: "a puzzle", "有题";
    TO_BE_SLAIN: "to be slain", "要斩的恶魔";
    END_THE_RUN: "End the run", "结束远征";
    KEEP_PLAYING: "Keep playing", "继续远征";
    GO_IN_ANYWAY: "Walk on anyway", "仍然往前走";
    GIVING_UP_THE_RUN: "This ends the expedition, and shows the best route through the castle.",
        "这样远征就结束了，随后会显示穿过城堡的最优路线。";
    SWAPPED: "swapped by the king", "被魔王交换的房间";
    WON: "The demon king is beaten!", "魔王被打败了！";
    ENDING: "His crown rolls down the stairs, the demons scatter, and the princess walks out into the morning.",
        "王冠滚下台阶，恶魔四散而逃，公主走进了晨光里。";
}

/// One sentence for each rule.
pub fn rules() -> [Text; 3] {
    [
        text!(
            "Cross the king's castle, right or down, on {FIRST_RESERVE} HP and with a sword that slays one demon, but not him.",
            "带着 {FIRST_RESERVE} 点和一把剑（能斩一只恶魔，斩不了魔王），向右或向下穿过魔王的城堡。"
        ),
        Text::fixed(
            "Each step is a floor, every second floor has a puzzle, and each star that you miss costs 1 HP.",
            "每走一步算一层，每两层有一道题，每丢一颗星扣 1 点。",
        ),
        text!(
            "After {STEPS_BEFORE_THE_SWAP} steps, the king swaps two rooms ahead of you.",
            "走完 {STEPS_BEFORE_THE_SWAP} 步，魔王会交换你前方的两间房。"
        ),
    ]
}

pub fn title(floor: u32) -> Text {
    text!("Expedition, floor {floor}", "远征：第 {floor} 层")
}

/// The title is short, so that the kind of puzzle fits beside it on a phone.
pub fn title_of_a_puzzle(floor: u32) -> Text {
    match floor {
        KINGS_FLOOR => Text::fixed("The king's puzzle", "魔王的题"),
        _ => text!("Floor {floor}", "远征第 {floor} 层"),
    }
}

pub fn passes_the_king(reserve: Hp) -> Text {
    text!(
        "This route gets him past the king, with {reserve} HP left.",
        "这条路线过得了魔王，最后还剩 {reserve} 点。"
    )
}

pub fn next_puzzle(kind: Kind) -> Text {
    text!("Next puzzle: {name}.", "下一道题：{name}。", name = kinds::name(kind))
}

pub fn may_slay(demon: Hp) -> Text {
    text!(
        "To use the sword on this {demon}, press ⟦strike⟧.",
        "想把剑用在这只 {demon} 上，就按 ⟦strike⟧。"
    )
}

/// Beside the title of a floor's puzzle, which can still win so many stars.
pub fn at_stake(floor: &Floor, stars: u8) -> Text {
    let (before, after) = (floor.reserve, floor.reserve_after(stars));
    if after == before {
        text!("{before} HP in the castle", "城堡里还有 {before} 点")
    } else {
        text!("{before} → {after} HP in the castle", "城堡里 {before} → {after} 点")
    }
}

pub fn giving_up(floor: &Floor) -> Text {
    if floor.reserve_after(0) == 0 {
        return Text::fixed("Giving up here ends the expedition.", "在这里认输，远征就结束了。");
    }
    text!(
        "Giving up wins no stars, so it costs him {MOST_STARS} HP.",
        "认输就没有星星，要扣 {MOST_STARS} 点。"
    )
}

/// What a floor's puzzle did to the run.
pub fn outcome(floor: &Floor, stars: u8) -> Text {
    let (before, after) = (floor.reserve, floor.reserve_after(stars));
    let missed = MOST_STARS.saturating_sub(stars);
    let s = plural(missed);
    if missed == 0 {
        return text!("In the castle he still has {before} HP.", "城堡里仍有 {before} 点。");
    }
    match after {
        0 => text!(
            "{missed} missed star{s} took his last HP. The run ends.",
            "丢了 {missed} 颗星，点数扣光了。远征结束。"
        ),
        _ => text!(
            "{missed} missed star{s}: {before} → {after} HP in the castle.",
            "丢了 {missed} 颗星，城堡里 {before} → {after} 点。"
        ),
    }
}

pub fn ended(floor: u32) -> Text {
    text!("The expedition ended on floor {floor}.", "远征止步于第 {floor} 层。")
}

/// Both numbers are HP at the castle's gate.
pub fn routes_compared((best, yours): (Hp, Hp)) -> Text {
    if yours == best {
        text!(
            "You kept to a best route, which needs {best} HP at the gate.",
            "你走的是最优路线，进城时只需要 {best} 点。"
        )
    } else {
        text!(
            "The best route needs {best} HP at the gate. Yours needs at least {yours}.",
            "走最优路线，进城时只需要 {best} 点；照你的走法，至少要 {yours} 点。"
        )
    }
}

pub fn stars(journey: &[FinishedFloor]) -> Text {
    let stars: usize = journey.iter().map(|visit| usize::from(visit.stars)).sum();
    let all = journey.len() * usize::from(MOST_STARS);
    text!("★ {stars}/{all} in the puzzles", "题目得星：★ {stars}/{all}")
}
