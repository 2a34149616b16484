//! The statement of a programming assignment, in Markdown, for a teacher to hand out.

use super::Text;
use crate::dungeon::builtin::Builtin;
use crate::dungeon::write::Format;
use crate::solve::swords::SwordTables;
use crate::text::names;

/// `command` is how a student runs the judge on this problem.
pub fn of(has_a_sword: bool, command: &str) -> Text {
    let mut title = Text::fixed("The dungeon game", "地下城游戏");
    let mut sword = Text::default();
    if has_a_sword {
        title = Text::fixed("The dungeon game, with a sword", "地下城游戏：一把宝剑");
        sword = Text::fixed(
            "He has a sword that works once. On entering a room with a negative number, he may \
             slay its demon, and the room then counts as 0. He need not use the sword.\n\n",
            "他带着一把只能用一次的宝剑。进入一间数值为负的房间时，他可以斩杀房里的恶魔，\
             这间房便按 0 计算。宝剑也可以不用。\n\n",
        );
    }
    text!(
        "# {title}

A dungeon is a grid of rooms, each holding a whole number. A knight starts in the top-left room and
must reach the princess in the bottom-right one, moving only right or down. Entering a room adds its
number to his health points (HP), the first and last rooms included. He starts with at least 1 HP,
and dies the moment his HP is 0 or less.

{sword}Find the least HP with which he can start and still reach her alive.

## What to hand in

One file in Python, Java, C, C++, JavaScript or Rust. It holds either a function
`calculateMinimumHP` that takes the grid and returns the answer, or a program that reads the number
of rows and of columns, then the rows, and prints the answer.

There are 1 to 200 rows and 1 to 200 columns, and each room is from -1000 to 1000.

## Example

{example}

## Trying your solution

```
{command} --starter python --leetcode --out mine.py
{command} mine.py
```
",
        "# {title}

地下城是一个由房间组成的网格，每间房里有一个整数。骑士从左上角的房间出发，每次只能向右或向下，要走到右下角的公主那里。\
每进入一间房，健康点数就加上房里的数，第一间和最后一间也算。出发时至少有 1 点，一旦降到 0 或以下就会倒下。

{sword}求骑士能活着救出公主所需的最低初始健康点数。

## 提交内容

一个 Python、Java、C、C++、JavaScript 或 Rust 文件。可以写成函数 `calculateMinimumHP`，以网格为参数并返回答案；\
也可以写成完整的程序，先读入行数和列数，再逐行读入各房间，最后输出答案。

行数和列数都在 1 到 200 之间，每间房的数在 -1000 到 1000 之间。

## 示例

{example}

## 自测

```
{command} --starter python --leetcode --out mine.py
{command} mine.py
```
",
        title = title,
        sword = sword,
        example = example(if has_a_sword { 1 } else { 0 }),
    )
}

fn example(swords: usize) -> Text {
    let dungeon = if swords == 0 { Builtin::Leetcode } else { Builtin::Armoury }.dungeon();
    let tables = SwordTables::new(&dungeon, swords);
    let plan = tables.plan(&dungeon, swords);
    let grid = Format::Text.write(&dungeon);
    let answer = tables.fullest().min_hp();
    let route = plan.route;
    let slaying = plan.slain.first().map_or(Text::default(), |&at| {
        let demon = dungeon.room(at);
        text!(
            " He slays the {demon} in {place}, counting from 0.",
            "途中斩杀{place}（从 0 数起）的 {demon}。",
            place = names::place(at)
        )
    });
    text!(
        "```\n{grid}```\n\nThe answer is {answer}, by the route {route} (R is right and D is down).{slaying}",
        "```\n{grid}```\n\n答案是 {answer}，路线为 {route}（R 向右，D 向下）。{slaying}",
        slaying = slaying
    )
}
