//! How C++ is built and run.

use super::{BuildPlan, EXECUTABLE, Entry, Language, TOOL, unchanged};
use crate::classroom::judge::source::Source;
use crate::classroom::judge::syntax::Syntax;

/// `-idirafter` makes the headers in `spare` the last to be tried, so they hide no real one.
const FLAGS: &str = "-std=c++20 -O1 -w -D_GLIBCXX_ASSERTIONS -Dscanf_s=scanf -I. -idirafter spare";

pub const CPP: Language = Language {
    name: "cpp",
    extensions: &["cpp", "cc", "cxx", "c++", "h", "hpp"],
    syntax: Syntax::Braces,
    tools: &["g++", "clang++"],
    where_it_is: "--version",
    needs: "g++ 10 or clang++ 13",
    parameters: 1,
    adapt: unchanged,
    build_plans,
    precompile: Some(precompile),
    program_starter: r#"// Save as mine.cpp, write minHp, and run:
//   g++ -O2 -o mine mine.cpp
//   {judge} -- ./mine
#include <algorithm>
#include <climits>
#include <iostream>
#include <vector>
using namespace std;

int minHp(vector<vector<int>>& room) {
    // {task}
    {body}
}

int main() {
    int rows, cols;
    cin >> rows >> cols;
    vector<vector<int>> room(rows, vector<int>(cols));
    for (auto& row : room)
        for (int& value : row) cin >> value;
    cout << minHp(room) << "\n";
}
"#,
    function_starter: "\
// Save as mine.cpp, write the function, and run:
//   {judge} mine.cpp
class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        // {task}
        {body}
    }
};
",
    empty_body: "return 0;",
    right_body: "\
        int cols = ssize(dungeon[0]);
        vector<int> need(cols + 1, INT_MAX);
        need[cols - 1] = 1;
        reverse(dungeon.begin(), dungeon.end());
        for (auto& row : dungeon)
            for (int j = cols - 1; j >= 0; j--) need[j] = max(1, min(need[j], need[j + 1]) - row[j]);
        return need[0];",
};

/// Windows fixes the stack's size when linking, at too little for a large local array. Only GNU's
/// linker takes this option, so a build is also tried without it. C uses the same flags.
pub(super) const LINKER_FLAGS: &[&str] =
    if cfg!(windows) { &["-Wl,--stack,33554432", ""] } else { &[""] };

/// What a program written on Windows or for GCC includes, for a machine that has none.
pub(super) fn spare_headers() -> Vec<(&'static str, String)> {
    let windows = "#define Sleep(milliseconds) 0\n#define getch() 0\n#define _getch() 0\n";
    let names = ["spare/windows.h", "spare/Windows.h", "spare/conio.h"];
    let mut headers: Vec<_> = names.map(|name| (name, windows.into())).into();
    headers.push(("spare/bits/stdc++.h", harness!("usual.h").into()));
    headers
}

fn build_plans(_: &Source, entry: Entry) -> Vec<BuildPlan> {
    let call = match entry {
        Entry::Call(function) if function.owners.is_empty() => format!("{}(rooms)", function.name),
        Entry::Call(function) => {
            format!("std::make_unique<{}>()->{}(rooms)", function.owners.join("::"), function.name)
        }
        Entry::Main => "0".into(),
    };
    let main =
        if let Entry::Main = entry { "submitted.cpp" } else { "-include harness.h harness.cpp" };
    let mut other_files = precompile().other_files;
    other_files.push(("harness.cpp", CALLER.replace("SOLUTION", &call)));
    let plan = |linking: &&str| BuildPlan {
        file_name: "submitted.cpp".into(),
        other_files: other_files.clone(),
        build: format!("{TOOL} {FLAGS} {linking} -o {EXECUTABLE} {main}"),
        run: EXECUTABLE.into(),
        ..BuildPlan::default()
    };
    LINKER_FLAGS.iter().map(plan).collect()
}

const CALLER: &str = r#"#define main unused_main
#include "submitted.cpp"
#undef main
signed main() { harness::serve([](harness::Rooms& rooms) -> long long { return SOLUTION; }); }
"#;

/// Reading the whole standard library is most of a build.
fn precompile() -> BuildPlan {
    let mut other_files = spare_headers();
    other_files.push(("harness.h", harness!("harness.h").into()));
    BuildPlan {
        file_name: "harness.h.gch".into(),
        other_files,
        build: format!("{TOOL} {FLAGS} -x c++-header -o harness.h.gch harness.h"),
        ..BuildPlan::default()
    }
}
