//! The home screen and the screens one step from it.

use super::{Text, names, plural};
use crate::dungeon::Size;
use crate::game::progress::{Activity, Progress};

texts! {
    TAGLINE: "How little HP does he need to reach the princess?", "最少带多少健康点数，才能救出公主？";
    CONTINUE: "Continue", "继续";
    PLAY: "Play", "开始玩";
    DAILIES: "Daily", "每日一题";
    ABOUT_DAILIES: "Today's torn map, and a dungeon to guess. Both are the same for everyone.",
                   "今天的残图，还有一道猜数题。人人同题。";
    MORE_PUZZLES: "More ways to play", "更多玩法";
    OWN_DUNGEON: "Your own dungeon", "自己的地下城";
    SETUP: "Choose a puzzle", "自选题目";
    ABOUT_SETUP: "Any kind, difficulty and size. These rounds do not change your rating.",
                 "玩法、难度和大小都由你来选，不影响等级分。";
    LESSON: "Lesson", "课程";
    DEMONSTRATION: "The idea: 5 minutes", "核心思路：五分钟";
    ABOUT_DEMONSTRATION: "Why this puzzle is solved from the princess backwards.", "这道题为什么要从公主那里倒着算。";
    SHORT_LECTURE: "A short lecture: 25 minutes", "精简版：二十五分钟";
    ABOUT_SHORT_LECTURE: "Dynamic programming, from the rules to the code.", "一堂动态规划课，从规则讲到代码。";
    EDIT: "Edit", "编辑";
    START: "Start", "开始";
    DIFFICULTY: "Difficulty", "难度";
    SIZE: "Size", "大小";
    ABOUT_SIZE: "Rows by columns. For other shapes, load a code such as hard-4x9-1.",
                "行数 × 列数。想要其他形状，可以载入 hard-4x9-1 这样的编号。";
    PUZZLE: "Kind", "玩法";
    CAMPAIGN: "Campaign", "闯关";
    CAMPAIGN_HELP: "Nothing is locked. Each level keeps the most stars you have won on it. A level \
                    that you win on the first try gets ◇, or ◆ if that was with three stars.",
                   "所有关卡都可以直接进入，每关保留你得过的最高星数。\
                    第一次就过关，会得到 ◇；若还是三颗星，则是 ◆。";
    CAMPAIGN_WON: "Every level is won. Press ⟦ending⟧ to see the ending again.", "所有关卡都已通过。按 ⟦ending⟧ 重看结局。";
    THE_END: "The end", "剧终";
    ENDING: "The king is beaten, and the princess is free. You did it by starting from her and \
             thinking backwards: with a sword in hand, with the rooms against you, and with half of \
             the map gone.",
        "魔王败了，公主自由了。你靠的是从她那里出发、倒着去想：\
         无论手里有剑、房间被人调换，还是地图缺了一半。";
    WHAT_NEXT: "There is a new map every day, and the king waits again at the foot of the expedition.",
        "每天都有一张新的残图；远征的尽头，魔王还在等你。";
    EXPEDITION: "Expedition", "远征";
    DAILY_IS_DONE: "Done for today. Open it to look at your round again.",
                   "今天的题做完了。打开可以回顾这一局。";
    LOAD: "Load or enter a code", "载入或输入编号";
    ABOUT_LOAD: "Paste a grid, type a code such as hard-5x5-42, or pick a file.",
                "粘贴网格、输入 hard-5x5-42 这样的编号，或选择一个文件。";
    STATS: "Stats", "战绩";
    ABOUT_STATS: "Your rating, your stars and your streaks.", "你的等级分、星星和连续天数。";
    THEME_DEFAULT: "theme", "配色";
    THEME_CONTRAST: "theme: high contrast", "配色：高对比度";
    THEME_COLOUR_BLIND: "theme: colour-blind", "配色：色盲友好";
    PASTE_ELSEWHERE: "Nothing can be pasted here. To open a dungeon, go back to the first screen \
                      and paste it there.",
                     "这里不能粘贴。要打开地下城，请先回到主界面再粘贴。";
    READING: "Reading…", "正在读取…";
    LOAD_TITLE: "Load", "载入";
    LOAD_HELP: "A grid can be nested lists in any language, a table copied from a page or a \
                spreadsheet, or a whole problem statement. Typing also takes a code, a file's \
                path, or the name of a level.",
               "网格可以是任何语言的嵌套列表、从网页或电子表格复制的表格，也可以是整段题目。\
                还可以输入编号、文件路径或关卡名。";
    LOAD_PROMPT: "Paste or type a grid, a code such as hard-5x5-42, or a path:",
                 "粘贴或输入网格、编号（如 hard-5x5-42）或文件路径：";
}

