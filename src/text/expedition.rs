//! The expedition: its doors, its accounts, and how a run ended.

use super::{Text, kinds, names, plural};
use crate::dungeon::Hp;
use crate::game::expedition::{
    Bill, Danger, Expedition, FIRST_RESERVE, FULL_RESERVE, HINT_COST, KINGS_FLOOR, KINGS_MINIMUM,
    MOST_SWORDS_CARRIED, Reward, STARS_FOR_A_REWARD, Stage, Visit, is_a_kings_floor,
};
use crate::game::recipe::Coded;
use crate::game::score::{MOST_STARS, Score};

texts! {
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
    let (least, most) = KINGS_MINIMUM.into_inner();
    text!(
        "You have a reserve of {FIRST_RESERVE} HP, which can grow to {FULL_RESERVE}. Before each floor, choose a door.\n\
         Each HP that you waste is paid from the reserve, up to the door's risk. A fall costs its whole \
         risk, and a hint {HINT_COST}. {stars} wins its reward.\n\
         You can carry {MOST_SWORDS_CARRIED} swords. Spend one in a guess, and the HP that it saves goes to the reserve.\n\
         On floor {KINGS_FLOOR} waits the king. Without a sword he takes {least} to {most} HP, and you have only \
         what is left of the reserve.\n\
         Leave whenever you like, but a guess once made stands.",
        "你有 {FIRST_RESERVE} 点储备，上限 {FULL_RESERVE} 点。每层之前，先选一扇门。\n\
         每浪费 1 点就扣 1 点储备，以这扇门的最大损失为限；倒下则按最大损失扣除，每条提示扣 {HINT_COST} 点。\
         得到 {stars} 就能拿到门后的奖励。\n\
         最多可带 {MOST_SWORDS_CARRIED} 把剑。在先猜后走的楼层挥剑，省下的点数归入储备。\n\
         魔王守在第 {KINGS_FLOOR} 层：不用剑要 {least} 到 {most} 点，而你只能靠剩下的储备。\n\
         随时可以离开，但猜过的数不能反悔。"
    )
}

pub fn danger(danger: Danger, reserve: Hp) -> Text {
    let signs = match danger {
        Danger::Low => "◆◇◇",
        Danger::Middling => "◆◆◇",
        Danger::High => "◆◆◆",
    };
    match danger.cost() {
        cost if cost < reserve => text!("{signs} risk {cost} HP", "{signs} 最大损失 {cost} 点"),
        _ => text!("{signs} risk the whole run", "{signs} 可能全军覆没"),
    }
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
        "He takes {least} to {most} HP without a sword, and you can bring at most {reserve}. Fall, or waste more than 2, and the run ends.",
        "不用剑需要 {least} 到 {most} 点，而你最多能带 {reserve} 点。倒下或浪费超过 2 点，远征即告结束。"
    )
}

pub fn revealed(floor: u32, code: Coded) -> Text {
    text!("Floor {floor}: {code}", "第 {floor} 层：{code}")
}

pub fn at_most(reserve: Hp) -> Text {
    text!(
        "Bring at most the reserve, {reserve}, and waste no more than 2.",
        "最多带上全部储备 {reserve} 点，且浪费不能超过 2 点。"
    )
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
    if score.is_won() && !before.is_cleared_by(score) {
        return Text::fixed(
            "Too much was wasted, and the king gets away. The run ends.",
            "浪费得太多，魔王逃走了。远征结束。",
        );
    }
    if after.is_over() {
        return text!(
            "The reserve is spent. The expedition ends on floor {floor}.",
            "储备耗尽，远征止步于第 {floor} 层。"
        );
    }
    let account = text!(
        "Reserve: {from} → {to}{items}",
        "储备：{from} → {to}{items}",
        items = items(before.bill(score), from)
    );
    match before.reward_for(score) {
        _ if after.stage == Stage::Won => WON.and(account),
        Some(Reward::Sword) => account.and(Text::fixed("You win a sword ‡", "获得一把剑 ‡")),
        _ => account,
    }
}

/// ` (-1 lost, +2 reward)`
fn items(bill: Bill, reserve: Hp) -> Text {
    let over = (reserve.saturating_add(bill.total()) - FULL_RESERVE).max(0);
    let items = [
        (-bill.lost, Text::fixed("lost", "损失")),
        (-bill.hints, Text::fixed("for hints", "提示")),
        (bill.saved_by_swords, Text::fixed("by the sword", "挥剑")),
        (bill.reward, Text::fixed("reward", "奖励")),
        (-over, Text::fixed("over the limit", "超出上限")),
    ];
    let item = |(hp, name): (Hp, Text)| {
        (hp != 0).then(|| text!("{hp:+} {name}", "{name} {hp:+}", name = name))
    };
    let joined = items
        .into_iter()
        .filter_map(item)
        .reduce(|all, next| text!("{all}, {next}", "{all}，{next}", all = all, next = next));
    joined.map(|all| text!(" ({all})", "（{all}）", all = all)).unwrap_or_default()
}

pub fn ended(expedition: Expedition, journey: &[Visit]) -> Text {
    let has_beaten_him = journey.iter().any(|visit| visit.floor == KINGS_FLOOR);
    let floor = expedition.floor;
    match expedition.stage {
        Stage::Retired => text!(
            "You came home from floor {floor} with the king's crown.",
            "你从第 {floor} 层带着魔王的王冠凯旋。"
        ),
        _ if floor > KINGS_FLOOR && has_beaten_him => text!(
            "You beat the king, and went on to floor {floor}.",
            "你打败了魔王，一直深入到第 {floor} 层。"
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

pub const COLUMNS: [Text; 3] =
    [Text::fixed("Floor", "楼层"), Text::fixed("Stars", "星星"), Text::fixed("Reserve", "储备")];

/// One cell for each of the [`COLUMNS`].
pub fn visit(visit: Visit) -> [Text; 3] {
    let Visit { floor, reserve, .. } = visit;
    let name = if is_a_kings_floor(floor) { KING } else { kinds::name(visit.kind) };
    let floor = text!("{floor:>2} {name}", "{floor:>2} {name}", name = name);
    [floor, Text::same(names::stars(visit.stars)), Text::same(reserve)]
}
