//! What each kind of puzzle is called, and how it is described.

use super::Text;
use crate::dungeon::Hp;
use crate::game::puzzle::{Kind, Unsuited};
use crate::generate::Difficulty;

texts! {
    WHICH_TILE: "Which tile is missing?", "缺的是哪块碎片？";
}

pub fn new_kind(kind: Kind) -> Text {
    text!("New: {name}", "新玩法：{name}", name = name(kind))
}

pub fn he_needs(hp: Hp) -> Text {
    text!("He needs {hp} HP", "他需要 {hp} 点")
}

pub fn after_slaying(demon: Hp, hp: Hp) -> Text {
    text!("Slay the {demon}, and he needs {hp}", "斩了 {demon}，只需要 {hp} 点")
}

pub fn after_swapping(hp: Hp) -> Text {
    text!("Swap two rooms, and he needs {hp}", "交换两间房，他就需要 {hp} 点")
}

pub fn the_tile(need: Hp, onward: Hp) -> Text {
    let tile = onward - need;
    text!(
        "In with {need}, out with {onward}: it is {tile}",
        "进去 {need} 点，出来 {onward} 点：是 {tile}"
    )
}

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
        (_, Difficulty::Master) => about_a_grade(difficulty),
        (Kind::Map, Difficulty::Easy) => {
            Text::fixed("Subtraction is all that it takes.", "只用减法就够了。")
        }
        (Kind::Map, Difficulty::Normal) => Text::fixed(
            "You will also have to work out what the room after a clue needs.",
            "还得根据线索，推出它下一间房的所需点数。",
        ),
        (Kind::Map, _) => Text::fixed(
            "You will have to use facts such as \"this room needs 6 or more\".",
            "还得用上“这间房至少需要 6 点”这样的推理。",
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
            "Always stepping into the better next room will not find the best route.",
            "只挑眼前更好的房间是行不通的。",
        ),
        Difficulty::Hard => Text::fixed(
            "The best route is not the one with the best total, nor the one through the better next rooms.",
            "眼前更好的房间、总和最大的路线，都行不通。",
        ),
        Difficulty::Expert => Text::fixed(
            "Every rule of thumb fails. Work back from the princess.",
            "所有捷径都行不通，只能从终点倒推。",
        ),
        Difficulty::Master => Text::fixed(
            "At one point you must suppose that a tile goes in a room, and see what goes wrong.",
            "有一步必须先假设某块碎片放在某间房，再看会推出什么矛盾。",
        ),
        Difficulty::Random => {
            Text::fixed("Random rooms, so it may be easy or hard.", "不分难度，全凭运气。")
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
            "He has exactly enough HP. Find a route that he survives.",
            "他带的点数刚好够用，请找出能活着走完的路线。",
        ),
        Kind::Potion => Text::fixed(
            "Put one potion where it lowers the minimum most.",
            "把一瓶药水放在最能降低最低点数的地方。",
        ),
        Kind::Sword => Text::fixed(
            "He may slay one demon. Guess the least HP, and choose the demon.",
            "他可以斩杀一只恶魔。猜出最低点数，再决定斩哪一只。",
        ),
        Kind::Swap => Text::fixed(
            "Play the demon king: swap two rooms, so that he needs the most HP.",
            "扮演魔王：交换两间房，让他所需的点数最高。",
        ),
        Kind::Map => Text::fixed(
            "Some rooms are torn out, and you put their tiles back. Each clue is the least HP that he needs to enter that room and still reach the princess.",
            "有几间房被撕了下来，请把碎片放回去。每条线索是：要从那间房走到公主身边，进入时最少需要多少点。",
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
