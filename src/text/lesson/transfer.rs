//! The three problems that are not the dungeon.

use crate::dungeon::Hp;
use crate::lesson::say::Transfer;
use crate::lesson::transfer::doubling::{FIRST_COINS, Road};
use crate::lesson::transfer::{Choice, Kind, Part};
use crate::text::{Text, names};

texts! {
    DAY: "Day", "第几天";
    TOWN: "Town", "城镇";
    PAY: "Coins", "报酬";
    LENGTH: "Days long", "要做几天";
    THE_OBVIOUS_WAY: "Filling each entry from its neighbours, in the obvious way, gives:", "按最自然的办法，由相邻的值一格格推出来，得到：";
    ANSWER: "Answer", "答案";
    YOURS: "Yours", "你选的";
}

pub fn sign(road: Road) -> String {
    match road {
        Road::Pays(coins) => names::signed(coins),
        Road::Doubles => "×2".into(),
    }
}

pub fn statement(kind: Kind) -> Text {
    match kind {
        Kind::Tolls => Text::fixed(
            "A trader drives from town A to town E. She pays the coins on a road marked -, and earns \
             those on a road marked +. She may have 0, but never less. What is the least that she can start with?",
            "商人沿单行道从 A 城去 E 城。路上标着负数，就要交那么多枚金币；标着正数，就能赚那么多枚。\
             她的钱可以是 0，但不能是负数。出发时最少要带多少枚？",
        ),
        Kind::Jobs => Text::fixed(
            "Each day offers one job, which can start only on that day. It pays some coins, and lasts some \
             days. She can do only one job at a time. What is the most that she can earn?",
            "每天有一份工作，只能在当天开始，报酬和要做的天数各不相同。她同一时间只能做一份工作。最多能挣多少？",
        ),
        Kind::Doubling => text!(
            "A trader drives from town A to town E, and starts with {FIRST_COINS} coins. She earns the coins on a road marked +, \
             and one marked ×2 doubles what she has. What is the most that she can have at E?",
            "商人带着 {FIRST_COINS} 枚金币，沿单行道从 A 城去 E 城。路上标着正数，就能赚那么多枚；标着 ×2 的路让她的钱翻倍。\
             到 E 城时最多能有多少枚？"
        ),
    }
}

pub fn words(say: Transfer) -> Text {
    match say {
        Transfer::Problem(Kind::Jobs) => Text::fixed(
            "Now a problem that you have not seen. We will design its table by the\nrecipe: first the state, then the transition, the border and the order.",
            "现在来做一道没见过的题。我们照着刚才的步骤设计它的表：\n先定状态表示，再定状态转移方程、初始化和填表顺序。",
        ),
        Transfer::Problem(_) => Text::fixed(
            "This one is for practice.\nChoose its state, transition, border and order.",
            "这是一道练习题。\n请选出它的状态表示、状态转移方程、初始化和填表顺序。",
        ),
        Transfer::Asks(kind, part) => question(kind, part).and(Text::fixed(
            "Choose an option, and we will run it. Or press ⟦next-step⟧ to see them all run.",
            "选一项，我们就照着算一遍。也可以按 ⟦next-step⟧，看每一项的结果。",
        )),
        Transfer::Loses { kind, choice, answer, truth, .. } => {
            let (en, zh) = if truth > answer { ("more", "大") } else { ("less", "小") };
            text!(
                "That gives {answer}, but trying everything gives {en}. Choose again.",
                "这样算出来是 {answer}，而穷举的结果比它{zh}。请再选一次。"
            )
            .and(fault(kind, choice))
        }
        Transfer::Explains(kind, part) => reason(kind, part),
        Transfer::Solved(kind, answer) => moral(kind, answer).and(Text::fixed(
            "Press ⟦another-problem⟧ to practise on another problem.",
            "按 ⟦another-problem⟧ 换一道题练习。",
        )),
    }
}

