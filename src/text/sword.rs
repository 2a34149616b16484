//! The sword: slaying a demon, and the two tables.

use super::{Text, names, plural};
use crate::dungeon::{Dungeon, Hp, Position};
use crate::solve::swords::Options;

texts! {
    RULES: "Each sword can slay one demon, even in the first or last room, so that it takes no HP. Guess the least HP that he needs \
            with that help. On the walk, press ⟦strike⟧ in the demon's room. A demon that would \
            kill him waits until you have decided.\n\
            To try a demon before you guess, draw a route to it and press ⟦mark-demon⟧. For what each room needs once the sword is used, press ⟦other-table⟧.",
        "每把剑可以斩杀一只恶魔（第一间和最后一间的也行），让那间房变成 0。请猜出有剑相助时的最低点数。\
         行走时，在恶魔所在的房间按 ⟦strike⟧。会致命的恶魔会等你做出决定。\n\
         猜数之前想先试试，就把路线画到那只恶魔，再按 ⟦mark-demon⟧。按 ⟦other-table⟧ 可以看剑用掉之后各间房的所需点数。";
    REVEAL_HELP: "With a sword he can keep it for later, or slay this room's demon and go on without it. \
                  The room needs the smaller of the two. Press ⟦switch-needs⟧ for the needs with no sword.",
        "有剑时，他可以把剑留到后面，也可以斩了这间房的恶魔，空手往下走。两者中较小的，就是这间房的所需点数。\
         按 ⟦switch-needs⟧ 可以看无剑时的所需点数。";
    YOUR_VICTIM: "you slew this one", "你斩的是这只";
    WITHOUT: "With no sword", "不用剑需要";
    NOTE_METHOD: "To keep the sword, work back from the ‡ of the next rooms. To slay, count this room as 0, \
                  and use the numbers that ⟦other-table⟧ shows. Write the smaller.",
        "留着剑：从下一间的 ‡ 数倒推。挥剑：这间算 0，改用按 ⟦other-table⟧ 显示的数。记下较小的那个。";
    NO_DEMON: "There is no demon here to slay.", "这里没有可斩的恶魔。";
    NO_SWORD: "He has no sword left.", "他已经没有剑了。";
    HINT: "which demon to slay", "该在哪里挥剑";
    VICTIM: "slay this one", "斩这只";
}

pub fn question(swords: usize) -> Text {
    match swords {
        1 => Text::fixed(
            "He may slay one demon, so that its room counts as 0. What is the least HP he can start with?",
            "他可以斩杀一只恶魔，那间房就算 0。出发时最少需要多少点？",
        ),
        _ => text!(
            "He may slay {swords} demons. What is the least HP he can start with?",
            "他可以斩杀 {swords} 只恶魔。出发时最少需要多少点？"
        ),
    }
}

pub fn note_question(swords: usize) -> Text {
    let s = plural(swords);
    text!(
        "With {swords} sword{s} in hand, what is the least HP he must bring into this room?",
        "手里有 {swords} 把剑时，进入这间房之前至少要带多少点？"
    )
}

pub fn in_hand(swords: usize) -> Text {
    match swords {
        0 => Text::fixed("No sword left", "剑已用完"),
        _ => text!("‡ Swords in hand: {swords}", "‡ 宝剑：{swords} 把"),
    }
}

/// A line of the walk's log.
pub fn slain(room: Hp, hp: Hp) -> Text {
    text!("slain  {room:>3}   {hp} → {hp}", "斩杀 {room:>3}   {hp} → {hp}")
}

pub fn at_bay(room: Hp) -> Text {
    text!(
        "The {room} would kill him. Press ⟦strike⟧ to slay it.",
        "这只 {room} 会要了他的命。按 ⟦strike⟧ 斩杀它。"
    )
}

/// What a table's entries are, in the legend.
pub fn table(swords: usize) -> Text {
    match swords {
        0 => Text::fixed("least HP with no sword", "无剑时所需点数"),
        1 => Text::fixed("least HP with a sword", "有剑时所需点数"),
        _ => text!("least HP with {swords} swords", "有 {swords} 把剑时所需点数"),
    }
}

pub fn best(dungeon: &Dungeon, slain: &[Position]) -> Text {
    match demons(dungeon, slain) {
        Some(demons) => text!("Slay {demons}.", "应当斩杀{demons}。", demons = demons),
        None => Text::fixed("No sword helps here.", "在这里，剑帮不上忙。"),
    }
}

/// `min_hp` is the least that works with just these demons slain.
pub fn wrong_victims(dungeon: &Dungeon, slain: &[Position], min_hp: Hp) -> Text {
    match demons(dungeon, slain) {
        Some(demons) => text!(
            "You slew {demons}. With that choice he needs at least {min_hp}.",
            "你斩的是{demons}，斩它的话，至少要 {min_hp} 点。",
            demons = demons
        ),
        None => Text::fixed("You slew no demon.", "你一直没有挥剑。"),
    }
}

pub fn the_strongest(room: Hp, min_hp: Hp) -> Text {
    text!(
        "Slaying the strongest, the {room}, would leave him needing {min_hp}.",
        "若斩最强的那只 {room}，他仍需要 {min_hp} 点。"
    )
}

/// The two things that he can do in a room.
pub fn options(options: Options, room: Hp) -> Text {
    let Options { fighting, slaying, kept } = options;
    let room = names::signed(room);
    text!(
        "If he keeps the sword, he must leave with {kept}. The room is {room}, so he needs {fighting}.\n\
         If he slays it, the room is 0, and with one sword fewer he needs {slaying}.",
        "留着剑：离开时得有 {kept} 点，这间是 {room}，所以需要 {fighting} 点。\n\
         挥剑：这间算 0，少一把剑往下走，需要 {slaying} 点。"
    )
}

pub fn no_demon_here(options: Options, room: Hp) -> Text {
    let Options { fighting, kept, .. } = options;
    let room = names::signed(room);
    text!(
        "There is nothing to slay. He must leave with {kept}. The room is {room}, so he needs {fighting}.",
        "这里没有恶魔可斩。离开时得有 {kept} 点，这间是 {room}，所以需要 {fighting} 点。"
    )
}

fn demons(dungeon: &Dungeon, rooms: &[Position]) -> Option<Text> {
    let demon = |&at: &Position| {
        let room = dungeon.room(at);
        text!("the {room} at {place}", "{place}的 {room}", place = names::place(at))
    };
    rooms.iter().map(demon).reduce(|one, other| {
        text!("{one} and {other}", "{one} 和{other}", one = one, other = other)
    })
}
