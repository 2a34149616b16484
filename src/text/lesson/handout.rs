//! The handout, which is written to be read by someone who missed the lecture.

use crate::dungeon::Hp;
use crate::text::Text;

texts! {
    PROBLEM: "1. The problem", "1. 题目";
    FORWARDS: "2. Why filling from the start fails", "2. 为什么不能从起点正推";
    RECURRENCE: "3. The recurrence", "3. 状态转移方程";
    PROOF: "4. Why it is right", "4. 正确性证明";
    TABLE: "5. A worked table", "5. 填一张表";
    MEMO: "6. Recursion and the memo", "6. 递归与记忆化搜索";
    PROGRAM: "7. A complete program", "7. 完整的程序";
    RECIPE: "8. A recipe for other problems", "8. 解其他题的步骤";
    EXERCISES: "9. Exercises", "9. 练习";
    ANSWERS: "Answers", "答案";

    QUESTION: "What is the least HP that he can start with? The dungeon has m rows and n columns, and room[i][j] is the \
               number in row i and column j, counted from 0. Trying every route would work, but a 20×20 dungeon has over \
               35 billion of them. Dynamic programming (DP) works out just one number for each room, and keeps those \
               numbers in a table. The hard part is to choose what the number means. That meaning is called the state.",
        "他的初始健康点数最低可以是多少？地下城有 m 行 n 列，room[i][j] 是第 i 行第 j 列的数，行和列都从 0 数起。\
         把每条路线都试一遍当然可以，但 20×20 的地下城就有 350 多亿条路线。动态规划（DP）只给每间房算一个数，记在一张表里。\
         难就难在这个数该表示什么，这叫作状态表示。";
    FORWARD_IDEA: "The natural state is \"the least starting HP that gets him to this room\". Fill the table from the top left, \
                   and in each room keep the way in that starts with less. The figure shows that table for one dungeon.",
        "最自然的状态是“走到这间房所需的最低初始点数”：从左上角填起，每间房只保留出发时带得较少的那种走法。图中就是这样填出的一张表。";
    FORWARD_MORAL: "Keeping the way with more HP left is no cure: change the last room to 0, and the other way is the better one. So the best way \
                    into a room depends on the rooms after it, which a table filled from the start has not seen yet.",
        "改成保留剩得多的走法也不行：把最后一间改成 0，更好的又成了另一种。可见哪种走法最好取决于后面的房间，而从起点正推时还没看到它们。";
    STATE: "So turn around. Let dp[i][j] be the least HP with which he can enter room (i, j) and still reach the princess alive. \
            We call this the room's need. What he needs from here does not depend on how he got here, so nothing has to be thrown away. \
            The best way on from a room is made of the best way on from a next room. That is called optimal substructure.",
        "那就掉个头，从终点倒推。令 dp[i][j] 表示：要活着走到公主身边，进入房间 (i, j) 时最少要有多少点，称为这间房的所需点数。\
         从这里往后需要多少点，与他是怎么来的无关（这叫无后效性），所以不必丢掉任何走法。\
         从一间房往后最好的走法，包含着从下一间往后最好的走法，这叫最优子结构。";
    DERIVATION: "He chooses between the room below and the room to the right, so he must leave with the smaller of their needs. \
                 Call that next. This room adds its number to his HP, so he must enter with next − room[i][j]. A large potion can make that \
                 0 or less, but he must be alive to drink it. So a need is never less than 1. That gives the recurrence, which is also called the transition:",
        "下一步往下还是往右由他决定，所以离开时要有的是这两间房中较小的所需点数，记作 next。这间房会把自己的数加到他身上，\
         所以进来时要有 next − room[i][j] 点。遇到大药水，这个数可能是 0 或负数，可他得活着才喝得到，所以所需点数至少是 1：";
    BORDER: "Rooms on the edge lack a next room. So the table gets one more row and one more column, called the border. It holds ∞, which \
             min never chooses, so he cannot walk through a wall. Below the princess and to her right it holds 1, because he must leave her room alive.",
        "边上的房间缺少下一间，所以给表多加一行一列辅助结点（也叫哨兵或虚拟边界），填上 ∞。min 永远不会选 ∞，他就不会穿墙。\
         公主的下方和右方则填 1，因为他得活着离开她的房间。";
    CLAIM: "We claim two things of every room: (a) dp HP or more is enough to finish from there, and (b) any less is not. We use induction, from the princess back.",
        "我们对每间房证明两件事：(a) 带着不少于 dp 点进来，就能走完；(b) 再少就不行。用数学归纳法，从终点倒推。";
    BASE: "Base case. In her room, dp = max(1, 1 − room). With that much or more, he enters alive and leaves with at least 1. With less, \
           he either is dead before he enters, or leaves with less than 1.",
        "归纳基础：在公主的房间，dp = max(1, 1 − room)。带着不少于这么多点，他活着进来，离开时至少还有 1 点。再少的话，他要么进门前就倒下了，要么离开时不足 1 点。";
    STEP: "Inductive step. Take any other room, and suppose that (a) and (b) hold in the rooms below and to the right. (A wall is ∞, so next is always a real room's.) (a) With dp HP or more, he enters alive \
           and leaves with next or more. We supposed that to be enough for one of the next rooms. (b) dp is either 1 or next − room. So with less, he either is dead before he enters, or leaves \
           with less than next. That is too little for both next rooms. Every room is filled after its next rooms, so the claim holds in all of them.",
        "归纳步骤：任取另一间房，假设 (a) 和 (b) 在下方和右方都成立（墙是 ∞，不会被选作 next）。(a) 带着不少于 dp 点，他活着进来，离开时至少有 next 点，够他从其中一间走完。\
         (b) dp 要么是 1，要么是 next − room，所以再少的话，他要么进门前就倒下了，要么离开时不足 next 点，往哪边走都不够。每间房都在下方和右方之后才填，所以命题对所有房间成立。";
    NOT_FORWARDS: "For the table from the start, (b) fails. Its numbers say what he started with, but not what he has left. So correct numbers above and \
                   to the left can lead to a wrong one, as they do in the last room of the first figure.",
        "对从起点正推的表，(b) 不成立：表里的数只说出发时带了多少，没说还剩多少。所以上方和左方都对，也可能推出错的数，第一张图的最后一间房就是如此。";
    ORDER: "Each room reads the rooms below it and to its right. So fill from the bottom row to the top, and each row from right to left. \
            In the figure, a room's lower number is what it needs. Here are a few of the rooms, as (row, column):",
        "每间房都要用到下方和右方的值，所以填表顺序是：各行从下往上，每行从右往左。图中每间房下面的数就是它的所需点数。下面是其中几间（行, 列）：";
    ONE_ARRAY: "The table takes O(m·n) time and space. A room reads only its own row and the row below, so one array of n + 1 numbers is enough, \
                if you do not want the route.",
        "填表的时间和空间都是 O(m·n)。每间房只用到本行和下一行，所以如果不需要路线，用一个长为 n + 1 的滚动数组就够了。";
    FIVE_QUESTIONS: "Every DP answers the same five questions. The table answers them for our problem, and for an easier one: which route has the \
                     highest total? There, filling from the start works, because a higher total so far is better whatever comes after it.",
        "每道动态规划题都要回答同样的五个问题。下表给出了本题的回答，以及一道更容易的题：哪条路线的总和最大？\
         那道题可以从起点正推，因为不管后面是什么，到这里的总和都是越大越好。";
    TEST_A_STATE: "To test a state, ask what it forgets. If what it forgets can change a later choice, as the knight's HP left did, the state is wrong. \
                   Turn it around, or add what it forgets as another dimension. Then compare your table with trying everything, on small inputs.",
        "检验一种状态，就问它漏记了什么。如果漏记的东西会影响后面的选择（比如骑士还剩多少点），这种状态就不行：\
         要么掉个头，要么把漏记的东西加成新的一维。最后，用小数据和穷举的结果对一对。";
    FILL_IT: "Fill in the table of this dungeon. What is the least HP that he can start with, and by which route?",
        "填出这座地下城的表。最低初始健康点数是多少？走哪条路线？";
    DESIGN_IT: "For each of the next two problems, choose a state, a transition, a border and an order, and then fill in the table. \
                They do not both run backwards.",
        "为下面两道题各自定出状态表示、状态转移方程、初始化和填表顺序，再把表填出来。它们并不都要倒推。";
}

