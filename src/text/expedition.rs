//! The expedition: its doors, its accounts, and how a run ended.

use super::{Text, kinds, names, plural};
use crate::dungeon::Hp;
use crate::game::expedition::{
    Bill, Danger, Expedition, FIRST_RESERVE, FIRST_TOLL, FLOORS_BETWEEN_KINGS, HINT_COST,
    KINGS_FLOOR, MOST_SWORDS_CARRIED, Reward, STARS_FOR_A_REWARD, Stage, Visit, is_a_kings_floor,
    kings_minimum,
};
use crate::game::score::{MOST_STARS, Score, WASTE_OF_A_MISS};

texts! {
    SWORDS_WORK_HERE: "‡ Your swords earn HP here", "‡ 在这里挥剑可以挣储备";
    TOO_LITTLE: "Even a win will not pay for the stairs", "就算赢了也不够付楼梯";
    KING: "The demon king", "魔王";
    GO_DEEPER: "go deeper", "继续深入";
    RETIRE: "go home", "凯旋";
    NEW_RUN: "set out", "出发";
    ENTER: "go in", "进入";
    WON: "The demon king is beaten.", "魔王被打败了！";
    DEEPER_OR_HOME: "You can go deeper. The stairs will cost 1 HP more, and he returns every sixth floor.", "还可以继续深入。之后每层楼梯多扣 1 点，每隔六层魔王都会卷土重来。";
}

pub fn rules() -> Text {
    let stars = names::stars(STARS_FOR_A_REWARD);
    let (least, most) = kings_minimum(0).into_inner();
    let (later, later_toll) = (FLOORS_BETWEEN_KINGS + 1, FIRST_TOLL + 1);
    text!(
        "The demon king first waits on floor {KINGS_FLOOR}, which needs {least} to {most} HP. You start with a reserve of \
         {FIRST_RESERVE} HP, and the stairs after each floor take {FIRST_TOLL}, or {later_toll} from floor {later} on. So you must earn the rest.\n\
         Before each floor, choose a door. {stars} or better wins its reward. You lose 1 HP for each point that a guess is \
         too high, and what the door says if you fail. A hint costs {HINT_COST}, and a wrong tile or turn {WASTE_OF_A_MISS}.\n\
         Most HP comes from swords. Use one behind a \"guess and walk\" door, and you gain all the HP that it saves. \
         You can carry {MOST_SWORDS_CARRIED}.",
        "魔王守在第 {KINGS_FLOOR} 层，那一层需要 {least} 到 {most} 点。你出发时有 {FIRST_RESERVE} 点储备，\
         每下一层楼梯还要扣 {FIRST_TOLL} 点（第 {later} 层起扣 {later_toll} 点），差的都得靠自己挣。\n\
         每层之前先选一扇门，得到 {stars} 或以上就能拿到奖励。多猜 1 点就扣 1 点；失败则按门上写的扣。每条提示扣 {HINT_COST} 点，放错碎片或走回头路扣 {WASTE_OF_A_MISS} 点。\n\
         储备主要靠剑来挣：在“先猜后走”的楼层挥剑，省下多少点，储备就增加多少。最多可带 {MOST_SWORDS_CARRIED} 把。"
    )
}

/// What the reserve has to pay for, from here to the king.
pub fn outlook(run: Expedition) -> Text {
    let (least, most) = kings_minimum(run.swords).into_inner();
    let king = match run.swords {
        0 => text!(
            "The king's floor needs {least} to {most} HP.",
            "魔王那一层需要 {least} 到 {most} 点。"
        ),
        _ => text!(
            "With your swords, the king's floor needs {least} to {most} HP.",
            "用上你的剑，魔王那一层需要 {least} 到 {most} 点。"
        ),
    };
    let toll = run.toll();
    let stairs =
        text!("The stairs after this floor take {toll}.", "这一层之后的楼梯要扣 {toll} 点。");
    let advice = Text::fixed(
        "To earn that much, win swords and use them behind \"guess and walk\" doors.",
        "要凑够它，得赢到剑，再到“先猜后走”的楼层去用。",
    );
    match run.reserve < least {
        _ if run.is_at_the_king() => king,
        true => Text::prose([stairs, king, advice]),
        false => Text::prose([stairs, king]),
    }
}

