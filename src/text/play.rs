//! Guessing, walking, and placing a potion.

use super::{Text, expedition, harmless, kinds, names};
use crate::dungeon::{Hp, Position, Size};
use crate::game::campaign::Level;
use crate::game::daily::Daily;
use crate::game::hint::Hints;
use crate::game::origin::Origin;
use crate::game::puzzle::Kind;
use crate::game::round::{News, Round, Scoring};
use crate::game::score::stars_available;

texts! {
    RULES: "The knight walks from the top left to the princess, only right or down. Each room adds \
            its number to his HP, the first and last too. At 0 or less he dies. \
            Rows and columns count from 0, as in code.\n\
            ★★★ survive on exactly the minimum, by any route\n\
            ★★☆ survive on at most 2 HP, or 10%, more than that\n★☆☆ survive",
           "骑士从左上角走向公主，只能向右或向下。每进一间房，健康点数就加上房里的数，\
            第一间和最后一间也算；降到 0 或以下就会倒下。行和列都像代码里那样从 0 数起。\n\
            ★★★ 恰好用最低点数生还，路线不限\n★★☆ 多带不超过 2 点或 10%\n★☆☆ 生还";
    NEEDLE_RULES: "The knight has exactly the least HP that can reach the princess. Walk him right or \
                   down. Each room adds its number to his HP, and at 0 or less he dies. \
                   Undoing several steps in a row counts as undoing once.\n\
                   ★★★ reach her without undoing\n★★☆ undo once\n★☆☆ undo more often",
                  "骑士带的点数，恰好是能救出公主的最低点数。带他向右或向下走。\
                   每进一间房，健康点数就加上房里的数，降到 0 或以下就会倒下。连着撤销几步，只算一次。\n\
                   ★★★ 不撤销就走到终点\n★★☆ 撤销一次\n★☆☆ 撤销两次或更多";
    TURNING_BACK_COSTS: "Undoing your steps costs a star.", "撤销走过的步，会少一颗星。";
    POTION_RULES: "The potion adds its strength to one of the marked rooms. Choose the room that \
                   lowers the minimum starting HP most; any equally good one is right. The first \
                   room is never offered, because it would always win.",
                  "药水会加到某个带标记的房间上。请选出能让最低初始健康点数降得最多的房间；\
                   一样好的都算对。第一间不在候选之列，因为放在那里总是最好的。";
    QUESTION: "What is the least HP he can start with?", "骑士出发时，最少需要多少健康点数？";
    BRIEF_RULES: "He walks right or down to the princess. Each room adds its number to his HP. \
                  At 0 he dies.",
                 "他只能向右或向下，一直走到公主那里。每间房的数都会加到健康点数上，\
                  降到 0 就会倒下。";
    POTION_SPOT: "potion may go here", "可放药水的房间";
    CHOOSE_A_SPOT: "First choose one of the marked rooms.", "请先选一间带标记的房间。";
    YOUR_GUESS: "Your guess: ", "你的答案：";
    HOW_TO_GUESS: "Type a number, then ⟦set-out⟧.", "输入数字，再按 ⟦set-out⟧。";
    GUESS_FROM_NOTES: "That is your note on the first room. Press ⟦set-out⟧, or type another number.",
                      "这是你在第一间记的数。按 ⟦set-out⟧，或另输一个数。";
    HOW_TO_FOLLOW: "Press ⟦follow-pencil⟧ to walk all of the route that you drew.", "按 ⟦follow-pencil⟧ 可以一次走完你画的路线。";
    AT_LEAST_ONE: "He needs at least 1 HP to set out.", "至少要有 1 点才能出发。";
    PRACTICE: "practice, not scored", "练习，不计分";
    PLAYED: "as you played it", "回顾";
    HINT_OF_NEEDS: "the least HP to enter each room near the princess", "进入公主附近各间房所需的最低点数";
    HINT_OF_THE_TIGHTEST_ROOM: "the room where his HP is lowest on the best route", "最优路线上他点数最低的那间房";
    HINT_OF_THE_ROUTE: "the best route", "最优路线";
    TAKE_HINT: "Take the hint", "查看提示";
    NO_HINT: "Not now", "先不看";
    SHOW_ME: "Show me the answer", "看答案";
    KEEP_THINKING: "Keep thinking", "再想想";
    TRY_AGAIN_OR_LOOK: "Another try can still win ★★★. Or press ⟦show-the-answer⟧ to see the answer.",
                       "再试一次，仍然能得 ★★★。想看答案，就按 ⟦show-the-answer⟧。";
    UNFINISHED: "You left this round unfinished.", "这一局你上次没有玩完。";
    CARRY_ON: "Carry on", "接着玩";
    START_OVER: "Start over (hints and mistakes still count)", "重新开始（提示和失误仍然算数）";
}

pub fn giving_up(round: &Round) -> Text {
    match (round.scoring(), round.origin()) {
        (Scoring::Scored, Origin::Expedition(floor)) => expedition::giving_up(floor),
        (Scoring::Scored, Origin::Rated(_)) => Text::fixed(
            "Giving up counts as a loss, and lowers your rating.",
            "认输算作输，等级分会下降。",
        ),
        (Scoring::Scored, _) => {
            Text::fixed("Giving up wins no stars.", "认输的话，这一局没有星星。")
        }
        _ => Text::fixed("This is practice, so nothing is lost.", "这只是练习，没有任何损失。"),
    }
}

