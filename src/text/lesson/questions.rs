//! The quiz's questions of understanding, and its score.

use super::asides::from;
use super::{dp, expression};
use crate::dungeon::{Size, Step};
use crate::lesson::quiz::questions::{Asks, Order};
use crate::text::{Text, names};

texts! {
    RIGHT: "Right.", "对了。";
    REVISIT: "Choose a chapter to look at again. It leads back here.", "建议再看一遍下面的章节，看完会回到这里。";
    ALL_RIGHT: "Nothing to revisit. Well done!", "全部掌握，做得好！";
}

pub fn not_that(right: usize) -> Text {
    let number = right + 1;
    text!("Option {number} is the right one.", "应选第 {number} 项。")
}

pub fn question(asks: Asks) -> Text {
    match asks {
        Asks::Arrival { onward, .. } => text!(
            "To finish, he must leave the marked room with {onward} HP.\nWhich way into it lets him start with less?",
            "要走完全程，他离开标出的那间房时得有 {onward} 点。\n哪种走法所需的初始点数更少？"
        ),
        Asks::Border { .. } => Text::fixed(
            "Someone has set up the border, and got one value wrong.\nWhich?",
            "有人填好了辅助结点，但有一个填错了。\n是哪一个？",
        ),
        Asks::Order { .. } => Text::fixed(
            "dp[i][j] reads dp[i+1][j] and dp[i][j+1]. The outer loop is named first.\nWhich pair of loops fills the table correctly?",
            "dp[i][j] 要用到 dp[i+1][j] 和 dp[i][j+1]。写在前面的是外层循环。\n哪一组循环能把表填对？",
        ),
        Asks::Calls { size, plain, .. } => {
            let size = names::size(size);
            text!(
                "Plain recursion makes {plain} calls on this {size}. With a memo, each room\ncalls its next rooms only once. How many calls does the memo save?",
                "普通递归在这座 {size} 上要调用 {plain} 次。记忆化之后，\n每间房只向下、向右各调用一次。这样能省下多少次？"
            )
        }
    }
}

pub fn options(asks: Asks) -> [Text; 3] {
    match asks {
        Asks::Arrival { .. } => {
            [from(Step::Down), from(Step::Right), Text::fixed("No difference", "两者一样")]
        }
        Asks::Border { cells, .. } => {
            cells.map(|(at, value)| Text::same(format!("{} = {}", dp(at), names::entry(value))))
        }
        Asks::Order { size, orders } => orders.map(|order| loops(order, size)),
        Asks::Calls { savings, .. } => savings.map(Text::same),
    }
}

pub fn explanation(asks: Asks) -> Text {
    match asks {
        Asks::Arrival { onward, ways } => {
            let [above, left] = ways.map(|way| {
                let (cost, has) = (way.arrival.cost, way.arrival.hp_left());
                let (short, all) = (onward - has, way.arrival.cost_leaving_with(onward));
                match short {
                    ..=0 => text!("{from}, he has {has}, which covers {onward}. So he starts with {cost}.", "{from}：剩 {has} 点，够 {onward} 点，所以 {cost} 点即可。", from = from(way.step)),
                    _ => text!("{from}, he has {has}, which is {short} too few. So he starts with {cost} + {short} = {all}.", "{from}：剩 {has} 点，还差 {short} 点，所以要 {cost} + {short} = {all} 点。", from = from(way.step)),
                }
            });
            above.and(left)
        }
        Asks::Border { spoiled, truth, .. } => {
            let (entry, sum, value) = (dp(spoiled.at), expression(spoiled), spoiled.value());
            text!(
                "It makes {entry} = {sum} = {value}, in place of {truth}.\nA wall must be ∞, and past the princess he must have 1.",
                "它会让 {entry} = {sum} = {value}，而正确的是 {truth}。\n墙外必须是 ∞，公主之后必须是 1。"
            )
        }
        Asks::Order { .. } => Text::fixed(
            "An entry reads a larger i and a larger j, so both loops must count down.\nWhich of them is the outer one makes no difference.",
            "要用到的是更大的 i 和更大的 j，所以两层循环都得从大到小。\n至于哪一层在外，没有关系。",
        ),
        Asks::Calls { plain, with_a_memo, .. } => {
            let (doors, saved) = (with_a_memo - 1, plain - with_a_memo);
            text!(
                "With a memo, each room calls each of its next rooms once. That is {doors} calls,\nand the first makes {with_a_memo}. So it saves {plain} - {with_a_memo} = {saved}",
                "记忆化之后，起点调用一次，每间房向下、向右各调用一次，共 {with_a_memo} 次。\n{plain} - {with_a_memo} = {saved}"
            )
        }
    }
}

fn loops(order: Order, size: Size) -> Text {
    let count = |name, len: usize, descends| {
        if descends {
            format!("{name} = {} → 0", len - 1)
        } else {
            format!("{name} = 0 → {}", len - 1)
        }
    };
    let rows = count('i', size.rows, order.rows_descend);
    let cols = count('j', size.cols, order.cols_descend);
    Text::same(if order.rows_are_outer {
        format!("{rows}, {cols}")
    } else {
        format!("{cols}, {rows}")
    })
}

pub fn numbered(number: usize, count: usize) -> Text {
    text!("question {number}/{count}", "第 {number}/{count} 题")
}

pub fn score(right: usize, all: usize) -> Text {
    text!("Score: {right} of {all}", "得分：{right} / {all}")
}

pub fn parts((rooms_right, rooms): (usize, usize), (right, questions): (usize, usize)) -> Text {
    text!(
        "Rooms: {rooms_right} of {rooms}. Questions: {right} of {questions}.",
        "填表：{rooms_right} / {rooms}；问答：{right} / {questions}。"
    )
}
