//! The demonstration, which says one sentence a step.

use super::{from_below, from_the_right, next_need, room_number};
use crate::lesson::say::Demo;
use crate::solve::Working;
use crate::text::Text;

pub fn words(say: Demo) -> Text {
    match say {
        Demo::Question => Text::fixed(
            "The knight walks right or down to the princess, every room changes his\nhealth (HP), and at 0 he dies: what is the least HP he can start with?",
            "骑士只能向右或向下走向公主，每间房都会改变他的健康点数，\n降到 0 就倒下：出发时最少要带多少点？",
        ),
        Demo::FromTheStart => Text::fixed(
            "Try a table from the start, where each room keeps only the way in\nthat needs the least starting HP.",
            "先试着从起点填一张表：\n每间房只保留出发时带得最少的那种走法。",
        ),
        Demo::Claims(hp) => text!(
            "That table keeps this route, and says that he needs {hp}: is it right?",
            "这张表留下的是这条路线，说他需要 {hp} 点，对吗？"
        ),
        Demo::HappensToBeRight => Text::fixed(
            "In this dungeon it happens to be right, but in others it is not,\nbecause it chooses a way in before it has seen what follows.",
            "在这座地下城里它碰巧对了，换一座就未必，\n因为它还没看到后面的房间，就得选定走法。",
        ),
        Demo::Survives(hp) => text!(
            "No: starting with only {hp}, he survives this route.",
            "不对：走这条路线，只带 {hp} 点出发就能活下来。"
        ),
        Demo::TwoWaysMeet { kept, lost } => {
            let (cheap, little) = (kept.cost, kept.hp_left());
            let (dear, more) = (lost.cost, lost.hp_left());
            text!(
                "Two ways meet here: one starts with {cheap} and has {little} left,\nand the other starts with {dear} and has {more} left.",
                "两种走法在这里会合：一种带 {cheap} 点出发，剩 {little} 点；\n另一种带 {dear} 点出发，剩 {more} 点。"
            )
        }
        Demo::WrongWayKept { kept, lost } => text!(
            "The table kept the thin one, but it leaves him too little for what follows:\nto finish, it must start with {kept}, and the other with only {lost}.",
            "表格保留了细线那种，可它剩得太少，闯不过后面的房间：\n要走完，它得带 {kept} 点出发，另一种只要 {lost} 点。"
        ),
        Demo::NewEnding { last_room } => text!(
            "Yet if the last room were {last_room}, the thin way would be better after all.",
            "然而，假如最后一间是 {last_room}，更好的又成了细线那种。"
        ),
        Demo::DependsOnWhatFollows => Text::fixed(
            "So the better way into a room depends on the rooms after it,\nwhich a table from the start has not seen yet.",
            "可见哪种走法更好，取决于后面的房间，\n而从起点填表时还没看到它们。",
        ),
        Demo::TurnRound(working) => {
            let (room, need) = (room_number(working.room), working.value());
            text!(
                "So turn round, and ask what he needs on entering each room, to finish:\nthe last room is {room} and he must leave it alive, so it needs {need}.",
                "那就掉个头，问“进入这间房时要有多少点才能走完”：\n最后一间是 {room}，而他得活着离开，所以需要 {need} 点。"
            )
        }
        Demo::OneWayOn(working) => {
            text!("{sum}.", "{sum}。", sum = must_bring(working, Text::fixed("He", "他")))
        }
        Demo::TwoWaysOn(working) => {
            let (down, right) = (from_below(working.sources), from_the_right(working.sources));
            text!(
                "From here, down needs {down} and right needs {right}: what does this room need?",
                "从这里向下需要 {down} 点，向右需要 {right} 点：这间房需要多少？"
            )
        }
        Demo::TakesTheSmaller(working) => {
            let start =
                Text::fixed("He takes the smaller need, so\nhe", "他会走所需较少的那边，\n所以");
            text!("{sum}.", "{sum}。", sum = must_bring(working, start))
        }
        Demo::Sweep(hp) => text!(
            "Every other room is filled in that way, but never with less than 1,\nand the first room gives the answer: {hp}.",
            "其余的房间都照这样填，但至少填 1，第一间的数就是答案：{hp}。"
        ),
        Demo::Route => Text::fixed(
            "The best route always takes whichever of right and down needs less.",
            "每一步都在右方和下方里选所需较少的那间，就是最优路线。",
        ),
        Demo::Both { claimed, min_hp } => {
            let (en, zh) = if claimed == min_hp {
                ("happen to", "碰巧对了")
            } else {
                ("wrongly", "错了")
            };
            text!(
                "From the start, we choose before we see what follows, and {en} get {claimed};\nfrom the princess back, all that follows is known, and we get {min_hp}.",
                "从起点正推，还没看到后面就得取舍，得到 {claimed}，{zh}；\n从终点倒推，后面的一切都已算好，得到正确的 {min_hp}。"
            )
        }
    }
}

fn must_bring(working: Working, he: Text) -> Text {
    let (next, room, need) =
        (next_need(working.sources), room_number(working.room), working.value());
    if working.unclamped() < 1 {
        return text!(
            "{he} must leave with {next},\nand as this room is {room}, he only has to enter alive, with 1",
            "{he}离开时要有 {next} 点；\n这间房是 {room}，所以活着进来就行，需要 1 点",
            he = he
        );
    }
    text!(
        "{he} must leave with {next}, and as this room is {room}, he must enter with {need}",
        "{he}离开时要有 {next} 点，这间房是 {room}，所以进来时要有 {need} 点",
        he = he
    )
}
