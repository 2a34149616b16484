//! The expedition: the route that he plans, what a floor did to the run, and how it ended.

use super::{Text, kinds, names, plural};
use crate::dungeon::Hp;
use crate::game::expedition::{
    CASTLES_MINIMUM, Expedition, FIRST_KINGS_FLOOR, FIRST_RESERVE, FLOORS_BETWEEN_KINGS, Floor,
    HP_FOR_A_KINGS_STAR, HP_FOR_A_STAR, LAST_FLOOR_BEFORE_THE_SWAP, Stage, Stakes, Visit,
    WrongTurn, cost_of_missed_stars, is_a_kings_floor, stars_to_beat_the_king,
};
use crate::game::puzzle::Kind;
use crate::game::score::MOST_STARS;

texts! {
    GO_DEEPER: "go deeper", "继续深入";
    RETIRE: "go home", "收兵";
    NEW_RUN: "set out", "出发";
    ANOTHER_RUN: "new expedition", "再次远征";
    ENTER: "go in", "进入下一层";
    GIVE_UP: "give up the run", "放弃远征";
    HAS_SWAPPED: "The king has swapped the two squares marked Δ. Check your route.",
        "魔王交换了标着 Δ 的两个格子。请重新检查你的路线。";
    DRAW_FIRST: "First draw where to go: right or down.", "请先画出要走的方向：向右还是向下。";
    NO_ROUTE_IS_LEFT: "As the castle stands, no route gets you past the king.",
        "照城堡现在的样子，哪条路都过不了魔王那一格了。";
    TRY_EACH_DEMON: "Press ⟦strike⟧ to try the sword on each demon of this route in turn.",
        "按 ⟦strike⟧ 可以换着试：斩这条路线上的哪只恶魔。";
    HARDER_AFTER_WINS: "You have beaten the king before, so the puzzles are harder than on your first expedition.",
        "你打败过魔王，所以题目比第一次远征时更难。";
    WALKED: "walked", "已走的路";
    PLANNED: "planned", "计划的路";
    RESERVE_THERE: "reserve after it", "走过后的储备";
    TO_BE_SLAIN: "to be slain", "要斩的恶魔";
    END_THE_RUN: "End the run", "结束远征";
    KEEP_PLAYING: "Keep playing", "继续远征";
    GO_IN_ANYWAY: "Go in anyway", "仍然进入";
    GIVING_UP_THE_RUN: "This ends the expedition, and shows the best route through the castle.",
        "这样远征就结束了，随后会显示穿过城堡的最优路线。";
    SWAPPED: "swapped by the king", "被魔王交换的格子";
    WON: "The demon king is beaten!", "魔王被打败了！";
}

pub fn rules() -> Text {
    text!(
        "The demon king's castle is a dungeon too. You cross it from the top left, only right or down, \
         with a reserve of {FIRST_RESERVE} HP. Each square adds its number to the reserve, and at 0 the run ends. \
         Your sword turns one demon's square into 0, but not the king's. \
         After floor {LAST_FLOOR_BEFORE_THE_SWAP} the king swaps two squares, and you must think again.\n\n\
         Each square is a floor with a puzzle for three stars. Each star that you miss costs {HP_FOR_A_STAR} HP of your reserve, \
         which you can win back in a harder puzzle. \
         The king is on floor {FIRST_KINGS_FLOOR}. Survive his square, then solve his puzzle. \
         In that one, a missed star costs {HP_FOR_A_KINGS_STAR} HP, and if you miss two, or cannot pay, you lose.",
        "魔王的城堡本身也是一座地下城。你带着 {FIRST_RESERVE} 点储备从左上角出发，只能向右或向下。\
         每走进一格，储备就加上格里的数；降到 0，远征就结束。你的剑能把一只恶魔所在的格子变成 0，但对魔王无效。\
         第 {LAST_FLOOR_BEFORE_THE_SWAP} 层之后，魔王会交换两个格子，你得重新规划。\n\n\
         每走一格算一层，每层有一道题，满分三颗星。每丢一颗星，储备扣 {HP_FOR_A_STAR} 点，之后可以做更难的题赢回来。\
         魔王守在第 {FIRST_KINGS_FLOOR} 层：先扛过他那一格，再解他的题。这道题丢一颗星扣 {HP_FOR_A_KINGS_STAR} 点，丢两颗或者储备不够扣就输了。"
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
        "Draw a route to the king. Each square adds its number to your reserve, and at 0 the run ends.",
        "请画一条通往魔王的路线。每走进一格，储备就加上格里的数；降到 0，远征就结束。",
    );
    let warning = text!(
        "After floor {LAST_FLOOR_BEFORE_THE_SWAP}, the king will swap two squares.",
        "第 {LAST_FLOOR_BEFORE_THE_SWAP} 层之后，魔王会交换两个格子。"
    );
    match floor {
        ..=LAST_FLOOR_BEFORE_THE_SWAP => Text::prose([plan, warning]),
        _ => plan,
    }
}