pub fn question(kind: Kind, part: Part) -> Text {
    match (kind, part) {
        (Kind::Jobs, Part::State) => {
            Text::fixed("The state: what should dp[day] mean?", "状态表示：dp[day] 应该表示什么？")
        }
        (_, Part::State) => Text::fixed(
            "The state: what should dp[town] mean?",
            "状态表示：dp[town] 应该表示什么？",
        ),
        (Kind::Tolls, Part::Transition) => Text::fixed(
            "dp[town] is the least that she needs there to finish. The transition:\nhow does it follow from the roads out of it, and the towns that come next?",
            "dp[town] 是从这座城走完全程最少要有的钱。状态转移方程：\n怎样由出城的路（road）和下一座城（next）算出它？",
        ),
        (Kind::Jobs, Part::Transition) => Text::fixed(
            "dp[day] is the most that she can earn from that day on, if she is free.\nThe transition: how does it follow from that day's pay and length?",
            "dp[day] 是这天有空时，从这天起最多能挣的钱。\n状态转移方程：怎样由当天工作的报酬（pay）和天数（length）算出它？",
        ),
        (Kind::Doubling, Part::Transition) => Text::fixed(
            "dp[town] is the most that she can have on reaching it. Work out her coins\nby each road into it. The transition: what do we do with those numbers?",
            "dp[town] 是到这座城时最多能有的钱。\n先算出走每条进城的路各有多少钱。状态转移方程：该怎么处理它们？",
        ),
        (_, Part::Border) => Text::fixed(
            "The border: which entry is known before we start?",
            "初始化：哪个值是一开始就知道的？",
        ),
        (_, Part::Order) => Text::fixed(
            "The order: in which direction do we fill the table?",
            "填表顺序：该朝哪个方向填？",
        ),
    }
}

pub fn option(kind: Kind, part: Part, choice: Choice) -> Text {
    let is_right = choice == Choice::Right;
    match part {
        Part::State => state(kind, choice),
        Part::Transition => transition(kind, choice),
        Part::Border if choice == Choice::OtherBorder => {
            Text::same(if kind == Kind::Jobs { "dp[5] = 0" } else { "dp[A] = 0" })
        }
        Part::Border => {
            let (entry, right) = match kind {
                Kind::Tolls => ("dp[E]", 0),
                Kind::Jobs => ("dp[6]", 0),
                Kind::Doubling => ("dp[A]", FIRST_COINS),
            };
            Text::same(format!("{entry} = {}", choice.border_or(right)))
        }
        Part::Order => match (kind, is_right) {
            (Kind::Jobs, true) => Text::fixed("From day 5 back to day 1", "从第 5 天倒推到第 1 天"),
            (Kind::Jobs, false) => Text::fixed("From day 1 on to day 5", "从第 1 天正推到第 5 天"),
            (Kind::Tolls, true) | (Kind::Doubling, false) => {
                Text::fixed("From E back to A", "从 E 倒推到 A")
            }
            (Kind::Tolls, false) | (Kind::Doubling, true) => {
                Text::fixed("From A on to E", "从 A 正推到 E")
            }
        },
    }
}

fn state(kind: Kind, choice: Choice) -> Text {
    let (en, zh) = match (kind, choice) {
        (Kind::Tolls, Choice::Right) => {
            ("The least that she needs in this town, to get to E", "从这座城走到 E，最少要有多少钱")
        }
        (Kind::Tolls, Choice::BestTotal) => {
            ("The best total of the roads from this town to E", "从这座城到 E，各条路的最大总和")
        }
        (Kind::Tolls, _) => (
            "The least that she can start with, to get to this town",
            "从 A 走到这座城，出发时最少要带多少钱",
        ),
        (Kind::Jobs, Choice::Right) => (
            "The most that she can earn from this day on, if she is free",
            "这天有空时，从这天起最多能挣多少",
        ),
        (Kind::Jobs, _) => (
            "The most that she can earn from jobs that start by this day",
            "只做这天及以前开工的工作，最多能挣多少",
        ),
        (Kind::Doubling, Choice::Right) => {
            ("The most that she can have on reaching this town", "到这座城时，最多能有多少钱")
        }
        (Kind::Doubling, _) => {
            ("The most that she can gain from this town to E", "从这座城到 E，最多能再赚多少")
        }
    };
    Text::fixed(en, zh)
}

