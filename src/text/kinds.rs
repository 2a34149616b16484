//! What each kind of puzzle is called, and how it is described.

use super::Text;
use crate::game::puzzle::{Kind, Unsuited};
use crate::generate::Difficulty;

pub fn name(kind: Kind) -> Text {
    match kind {
        Kind::Guess => Text::fixed("guess and walk", "先猜后走"),
        Kind::Needle => Text::fixed("thread the needle", "穿针引线"),
        Kind::Potion => Text::fixed("place the potion", "放置药水"),
        Kind::Sword => Text::fixed("the sword", "宝剑"),
        Kind::Swap => Text::fixed("the swap", "交换房间"),
        Kind::Map => Text::fixed("the torn map", "残图"),
    }
}

pub fn about_difficulty(difficulty: Difficulty, kind: Kind) -> Text {
    match (kind, difficulty) {
        (Kind::Map, Difficulty::Easy) => {
            Text::fixed("Subtraction is all that it takes.", "只用减法就够了。")
        }
        (Kind::Map, Difficulty::Normal) => Text::fixed(
            "You will have to read needs forwards too.",
            "还得顺着方向，由前一间推后一间。",
        ),
        (Kind::Map, _) => Text::fixed(
            "You will have to reason from \"at least\" and \"at most\".",
            "还得用上“至少”和“至多”来推理。",
        ),
        (Kind::Sword | Kind::Swap, _) => Text::fixed(
            "The harder it is, the less often the obvious move is right.",
            "难度越高，显而易见的那一手越少是对的。",
        ),
        _ => about_a_grade(difficulty),
    }
}

fn about_a_grade(difficulty: Difficulty) -> Text {
    match difficulty {
        Difficulty::Easy => {
            Text::fixed("One best route, and small numbers.", "只有一条最优路线，数字也小。")
        }
        Difficulty::Normal => Text::fixed(
            "Taking the better next room will fail you.",
            "只挑眼前更好的房间是行不通的。",
        ),
        Difficulty::Hard => Text::fixed(
            "Neither the better next room nor the best total will do.",
            "眼前更好的房间、总和最大的路线，都行不通。",
        ),
        Difficulty::Expert => {
            Text::fixed("Every shortcut fails. Think backwards.", "所有捷径都行不通，只能倒着想。")
        }
        Difficulty::Random => {
            Text::fixed("Ungraded: whatever the dice give.", "不分难度，全凭运气。")
        }
    }
}

pub fn about(kind: Kind) -> Text {
    match kind {
        Kind::Guess => Text::fixed(
            "Guess the least HP, walk the knight, and see the answer.",
            "猜出最低健康点数，带骑士走一遍，然后揭晓答案。",
        ),
        Kind::Needle => Text::fixed(
            "You are given exactly the minimum. Find the way.",
            "给你的点数刚好够用，请找出那条路。",
        ),
        Kind::Potion => Text::fixed(
            "Put one potion where it lowers the minimum most.",
            "把一瓶药水放在最能降低最低点数的地方。",
        ),
        Kind::Sword => Text::fixed(
            "He may slay one demon. Guess the least HP, and choose when to strike.",
            "他可以斩杀一只恶魔。猜出最低点数，再决定何时挥剑。",
        ),
        Kind::Swap => Text::fixed(
            "Play the demon king: exchange two rooms to make him need the most.",
            "扮演魔王：交换两间房，让他所需的点数最高。",
        ),
        Kind::Map => Text::fixed(
            "Put the tiles of a torn map back, from the needs that are still legible.",
            "根据还看得清的所需点数，把残图的碎片放回原位。",
        ),
    }
}

pub fn unsuited(why: Unsuited) -> Text {
    match why {
        Unsuited::NoPotionHelps => Text::fixed(
            "No potion after the first room would help here",
            "药水放在第一间之后的任何房间都没有用",
        ),
        Unsuited::NoSwordHelps => {
            Text::fixed("Slaying one demon would not help here", "斩杀哪一只恶魔都没有用")
        }
        Unsuited::NoSwapHurts => {
            Text::fixed("No swap makes this dungeon any harder", "怎么交换都不会让这座地下城更难")
        }
        Unsuited::NoMapFound => Text::fixed(
            "No way was found to tear three different tiles out of this dungeon and still deduce their places",
            "没能从这座地下城撕下三块不同的碎片，同时还能推出它们的位置",
        ),
        Unsuited::TooLarge(twist) => {
            let side = twist.largest_side();
            text!(
                "For {kind}, a dungeon can be {side}×{side} at most",
                "{kind}玩法最大只支持 {side}×{side}",
                kind = name(Kind::from(twist))
            )
        }
    }
}
