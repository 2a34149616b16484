//! The chapters on dynamic programming itself: when it works, why, and how to find a state.

use super::{dp, operand, room};
use crate::dungeon::{Position, Step};
use crate::lesson::say::{Contrast, Proof, Recap, Sword};
use crate::solve::swords::Options;
use crate::solve::{INFINITY, Sources, Working};
use crate::text::{Text, names};

pub fn contrast(say: Contrast) -> Text {
    match say {
        Contrast::Question => Text::fixed(
            "First an easier question: which route has the highest total?\nThat is Minimum Path Sum, with max in place of min.",
            "先看一道容易些的题：哪条路线的总和最大？\n这就是“最小路径和”，只是把 min 换成 max。",
        ),
        Contrast::State => Text::fixed(
            "Let best[i][j] be the highest total from the start to row i, column j.\nWhat an entry stands for is called the state. Fill from the start.",
            "令 best[i][j] 为从起点到第 i 行第 j 列的最大总和。\n表里的数代表什么，叫作状态表示。我们从起点填起。",
        ),
        Contrast::Fills { at, room, above, left, best } => {
            let (way, before) = match (above, left) {
                (Some(above), Some(left)) => (
                    Text::fixed("Two ways in: keep the richer.", "有两种走法，保留总和较大的。"),
                    format!("max({above}, {left})"),
                ),
                (None, None) => (
                    Text::fixed("Nothing comes before the first room.", "第一间之前什么都没有。"),
                    "0".into(),
                ),
                _ => (
                    Text::fixed("There is one way in.", "只有一种走法。"),
                    (best - room).to_string(),
                ),
            };
            way.and(Text::same(format!(
                "best[{}][{}] = {before} + {} = {best}",
                at.row,
                at.col,
                operand(room)
            )))
        }
        Contrast::Answer(total) => text!(
            "The highest total is {total}, and trying every route gives the same.\nHere, filling from the start works. Why?",
            "最大总和是 {total}，把每条路线都试一遍也是这个结果。\n这道题从起点填就行。为什么？"
        ),
        Contrast::ThrewAway { at, kept, lost } => {
            let room = room(at);
            text!(
                "Room {room} kept the total {kept}, and threw away {lost} for good.\nCould the poorer way in still have won later?",
                "房间 {room} 保留了总和 {kept}，把 {lost} 彻底丢掉了。\n较差的那种走法，后面还有可能反超吗？"
            )
        }
        Contrast::SameFuture { kept, lost, rest } => {
            let (richer, poorer) = (kept + rest, lost + rest);
            text!(
                "No. The best road onward adds the same {rest} to both.\nThey end on {richer} and {poorer}: the lead is never lost.",
                "不可能。后面最好的路给两者加上的都是 {rest}。\n最后是 {richer} 对 {poorer}，领先的始终领先。"
            )
        }
        Contrast::Twist { last_room, kept, lost } => text!(
            "Change the last room to {last_room}, and they end on {kept} and {lost}.\nThe best way here is best whatever follows.",
            "把最后一间改成 {last_room}，结果是 {kept} 对 {lost}。\n不管后面是什么，到这里最好的走法都不变。"
        ),
        Contrast::Moral => Text::fixed(
            "A best route is made of best beginnings: that is optimal substructure.\nSo one number can stand for the whole past, which has no after-effect.\nNow back to HP. Will the same idea work there?",
            "最优路线的前半段也是最优的，这叫最优子结构。\n于是一个数就能代表全部过去，这叫无后效性。\n回到健康点数：同样的办法还灵吗？",
        ),
    }
}

