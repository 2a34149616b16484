//! Labels in the footer, the help and the menu. Those that sentences speak of are in `commands`.

texts! {
    HELP: "help", "帮助";
    MORE: "menu", "菜单";
    QUIT: "quit", "退出";
    BACK: "back", "返回";
    CLOSE: "close", "关闭";
    CANCEL: "cancel", "取消";
    MOVE: "move", "移动";
    CHOOSE: "choose", "选择";
    CHANGE: "change", "更改";
    OPEN: "open", "打开";
    PLAY: "play", "开始";
    ERASE: "erase", "删除";
    CLEAR: "clear", "清空";
    ERASE_AHEAD: "erase ahead", "向后删除";
    TEXT_START: "to the start", "到开头";
    TEXT_END: "to the end", "到末尾";
    TYPE: "type", "输入";
    GUESS: "guess", "猜数";
    PENCIL: "draw a route", "画路线";
    WALK: "walk", "前进";
    REDO: "redo", "重做";
    HINT: "hint", "提示";
    PLACE: "place it", "放在这里";
    NEXT: "next", "下一局";
    NEXT_LEVEL: "next level", "下一关";
    PLAY_UNSCORED: "retry (no stars)", "重玩一遍（不得星）";
    PENCIL_FORWARDS: "draw from the start", "从起点开始画";
    SUMS_OFF: "hide running totals", "隐藏自动算出的数";
    SUMS_ON: "show running totals", "显示自动算出的数";
    REPLAY: "replay", "回放";
    INSPECT: "inspect rooms", "查看房间";
    LESSON: "lesson", "课程";
    EDIT: "edit", "编辑";
    FAR_UP: "ten rows up", "上移十行";
    FAR_DOWN: "ten rows down", "下移十行";
    TO_START: "to the first room", "到第一间";
    TO_PRINCESS: "to the princess", "到公主处";
    PREVIOUS_STEP: "back", "上一步";
    ONE_STEP_BACK: "small step back", "退一小步";
    RESTORE: "undo my changes", "撤销所有修改";
    BACK_TO_THE_QUIZ: "back to the quiz", "回到小测验";
    NEXT_ROW: "skip a row", "跳过一行";
    PREVIOUS_ROW: "back a row", "退回一行";
    CHAPTER_START: "start of the chapter", "本章开头";
    CHAPTER_END: "end of the chapter", "本章结尾";
    CHAPTERS: "chapters", "章节";
    AUTOPLAY: "autoplay", "自动播放";
    PAUSE: "pause", "暂停";
    FASTER: "faster", "加快";
    SLOWER: "slower", "放慢";
    CHANGE_ROOM: "change a room", "修改房间";
    LEAVE_LESSON: "leave the lesson", "离开课程";
    SHOW_ME: "show me", "看答案";
    LANGUAGE: "Chinese", "English";
    BILINGUAL: "both languages", "中英对照";
    ANSWER: "answer", "作答";
    SIGN: "minus sign", "负号";
    SAVE_AS: "save as", "另存为";
    NEXT_ROOM: "move on", "下一格";
    REPLAY_START: "start of the replay", "回放开头";
    REPLAY_END: "end of the replay", "回放结尾";
    SAVE: "save", "保存";
    PICK: "pick", "选中";
    LAY: "place (3 for ±3)", "按数字放碎片";
    LIFT: "take the tile back", "收回碎片";
    REASONING: "reasoning", "推理";
    WALK_DOWN: "walk down", "向下走";
    WALK_RIGHT: "walk right", "向右走";
    REPLAY_BACK: "replay: back", "回放：退一步";
    REPLAY_ON: "replay: forwards", "回放：进一步";
    BACK_TO_THE_RESULT: "back to the result", "回到结果";
    PREVIOUS: "previous", "上一步";
    PREVIOUS_MONTH: "previous month", "上个月";
    NEXT_MONTH: "next month", "下个月";
    MONTH: "month", "月份";
    NEXT_PAGE: "next page, in a small window", "下一页（小窗口）";
}

pub fn layer(name: super::Text) -> super::Text {
    text!("show or hide: {name}", "显示或隐藏：{name}", name = name)
}
