//! The expedition: its doors, its accounts, and how a run ended.

use super::{Text, names, plural};
use crate::dungeon::Hp;
use crate::game::expedition::{
    Danger, Expedition, FULL_RESERVE, HINT_COST, KINGS_FLOOR, KINGS_MINIMUM, MOST_SWORDS_CARRIED,
    Reward, STARS_FOR_A_REWARD, Stage, Visit,
};
use crate::game::recipe::Coded;
use crate::game::score::{MOST_STARS, Score};

texts! {
    COLUMNS: "   Floor              Stars Reserve", "   楼层               星星  储备";
    KING: "The demon king", "魔王";
    GO_DEEPER: "go deeper", "继续深入";
    RETIRE: "go home", "凯旋";
    NEW_RUN: "set out", "出发";
    ENTER: "go in", "进入";
    WON: "The demon king is beaten.", "魔王被打败了！";
    DEEPER_OR_HOME: "The stairs go on down, and he returns every sixth floor.", "楼梯还在向下延伸，每隔六层他都会卷土重来。";
}

pub fn rules() -> Text {
    let stars = names::stars(STARS_FOR_A_REWARD);
    text!(
        "{KINGS_FLOOR} floors, on one reserve of {FULL_RESERVE} HP. Before each, choose a door.\n\
         The reserve pays for each HP that you waste, up to the door's danger. A fall costs all of that, and a hint {HINT_COST}. \
         Win {stars} to get the door's reward.\n\
         You can carry {MOST_SWORDS_CARRIED} swords. Spend one in a guess, and the HP that it saves goes to the reserve. \
         Or keep it for the king, whose floor you must walk on what is left.\n\
         Leave whenever you like, but a guess once made stands.",
        "{KINGS_FLOOR} 层，只靠 {FULL_RESERVE} 点储备。每层之前，先选一扇门。\n\
         每浪费 1 点就从储备里扣 1 点，最多扣到这扇门的危险值；倒下扣满，每条提示扣 {HINT_COST} 点。\
         得到 {stars} 就能拿到门后的奖励。\n\
         最多可带 {MOST_SWORDS_CARRIED} 把剑。在先猜后走的楼层挥剑，省下的点数归入储备；\
         也可以留给魔王，因为他那一层只能靠剩下的储备去闯。\n\
         随时可以离开，但猜过的数不能反悔。"
    )
}

pub fn danger(danger: Danger) -> Text {
    let signs = match danger {
        Danger::Low => "◆◇◇",
        Danger::Middling => "◆◆◇",
        Danger::High => "◆◆◆",
    };
    let cost = danger.cost();
    text!("{signs} risk {cost} HP", "{signs} 最多损失 {cost} 点")
}

pub fn on_offer(reward: Reward) -> Text {
    let stars = names::stars(STARS_FOR_A_REWARD);
    text!("{stars} wins {reward}", "{stars} 可得{reward}", reward = prize(reward))
}

fn prize(reward: Reward) -> Text {
    match reward {
        Reward::Hp(hp) => text!("{hp} HP", " {hp} 点储备"),
        Reward::Sword => Text::fixed("a sword ‡", "一把剑 ‡"),
    }
}

pub fn about_the_king(reserve: Hp) -> Text {
    let (least, most) = KINGS_MINIMUM.into_inner();
    text!(
        "His floor needs {least} to {most} HP with no sword. You can bring at most your reserve, {reserve}. A fall ends the run.",
        "不用剑的话，他这一层需要 {least} 到 {most} 点。你最多只能带上全部储备：{reserve} 点。倒下则远征结束。"
    )
}

pub fn revealed(floor: u32, code: Coded) -> Text {
    text!("Floor {floor}: {code}", "第 {floor} 层：{code}")
}

pub fn at_most(reserve: Hp) -> Text {
    text!("He can bring at most the reserve: {reserve}.", "最多只能带上全部储备：{reserve} 点。")
}

pub fn giving_up(expedition: Expedition) -> Text {
    if expedition.is_at_the_king() {
        return Text::fixed("Giving up here ends the expedition.", "在这里认输，远征就结束了。");
    }
    let cost = expedition.danger();
    text!(
        "Giving up counts as a fall, and costs {cost} from the reserve.",
        "认输等同于倒下，会消耗 {cost} 点储备。"
    )
}

/// What a finished floor did to the run.
pub fn outcome(before: Expedition, score: Score) -> Text {
    let after = before.after(score);
    let (from, to, floor) = (before.reserve, after.reserve, after.floor);
    if after.stage == Stage::Won {
        return WON;
    }
    if after.is_over() {
        return text!(
            "The reserve is spent. The expedition ends on floor {floor}.",
            "储备耗尽，远征止步于第 {floor} 层。"
        );
    }
    let prize = match before.reward_for(score) {
        Some(reward) => text!(" You win {prize}.", "获得{prize}。", prize = prize(reward)),
        None => Text::default(),
    };
    text!("Reserve: {from} → {to}.{prize}", "储备：{from} → {to}。{prize}", prize = prize)
}

pub fn ended(expedition: Expedition) -> Text {
    let floor = expedition.floor;
    match expedition.stage {
        Stage::Retired => text!(
            "You came home from floor {floor} with the king's crown.",
            "你从第 {floor} 层带着魔王的王冠凯旋。"
        ),
        _ => text!("The last expedition ended on floor {floor}.", "上次远征止步于第 {floor} 层。"),
    }
}

pub fn totals(journey: &[Visit], deepest: u32) -> Text {
    let stars: usize = journey.iter().map(|visit| usize::from(visit.stars)).sum();
    let all = journey.len() * usize::from(MOST_STARS);
    let perfect = journey.iter().filter(|visit| visit.stars == MOST_STARS).count();
    let s = plural(perfect);
    text!(
        "★ {stars}/{all}, {perfect} perfect floor{s}. Deepest ever: {deepest}",
        "★ {stars}/{all}，完美 {perfect} 层。最深纪录：第 {deepest} 层"
    )
}

pub fn visit(visit: Visit) -> Text {
    let Visit { floor, reserve, .. } = visit;
    let stars = names::stars(visit.stars);
    text!(
        "{floor:>2} {kind}{stars}   {reserve:>2} ",
        "{floor:>2} {kind}{stars}   {reserve:>2} ",
        kind = names::kind(visit.kind).padded(19)
    )
}