pub fn activity(activity: Activity) -> Text {
    match activity {
        Activity::Campaign => CAMPAIGN,
        Activity::Daily => Text::fixed("Daily guess", "每日猜数"),
        Activity::DailyMap => Text::fixed("Daily map", "每日残图"),
        Activity::Expedition => EXPEDITION,
        Activity::Play => PLAY,
        Activity::Lesson => Text::fixed("The whole lecture: 50 minutes", "完整版：五十分钟"),
        Activity::Editor => Text::fixed("Editor", "编辑器"),
    }
}

pub fn about_activity(activity: Activity) -> Text {
    match activity {
        Activity::Campaign => Text::fixed("Levels with one idea each.", "每关一个新想法。"),
        Activity::Daily => Text::fixed(
            "Guess the least HP for today's dungeon. Only your first try counts.",
            "猜出今天这座地下城的最低点数。只计第一次的成绩。",
        ),
        Activity::DailyMap => Text::fixed(
            "A torn map to mend by pure reasoning, the same for everyone.",
            "每天一张残图，人人同题，全凭推理修好它。",
        ),
        Activity::Expedition => Text::fixed(
            "Plan a route through the demon king's castle, with six puzzles on the way.",
            "规划一条路线闯过魔王的城堡，途中有六道题。",
        ),
        Activity::Play => Text::fixed(
            "Guess his least HP, walk him, and see the best route.",
            "猜最低点数，带他走一遍，再看最优路线。",
        ),
        Activity::Lesson => Text::fixed(
            "Dynamic programming, with recursion, a proof, and how to find a state.",
            "一堂动态规划课，包括递归、正确性证明，以及怎样找状态。",
        ),
        Activity::Editor => Text::fixed(
            "Build a dungeon, and watch its answer change as you type.",
            "自己搭一座地下城，看着答案随之变化。",
        ),
    }
}

pub fn about_continuing(title: Text) -> Text {
    text!("{title}, just as you left it.", "{title}，从你上次停下的地方继续。", title = title)
}

/// A language is named in its own script, so that its readers can find it. ASCII cannot write 中文.
pub fn other_language(ascii: bool) -> Text {
    Text::fixed(if ascii { "Chinese" } else { "中文" }, "English")
}

pub fn floor(floor: u32) -> Text {
    text!("Floor {floor}", "第 {floor} 层")
}

pub fn kings_beaten(kings: u32) -> Option<Text> {
    let s = plural(kings);
    if kings > 0 { Some(text!("{kings} king{s} beaten", "打败魔王 {kings} 次")) } else { None }
}

pub fn campaign_stars(progress: &Progress) -> Text {
    let (won, all) = progress.campaign_stars();
    Text::same(format!("★ {won}/{all}"))
}

pub fn at_first_sight(count: usize) -> Text {
    text!("◆ {count} perfect on the first try", "◆ {count} 关第一次就完美过关")
}

pub fn preview(first: Size, count: usize) -> Text {
    let size = names::size(first);
    if count == 1 {
        text!("One dungeon, {size}", "一座地下城，{size}")
    } else {
        text!("{count} dungeons, the first {size}", "{count} 座地下城，第一座 {size}")
    }
}

pub fn too_small(width: u16, height: u16) -> Text {
    text!("Needs {width}x{height}", "窗口至少 {width}x{height}")
}
