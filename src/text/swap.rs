//! The swap: playing the demon king.

use super::{Text, names};
use crate::dungeon::{Hp, Position};
use crate::game::score::Accuracy;
use crate::solve::swap::Reply;

texts! {
    RULES: "You are the demon king. Swap two rooms, not the first or the last, so that the knight \
            needs as much HP as the screen says. No swap makes him need more. He sees what you have done, and takes his best route.\n\
            ★★★ raise his minimum as far as any swap can\n★★☆ raise it half as far\n★☆☆ raise it at all",
        "你是魔王。交换两间房（第一间和最后一间除外），让骑士所需的点数达到屏幕上的目标，这已是最高的了。\
         他看得见你的改动，会重新选最优路线。\n\
         ★★★ 把最低点数抬到最高\n★★☆ 抬高的幅度达到一半\n★☆☆ 抬高了一些";
    PICK_ONE: "Pick a room.", "请选一间房。";
    PICK_TWO: "First pick two rooms.", "请先选两间房。";
    PICK_ANOTHER: "Now pick the room to swap it with.", "再选一间，与它交换。";
    CONFIRM: "Press ⟦swap⟧ if that is your answer, or ⟦undo⟧ to pick again.", "确定就按 ⟦swap⟧，想重选就按 ⟦undo⟧。";
    FIXED_ROOM: "The first and last rooms stay where they are.", "第一间和最后一间不能动。";
    HIS_ROUTE: "his route before the swap", "他原来的路线";
    HIS_REPLY: "his best route now", "他现在的最优路线";
    MAY_CHANGE: "this need may change", "所需点数可能改变";
    THE_BEST_IS_SHOWN: "The board shows the best swap, of A and B.", "图中是最佳交换：A 和 B 互换。";
    PICKED: "swapped", "交换的房间";
    BEFORE: "Before the swap", "交换之前";
    YOURS: "After your swap", "你的交换之后";
    BEST: "After the best swap", "最佳交换之后";
    HINT: "one of the two rooms", "要交换的其中一间";
    ONE_OF_THE_TWO: "swap this room", "该换这一间";
}

pub fn task(before: Hp, best: Hp) -> Text {
    text!(
        "The knight needs {before} HP. Swap two rooms to make him need {best}.",
        "骑士现在需要 {before} 点。交换两间房，让他需要 {best} 点。"
    )
}

pub fn picked(label: &str, at: Position, room: Hp) -> Text {
    let room = names::signed(room);
    text!("{label}: {room}, from {place}", "{label}：{room}，原在{place}", place = names::place(at))
}

pub fn verdict(accuracy: Accuracy) -> Text {
    match accuracy {
        Accuracy::Perfect => Text::fixed("The best swap", "最佳交换"),
        Accuracy::Close | Accuracy::Won => Text::fixed("Not the best swap", "还有更狠的换法"),
        Accuracy::Lost => Text::fixed("No harm done", "他毫发无损"),
    }
}

pub fn reply(reply: Reply) -> Text {
    let route = if reply.is_new {
        Text::fixed("He changes his route", "他换了一条路")
    } else {
        Text::fixed("He keeps his route", "他仍走原路")
    };
    let [worse, better] = [reply.worse, reply.better].map(|room| room.map(names::signed));
    let how = match (worse, better) {
        (None, None) => Text::fixed("It touches neither of your rooms", "两间房都不经过"),
        (Some(worse), None) => {
            text!("It goes through the {worse} that you moved", "经过你挪来的 {worse}")
        }
        (None, Some(better)) => text!(
            "It goes through the {better} that you moved, and avoids your other room",
            "绕开变差的那间，经过你挪来的 {better}"
        ),
        (Some(_), Some(_)) => Text::fixed("It goes through both of your rooms", "两间房都经过"),
    };
    text!("{route}. {how}.", "{route}，{how}。", route = route, how = how)
}
