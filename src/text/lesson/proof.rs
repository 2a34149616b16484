//! The proof. Each step gives the general argument, and then the numbers on the board.

use super::{next_need, room_operand};
use crate::lesson::say::Proof;
use crate::solve::Working;
use crate::text::Text;

pub const FORMULA: Text = Text::fixed("dp = max(1, next - room)", "dp = max(1, next - room)");

/// The parts of the proof, for the side of the board.
pub const OUTLINE: [Text; 4] = [
    Text::fixed(
        "Claim: (a) dp or more is enough, and (b) less is not.",
        "命题：(a) 不少于 dp 点就够用；(b) 再少就不够。",
    ),
    Text::fixed("Base case: her room.", "归纳基础：公主的房间。"),
    Text::fixed(
        "Step: if it holds in the next rooms, it holds here.",
        "归纳步骤：下方和右方成立，这里就成立。",
    ),
    Text::fixed("So it holds in every room.", "所以每间房都成立。"),
];

/// Which part of the [`OUTLINE`] a step belongs to.
pub fn part(say: Proof) -> usize {
    match say {
        Proof::Question(_) | Proof::Claim => 0,
        Proof::Enough { is_last: true, .. } | Proof::TooLittle { is_last: true, .. } => 1,
        Proof::Induction | Proof::Enough { .. } | Proof::TooLittle { .. } => 2,
        Proof::Conclusion(_) | Proof::ForwardQuestion | Proof::ForwardFails { .. } => 3,
    }
}

pub fn words(say: Proof) -> Text {
    match say {
        Proof::Question(min_hp) => text!(
            "The table says {min_hp}. But the table from the start looked right too.\nWhy should we believe this one, in every dungeon?",
            "表格说要 {min_hp} 点。可从起点正推的那张表，看上去也挺有道理。\n凭什么相信这一张在任何地下城里都对？"
        ),
        Proof::Claim => Text::fixed(
            "We claim two things of every room. (a) If he enters it with dp HP or more,\nhe can reach the princess alive. (b) With any less, he cannot.\nWe prove them by induction, from the princess back.",
            "我们要对每间房证明两件事：(a) 带着不少于 dp 点进来，就能活着走到公主身边；\n(b) 再少就不行。\n用数学归纳法，从终点倒推。",
        ),
        Proof::Enough { working, is_last: true } => Text::fixed(
            "Base case (a). In her room, dp is at least 1 and at least 1 - room.\nSo with dp or more, he enters alive, and leaves with at least 1.",
            "归纳基础 (a)：公主的房间里，dp 不小于 1，也不小于 1 - room。\n所以带着不少于 dp 点，他活着进来，离开时至少还有 1 点。",
        )
        .and(leaves(working.value(), working)),
        Proof::TooLittle { working, is_last: true } => Text::fixed(
            "Base case (b). dp is either 1 or 1 - room. So with less than dp, he either\nis dead before he enters, or leaves with less than 1.",
            "归纳基础 (b)：dp 要么是 1，要么是 1 - room。所以少于 dp 点时，\n他要么进门前就倒下了，要么离开时不足 1 点。",
        )
        .and(leaves(working.value() - 1, working)),
        Proof::Induction => Text::fixed(
            "Now the inductive step. Take any other room.\nSuppose that (a) and (b) hold in the rooms below and to the right.\nCall their smaller dp next. A wall counts as ∞, so it is never next.",
            "接下来是归纳步骤。任取另一间房，\n假设 (a) 和 (b) 在下方和右方都成立，\n把其中较小的 dp 记作 next。墙算作 ∞，所以不会是 next。",
        ),
        Proof::Enough { working, .. } => Text::fixed(
            "(a) With dp or more, he has at least 1 and at least next - room. So he\nleaves with next or more, which we supposed enough for one next room.",
            "(a) 不少于 dp 点，就既不少于 1，也不少于 next - room，所以离开时不少于\nnext 点。按照假设，这些点数够他从其中一间走完。",
        )
        .and(Text::prose([leaves(working.value(), working), next(working)])),
        Proof::TooLittle { working, .. } => Text::fixed(
            "(b) dp is 1 or next - room. So with less, he is dead before he enters, or\nleaves with less than next, which we supposed too little for both rooms.",
            "(b) dp 要么是 1，要么是 next - room。所以少于 dp 点时，他要么进门前就倒下，\n要么离开时不足 next 点。按照假设，往下方和右方走都不够。",
        )
        .and(Text::prose([leaves(working.value() - 1, working), next(working)])),
        Proof::Conclusion(min_hp) => text!(
            "Each room is filled after its next rooms, so the step reaches every room.\nIt used none of this dungeon's numbers, so it holds in every dungeon.\nHere it proves that {min_hp} is enough, and less is not.",
            "每间房都在下方和右方之后才填，所以归纳步骤能推遍所有房间。\n论证没有用到这座地下城的具体数字，所以对任何地下城都成立。\n在这里，它证明了 {min_hp} 点够用，再少就不够。"
        ),
        Proof::ForwardQuestion => Text::fixed(
            "Why can we not prove the table from the start in the same way?\nSuppose that the numbers above a room and to its left are correct.",
            "从起点正推的那张表，为什么不能照样证明？\n假设一间房上方和左方的数都是对的。",
        ),
        Proof::ForwardFails { above, left, claimed, min_hp } => text!(
            "Above ({above}) and to the left ({left}) are correct. Yet this room gets {claimed}, not {min_hp}.\nSo (b) fails. A way in that started with more HP may have more left,\nand these numbers say nothing about that way.",
            "上方的 {above} 和左方的 {left} 都是对的，这间房却算成了 {claimed}，而其实 {min_hp} 点就够了。\n所以 (b) 不成立：出发时带得多一些的走法，剩下的也可能更多，\n而这两个数完全没有记下那种走法。"
        ),
    }
}

fn leaves(hp: i64, working: Working) -> Text {
    let (room, left) = (room_operand(working.room), hp + working.room);
    match hp {
        0 => Text::fixed(
            "Here dp is 1, and with 0 he is dead.",
            "这里 dp 是 1，只有 0 点就已经倒下了。",
        ),
        _ => text!(
            "Here, {hp} HP would leave him {hp} + {room} = {left}.",
            "在这里，带 {hp} 点进来，离开时是 {hp} + {room} = {left} 点。"
        ),
    }
}

fn next(working: Working) -> Text {
    let next = next_need(working.sources);
    text!("And next is {next}.", "而 next 是 {next}。")
}
