//! The sword: slaying a demon, and the two tables.

use super::{Text, names, plural};
use crate::dungeon::{Dungeon, Hp, Position};
use crate::game::hint::Hints;
use crate::solve::swords::Options;

texts! {
    RULES: "He may slay one demon for each sword, which makes its room 0. Guess the least HP that he \
            needs with that help. On the walk, press ⟦strike⟧ as he meets the demon. A blow \
            that would kill him waits until you have decided.\n\
            While you plan, press ⟦mark-demon⟧ with the pencil on a demon, and the sums leave it out.",
        "每把剑可以斩杀一只恶魔，让那间房变成 0。请猜出有剑相助时的最低点数。\
         行走中遇到恶魔时按 ⟦strike⟧ 即可斩杀它；致命的一击会等你做出决定。\n\
         出发前按 ⟦mark-demon⟧，可以标记铅笔尖所在的恶魔，求和时就不再算它。";
    REVEAL_HELP: "There is one table for each number of swords in hand: ≥ with none, ‡ with one. In each \
                  room he can fight, and go on in the same table, or strike, and go on in the one with a \
                  sword fewer. The cheaper of the two is what the room needs.",
        "手里有几把剑，就对应一张表：≥ 是没有剑，‡ 是一把剑。每到一间房，他可以硬扛，\
         接着查同一张表；也可以挥剑，改查少一把剑的那张表。两者中较小的，就是这间房所需的点数。";
    NOTE_METHOD: "Fight: as ever, from the ‡ next door. Strike: the room is 0, and he goes on with a sword \
                  fewer. Note the smaller.",
        "硬扛：照常从相邻的 ‡ 往回算。挥剑：这间算 0，之后少一把剑。记较小的那个。";
    NO_DEMON: "There is no demon here to slay.", "这里没有可斩的恶魔。";
    NO_SWORD: "He has no sword left.", "他已经没有剑了。";
    STRIKE_HERE: "Hint: strike here.", "提示：就在这里挥剑。";
    SUSPECT: "one of these", "候选恶魔";
    VICTIM: "slay this one", "斩这只";
}

pub fn question(swords: usize) -> Text {
    match swords {
        1 => Text::fixed(
            "He may slay one demon. What is the least HP he can start with?",
            "他可以斩杀一只恶魔。出发时最少需要多少点？",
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

pub fn may_be_saved(swords: usize) -> Text {
    let s = plural(swords);
    text!(
        "‡ You carry {swords} sword{s}. Spend one, and the HP it saves goes to the reserve. Or keep it for the king.",
        "‡ 你带着 {swords} 把剑。挥剑省下的点数会加进储备；也可以留着对付魔王。"
    )
}

pub fn in_hand(swords: usize) -> Text {
    match swords {
        0 => Text::fixed("No sword left", "剑已用完"),
        _ => text!("‡ Swords in hand: {swords}", "‡ 手里的剑：{swords}"),
    }
}

/// A line of the walk's log.
pub fn slain(room: Hp, hp: Hp) -> Text {
    text!("slain  {room:>3}   {hp} → {hp}", "斩杀 {room:>3}   {hp} → {hp}")
}

pub fn at_bay(room: Hp) -> Text {
    text!(
        "The {room} would kill him. Press ⟦strike⟧ to slay it, or step back.",
        "这只 {room} 会要了他的命。按 ⟦strike⟧ 斩杀它，或退回一步。"
    )
}

/// What a table's entries are, in the legend.
pub fn table(swords: usize) -> Text {
    match swords {
        0 => Text::fixed("needed with no sword", "无剑时所需"),
        1 => Text::fixed("needed with a sword", "有一把剑时所需"),
        _ => text!("needed with {swords} swords", "有 {swords} 把剑时所需"),
    }
}

pub fn hint(hint: Hints) -> Option<Text> {
    match hint {
        Hints::None | Hints::First => Some(Text::fixed(
            "a few demons, of which he should slay some",
            "几只候选的恶魔，该斩的就在其中",
        )),
        Hints::Second => Some(Text::fixed("where to strike", "该在哪里挥剑")),
        Hints::Third => None,
    }
}

pub fn without(min_hp: Hp) -> Text {
    text!("With no sword: {min_hp}", "不用剑：{min_hp}")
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
            "You slew {demons}. Then even the best route needs {min_hp}.",
            "你斩的是{demons}，这样最优路线也要 {min_hp} 点。",
            demons = demons
        ),
        None => Text::fixed("You never struck.", "你一直没有挥剑。"),
    }
}

pub fn fell(at: Position) -> Text {
    text!("He fell at {place}.", "他倒在了{place}。", place = names::place(at))
}

pub fn your_way(cost: Hp) -> Text {
    text!("Your way needs at least {cost}.", "照你的走法，至少要 {cost} 点。")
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
        "Keep the sword: the way on needs {kept} and the room is {room}, so {fighting}.\n\
         Strike: the room is 0, and with a sword fewer the way on needs {slaying}.",
        "留着剑：后面需要 {kept}，这间是 {room}，所以要 {fighting}。\n\
         挥剑：这间算 0，少一把剑时后面需要 {slaying}。"
    )
}

pub fn no_demon_here(options: Options, room: Hp) -> Text {
    let Options { fighting, kept, .. } = options;
    let room = names::signed(room);
    text!(
        "There is nothing to slay. The way on needs {kept} and the room is {room}, so {fighting}.",
        "这里无魔可斩。后面需要 {kept}，这间是 {room}，所以要 {fighting}。"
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
