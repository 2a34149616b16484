//! The chapters that build the table from the princess.

use super::{
    dp, expression, formula, from_below, from_the_right, next_need, reasoning, room, room_number,
    room_operand,
};
use crate::lesson::say::{Border, Fill, Recurrence, Rolling, Route};
use crate::solve::Working;
use crate::solve::{INFINITY, Sources};
use crate::text::tint::tinted;
use crate::text::{Ink, Text, names};

pub fn recurrence(say: Recurrence) -> Text {
    match say {
        Recurrence::Meaning => Text::fixed(
            "dp[i][j] is the least HP he needs before entering a room, to finish alive.\n\
             Take this room, and call the HP he needs here x.",
            "dp[i][j] 表示：进入这间房之前至少要有多少点，才能活着走完。\n\
             就看这一间，把这里所需的点数记作 x。",
        ),
        Recurrence::OneDoor { step, room, next } => {
            let (room, next) = (room_number(room), tinted(next, Ink::of_a_source(step)));
            text!(
                "Say he will go {way}, and we already know that room needs {next}.\n\
             This room is {room}. What must he bring?",
                "假设他接下来{way}走，而且已知那间房需要 {next} 点。\n\
             这间房是 {room}，他得带多少点进来？",
                way = names::direction(step)
            )
        }
        Recurrence::Inequality { step, room, next } => {
            let next = tinted(next, Ink::of_a_source(step));
            let room = room_operand(room);
            text!(
                "What he brings, plus this room, must cover the next room's need.\n\
                 x + {room} ≥ {next}",
                "带进来的点数加上这间房的数，要够下一间所需。\nx + {room} ≥ {next}"
            )
        }
        Recurrence::Solved { step, room, next } => {
            let x = next - room;
            let next = tinted(next, Ink::of_a_source(step));
            let room = room_operand(room);
            text!(
                "The next room needs {next}, and we want the least x. So subtract this room.\n\
                 x = {next} - {room} = {x}",
                "下一间（next）需要 {next} 点，而我们要的是最小的 x，所以减去这间房的数。\nx = {next} - {room} = {x}"
            )
        }
        Recurrence::WhichDoor(sources) => {
            let (down, right) = (from_below(sources), from_the_right(sources));
            text!(
                "But there are two next rooms. Down needs {down} and right needs {right}.\nWhich one counts?",
                "不过他有两个去处：向下需要 {down} 点，向右需要 {right} 点。\n该按哪个算？"
            )
        }
        Recurrence::Smaller(working) => {
            let (down, right) = (from_below(working.sources), from_the_right(working.sources));
            let room = room_operand(working.room);
            let x = working.value();
            text!(
                "He chooses his way, so the smaller one counts.\nx = min({down}, {right}) - {room} = {x}",
                "走哪边由他决定，当然取较小的。\nx = min({down}, {right}) - {room} = {x}"
            )
        }
        Recurrence::BigPotion(working) => {
            let room = room_operand(working.room);
            let next = next_need(working.sources);
            text!(
                "Now a potion of {room}, and he must leave with {next}.\n\
                 What does our formula give?",
                "再看一瓶 {room} 点的药水，离开时要有 {next} 点。\n按刚才的式子算，得多少？"
            )
        }
        Recurrence::Impossible(working) => {
            let room = room_operand(working.room);
            let next = next_need(working.sources);
            let x = working.unclamped();
            text!(
                "This potion gives {room}, and he must leave with {next}.\nx = {next} - {room} = {x}\nCan he walk in with {x} HP?",
                "这瓶药水补 {room} 点，离开时要有 {next} 点。\nx = {next} - {room} = {x}\n他能带着 {x} 点走进来吗？"
            )
        }
        Recurrence::Clamp(working) => {
            let x = working.unclamped();
            text!(
                "No: he would be dead before he could drink. He needs at least 1.\n\
                 x = max(1, {x}) = 1",
                "不能，那样还没喝到药水就倒下了。至少得有 1 点。\nx = max(1, {x}) = 1"
            )
        }
        Recurrence::ClampOff { claimed } => {
            let hp = claimed.max(1);
            text!(
                "Does that matter? Switch max(1, …) off, and the table says {claimed} is enough.\n\
                 Give him {hp}, and follow its route.",
                "这真的要紧吗？去掉 max(1, …)，表格就会说 {claimed} 点够了。\n\
                 给他 {hp} 点，照着这条路线走走看。"
            )
        }
        Recurrence::Borrowed => Text::fixed(
            "Without max(1, …), a later potion pays for an earlier demon.\n\
             The knight cannot borrow from the future.",
            "没有 max(1, …)，后面的药水就被拿去抵前面的恶魔了。\n可骑士没法向未来借点数。",
        ),
        Recurrence::Complete => Text::fixed(
            "Take the smaller need, subtract the room, and never go below 1.\n\
             This formula is called the recurrence, or the transition.\n\
             dp[i][j] = max(1, min(dp[i+1][j], dp[i][j+1]) - room[i][j])",
            "取下方和右方的较小值，减去本房间的数，至少为 1。这就是状态转移方程：\n\
             dp[i][j] = max(1, min(dp[i+1][j], dp[i][j+1]) - room[i][j])",
        ),
    }
}