pub fn danger(danger: Danger, run: Expedition) -> Text {
    let signs = match danger {
        Danger::Low => "◆◇◇",
        Danger::Middling => "◆◆◇",
        Danger::High => "◆◆◆",
    };
    match danger.cost() {
        cost if cost + run.toll() < run.reserve => {
            text!("{signs} Fail, and lose {cost} HP", "{signs} 失败扣 {cost} 点")
        }
        _ => text!("{signs} Fail, and the run ends", "{signs} 失败则远征结束"),
    }
}

pub fn on_offer(reward: Reward) -> Text {
    let stars = names::stars(STARS_FOR_A_REWARD);
    text!("{stars} or better wins {reward}", "{stars} 或以上可得{reward}", reward = prize(reward))
}

fn prize(reward: Reward) -> Text {
    match reward {
        Reward::Hp(hp) => text!("{hp} HP", " {hp} 点储备"),
        Reward::Sword => Text::fixed("a sword ‡", "一把剑 ‡"),
    }
}

pub fn about_the_king(run: Expedition) -> Text {
    if run.reserve < *kings_minimum(run.swords).start() {
        return Text::fixed(
            "Your reserve is too small to beat him. Go in to see his floor, and to end the run.",
            "你的储备不够打败他。进去看看这一层，远征就到此为止了。",
        );
    }
    at_most(run.reserve)
}

pub fn at_most(reserve: Hp) -> Text {
    text!(
        "You can bring at most your {reserve} HP. The run ends if he dies, or if you guess 3 or more too high.",
        "最多只能带上你的 {reserve} 点储备。倒下，或多猜 3 点及以上，远征就结束。"
    )
}

pub fn giving_up(expedition: Expedition) -> Text {
    if expedition.is_at_the_king() {
        return Text::fixed("Giving up here ends the expedition.", "在这里认输，远征就结束了。");
    }
    let cost = expedition.danger();
    text!(
        "Giving up counts as failing, and takes {cost} HP from your reserve.",
        "认输算作失败，会扣掉 {cost} 点储备。"
    )
}

/// What a finished floor did to the run.
pub fn outcome(before: Expedition, score: Score) -> Text {
    let after = before.after(score);
    let (from, to, floor) = (before.reserve, after.reserve, after.floor);
    if score.is_won() && !before.is_cleared_by(score) {
        return Text::fixed(
            "Your guess was too high, and the king gets away. The run ends.",
            "你猜得太高，魔王逃走了。远征结束。",
        );
    }
    if before.is_at_the_king() && after.is_over() {
        return Text::fixed("The demon king wins. The run ends.", "魔王获胜，远征结束。");
    }
    if after.is_over() {
        return text!(
            "Your reserve of {from} is spent{items}. The expedition ends on floor {floor}.",
            "{from} 点储备耗尽{items}，远征止步于第 {floor} 层。",
            items = items(before.bill(score), score)
        );
    }
    let account = text!(
        "Reserve: {from} → {to}{items}",
        "储备：{from} → {to}{items}",
        items = items(before.bill(score), score)
    );
    match before.reward_for(score) {
        _ if after.stage == Stage::Won => WON.and(account),
        Some(Reward::Sword) => account.and(Text::fixed("You win a sword ‡", "获得一把剑 ‡")),
        _ => account,
    }
}

/// ` (+3 reward, -2 for the stairs)`
fn items(bill: Bill, score: Score) -> Text {
    let loss = if score.is_won() {
        Text::fixed("for mistakes", "失误")
    } else {
        Text::fixed("for failing", "失败")
    };
    let items = [
        (-bill.lost, loss),
        (-bill.hints, Text::fixed("for hints", "提示")),
        (bill.saved_by_swords, Text::fixed("by the sword", "挥剑")),
        (bill.reward, Text::fixed("reward", "奖励")),
        (-bill.toll, Text::fixed("for the stairs", "楼梯")),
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
