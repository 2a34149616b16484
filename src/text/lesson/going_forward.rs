//! The chapters that look at the dungeon from the start.

use super::dp;
use crate::dungeon::Step;
use crate::lesson::say::{Forward, Rules, Search, Shortcuts, WayIn};
use crate::solve::Shortcut;
use crate::solve::search::Probe;
use crate::text::tint::tinted;
use crate::text::{Ink, Text, names, plural};

pub fn rules(say: Rules) -> Text {
    match say {
        Rules::Goal => Text::fixed(
            "The knight starts top left. The princess waits bottom right.\n\
             He can move only right or down.",
            "骑士从左上角出发，公主在右下角。\n他每次只能向右或向下走一间。",
        ),
        Rules::Rooms => Text::fixed(
            "Each room adds its number to his health (HP): demons take, potions give.\n\
             The first and last rooms count too.\nThe moment his HP is 0 or less, he dies.",
            "每间房的数都会加到健康点数上：恶魔扣，药水补。\n第一间和最后一间也算。\n\
             健康点数一旦降到 0 或以下，他就会倒下。",
        ),
        Rules::Question => Text::fixed(
            "What is the least HP he can start with?\nMake a guess.",
            "他的初始健康点数最低可以是多少？\n先猜一猜。",
        ),
        Rules::Conclusion { min_hp } => {
            let less = min_hp - 1;
            text!(
                "On this route {min_hp} is enough and {less} is not.\n\
                 But how do we find the best route in any dungeon? We need a method.",
                "走这条路线，{min_hp} 点够用，{less} 点不够。\n\
                 可是怎样在任意一座地下城里找出最省的路线？我们需要一个方法。"
            )
        }
    }
}

pub fn shortcuts(say: Shortcuts) -> Text {
    match say {
        Shortcuts::Idea(Shortcut::Greedy) => Text::fixed(
            "First idea, greedy: always step into the better of the two next rooms.\n\
             Where will that lead?",
            "第一个想法是贪心：每一步都走进较好的那间房。\n这样会走到哪里？",
        ),
        Shortcuts::Idea(_) => Text::fixed(
            "Second idea: take the richest route, the one with the highest total.\n\
             Will that need the least HP?",
            "第二个想法：走总和最大的那条路线。\n它需要的点数会是最少的吗？",
        ),
        Shortcuts::Runs { shortcut, step, room, total } => {
            let room = names::signed(room);
            let total = names::signed(total);
            let who = if shortcut == Shortcut::Greedy {
                Text::fixed("Greedy", "贪心")
            } else {
                Text::fixed("The richest route", "总和最大的路线")
            };
            text!(
                "{who} goes {way}, into {room}.\nThe rooms so far add up to {total}.",
                "{who}{way}走，进入 {room}。\n到这里累计为 {total}。",
                who = who,
                way = names::direction(step)
            )
        }
        Shortcuts::Needs { lowest, cost } => text!(
            "On this route the running total falls as low as {lowest}.\nHe must still have 1 HP there, so this route needs {cost}.",
            "这条路线的累计值最低跌到 {lowest}。\n在那里他至少还得剩 1 点，所以这条路线需要 {cost} 点。"
        ),
        Shortcuts::Best { min_hp, greedy, richest } => text!(
            "This route needs only {min_hp}. Greedy needed {greedy}, \
             and the richest route {richest}.\n\
             What counts is how low the running total falls, not where it ends.",
            "而这条路线只要 {min_hp} 点。贪心要 {greedy} 点，总和最大的路线要 {richest} 点。\n\
             关键是累计值最低跌到哪里，而不是最后的总和。"
        ),
        Shortcuts::TryThemAll(count) => text!(
            "Trying every route cannot go wrong. Routes in this dungeon: {count}.\n\
             How many would there be in a larger one?",
            "把每条路线都试一遍，肯定不会错。这里的路线一共有 {count} 条。\n地下城再大一些呢？",
            count = super::count(count)
        ),
        Shortcuts::Explosion => Text::fixed(
            "There are far too many routes to try them all. But there are few rooms.\nSo let us try to work out just one number for each room, in a table, dp.\nThat is dynamic programming.",
            "路线多得试不完。不过，房间并不多。\n不如试着给每间房算一个数，只算一次，记在表 dp 里。\n这就是动态规划。",
        ),
    }
}