pub fn border(say: Border) -> Text {
    match say {
        Border::PrincessQuestion { room } => {
            let room = names::signed(room);
            text!(
                "The princess's room has no next room. It is {room}.\nWhat must he bring into it?",
                "公主的房间后面没有房间了，它的数是 {room}。\n他得带多少点进去？"
            )
        }
        Border::Princess(working) => {
            Text::fixed("He only has to be alive at the end.", "最后只要还活着就行。")
                .and(reasoning(working))
        }
        Border::EdgeQuestion => Text::fixed(
            "This room has no room to its right, and the bottom row has none below.\n\
             Must the code treat every edge specially?",
            "这间房右边没有房间，最后一行的下面也没有。\n代码里每条边都得特殊处理吗？",
        ),
        Border::ExtraCells => Text::fixed(
            "A room on the edge lacks a next room. So add one more row and one more\ncolumn, called the border, and fill it with ∞. Why ∞, and not 0?",
            "边上的房间缺少下一间。那就多加一行一列辅助结点\n（也叫哨兵或虚拟边界），都填上 ∞。为什么是 ∞，而不是 0？",
        ),
        Border::Infinity(working) => Text::fixed(
            "min would choose a 0, and send him through the wall. It never chooses ∞.",
            "min 永远不会选 ∞，他就不会穿墙；换成 0 就会被选中。",
        )
        .and(formula(working)),
        Border::OnesQuestion => Text::fixed(
            "But now the princess has ∞ on both sides, and her room would need ∞.\n\
             What should stand there?",
            "可这样一来，公主两边都是 ∞，她的房间也会算成 ∞。\n那两格应该填什么？",
        ),
        Border::Ones(working) => Text::fixed(
            "Put 1 there, since he must leave her room alive. Now the formula works.",
            "填 1，意思是“活着离开这间房”。于是同一个方程在这里也成立。",
        )
        .and(formula(working)),
        Border::OneIsEnough => Text::fixed(
            "One of the two 1s is enough, because min(1, ∞) is still 1.\n\
             No other room looks at either of them.",
            "两个 1 其实留一个就够，因为 min(1, ∞) 还是 1。\n别的房间都不会用到这两格。",
        ),
        Border::Directly(working) => {
            let dp = dp(working.at);
            let room = room_operand(working.room);
            let value = working.value();
            text!(
                "Or set her room directly, and give the edges loops of their own.\n\
                 {dp} = max(1, 1 - {room}) = {value}\n\
                 It is the same sum, so the table is the same.",
                "也可以直接给她的房间赋值，再单独处理最后一行和最后一列。\n\
                 {dp} = max(1, 1 - {room}) = {value}\n算式相同，得到的表也相同。"
            )
        }
    }
}