fn transition(kind: Kind, choice: Choice) -> Text {
    let least_of = |formula: &str| {
        text!("The least, over its roads, of {formula}", "对每条路算 {formula}，取最小的")
    };
    match (kind, choice) {
        (_, Choice::NoFloor) => least_of("dp[next] - road"),
        (_, Choice::AddsTheRoad) => least_of("max(0, dp[next] + road)"),
        (Kind::Tolls, _) => least_of("max(0, dp[next] - road)"),
        (_, Choice::NeverRests) => Text::same("pay + dp[day + length]"),
        (_, Choice::IgnoresLength) => Text::same("max(dp[day + 1], pay + dp[day + 1])"),
        (Kind::Jobs, _) => Text::same("max(dp[day + 1], pay + dp[day + length])"),
        (_, Choice::AddsEveryRoad) => {
            Text::fixed("The sum of her coins by each road in", "把走各条路进城时的钱加起来")
        }
        (_, Choice::TakesTheLeast) => Text::fixed(
            "The smallest of her coins by each road in",
            "在走各条路进城时的钱里取最少的",
        ),
        (Kind::Doubling, _) => Text::fixed(
            "The largest of her coins by each road in",
            "在走各条路进城时的钱里取最多的",
        ),
    }
}

fn fault(kind: Kind, choice: Choice) -> Text {
    let (en, zh) = match (kind, choice) {
        (Kind::Tolls, Choice::OtherDirection) => (
            "At D it keeps the way that started with least, and forgets what is left.",
            "它在 D 只保留出发时带得最少的走法，却没记下还剩多少。",
        ),
        (Kind::Jobs, Choice::OtherDirection) => (
            "It keeps the best-paid plan, and drops one that would leave her free sooner.",
            "它只保留报酬最高的安排，丢掉了能让她更早腾出空来的那一种。",
        ),
        (Kind::Doubling, Choice::OtherDirection) => (
            "What a ×2 gains depends on what she brings, which this table cannot know.\nWe ran it as if she always brought her first coins.",
            "×2 能赚多少，取决于她带来多少钱，而这张表无从知道。\n这里是假定她总带着出发时那些钱来算的。",
        ),
        (_, Choice::BestTotal | Choice::NoFloor) => (
            "It lets money that she earns later pay for an earlier road.",
            "它把后面才赚到的钱，拿去交了前面的过路费。",
        ),
        (_, Choice::AddsTheRoad) => (
            "A road that costs her coins must raise what she needs, not lower it.",
            "要交钱的路应该让所需的钱变多，而不是变少。",
        ),
        (_, Choice::NeverRests) => {
            ("It never lets her wait a day for a better job.", "它不允许她空一天，去等更好的工作。")
        }
        (_, Choice::IgnoresLength) => (
            "It lets her start a job while she is still busy.",
            "它让她上一份还没做完，就开始下一份。",
        ),
        (_, Choice::AddsEveryRoad) => {
            ("She can come by only one of the roads.", "她只能走其中一条路。")
        }
        (_, Choice::TakesTheLeast) => {
            ("She chooses her road, and wants the most.", "走哪条路由她决定，而她要的是最多。")
        }
        (Kind::Tolls, Choice::Border(_)) => (
            "At E the trip is over. How much must she still have?",
            "到了 E 就走完了，她还必须剩多少？",
        ),
        (Kind::Jobs, Choice::Border(_)) => (
            "There are no jobs on day 6. How much can she still earn?",
            "第 6 天已经没有工作了，她还能挣多少？",
        ),
        (Kind::Doubling, Choice::Border(_)) => {
            ("She starts in A. How much does she have there?", "她从 A 出发，在那里有多少钱？")
        }
        (Kind::Jobs, Choice::OtherBorder) => (
            "Day 5 still has a job, which this never takes.",
            "第 5 天还有一份工作，这样就永远接不到了。",
        ),
        (_, Choice::OtherBorder) => (
            "What she needs in A is the question, so it is not known at the start.",
            "她在 A 城需要多少钱正是要求的，一开始并不知道。",
        ),
        (_, Choice::OtherOrder) => (
            "It reads entries that are still 0, because they are not filled yet.",
            "它用到的值还没填，仍然是 0。",
        ),
        (_, Choice::Right) => ("", ""),
    };
    Text::fixed(en, zh)
}