pub fn forward(say: Forward) -> Text {
    match say {
        Forward::TwoMeanings => Text::fixed(
            "What should dp[i][j], the number for row i and column j, mean?\n\
             That meaning is called the state. Would you try A or B?",
            "第 i 行第 j 列的那个数 dp[i][j] 应该表示什么？\n它的含义叫作状态表示。A 和 B，你会先试哪一种？",
        ),
        Forward::TryTheFirst => Text::fixed(
            "Most people try A, because the knight walks that way.\n\
             In each room we keep the way in that needs the least starting HP.",
            "多数人会先试 A，因为骑士就是这么走的。\n每间房只保留所需初始点数最少的那种走法。",
        ),
        Forward::OneWayIn { at, arrival } => {
            let dp = dp(at);
            let cost = arrival.cost;
            let left = arrival.hp_left();
            text!(
                "There is one way in. Starting with {cost}, he gets here with {left} left.\n\
                 {dp} = {cost}",
                "只有一种走法。带 {cost} 点出发，走到这里还剩 {left} 点。\n{dp} = {cost}"
            )
        }
        Forward::TwoWaysIn { at, above, left } => {
            let way = |from: Text, step, WayIn { before, here }| {
                let start = tinted(before.cost, Ink::of_a_source(step));
                let has = before.hp_left();
                let cost = here.cost;
                text!(
                    "{from} {start} HP becomes {has}. To survive here too, he must start with {cost}.",
                    "{from}：带 {start} 点出发，还剩 {has} 点；要活着通过这间房，出发时得有 {cost} 点。",
                    from = from
                )
            };
            let dp = dp(at);
            let cost = above.here.cost.min(left.here.cost);
            let keep = if above.here.cost == left.here.cost {
                text!(
                    "A tie, so keep the one with more HP left: {dp} = {cost}",
                    "一样多，就保留剩得多的那种：{dp} = {cost}"
                )
            } else {
                text!(
                    "Keep the way that starts with less: {dp} = {cost}",
                    "保留较省的那种：{dp} = {cost}"
                )
            };
            way(Text::fixed("From above,", "从上方来"), Step::Down, above)
                .and(way(Text::fixed("From the left,", "从左方来"), Step::Right, left))
                .and(keep)
        }
        Forward::Claims(hp) => text!(
            "Every room is filled in that way, and the table says that he needs {hp}.\nIs it right?",
            "每间房都照这样填完，表格说他需要 {hp} 点。\n真是这样吗？"
        ),
        Forward::Refuted { claimed, min_hp } => text!(
            "The table said {claimed}, yet he survives this route with {min_hp}.\n\
             In which room did the table throw this route away?",
            "表格说要 {claimed} 点，可走这条路线只要 {min_hp} 点。\n这条路线是在哪间房被丢掉的？"
        ),
        Forward::ThrewAway { at, kept, lost } => {
            let row = at.row;
            let col = at.col;
            text!(
                "Here, in room ({row},{col}). It kept the way in that needs {kept},\n\
                 and threw away the one that needs {lost} but brings more HP.",
                "就在房间 ({row},{col})。它保留了需要 {kept} 点的走法，\n\
                 丢掉了需要 {lost} 点、但剩得更多的那一种。"
            )
        }
        Forward::Regret { onward, kept, lost } => text!(
            "To finish from here, he must leave this room with {onward} HP.\n\
             By the way that was kept he must start with {kept}, and by the other with {lost}.",
            "要从这里走完，离开这间房时得有 {onward} 点。\n\
             于是保留的走法要带 {kept} 点出发，被丢掉的却只要 {lost} 点。"
        ),
        Forward::NewEndingNeedsStandIn => Text::fixed(
            "Should it keep the way with more HP, then?\n\
             Our dungeon cannot show the answer, so look at the same failure here.",
            "那么，改成保留剩得多的走法行不行？\n\
             刚才那座地下城看不出答案，我们看看同样的错误在这里会怎样。",
        ),
        Forward::NewEndingQuestion { last_room } => text!(
            "So should it keep the way with more HP?\n\
             Change only the last room, to {last_room}. Which way in is better now?",
            "那就保留剩得多的走法？\n只把最后一间改成 {last_room}，现在哪种走法更好？"
        ),
        Forward::NewEndingAnswer { kept, lost } => text!(
            "Now the kept way is better: it needs {kept}, and the other {lost}.\n\
             Yet nothing up to this room has changed.",
            "这回原先保留的走法更好：只要 {kept} 点，另一种要 {lost} 点。\n\
             可是到这间房为止，什么都没有变。"
        ),
        Forward::DependsOnTheFuture => Text::fixed(
            "So the best way into a room depends on the rooms after it.\nA table filled from the start has not seen those yet, so it cannot choose.",
            "可见哪种走法最好，取决于后面的房间。\n从起点正推时还没看到它们，所以没法做出取舍。",
        ),
        Forward::TurnAround => Text::fixed(
            "So turn around, and take B.\n\
             What he needs from here does not depend on how he got here.",
            "那就掉个头，改用 B，从终点倒推。\n从一间房往后需要多少点，与他是怎么来的无关。这叫无后效性。",
        ),
    }
}