pub fn proof(say: Proof) -> Text {
    match say {
        Proof::Question(min_hp) => text!(
            "The table says {min_hp}. A table filled from the start looked sound too.\nWhy should we believe this one?",
            "表格说要 {min_hp} 点。可从起点填的那张表，看上去也挺有道理。\n凭什么相信这一张？"
        ),
        Proof::Claim => Text::fixed(
            "We claim two things of each room: its entry is enough, and less is not.\nWe prove that by induction. The base case is her room.",
            "对每间房，我们要证明两件事：带表里的点数够用，再少就不够。\n用数学归纳法，从公主的房间开始。",
        ),
        Proof::Enough { working, is_last } => enough(working, is_last),
        Proof::TooLittle { working, is_last } => too_little(working, is_last),
        Proof::Induction => Text::fixed(
            "Her room is proved: ✓. Now the inductive step. Take a room whose ways on\nare all proved. In the order of the fill, each room is such a one.",
            "公主的房间证完了，打上 ✓。接下来是归纳步骤：看一间去路都已证完的房。\n按填表的顺序走，每一间都是如此。",
        ),
        Proof::Conclusion(min_hp) => text!(
            "Every room is proved, the first one too. So {min_hp} is enough, and less is not.\nThe argument is the same in every room, so it holds for every dungeon.",
            "每间房都证完了，第一间也不例外：{min_hp} 点够用，再少就不够。\n每间房的论证都一样，所以对任何地下城都成立。"
        ),
    }
}

fn enough(it: Working, is_last: bool) -> Text {
    let (hp, room, next) = (it.value(), operand(it.room), it.sources.smaller());
    let left = hp + it.room;
    let way = if it.sources.down < it.sources.right { Step::Down } else { Step::Right };
    let so = match is_last {
        true => Text::fixed("He is alive, and that is all it takes.", "他还活着，这就够了。"),
        false => text!(
            "Then he goes {way}, where {next} is proved to be enough.",
            "接着{way}走，那里已经证明 {next} 点够用。",
            way = names::direction(way)
        ),
    };
    text!(
        "{hp} is enough: he leaves with {hp} + {room} = {left}.",
        "{hp} 点够用：离开时有 {hp} + {room} = {left} 点。"
    )
    .and(so)
}

fn too_little(it: Working, is_last: bool) -> Text {
    let (less, room) = (it.value() - 1, operand(it.room));
    if less == 0 {
        return Text::fixed(
            "0 is not: he would be dead before he came in.",
            "0 点不够：还没进门他就倒下了。",
        );
    }
    let left = less + it.room;
    let so = match it.sources {
        _ if is_last || left < 1 => Text::fixed("He is dead.", "他倒下了。"),
        Sources { down: INFINITY, right: next } | Sources { down: next, right: INFINITY } => {
            text!("The only way on is proved to need {next}.", "唯一的去路已经证明需要 {next} 点。")
        }
        Sources { down, right } => text!(
            "The ways on are proved to need {down} and {right}, so both fail.",
            "两条去路已经证明分别需要 {down} 点和 {right} 点，都走不通。"
        ),
    };
    text!(
        "{less} is not: he leaves with {less} + {room} = {left}.",
        "{less} 点不够：离开时只有 {less} + {room} = {left} 点。"
    )
    .and(so)
}