/// The sentence gives away nothing of the answer.
pub fn what_went_wrong(round: &Round) -> Text {
    match (round.kind(), round.puzzle().attempt()) {
        (_, Some(attempt)) => text!(
            "He set out with {hp} HP, and fell at {place}.",
            "他带了 {hp} 点出发，倒在了{place}。",
            hp = Text::same(attempt.start_hp),
            place = names::place(attempt.route.end())
        ),
        (Kind::Swap, _) => Text::fixed(
            "After that swap he needs no more than before.",
            "这样交换，他所需的点数没有变多。",
        ),
        (Kind::Potion, _) => {
            Text::fixed("In that room the potion does not help him.", "药水放在那间房，帮不上他。")
        }
        _ => Text::fixed("That was the third broken clue.", "这是第三次与线索矛盾了。"),
    }
}

pub fn pencil_totals(total: Hp, lowest: Hp) -> Text {
    text!("Running total: {total}\nLowest so far: {lowest}", "累计值：{total}\n途中最低：{lowest}")
}

pub fn pencil_needs(from: Position, need: Hp) -> Text {
    if from == Position::START {
        return text!("This whole route needs {need}.", "这条路线全程需要 {need} 点。");
    }
    text!(
        "From {place}, this route needs {need}.",
        "从{place}起，这条路线需要 {need} 点。",
        place = names::place(from)
    )
}

pub fn news(news: News) -> Text {
    match news {
        News::GuessStands => Text::fixed(
            "You have guessed already, and that guess stands.",
            "你之前已经猜过了，以那个数为准。",
        ),
        News::Unsuited(why) => text!(
            "{why}, so guess the minimum instead.",
            "{why}，所以这一局改为直接猜数。",
            why = kinds::unsuited(why)
        ),
        News::FinishedElsewhere => Text::fixed(
            "This round was finished in another window. That result stands.",
            "这一局已在另一个窗口中完成，以那边的成绩为准。",
        ),
    }
}

pub fn title(origin: &Origin) -> Text {
    match origin {
        Origin::Generated(code) => Text::same(code),
        Origin::Listed { name, dungeons, .. } if dungeons.len() == 1 => Text::same(harmless(name)),
        Origin::Listed { name, dungeons, index, .. } => {
            Text::same(format!("{} {}/{}", harmless(name), index + 1, dungeons.len()))
        }
        Origin::Trial(_) => Text::fixed("Your dungeon", "你的地下城"),
        Origin::Campaign(level) => level_title(level),
        Origin::Expedition(floor) => expedition::title_of_a_puzzle(floor.number()),
        Origin::Rated(challenge) => {
            let number = challenge.number;
            text!("Rated round {number}", "等级分对局：第 {number} 局")
        }
        Origin::Daily { daily: Daily::Dungeon, date, .. } => {
            text!("Daily guess {date}", "每日猜数 {date}")
        }
        Origin::Daily { daily: Daily::Map, date, .. } => {
            text!("Daily map {date}", "每日残图 {date}")
        }
    }
}

pub fn with_its_kind(title: Text, kind: Kind) -> Text {
    text!("{title}: {kind}", "{title}（{kind}）", title = title, kind = kinds::name(kind))
}

pub fn hp(hp: Hp) -> Text {
    text!("HP {hp}", "健康点数 {hp}")
}

pub fn started_with(hp: Hp) -> Text {
    text!("You started with {hp}.", "你带了 {hp} 点出发。")
}

pub fn what_room_did(room: Hp, after: Hp) -> Text {
    let (before, signed) = (after - room, names::signed(room));
    let what = match room {
        ..0 => Text::fixed("demon ", "恶魔"),
        0 => Text::fixed("empty ", "空房"),
        1.. => Text::fixed("potion", "药水"),
    };
    text!(
        "{what} {signed:>3}   {before} → {after}",
        "{what} {signed:>3}   {before} → {after}",
        what = what
    )
}

pub fn hint_offer(hint: Hints, shows: Text, origin: &Origin) -> Text {
    let stars = names::stars(stars_available(hint));
    let offer = text!(
        "This hint shows {shows}. After it you can win at most {stars}.",
        "这条提示会显示{shows}。看过之后，本局最多得 {stars}。",
        shows = shows
    );
    match origin {
        Origin::Expedition(_) => offer.and(expedition::STARS_COST_HP),
        _ => offer,
    }
}

pub fn at_most(stars: u8) -> Text {
    let stars = names::stars(stars);
    text!("at most {stars}", "最多 {stars}")
}

pub fn potion_task(strength: Hp, without: Hp) -> Text {
    text!(
        "He needs {without} HP now. You have one potion of +{strength}. In which marked room does \
         it lower that most?",
        "他现在需要 {without} 点。你有一瓶 +{strength} 的药水，放进哪个带标记的房间能让这个数降得最多？"
    )
}

pub fn spot(label: &str, at: Position) -> Text {
    text!("{label}  {place}", "{label}  {place}", place = names::place(at))
}

pub fn level_title(level: &Level) -> Text {
    let number = level.number();
    text!("Level {number}: {name}", "第 {number} 关：{name}", name = Text::from(&level.name))
}

pub fn needle(hp: Hp) -> Text {
    text!(
        "He set out with {hp}, which is exactly enough. Find a route that he survives.",
        "他带了 {hp} 点出发，刚好够用。请找出一条能活着走完的路线。"
    )
}

pub fn tightest(at: Position) -> Text {
    text!("lowest HP: {place}", "点数最低处：{place}", place = names::place(at))
}

pub fn window(first: Position, last: Position, size: Size) -> [Text; 2] {
    let (top, bottom, rows) = (first.row, last.row, size.rows);
    let (left, right, cols) = (first.col, last.col, size.cols);
    [
        text!("rows {top}-{bottom} of {rows}", "第 {top}-{bottom} 行，共 {rows} 行"),
        text!("columns {left}-{right} of {cols}", "第 {left}-{right} 列，共 {cols} 列"),
    ]
}
