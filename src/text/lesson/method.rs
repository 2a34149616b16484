//! The chapters on dynamic programming itself: when it works, and how to find a state.

use super::{entry, room, room_operand};
use crate::dungeon::Step;
use crate::lesson::say::{Contrast, Recap, Sword};
use crate::solve::swords::Options;
use crate::text::tint::tinted;
use crate::text::{Ink, Text, names};

pub fn contrast(say: Contrast) -> Text {
    match say {
        Contrast::Question => Text::fixed(
            "First an easier question: which route has the highest total?\n(If you know the problem Minimum Path Sum, this is it with max for min.)",
            "先看一道容易些的题：哪条路线的总和最大？\n（做过“最小路径和”的话，这就是把 min 换成了 max。）",
        ),
        Contrast::State => Text::fixed(
            "Let best[i][j] be the highest total from the start to row i, column j.\nWhat an entry stands for is called the state. Fill from the start.",
            "令 best[i][j] 为从起点到第 i 行第 j 列的最大总和。\n表里的数代表什么，叫作状态表示。我们从起点填起。",
        ),
        Contrast::Fills { at, room, above, left, best } => {
            let source = |total, step| tinted(total, Ink::of_a_source(step));
            let (way, before) = match (above, left) {
                (Some(above), Some(left)) => (
                    Text::fixed(
                        "Two ways in: keep the higher total.",
                        "有两种走法，保留总和较大的。",
                    ),
                    format!("max({}, {})", source(above, Step::Down), source(left, Step::Right)),
                ),
                (None, None) => (
                    Text::fixed("Nothing comes before the first room.", "第一间之前什么都没有。"),
                    "0".into(),
                ),
                _ => (
                    Text::fixed("There is one way in.", "只有一种走法。"),
                    source(best - room, if above.is_some() { Step::Down } else { Step::Right }),
                ),
            };
            let (entry, room) = (entry("best", at), room_operand(room));
            way.and(Text::same(format!("{entry} = {before} + {room} = {best}")))
        }
        Contrast::Answer(total) => text!(
            "The highest total is {total}, and trying every route gives the same.\nHere, filling from the start works. Why?",
            "最大总和是 {total}，把每条路线都试一遍也是这个结果。\n这道题从起点填就行。为什么？"
        ),
        Contrast::ThrewAway { at, kept, lost } => {
            let room = room(at);
            text!(
                "Room {room} kept the total {kept}, and threw away {lost} for good.\nCould the lower total still have won later?",
                "房间 {room} 保留了总和 {kept}，把 {lost} 彻底丢掉了。\n较差的那种走法，后面还有可能反超吗？"
            )
        }
        Contrast::SameFuture { kept, lost, rest } => {
            let (richer, poorer) = (kept + rest, lost + rest);
            text!(
                "No. At best, the rooms after it add {rest}, and they add it to both.\nThe totals end as {richer} and {poorer}, so the one that was ahead stays ahead.",
                "不可能。后面最好的路给两者加上的都是 {rest}。\n最后是 {richer} 对 {poorer}，领先的始终领先。"
            )
        }
        Contrast::NewEnding { last_room, kept, lost } => text!(
            "Change the last room to {last_room}, and they end on {kept} and {lost}.\nThe best way here is best whatever follows.",
            "把最后一间改成 {last_room}，结果是 {kept} 对 {lost}。\n不管后面是什么，到这里最好的走法都不变。"
        ),
        Contrast::Moral => Text::fixed(
            "So the best route uses the best way into each of its rooms. That is called\noptimal substructure, and it lets each room keep just one number.\nNow back to HP. Will the same idea work there?",
            "可见最优路线走到每一间房，用的都是到那里最好的走法。\n这叫最优子结构，有了它，每间房只记一个数就够了。\n回到健康点数：同样的办法还灵吗？",
        ),
    }
}

