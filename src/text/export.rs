//! What the commands that make files say: `export`, `worksheet` and `generate`.

use std::path::Path;

use super::{Text, harmless, plural};

texts! {
    ONLY_A_HANDOUT_IS_BILINGUAL: "--bilingual goes with --format handout", "--bilingual 只能和 --format handout 一起用";
    ONLY_A_DUNGEON_IS_SOLVED: "--solved goes with a figure or Markdown", "--solved 只能用于图或 Markdown";
    NO_CODE_HERE: "--code goes with --chapter, the notes or the handout", "--code 只能用于 --chapter、笔记或讲义";
    GIVE_A_SEED: "Without that key, nobody would keep the same dungeon. To start afresh, give a --seed.",
                 "读不了这份答案表，就无法让每个人的题目保持不变。如果要重新出题，请给出 --seed。";
    STEPS_ARE_SVG: "a step of the lesson can be drawn only as SVG", "课程中的某一步只能导出为 SVG";
}

pub fn too_long(option: &str, most: usize) -> Text {
    text!(
        "{option} takes at most {most} characters, so that a sheet fits on one page",
        "{option} 最多 {most} 个字符，否则一页印不下"
    )
}

pub fn written(count: usize, folder: &Path, are_separate: bool) -> Text {
    let s = plural(count);
    let folder = harmless(folder.display());
    let also = if are_separate {
        Text::fixed(", also one by one in the folder sheets", "（sheets 文件夹里另有每人一份）")
    } else {
        Text::default()
    };
    text!(
        "Wrote {count} sheet{s} in {folder}. Print sheets.html for the class{also}.\n\
         Keep key.html (the answers) and key.csv (for `dungeon mark`) to yourself.",
        "已在 {folder} 中生成 {count} 份作业。sheets.html 用于打印下发{also}。\n\
         key.html（参考答案）和 key.csv（供 `dungeon mark` 使用）请勿发给学生。",
        also = also
    )
}

pub fn seed(seed: u64) -> Text {
    text!(
        "seed {seed}; pass --seed {seed} to get the same again",
        "种子为 {seed}；加上 --seed {seed} 可以得到相同的结果"
    )
}

pub fn same_dungeons(seed: u64, kept: usize, earlier: usize) -> Text {
    text!(
        "seed {seed}, as before: {kept} of the {earlier} earlier sheets keep their dungeons. \
         Another --seed makes new ones",
        "种子仍为 {seed}：原有的 {earlier} 份作业里，{kept} 份题目不变。换一个 --seed 才会重新出题"
    )
}

pub fn exists(path: &Path) -> Text {
    let path = harmless(path.display());
    text!(
        "{path} already exists; --force moves it aside and writes a new one",
        "{path} 已经存在；加 --force 会把它移到别处，再写入新文件"
    )
}

pub fn cannot_export(ending: &str) -> Text {
    let ending = harmless(ending);
    text!(
        "export cannot write a .{ending} file. It writes .svg (a figure), .md (a table) and .html (notes, or a handout). \
         A browser can open an .svg or .html file and print it as a PDF",
        "export 不能生成 .{ending} 文件，只能生成 .svg（图）、.md（表格）和 .html（笔记或讲义）。\
         用浏览器打开 .svg 或 .html 文件，就可以打印成 PDF"
    )
}

pub fn too_many(most: usize) -> Text {
    text!("a set can have at most {most} sheets", "一套最多 {most} 份")
}

pub fn too_large_for_a_sheet(side: usize) -> Text {
    text!("at most {side}x{side} rooms fit on a sheet", "一张纸上最多只能容纳 {side}x{side} 间房")
}

pub fn too_large_for_a_figure(side: usize) -> Text {
    let rooms = side * side;
    text!(
        "a figure can show at most {rooms} rooms, as in {side}x{side}",
        "一张图最多能画 {rooms} 间房，例如 {side}x{side}"
    )
}

pub fn too_much_for_a_file(rooms: usize) -> Text {
    text!(
        "--out takes at most {rooms} rooms in all; leave it out to print them",
        "--out 最多只能写入 {rooms} 间房；去掉它即可直接输出"
    )
}

pub fn too_few_dungeons(count: usize) -> Text {
    text!(
        "there are not {count} different dungeons of this size",
        "这种大小的地下城凑不出 {count} 座不同的"
    )
}

/// A title that keeps Markdown tables apart when they are read back.
pub fn numbered_dungeon(number: usize) -> Text {
    text!("\nDungeon {number}:\n", "\n地下城 {number}：\n")
}

pub fn too_large_for_a_handout(side: usize) -> Text {
    text!(
        "a handout has room for {side}x{side} rooms, so it works through LeetCode's example instead",
        "讲义最多只能容纳 {side}x{side} 间房，所以改用 LeetCode 的示例"
    )
}