fn reason(kind: Kind, part: Part) -> Text {
    let (en, zh) = match (kind, part) {
        (Kind::Tolls, Part::State) => (
            "What she needs from here does not depend on how she got here.\nOne other state forgets what she has left, and one how low her coins fall.",
            "从这里往后需要多少钱，与她是怎么来的无关。\n另外两种状态，一个没记下还剩多少，一个没管途中跌得多低。",
        ),
        (Kind::Tolls, Part::Transition) => (
            "Going backwards undoes the road, so subtract it. She can never have less\nthan 0. And she chooses her road, so take the least.",
            "倒推是撤销这条路的效果，所以要减。她的钱不能少于 0。\n走哪条路由她决定，所以取最小的。",
        ),
        (Kind::Tolls, Part::Border) => (
            "At E the trip is over, and she may have 0.\nThe knight needed 1 only because he dies at 0.",
            "到了 E 就走完了，她的钱可以是 0。\n骑士之所以要剩 1 点，只是因为他到 0 就倒下了。",
        ),
        (Kind::Tolls, Part::Order) => (
            "Each town reads the towns after it, so those must be filled first.",
            "每座城都要用到它后面的城，所以得先填后面的。",
        ),
        (Kind::Jobs, Part::State) => (
            "Once she is free, what she can earn does not depend on her earlier jobs.\nThe other state does not say when she will be free.",
            "只要她有空，往后能挣多少就与之前做过什么无关。\n另一种状态没有记下她什么时候才有空。",
        ),
        (Kind::Jobs, Part::Transition) => (
            "She has two choices. She can wait until tomorrow, or take the pay\nand be free again when the job ends. Take the better one.",
            "她有两种选择：等到明天；或者接下这份工作，做完之后再有空。\n取其中较好的。",
        ),
        (Kind::Jobs, Part::Border) => (
            "On day 6 there are no jobs left, so she can earn 0.",
            "第 6 天已经没有工作了，能挣的是 0。",
        ),
        (Kind::Jobs, Part::Order) => (
            "Each day reads later days, so those must be filled first.",
            "每一天都要用到后面的日子，所以得先填后面的。",
        ),
        (Kind::Doubling, Part::State) => (
            "More coins in a town are always better, whatever roads come after it.\nBut what a ×2 gains depends on what she brings. The other table cannot\nknow that, so we ran it as if she always brought her first coins.",
            "不管后面是什么路，到一座城时钱越多越好。\n而 ×2 能赚多少，取决于她带来多少。另一张表无从知道，\n所以这里假定她总带着出发时那些钱。",
        ),
        (Kind::Doubling, Part::Transition) => (
            "She comes by one road, and chooses the one that brings her most.",
            "她只从一条路进城，当然选带来的钱最多的那条。",
        ),
        (Kind::Doubling, Part::Border) => {
            ("In A she has only the coins that she starts with.", "在 A 城，她只有出发时带的钱。")
        }
        (Kind::Doubling, Part::Order) => (
            "Each town reads the towns before it, so those must be filled first.",
            "每座城都要用到它前面的城，所以得先填前面的。",
        ),
    };
    Text::fixed(en, zh)
}

pub fn moral(kind: Kind, answer: Hp) -> Text {
    match kind {
        Kind::Tolls => text!(
            "The answer is dp[A] = {answer}. As in the dungeon, the table runs backwards,\nbecause the best way into a town depends on the roads after it.",
            "答案是 dp[A] = {answer}。要倒推的原因和地下城一样：\n到一座城哪种走法最好，取决于它后面的路。"
        ),
        Kind::Jobs => text!(
            "The answer is dp[1] = {answer}. \"The most from jobs that are over by this day\"\nwould work too, filled forwards. In both states, we know that she is free.",
            "答案是 dp[1] = {answer}。改用“到这天为止做完的工作最多能挣多少”正推也行：\n这两种状态里，她都是有空的。"
        ),
        Kind::Doubling => text!(
            "The answer is dp[E] = {answer}. Here forwards is right, because we are told what\nshe starts with. So the direction depends on the state, not on the map.",
            "答案是 dp[E] = {answer}。这道题正推才对，因为出发时的钱是给定的。\n可见方向取决于状态，而不是地图。"
        ),
    }
}

pub fn name(part: Part) -> Text {
    match part {
        Part::State => Text::fixed("State", "状态表示"),
        Part::Transition => Text::fixed("Transition", "状态转移"),
        Part::Border => Text::fixed("Border", "初始化"),
        Part::Order => Text::fixed("Order", "填表顺序"),
    }
}