pub fn fill(say: Fill) -> Text {
    match say {
        Fill::OrderQuestion => Text::fixed(
            "Each room needs the entries below it and to its right.\nWhich room can we fill first?",
            "每间房都要用到它下方和右方的值。\n哪一间可以最先填？",
        ),
        Fill::Order => Text::fixed(
            "Fill the princess's room first. Then go right to left, and bottom to top.\n\
             That way the numbers below and to the right are always ready.",
            "先填公主那一间。填表顺序是：每行从右往左，各行从下往上。\n\
             这样要用的两个值总是已经算好了。",
        ),
        Fill::Question(working) => question(working),
        Fill::Formula(working) => {
            let unsolved = format!("{} = {}", dp(working.at), expression(working));
            Text::same(unsolved).and(choice(working.sources))
        }
        Fill::Value(working) => formula(working).and(reasoning(working)),
        Fill::Answer(hp) => text!(
            "Every room is filled in that way. dp[0][0] is what he needs to enter\n\
             the first room, which was our question. The answer is {hp}.",
            "每间房都照这样填。dp[0][0] 就是进入第一间房之前所需的点数。\n这正是我们要求的，答案是 {hp}。"
        ),
        Fill::Rematch { claimed } => text!(
            "Filled from the start, the table of this dungeon said {claimed}, which was wrong.\nWhat will it say if we fill it from the princess back?",
            "从起点正推时，这座地下城的表格说要 {claimed} 点，那是错的。\n改成从终点倒推，会得到多少？"
        ),
        Fill::RematchWon { claimed, min_hp } => text!(
            "Filled from the princess back, the table says {min_hp}. That is the true minimum.\nFilled from the start, it said {claimed}.",
            "从终点倒推，表格说要 {min_hp} 点，这正是真正的最低点数。\n而从起点正推时，它说的是 {claimed} 点。"
        ),
        Fill::NothingLost { at, need } => text!(
            "The other table had to choose a way into room {room}, and chose wrongly.\nThis one only says that the room needs {need}, which is true for both ways in.",
            "正推的表必须在房间 {room} 的两种走法里挑一种，结果挑错了。\n这张表只说这间房需要 {need} 点，无论从哪边进来都成立。",
            room = Text::same(room(at))
        ),
        Fill::Complexity(size) => {
            let rooms = size.rooms();
            let size = names::size(size);
            text!(
                "One short sum and one entry for each room: {size} = {rooms} of them.\n\
                 Time O(m·n) and space O(m·n), however many routes there are.",
                "每间房算一次、存一个数，一共 {size} = {rooms} 个。\n\
                 不管路线有多少条，时间和空间都是 O(m·n)。"
            )
        }
    }
}

pub fn question(working: Working) -> Text {
    let dp = dp(working.at);
    let room = room_number(working.room);
    let down = from_below(working.sources);
    let right = from_the_right(working.sources);
    text!(
        "Down needs {down}, right needs {right}, and this room is {room}.\n{dp} = ?",
        "向下需要 {down}，向右需要 {right}，这间房是 {room}。\n{dp} = ?"
    )
}

fn choice(Sources { down, right }: Sources) -> Text {
    if down == right {
        return Text::fixed("Both ways need the same.", "两个方向所需的点数一样。");
    }
    match (down, right) {
        (INFINITY, _) => Text::fixed("Below is a wall, so he goes right.", "下面是墙，只能向右。"),
        (_, INFINITY) => {
            Text::fixed("To the right is a wall, so he goes down.", "右边是墙，只能向下。")
        }
        _ if down < right => Text::fixed("Down needs less.", "向下所需更少。"),
        _ => Text::fixed("Right needs less.", "向右所需更少。"),
    }
}

