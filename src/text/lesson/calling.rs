//! The chapters on recursion and the memo.

use super::{count, room};
use crate::dungeon::Position;
use crate::lesson::count::{calls, calls_with_a_memo};
use crate::lesson::say::{Memo, Recursion};
use crate::text::{Text, names, plural};

pub fn recursion(say: Recursion) -> Text {
    match say {
        Recursion::Question => Text::fixed(
            "The recurrence asks the same question of the two next rooms.\nEach is a subproblem: a smaller dungeon, with the same princess.\nHow would you write that as code?",
            "方程把同一个问题抛给了相邻的两间房。\n它们是子问题：地下城小了一些，公主还是那一位。\n写成代码会是什么样？",
        ),
        Recursion::Function => Text::fixed(
            "As a function that calls itself. That is recursion.\nThe base case is her room, which calls nobody. How many calls will it make?",
            "写成一个调用自己的函数，这就是递归。\n递归出口是公主的房间，它不再往下调用。一共会调用多少次？",
        ),
        Recursion::Corner(at) => {
            let call = call(at);
            text!(
                "The whole tree of calls would not fit on a screen.\nSo follow just {call}, near the princess.",
                "整棵递归树在屏幕上放不下。\n所以我们只跟踪公主附近的 {call}。"
            )
        }
        Recursion::Calls { at, from: None, .. } => {
            let call = call(at);
            text!(
                "It begins with {call}, which must wait for the two next rooms.",
                "从 {call} 开始，它得先等下方和右方的结果。"
            )
        }
        Recursion::Calls { at, from: Some(from), times } => {
            let (caller, callee) = (call(from), call(at));
            let calls = text!("{caller} calls {callee}.", "{caller} 调用 {callee}。");
            let again = text!(
                "That is call number {times} for this room. It will work it all out again.",
                "这间房已是第 {times} 次被调用，又要从头算一遍。"
            );
            if times > 1 { calls.and(again) } else { calls }
        }
        Recursion::Returns { at, hp, count } => {
            let call = call(at);
            match count {
                1 => text!("{call} returns {hp}.", "{call} 返回 {hp}。"),
                _ => text!(
                    "{count} calls return, one after another. The last is {call}, with {hp}.",
                    "{count} 次调用接连返回，最后是 {call}，得到 {hp}。"
                ),
            }
        }
        Recursion::Tally { calls, rooms, most } => text!(
            "The answer is right. But it took {calls} calls for {rooms} rooms.\nHer room alone was worked out {most} times: once for each route.",
            "答案是对的，可是 {rooms} 间房却调用了 {calls} 次。\n单是公主那间就算了 {most} 遍，每条路线一遍。"
        ),
        Recursion::Explosion(size) => {
            let calls = count(calls(size));
            let size = names::size(size);
            text!(
                "Calls for this {size}: {calls}.\nEach extra row and column makes that over three times as many: exponential.",
                "这座 {size} 的地下城，调用次数是 {calls}。\n每多一行一列，次数就变成三倍以上：这是指数级的。",
                calls = calls
            )
        }
        Recursion::Overlap => Text::fixed(
            "Every call marked * repeats one that was made before, with the same answer.\nThese are overlapping subproblems. What would you do about them?",
            "带 * 的调用都在重复之前算过的，结果也一模一样。\n这叫重叠子问题。你会怎么办？",
        ),
    }
}

pub fn memo(say: Memo) -> Text {
    match say {
        Memo::Question => Text::fixed(
            "As a function that calls itself, the recurrence makes this tree of calls.\nThose marked * repeat an earlier one. Why work a room out twice?",
            "把状态转移方程写成递归函数，就得到这棵递归树。\n带 * 的调用都是重复的。同一间房，何必算两遍？",
        ),
        Memo::QuestionAboutACorner => Text::fixed(
            "As a function that calls itself, the recurrence makes this tree of calls for\nthe last few rooms alone. Each * is a repeat. Why work a room out twice?",
            "把状态转移方程写成递归函数，单是最后几间房就有这样一棵递归树。\n带 * 的调用都是重复的。同一间房，何必算两遍？",
        ),
        Memo::TwoLines => Text::fixed(
            "Add two lines: look for the answer in a memo first, and write it there last.\nThat is called memoisation. (The dungeon has m rows and n columns.)",
            "加两行：先查备忘录，算完再记进去。\n这就是记忆化搜索。（地下城有 m 行 n 列。）",
        ),
        Memo::Misses(at) => {
            let call = call(at);
            text!(
                "{call} is not in the memo yet, so it is worked out.",
                "备忘录里还没有 {call}，只好去算。"
            )
        }
        Memo::Hits { at, hp, spared } => {
            let call = call(at);
            let s = plural(spared);
            let hit = text!(
                "{call} is in the memo, and returns {hp} at once.",
                "{call} 已在备忘录里，直接返回 {hp}。"
            );
            let pruned = text!(
                "That saves the {spared} call{s} that it would have made.",
                "它下面的 {spared} 次调用被剪掉了。"
            );
            if spared > 0 { hit.and(pruned) } else { hit }
        }
        Memo::Remembers { at, hp } => {
            let call = call(at);
            text!(
                "{call} writes {hp} in the memo, and returns it.",
                "{call} 把 {hp} 记进备忘录，然后返回。"
            )
        }
        Memo::Tally { before, after, rooms } => {
            let hits = after - rooms;
            text!(
                "{after} calls in place of {before}. Each of the {rooms} rooms is worked out once,\nand the memo answers the other {hits}.",
                "调用从 {before} 次减到 {after} 次：{rooms} 间房各算一次，\n其余 {hits} 次由备忘录直接回答。"
            )
        }
        Memo::Growth(size) => {
            let calls = calls_with_a_memo(size);
            let size = names::size(size);
            text!(
                "Each room calls its next rooms only once, which makes {calls} calls for this {size}.\nThat is O(m·n), and no longer exponential.",
                "每间房只向下、向右各调用一次：这座 {size} 共 {calls} 次。\n这是 O(m·n)，不再是指数级。"
            )
        }
        Memo::IsTheTable => Text::fixed(
            "Look at the memo: one number for each room. It is the table, dp.\nRecursion fills each entry when it is first asked for. That is top-down.",
            "看看备忘录：每间房一个数，它就是那张表 dp。\n递归是自顶向下、用到哪里填哪里。",
        ),
        Memo::IsACornerOfTheTable => Text::fixed(
            "Look at the memo: it is the last corner of the table, dp. Called on (0,0),\nrecursion fills it all, each entry when first asked for. That is top-down.",
            "看看备忘录：它就是那张表 dp 的右下角。从 (0,0) 开始调用，\n递归就会填满整张表：自顶向下、用到哪里填哪里。",
        ),
        Memo::OrderQuestion => Text::fixed(
            "The calls went forwards, towards the princess.\nIn what order did they return?",
            "调用是朝着公主往前走的。\n那么返回的顺序呢？",
        ),
        Memo::Order => Text::fixed(
            "Her room is written first, then right to left and bottom to top.\nTwo loops can do that with no calls at all, which is called bottom-up.\nThat is why the loops run backwards.",
            "先是公主那间，然后从右往左、从下往上。用两层循环就能自底向上\n照这个顺序填，不必递归。循环要倒着写，原因就在这里。",
        ),
    }
}

fn call(at: Position) -> String {
    format!("need{}", room(at))
}