pub fn search(say: Search) -> Text {
    match say {
        Search::Question => Text::fixed(
            "Filling from the start failed because starting HP and HP left both mattered.\n\
             What if we were told the starting HP?",
            "从起点正推之所以失败，是因为要同时顾两个量：需要多少，还剩多少。\n\
             如果初始点数是给定的呢？",
        ),
        Search::FixTheStart => Text::fixed(
            "Then only HP left matters, and more is always better.\n\
             So we can fill from the start: keep the most HP he can have in each room.",
            "那就只用管还剩多少，而且越多越好。\n这时从起点正推是对的：每间房记下最多能剩多少点。",
        ),
        Search::Range { high } => text!(
            "{high} HP would survive every demon of the top row and right column at once.\nIf some HP is enough, more is too. So search from 1 to {high} by halves.",
            "就算最上一行和最右一列的恶魔一起上，{high} 点也扛得住。\n某个点数够用，更多就一定也够，所以可以在 1 到 {high} 之间二分。"
        ),
        Search::Asks(Probe { low, high, hp, .. }) => {
            text!(
                "The answer is between {low} and {high}.\nTry the middle: is {hp} enough?",
                "答案在 {low} 到 {high} 之间。\n试试中间：{hp} 点够吗？"
            )
        }
        Search::Finds(Probe { hp, survives: true, .. }) => {
            text!(
                "Starting with {hp}, he can reach her alive.\nSo the answer is {hp} or less.",
                "带 {hp} 点出发，他能活着走到。\n所以答案不超过 {hp}。"
            )
        }
        Search::Finds(Probe { hp, .. }) => {
            text!(
                "Starting with {hp}, he dies on every route.\nSo the answer is more than {hp}.",
                "带 {hp} 点出发，每条路都会倒下。\n所以答案大于 {hp}。"
            )
        }
        Search::Answer { min_hp, probes } => {
            let s = plural(probes);
            text!(
                "The answer is {min_hp} again, after filling {probes} table{s} from the start.\n\
                 That takes O(m·n·log HP) time. From the princess back, one table is enough.",
                "答案还是 {min_hp}，一共正向填了 {probes} 遍表。\n\
                 正向可行，时间是 O(m·n·log HP)；倒着填只需一遍。"
            )
        }
    }
}
