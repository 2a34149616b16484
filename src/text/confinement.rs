//! What the judge says when it cannot keep a program away from the teacher's files.

use super::Text;
use super::judge_doubts::first_error;

texts! {
    NOT_ON_WINDOWS: "Windows has no way that the judge can use", "Windows 没有评测器能用的隔离办法";
    PROBE_READ: "a test program could read a file outside its own folder",
                "一个测试程序读到了自己文件夹之外的文件";
    PROBE_WROTE: "a test program could change a file outside its own folder",
                 "一个测试程序改动了自己文件夹之外的文件";
    UNCONFINED: "With --unconfined, a program may be able to read and change all that you can.",
                "加了 --unconfined，你能读写的东西，被评测的程序都可能读写。";
}

pub fn probe_did_not_run(said: &str) -> Text {
    let said = first_error(said);
    text!("a test program did not run ({said})", "一个测试程序没能运行（{said}）")
}

pub fn no_folder(reason: Text) -> Text {
    text!(
        "Nothing was judged, because students' programs cannot be kept away from your files: \
         {reason}.\nThere are three ways on:\n  \
         Use macOS, or Linux 5.13 or later. On Windows, WSL 2 is Linux.\n  \
         Give --wrap a sandbox command that does keep them away.\n  \
         Add --unconfined, if you trust every program with all that you can do.",
        "没有评测任何程序，因为无法把学生的程序与你的文件隔离开：{reason}。\n有三种办法：\n  \
         改用 macOS，或 Linux 5.13 及更新的版本。Windows 上的 WSL 2 就是 Linux。\n  \
         用 --wrap 给出一条确实能隔离的沙箱命令。\n  \
         如果你信任每一个程序，愿意让它们拥有你的全部权限，请加 --unconfined。",
        reason = reason
    )
}

pub fn one_file(reason: Text) -> Text {
    text!(
        "This program can read and change all that you can, because it cannot be confined: \
         {reason}.",
        "你能读写的东西，这个程序都能读写，因为无法隔离它：{reason}。",
        reason = reason
    )
}