pub fn sword(say: Sword) -> Text {
    match say {
        Sword::Question(min_hp) => text!(
            "A new problem. He has one sword, which makes one demon's room 0.\nWithout it he needs {min_hp}. What does he need now?",
            "换一道题：他有一把剑，可以把一只恶魔的房间变成 0。\n没有剑时需要 {min_hp} 点，现在呢？"
        ),
        Sword::Strongest { room, min_hp } => text!(
            "Slay the strongest demon, the {room}, and he needs {min_hp}.\nBut that is greed again, and he can do better.",
            "斩掉最强的那只 {room}，他需要 {min_hp} 点。\n可这又是贪心，其实还能更少。"
        ),
        Sword::WhatIsNeeded(at) => {
            let room = room(at);
            text!(
                "So use the table: what does he need on entering room {room}?",
                "那就填表：进入房间 {room} 之前，他需要多少点？"
            )
        }
        Sword::TwoAnswers { armed, unarmed } => text!(
            "It depends: {armed} if he still has the sword, and {unarmed} if he has used it.\nThe past matters again, and one entry cannot hold both.",
            "要看情况：剑还在手里是 {armed} 点，已经用掉是 {unarmed} 点。\n后效性又出现了，一个格子装不下两个答案。"
        ),
        Sword::State => Text::fixed(
            "So put that part of the past into the state: dp[k][i][j], with k swords.\ndp[0] is the table that we have, marked ≥. We fill dp[1], marked ‡.",
            "那就把这段过去写进状态：dp[k][i][j]，k 是手里剑的数量。\ndp[0] 就是原来的表，记作 ≥；现在来填 dp[1]，记作 ‡。",
        ),
        Sword::Transition => Text::fixed(
            "In each room he can keep the sword, and go on in the same table.\nOr he strikes: the room is 0, and he goes on in dp[0]. Take the smaller.",
            "每到一间房，他可以留着剑，接着查同一张表；\n也可以挥剑：这间算 0，之后改查 dp[0]。两者取较小的。",
        ),
        Sword::Weighs { at, room, options: Options { kept, slaying, .. } } => {
            let (entry, room) = (armed(at), names::signed(room));
            text!(
                "The way on needs {kept} with the sword, and {slaying} without. This room is {room}.\n{entry} = ?",
                "后面有剑需要 {kept} 点，无剑需要 {slaying} 点，这间房是 {room}。\n{entry} = ?"
            )
        }
        Sword::Writes { at, options: Options { fighting, slaying, .. } } => {
            let (entry, value) = (armed(at), fighting.min(slaying));
            let choice = match slaying < fighting {
                true => Text::fixed("It is better to strike.", "挥剑更省。"),
                false => Text::fixed("He keeps the sword.", "把剑留着。"),
            };
            text!(
                "Keeping it needs {fighting}, and striking {slaying}. {choice}\n{entry} = min({fighting}, {slaying}) = {value}",
                "留着剑需要 {fighting} 点，挥剑需要 {slaying} 点。{choice}\n{entry} = min({fighting}, {slaying}) = {value}",
                choice = choice
            )
        }
        Sword::Answer { min_hp, slain, room: demon } => {
            let room = room(slain);
            text!(
                "He starts with the sword, so the answer is dp[1][0][0] = {min_hp}.\nHe slays the {demon} in room {room}.",
                "出发时剑在手里，所以答案是 dp[1][0][0] = {min_hp}。\n他斩的是房间 {room} 的 {demon}。"
            )
        }
        Sword::Moral => Text::fixed(
            "That is how to find a state: ask what the future needs to know of the past,\nand add a dimension for it. K swords take time O(m·n·K).",
            "状态就是这样找出来的：问问“往后走还需要知道过去的什么”，\n再为它加一维。有 K 把剑时，时间是 O(m·n·K)。",
        ),
    }
}

fn armed(at: Position) -> String {
    dp(at).replacen("dp", "dp[1]", 1)
}

pub fn recap(say: Recap) -> Text {
    let (en, zh) = match say {
        Recap::Question => (
            "Every dynamic programme answers the same five questions.\nCan you answer them for both of our problems?",
            "每道动态规划题，都要回答同样的五个问题。\n这两道题，你都答得上来吗？",
        ),
        Recap::State => (
            "The state: what does one entry mean?\nIt must hold all that the rest of the problem depends on.",
            "状态表示：表里的一个数代表什么？\n问题余下的部分所依赖的一切，都得包含在里面。",
        ),
        Recap::Transition => (
            "The transition: how does an entry follow from smaller subproblems?\nList the choices, and take the best.",
            "状态转移方程：一个数怎样由更小的子问题得出？\n列出所有选择，取最好的。",
        ),
        Recap::Border => (
            "The border: where does it stop?\nA wall gets a value that is never chosen.",
            "初始化：递推从哪里起步？\n墙外要填一个永远不会被选中的值。",
        ),
        Recap::Order => (
            "The order: an entry comes after those that it reads.\nSo the transition decides it, and not the way he walks.",
            "填表顺序：要用到的数必须先算好。\n所以它由方程决定，而不是由骑士的走向决定。",
        ),
        Recap::Answer => (
            "The answer: which entry is the question that we were asked?",
            "返回值：表里的哪一个数，正是题目所问？",
        ),
        Recap::Costs => (
            "Time is the number of states, times the work for each.\nSpace is the number of states that must be kept at once.",
            "时间 = 状态的个数 × 每个状态的计算量。\n空间 = 必须同时保存的状态个数。",
        ),
        Recap::Farewell => (
            "If a table gives wrong answers though each step is sound, suspect the state.\nTurn it round, as we did for HP, or add a dimension, as for the sword.",
            "如果每一步都没错，答案却不对，那就该怀疑状态了：\n要么像健康点数那样掉个头，要么像宝剑那样加一维。",
        ),
    };
    Text::fixed(en, zh)
}