pub fn route(say: Route) -> Text {
    match say {
        Route::Question => Text::fixed(
            "The table holds the route as well.\n\
             He stands in the first room. Which way should he go?",
            "路线其实也藏在表里。\n他站在第一间房，该往哪边走？",
        ),
        Route::Steps { step, sources } => {
            let heading = text!(
                "He goes {way}, to the smaller need.",
                "他{way}走，总是去所需较少的那一间。",
                way = names::direction(step)
            );
            if sources.down.max(sources.right) == INFINITY || sources.down == sources.right {
                choice(sources)
            } else {
                heading
            }
        }
        Route::TightestQuestion { min_hp } => {
            text!(
                "That is a best route. He starts it with {min_hp} HP.\n\
                 Where is he closest to death?",
                "这就是一条最优路线，他带着 {min_hp} 点出发。\n他在哪一间最危险？"
            )
        }
        Route::Tightest { at, hp, min_hp } => {
            let row = at.row;
            let col = at.col;
            let less = min_hp - 1;
            let why = if less == 0 {
                Text::fixed("He cannot start with less than 1.", "出发时不能少于 1 点。")
            } else {
                text!(
                    "With {less} he dies there, and by the table no other route needs less.",
                    "带 {less} 点就会倒在那里。而表格保证，别的路线也不会更省。"
                )
            };
            text!(
                "He is closest to death in room ({row},{col}), where he has {hp} HP left.",
                "最危险的是房间 ({row},{col})，他在那里只剩 {hp} 点。"
            )
            .and(why)
        }
        Route::TiesNeedStandIn => Text::fixed(
            "Our dungeon has one best route. Here is another dungeon.\n\
             How many best routes does it have?",
            "刚才那座地下城只有一条最优路线，再看看这一座。\n它有几条最优路线？",
        ),
        Route::Ties { min_hp } => text!(
            "Routes through the rooms marked ◇ also survive on {min_hp}.\n\
             When the two next rooms need the same, either will do.\n\
             If he has HP to spare, even the room that needs more may do.",
            "经过标有 ◇ 的房间，带 {min_hp} 点同样走得通。\n\
             下方和右方相等时走哪边都行；点数有富余时，较大的那边也可能行。"
        ),
    }
}

pub fn rolling(say: Rolling) -> Text {
    match say {
        Rolling::Question => Text::fixed(
            "A room looks only at its own row and the row below.\nMust we keep the whole table?",
            "每间房只用到本行和下一行。\n有必要把整张表都存下来吗？",
        ),
        Rolling::OneArray => Text::fixed(
            "A room reads only its own row and the row below, so one array is enough.\nIt starts as the bottom border, and each new number overwrites an old one.",
            "每间房只用到本行和下一行，所以一个数组就够了，这叫滚动数组。\n它起初是最下面那行辅助结点，之后每算出一个数，就覆盖一个旧的。",
        ),
        Rolling::Reads(working) => {
            let j = working.at.col;
            let next = working.at.col + 1;
            let down = from_below(working.sources);
            let right = from_the_right(working.sources);
            text!(
                "dp[{j}] still holds the row below: {down}. That is \"down\".\n\
                 dp[{next}] already holds this row: {right}. That is \"right\".",
                "dp[{j}] 里还是下一行的值 {down}，相当于“下方”。\n\
                 dp[{next}] 里已经是本行的值 {right}，相当于“右方”。"
            )
        }
        Rolling::Overwrites(working) => {
            let j = working.at.col;
            let sum = expression(working);
            let value = working.value();
            let old = names::entry(working.sources.down);
            text!(
                "dp[{j}] = {sum} = {value}\nIt overwrites {old}, which no room will need again.",
                "dp[{j}] = {sum} = {value}\n原来的 {old} 被覆盖了，反正以后也用不到。"
            )
        }
        Rolling::Answer { min_hp, size } => {
            let entries = size.cols + 1;
            let table = (size.rows + 1) * (size.cols + 1);
            text!(
                "dp[0] = {min_hp}, from {entries} entries in place of {table}. Space O(n).\n\
                 But with the table gone, we can no longer read the route from it.",
                "dp[0] = {min_hp}，只用了 {entries} 个位置，而不是 {table} 个。空间是 O(n)。\n\
                 代价是没法再从表里还原路线了。"
            )
        }
    }
}
