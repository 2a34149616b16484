//! The editor.

use std::path::Path;

use super::{Text, harmless, names};
use crate::dungeon::Size;

texts! {
    HELP: "Type a number into any room, or paste a whole grid. The minimum and the best route follow \
           at once. The list beside the board shows what three tempting methods answer: greedy always \
           steps into the better next room, richest route takes the best total, and forward DP keeps \
           the cheapest route into each room. An exercise: build a dungeon that fools forward DP.",
          "在任意房间输入数字，或直接粘贴整张网格，最低点数和最优路线会立刻更新。\
           旁边列出了三种捷径给出的答案：贪心总挑更好的下一间，总和最大路线只看总和，\
           从起点正推只保留到每间房最省的走法。练习：搭一座能骗过从起点正推的地下城。";
    UNTITLED: "untitled", "未命名";
    UNSAVED: "unsaved", "未保存";
    SHORTCUTS_SAY: "What simpler methods answer", "各种捷径给出的答案";
    FOOLED: "fooled", "被骗";
    RIGHT: "right", "正确";
    CHANGED: "just changed", "刚刚改变";
    SAVE_AS: "Save as (.json, .txt, .csv or .tsv):", "保存为（.json、.txt、.csv 或 .tsv）：";
    REPLACE: "Replace it", "替换";
    OTHER_NAME: "Choose another name", "换个名字";
    LEAVING: "This dungeon has unsaved changes.", "这座地下城还有未保存的修改。";
    SAVE_FIRST: "Save", "保存";
    DISCARD: "Discard the changes", "放弃修改";
    OPEN_ANYWAY: "Open the file in its place", "仍然打开这个文件";
    KEEP_EDITING: "Keep editing", "继续编辑";
    RESTORE: "Restore it", "恢复草稿";
    OLDER_DRAFT: "Show an older one", "查看更早的草稿";
    NO_NAME: "Type a name for the file.", "请输入文件名。";
    SOLVING: "Solving…", "正在计算…";
    LATER: "Keep it for later", "留到以后";
    DELETE_DRAFT: "Delete it", "删除草稿";
    LAST_LINE: "A dungeon needs at least one room.", "地下城至少要有一间房。";
}

pub fn draft_found(size: Size, file: Option<&Path>) -> Text {
    let size = names::size(size);
    let file = match file {
        Some(file) => format!("\n{}", harmless(file.display())),
        None => String::new(),
    };
    text!(
        "An unsaved {size} dungeon was left in the editor.{file}",
        "编辑器里留有一份未保存的 {size} 草稿。{file}"
    )
}

pub fn already_exists(path: &Path) -> Text {
    let path = harmless(path.display());
    text!("{path} already exists.", "{path} 已经存在。")
}

pub fn changed_meanwhile(path: &Path) -> Text {
    let path = harmless(path.display());
    text!(
        "Another program has changed {path}, and its changes would be lost.",
        "{path} 已被其他程序修改，保存后那些修改会丢失。"
    )
}

pub fn would_be_rewritten(path: &Path) -> Text {
    let path = harmless(path.display());
    text!(
        "{path} would be rewritten as a plain grid. Its layout, and anything else in it, would \
         be lost.",
        "{path} 会被改写成一张纯网格，原有的格式和其他内容都会丢失。"
    )
}

pub fn saved(path: &Path) -> Text {
    let path = harmless(path.display());
    text!("Saved {path}", "已保存到 {path}")
}

pub fn first_of(count: usize) -> Text {
    text!("This is the first of {count} dungeons.", "共有 {count} 座地下城，这里用的是第一座。")
}

pub fn title(name: Text) -> Text {
    text!("Editor: {name}", "编辑器：{name}", name = name)
}

pub fn draft_not_kept(error: &std::io::Error) -> Text {
    text!("The draft cannot be kept: {error}", "无法保留草稿：{error}")
}
