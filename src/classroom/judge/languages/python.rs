//! How Python is built and run.

use super::{BuildPlan, Entry, Language, TOOL};
use crate::classroom::judge::source::Source;
use crate::classroom::judge::syntax::Syntax;

pub const PYTHON: Language = Language {
    name: "python",
    extensions: &["py", "py3"],
    syntax: Syntax::Python,
    // On Windows, `python3` is usually a stub that only opens the store.
    tools: if cfg!(windows) { &["python", "py -3", "python3"] } else { &["python3", "python"] },
    where_it_is: "-c sys=__import__('sys');print(sys.prefix);print(sys.base_prefix)",
    needs: "Python 3.9",
    parameters: 1,
    adapt,
    build_plans,
    precompile: None,
    program_starter: "\
# Save as mine.py, write min_hp, and run:
#   {judge} -- python3 mine.py
from __future__ import annotations

import sys
from math import inf


def min_hp(room: list[list[int]]) -> int:
    # {task}
    {body}


rows, cols, *rooms = map(int, sys.stdin.read().split())
print(min_hp([rooms[i * cols:(i + 1) * cols] for i in range(rows)]))
",
    function_starter: "\
# Save as mine.py, write the function, and run:
#   {judge} mine.py
class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        # {task}
        {body}
",
    empty_body: "return 0",
    right_body: "\
        @cache
        def need(i, j):
            if i == len(dungeon) or j == len(dungeon[0]):
                return 1 if (i, j) == (len(dungeon), len(dungeon[0]) - 1) else inf
            return max(1, min(need(i + 1, j), need(i, j + 1)) - dungeon[i][j])
        return need(0, 0)",
};

/// The copy is UTF-8, whatever encoding its first lines declare.
fn adapt(source: &Source) -> String {
    regex!(r"\A((?:.*\n)??\s*#.*coding[:=]\s*)[-\w.]+").replace(&source.text, "${1}utf-8").into()
}

fn build_plans(_: &Source, entry: Entry) -> Vec<BuildPlan> {
    let harness = format!("{TOOL} -X utf8 harness.py");
    let run = match entry {
        Entry::Call(function) => format!("{harness} call {}", function.name),
        Entry::Main => format!("{harness} run"),
    };
    vec![BuildPlan {
        file_name: "submitted.py".into(),
        other_files: vec![("harness.py", harness!("harness.py").into())],
        build: format!("{harness} check"),
        run,
        ..BuildPlan::default()
    }]
}