pub fn reserve(reserve: Hp) -> Text {
    text!("Your reserve: {reserve} HP", "你的储备：{reserve} 点")
}

pub fn to_spare(spare: Hp) -> Text {
    match spare {
        0 => Text::fixed(
            "Even the best route leaves no HP to spare.",
            "即使走最优路线，储备也没有富余了。",
        ),
        _ => text!(
            "The best route leaves {spare} HP to spare for missed stars.",
            "走最优路线的话，储备有 {spare} 点富余，经得起丢 {spare} 颗星。"
        ),
    }
}

pub fn must_win_back(hp: Hp) -> Text {
    text!(
        "To get past the king, you must win back {hp} HP in harder puzzles.",
        "要过魔王那一格，你得做更难的题，赢回 {hp} 点。"
    )
}

pub fn offer(run: &Expedition) -> Text {
    let (lost, prize) = (run.lost_to_stars, run.prize_on_offer());
    text!(
        "Missed stars have cost you {lost} HP. You may take a harder puzzle on this floor: ★★★ in it wins back {prize} HP. \
         In either puzzle, each star that you miss costs {HP_FOR_A_STAR} HP.",
        "你已经因为丢星扣了 {lost} 点储备。这一层可以改做一道更难的题，拿到 ★★★ 就赢回 {prize} 点。\
         不管做哪道，每丢一颗星都扣 {HP_FOR_A_STAR} 点。"
    )
}

pub fn puzzle(stakes: Stakes, kind: Kind) -> Text {
    let name = kinds::name(kind);
    match stakes {
        Stakes::Usual => text!("The usual puzzle: {name}", "平常的题：{name}", name = name),
        Stakes::ForAPrize => text!("A harder puzzle: {name}", "更难的题：{name}", name = name),
    }
}

pub fn passes_the_king(reserve: Hp) -> Text {
    let stars = names::stars(stars_to_beat_the_king(reserve));
    text!(
        "Your route leaves {reserve} HP after the king's square. Then you need {stars} in his puzzle.",
        "照你画的路线，过了魔王那一格还剩 {reserve} 点，魔王的题要拿到 {stars} 才算赢。"
    )
}

pub fn runs_out(floor: u32) -> Text {
    text!(
        "On the route that you drew, your reserve runs out on floor {floor}.",
        "照你画的路线走，储备会在第 {floor} 层耗尽。"
    )
}

/// `square` is the number in the first square of the drawn route.
pub fn next_puzzle(kind: Kind, square: Hp) -> Text {
    let name = kinds::name(kind);
    match square > 0 {
        true => text!(
            "Next puzzle: \"{name}\". It is harder, because your next square is a potion, +{square}.",
            "下一道题：{name}。下一格是 +{square} 的药水，所以题会难一些。",
            name = name
        ),
        false => text!("Next puzzle: \"{name}\".", "下一道题：{name}。", name = name),
    }
}