pub fn sword(say: Sword) -> Text {
    match say {
        Sword::Question(min_hp) => text!(
            "A new problem. He has one sword, which makes one demon's room 0.\nWithout it he needs {min_hp}. What does he need now?",
            "换一道题：他有一把剑，可以把一只恶魔的房间变成 0。\n没有剑时需要 {min_hp} 点，现在呢？"
        ),
        Sword::Strongest { room, min_hp } => text!(
            "Slay the strongest demon, the {room}, and he needs {min_hp}.\nBut that is a greedy choice again, and he can do better.",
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
            "It depends: {armed} if he still has the sword, and {unarmed} if he has used it.\nSo how he got here matters again, and one number cannot say both.",
            "要看情况：剑还在手里是 {armed} 点，已经用掉是 {unarmed} 点。\n结果又和他是怎么来的有关了，一个数装不下两个答案。"
        ),
        Sword::State => Text::fixed(
            "So add it to the state: dp[k][i][j] is what he needs with k swords in hand.\ndp[0] is the table that we have. We fill dp[1].",
            "那就把它写进状态：dp[k][i][j]，k 是手里剑的数量。\ndp[0] 就是原来的表，现在来填 dp[1]。",
        ),
        Sword::Transition => Text::fixed(
            "He can keep the sword, and then the next rooms are read from dp[1].\nOr he slays a demon: its room is 0, and the next rooms are read from dp[0].\nThe room needs the smaller of the two.",
            "每到一间房，他可以留着剑，接着查同一张表；\n遇到恶魔也可以挥剑：这间算 0，之后改查 dp[0]。两者取较小的。",
        ),
        Sword::Weighs { at, room: room @ 0.., options: Options { kept, .. } } => {
            let (entry, room) = (entry("dp[1]", at), names::signed(room));
            text!(
                "This room is {room}, so there is nothing to slay. He must leave with {kept}.\n{entry} = ?",
                "这间房是 {room}，没有恶魔可斩。离开时得有 {kept} 点。\n{entry} = ?"
            )
        }
        Sword::Writes { at, room: room @ 0.., options: Options { kept, fighting, .. } } => {
            let entry = entry("dp[1]", at);
            text!(
                "He keeps the sword, so the usual formula holds.\n{entry} = max(1, {kept} - {room}) = {fighting}",
                "剑还留着，照常计算。\n{entry} = max(1, {kept} - {room}) = {fighting}"
            )
        }
        Sword::Weighs { at, room, options: Options { kept, slaying, .. } } => {
            let (entry, room) = (entry("dp[1]", at), names::signed(room));
            text!(
                "This room is {room}. After it he needs {kept} with the sword, or {slaying} without.\n{entry} = ?",
                "这间房是 {room}。走过它之后，有剑需要 {kept} 点，无剑需要 {slaying} 点。\n{entry} = ?"
            )
        }
        Sword::Writes { at, options: Options { fighting, slaying, .. }, .. } => {
            let (entry, value) = (entry("dp[1]", at), fighting.min(slaying));
            let choice = if slaying < fighting {
                Text::fixed("So he slays it.", "挥剑更省。")
            } else {
                Text::fixed("So he keeps it.", "把剑留着。")
            };
            text!(
                "He needs {fighting} if he keeps the sword, and {slaying} if he slays. {choice}\n{entry} = min({fighting}, {slaying}) = {value}",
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
            "To find a state, ask what the rest of the way needs to know about the way\nso far. Add a dimension for it. With K swords, the time is O(m·n·K).",
            "状态就是这样找出来的：问问“往后走还需要知道过去的什么”，\n再为它加一维。有 K 把剑时，时间是 O(m·n·K)。",
        ),
    }
}

pub fn recap(say: Recap) -> Text {
    let (en, zh) = match say {
        Recap::Question => (
            "Every dynamic programme answers the same five questions.\nCan you answer them for the least HP, and for the highest total?",
            "每道动态规划题，都要回答同样的五个问题。\n最低健康点数和最大总和这两道题，你都答得上来吗？",
        ),
        Recap::State => (
            "The state: what does one entry mean?\nIt must not leave out anything that a later choice depends on.",
            "状态表示：表里的一个数代表什么？\n它要说清一个子问题，不能漏掉任何会影响后续选择的东西。",
        ),
        Recap::Transition => (
            "The transition: how does an entry follow from others, its subproblems?\nList the choices, and take the best.",
            "状态转移方程：一个数怎样由更小的子问题得出？\n列出所有选择，取最好的。",
        ),
        Recap::Border => (
            "The border: which entries are known before we start?\nA wall gets a value that will never be chosen.",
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
            "If each state is worked out once, the time is states × work for each.\nSpace is the number of states that must be kept at once.",
            "每个状态只算一次时，时间 = 状态的个数 × 每个状态的计算量。\n空间 = 必须同时保存的状态个数。",
        ),
        Recap::Farewell => (
            "If each step looks right but the answer is wrong, suspect the state.\nTurn it round, as we did for HP, or add what it leaves out as a dimension.",
            "如果每一步都没错，答案却不对，那就该怀疑状态了：\n要么像健康点数那样掉个头，要么把漏掉的东西加成新的一维。",
        ),
    };
    Text::fixed(en, zh)
}