pub const FORMULA: &str = "dp[i][j] = max(1, min(dp[i+1][j], dp[i][j+1]) − room[i][j])";

/// Each way in is what he starts with, and what he has left in the room.
pub fn forward_failure(
    claimed: Hp,
    min_hp: Hp,
    room: &str,
    kept: [Hp; 2],
    lost: [Hp; 2],
    onward: Hp,
) -> Text {
    let ([kept_start, kept_left], [lost_start, lost_left]) = (kept, lost);
    text!(
        "The table says {claimed}, yet he survives the marked route with {min_hp}. It goes wrong in room {room}. One way into that room starts with \
         {kept_start} HP and has {kept_left} left. The other starts with {lost_start} and has {lost_left} left. The table keeps the first. But he must leave \
         this room with {onward}, so the second was better.",
        "表格说要 {claimed} 点，可走图中标出的路线只要 {min_hp} 点。问题出在房间 {room}：一种走法带 {kept_start} 点出发，到这里剩 {kept_left} 点；\
         另一种带 {lost_start} 点出发，剩 {lost_left} 点。表格保留了前一种。然而离开这间房时得有 {onward} 点，后一种才更好。"
    )
}

pub fn answer(min_hp: Hp) -> Text {
    text!(
        "The answer is dp[0][0] = {min_hp}. To find a best route, start there, and always step to the next room that needs less.",
        "答案是 dp[0][0] = {min_hp}。从这里出发，每一步都走向所需点数较小的那间，就得到一条最优路线。"
    )
}