pub fn may_slay(demon: Hp) -> Text {
    text!(
        "To use the sword on this {demon}, press ⟦strike⟧.",
        "想把剑用在这只 {demon} 上，就按 ⟦strike⟧。"
    )
}

/// For a knight who has this reserve once he is on the floor.
pub fn stars_on_floor(floor: u32, reserve: Hp) -> Text {
    let stars = names::stars(stars_to_beat_the_king(reserve));
    match is_a_kings_floor(floor) {
        true => text!("You need {stars} to beat the king.", "要拿到 {stars} 才能打败魔王。"),
        false => text!(
            "Each star that you miss takes {HP_FOR_A_STAR} HP from your reserve.",
            "每少得一颗星，储备扣 {HP_FOR_A_STAR} 点。"
        ),
    }
}

/// Beside the title of a floor's puzzle, which can still win so many stars.
pub fn at_stake(floor: &Floor, stars: u8) -> Text {
    let (before, after) = (floor.reserve, floor.reserve_after(stars));
    let needed = names::stars(stars_to_beat_the_king(before));
    match after {
        0 => Text::fixed("too many stars lost", "丢星太多，储备不够扣"),
        _ if floor.is_the_kings() => text!("{needed} beats the king", "拿到 {needed} 才算赢"),
        _ if after > before => text!(
            "★★★ wins back {prize} HP",
            "★★★ 赢回 {prize} 点",
            prize = Text::same(floor.prize)
        ),
        _ if after == before => text!("reserve {before} HP", "储备 {before} 点"),
        _ => text!("reserve {before} → {after} for lost stars", "已丢星，储备 {before} → {after}"),
    }
}

pub fn giving_up(floor: &Floor) -> Text {
    let cost = cost_of_missed_stars(0);
    if floor.reserve_after(0) == 0 {
        return Text::fixed("Giving up here ends the expedition.", "在这里认输，远征就结束了。");
    }
    text!(
        "Giving up wins no stars, so it takes {cost} HP from your reserve.",
        "认输就没有星星，储备要扣 {cost} 点。"
    )
}

/// What a floor's puzzle did to the run.
pub fn outcome(floor: &Floor, stars: u8) -> Text {
    let (before, after) = (floor.reserve, floor.reserve_after(stars));
    let missed = MOST_STARS.saturating_sub(stars);
    let s = plural(missed);
    match after {
        1.. if floor.is_the_kings() => WON,
        _ if floor.is_the_kings() => {
            Text::fixed("The demon king wins. The run ends.", "魔王获胜，远征结束。")
        }
        _ if after > before => text!(
            "You have won HP back. Reserve: {before} → {after}.",
            "你赢回了储备：{before} → {after}。"
        ),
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
            "你一直闯到第 {floor} 层，带着魔王的王冠凯旋了。"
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
            "You kept to a best route, which needs a reserve of {best} at this castle's gate.",
            "你走的是最优路线，进这座城堡时只需要 {best} 点储备。"
        ),
        false => text!(
            "The best route needs a reserve of {best} at this castle's gate. Yours needs at least {yours}.",
            "走最优路线，进这座城堡时只需要 {best} 点储备；照你的走法，至少要 {yours} 点。"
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
    text!(
        "Missed stars cost you {hp} HP that you did not win back.",
        "因为丢星扣掉、没赢回来的储备有 {hp} 点。"
    )
}

pub fn deeper_or_home() -> Text {
    text!(
        "Your win stays, whatever happens. Go home, or go deeper: {FLOORS_BETWEEN_KINGS} harder floors, with {CASTLES_MINIMUM} more HP and a new sword.",
        "不管接下来怎样，这一次都算你赢。可以就此收兵，也可以再闯更难的 {FLOORS_BETWEEN_KINGS} 层，储备再加 {CASTLES_MINIMUM} 点，另得一把剑。"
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
