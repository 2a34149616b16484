//! The expedition: the choice of the next floor, what a floor did to the run, and how it ended.

use super::{Text, kinds, names, plural};
use crate::dungeon::{Hp, Step};
use crate::game::expedition::{
    CASTLES_MINIMUM, Expedition, FIRST_KINGS_FLOOR, FIRST_RESERVE, FLOORS_BETWEEN_KINGS, Floor,
    HP_FOR_A_STAR, LAST_FLOOR_BEFORE_THE_SWAP, STARS_TO_BEAT_THE_KING, Stage, Visit, WrongTurn,
    cost_of_missed_stars, is_a_kings_floor,
};
use crate::game::puzzle::Kind;
use crate::game::score::MOST_STARS;

texts! {
    GO_DEEPER: "go deeper", "继续深入";
    RETIRE: "go home", "回家";
    NEW_RUN: "set out", "出发";
    ANOTHER_RUN: "new expedition", "再次远征";
    ENTER: "go in", "进入";
    GIVE_UP: "give up the run", "放弃远征";
    HAS_SWAPPED: "The king has swapped the two squares marked Δ. Check your route.",
        "魔王交换了标着 Δ 的两个格子。请重新检查你的路线。";
    CHOOSE_FIRST: "First choose a way: right or down.", "请先选择方向：向右还是向下。";
    FATAL: "Your reserve is too small for that floor, so going in ends the run.",
        "你的储备不够闯那一层，一进去远征就结束了。";
    GO_IN_ANYWAY: "Go in anyway", "还是进去";
    GIVING_UP_THE_RUN: "This ends the expedition, and shows the best route through the castle.",
        "这样远征就结束了，随后会显示穿过城堡的最优路线。";
    SWAPPED: "swapped by the king", "被魔王交换的格子";
    WON: "The demon king is beaten!", "魔王被打败了！";
}

pub fn rules() -> Text {
    let stars = names::stars(STARS_TO_BEAT_THE_KING);
    text!(
        "The demon king's castle is a dungeon too. You cross it from the top left, only right or down, \
         with a reserve of {FIRST_RESERVE} HP. Each square adds its number to the reserve, and at 0 the run ends. \
         There is always a way through, but looking just a few squares ahead seldom finds it. \
         After floor {LAST_FLOOR_BEFORE_THE_SWAP} the king swaps two squares, and you must think again.\n\n\
         Each square is a floor with a puzzle, and each star that you miss there costs {HP_FOR_A_STAR} HP. \
         You have a sword, which can slay one demon of the castle, but not the king. \
         He waits on floor {FIRST_KINGS_FLOOR}, and {stars} in his puzzle beats him.",
        "魔王的城堡本身也是一座地下城。你带着 {FIRST_RESERVE} 点储备从左上角出发，只能向右或向下。\
         每走进一格，储备就加上格里的数；降到 0，远征就结束。路一定有，但只看眼前几格多半找不到。\
         第 {LAST_FLOOR_BEFORE_THE_SWAP} 层之后，魔王会交换两个格子，你得重新规划。\n\n\
         每一格就是一层，里面有一道题，每少得一颗星扣 {HP_FOR_A_STAR} 点储备。\
         你有一把剑，可以斩杀城堡里的一只恶魔，但斩不了魔王。魔王守在第 {FIRST_KINGS_FLOOR} 层，在他那道题拿到 {stars} 就能打败他。"
    )
}

pub fn title(floor: u32) -> Text {
    text!("Expedition, floor {floor}", "远征：第 {floor} 层")
}

/// It is short, so that the kind of puzzle fits beside it on a phone.
pub fn title_of_a_puzzle(floor: u32) -> Text {
    match is_a_kings_floor(floor) {
        true => Text::fixed("The demon king's floor", "魔王所在的一层"),
        false => text!("Floor {floor}", "远征第 {floor} 层"),
    }
}

/// What there is to think about before this floor.
pub fn task(floor: u32) -> Text {
    let plan = Text::fixed(
        "Plan a route to the king. Each square adds its number to your reserve, and at 0 the run ends.",
        "请规划一条通往魔王的路线。每走进一格，储备就加上格里的数；降到 0，远征就结束。",
    );
    let warning = text!(
        "After floor {LAST_FLOOR_BEFORE_THE_SWAP}, he will swap two squares.",
        "第 {LAST_FLOOR_BEFORE_THE_SWAP} 层之后，他会交换两个格子。"
    );
    match floor {
        ..=LAST_FLOOR_BEFORE_THE_SWAP => Text::prose([plan, warning]),
        _ => plan,
    }
}

pub fn reserve(reserve: Hp) -> Text {
    text!("Your reserve: {reserve} HP", "你的储备：{reserve} 点")
}

/// An entry of the menu of ways on: its label, and what it does to the reserve.
pub fn way_on(step: Step, before: Hp, gain: Hp) -> [Text; 2] {
    let after = before.saturating_add(gain);
    let label = text!("Go {way}", "{way}走", way = names::direction(step));
    [label, Text::same(format!("{before} → {after}"))]
}

pub fn puzzle_there(kind: Kind, is_harder: bool) -> Text {
    let name = kinds::name(kind);
    match is_harder {
        true => text!(
            "That floor's puzzle is \"{name}\". A potion makes it harder.",
            "那一层的题是“{name}”。有药水的楼层，题会难一些。",
            name = name
        ),
        false => text!("That floor's puzzle is \"{name}\".", "那一层的题是“{name}”。", name = name),
    }
}

pub fn may_slay(demon: Hp) -> Text {
    text!(
        "Or press ⟦strike⟧ to go in and slay this {demon}. That uses up a sword.",
        "也可以按 ⟦strike⟧ 进去并斩杀这只 {demon}，这会用掉一把剑。"
    )
}