pub fn memo(plain: Text, with_a_memo: u64) -> Text {
    text!(
        "The recurrence can also be a function need(i, j) that calls itself for the two next rooms. But many routes lead to each room, and each of \
         them works it out again. These are called overlapping subproblems, and a 20×20 dungeon takes {plain} calls. So keep a memo: look for the \
         answer there first, and write it there last. Each room is then worked out once, and {with_a_memo} calls are left. The memo ends up as the table above. \
         Her room is written first, because every call waits for the rooms after it. That is why the loops in the program below run backwards.",
        "也可以把方程写成递归函数 need(i, j)，让它调用下方和右方。可是通往每间房的路线很多，每条都会把它重算一遍，这叫重叠子问题，\
         20×20 的地下城要调用 {plain} 次。加一本备忘录：先查，算完再记。这样每间房只算一次，只剩 {with_a_memo} 次调用，这就是记忆化搜索。\
         备忘录最后就是上面那张表。每次调用都要等后面的房间，所以最先记下的是公主那间。下面程序里的循环要倒着写，原因就在这里。",
        plain = plain
    )
}

pub fn program(prints: Hp) -> Text {
    text!(
        "Save this in a file and run it. It prints {prints}, the answer for the dungeon in its last lines.",
        "把它存成文件就能运行。它会输出 {prints}，即末尾那座地下城的答案。"
    )
}

pub fn dungeons_answer(min_hp: Hp, route: &str, table: &str) -> Text {
    text!(
        "{min_hp} HP, by {route} (R is right and D is down). The table's rows are {table}.",
        "{min_hp} 点，路线为 {route}（R 向右，D 向下）。表的各行是 {table}。"
    )
}

/// `design` names each part, and says what it is.
pub fn problems_answer(answer: Hp, design: impl Iterator<Item = [Text; 2]>, table: &str) -> Text {
    let part = |[name, chosen]: [Text; 2]| {
        text!("{name}: {chosen}.", "{name}：{chosen}。", name = name, chosen = chosen)
    };
    let design = Text::prose(design.map(part));
    text!(
        "{answer}. {design} The table is {table}.",
        "{answer}。{design}表是 {table}。",
        design = design
    )
}