pub fn stars_on_floor(floor: u32) -> Text {
    let stars = names::stars(STARS_TO_BEAT_THE_KING);
    match is_a_kings_floor(floor) {
        true => text!(
            "It takes {stars} or better to beat the king. With less, the run ends.",
            "拿到 {stars} 或以上才能打败魔王，否则远征就结束。"
        ),
        false => text!(
            "Each star that you miss takes {HP_FOR_A_STAR} HP from your reserve.",
            "每少得一颗星，储备扣 {HP_FOR_A_STAR} 点。"
        ),
    }
}

/// Beside the title of a floor's puzzle, which can still win so many stars.
pub fn at_stake(floor: &Floor, stars: u8) -> Text {
    let (reserve, cost) = (floor.reserve, cost_of_missed_stars(stars));
    let needed = names::stars(STARS_TO_BEAT_THE_KING);
    match cost {
        _ if floor.is_the_kings() => text!("{needed} beats him", "{needed} 即可打败他"),
        0 => text!("reserve {reserve} HP", "储备 {reserve} 点"),
        _ => text!("reserve {reserve}, -{cost} for lost stars", "储备 {reserve} 点，丢星扣 {cost}"),
    }
}

pub fn giving_up(floor: &Floor) -> Text {
    let cost = cost_of_missed_stars(0);
    if floor.is_the_kings() || floor.reserve <= cost {
        return Text::fixed("Giving up here ends the expedition.", "在这里认输，远征就结束了。");
    }
    text!(
        "Giving up wins no stars, so it takes {cost} HP from your reserve.",
        "认输就没有星星，储备要扣 {cost} 点。"
    )
}

/// What a floor's puzzle did to the run.
pub fn outcome(floor: &Floor, stars: u8) -> Text {
    let (before, cost) = (floor.reserve, cost_of_missed_stars(stars));
    let (missed, after) = (MOST_STARS.saturating_sub(stars), before.saturating_sub(cost));
    let s = plural(missed);
    match after {
        _ if floor.is_the_kings() && stars >= STARS_TO_BEAT_THE_KING => WON,
        _ if floor.is_the_kings() => {
            Text::fixed("The demon king wins. The run ends.", "魔王获胜，远征结束。")
        }
        _ if missed == 0 => text!("Your reserve stays at {before} HP.", "储备仍是 {before} 点。"),
        ..=0 => text!(
            "{missed} missed star{s} took the last of your reserve. The run ends.",
            "少了 {missed} 颗星，储备扣光了。远征结束。"
        ),
        _ => text!(
            "Reserve: {before} → {after}, for {missed} missed star{s}.",
            "少了 {missed} 颗星，储备 {before} → {after}。"
        ),
    }
}

pub fn ended(run: &Expedition, journey: &[Visit]) -> Text {
    let has_beaten_him = journey.iter().any(|visit| visit.floor == FIRST_KINGS_FLOOR);
    let floor = run.floor;
    match run.stage {
        Stage::Won => WON,
        Stage::Retired => text!(
            "You came home from floor {floor} with the king's crown.",
            "你从第 {floor} 层带着魔王的王冠凯旋。"
        ),
        _ if floor > FIRST_KINGS_FLOOR && has_beaten_him => text!(
            "You beat the king, and went on to floor {floor}.",
            "你打败了魔王，一直深入到第 {floor} 层。"
        ),
        _ => text!("The expedition ended on floor {floor}.", "远征止步于第 {floor} 层。"),
    }
}

/// Both numbers are reserves at the castle's gate.
pub fn routes_compared(best: Hp, yours: Hp) -> Text {
    match yours == best {
        true => text!(
            "You kept to a best route, which needs a reserve of {best} at the start.",
            "你走的是最优路线，出发时只需要 {best} 点储备。"
        ),
        false => text!(
            "The best route needs a reserve of {best} at the start. One that begins like yours needs {yours}.",
            "最优路线出发时只需要 {best} 点储备；照你的走法，至少要 {yours} 点。"
        ),
    }
}

pub fn wrong_turn(WrongTurn { floor, taken, better }: WrongTurn) -> Text {
    let advice = match better.slays {
        _ if better.step != taken.step => {
            text!("you should have gone {way}", "应该{way}走", way = names::direction(better.step))
        }
        true => Text::fixed("you should have used the sword", "应该挥剑"),
        false => Text::fixed("you should have kept the sword", "应该把剑留着"),
    };
    text!(
        "Your first slip was on floor {floor}, where {advice}.",
        "第一次失误在第 {floor} 层，当时{advice}。",
        advice = advice
    )
}

pub fn lost_to_stars(hp: Hp) -> Text {
    text!("Missed stars cost you {hp} HP on the way.", "一路上因为丢星扣了 {hp} 点。")
}

pub fn deeper_or_home() -> Text {
    text!(
        "Your win is recorded. Go home, or go deeper: {FLOORS_BETWEEN_KINGS} harder floors, with {CASTLES_MINIMUM} more HP and a new sword.",
        "这场胜利已经记下。可以就此回家，也可以再闯 {FLOORS_BETWEEN_KINGS} 层更难的，储备再加 {CASTLES_MINIMUM} 点，另得一把剑。"
    )
}

pub fn totals(journey: &[Visit], deepest: u32) -> Text {
    let stars: usize = journey.iter().map(|visit| usize::from(visit.stars)).sum();
    let all = journey.len() * usize::from(MOST_STARS);
    text!(
        "★ {stars}/{all}. Deepest floor ever: {deepest}",
        "★ {stars}/{all}。最深纪录：第 {deepest} 层"
    )
}
