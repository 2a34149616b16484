//! How C is built and run.

use super::{BuildPlan, EXECUTABLE, Entry, Language, TOOL, cpp, unchanged};
use crate::classroom::judge::source::Source;
use crate::classroom::judge::syntax::Syntax;

/// New compilers refuse what the old ones of many courses let pass, in spite of `-w`. gcc relents
/// with `-fpermissive`, and clang with the options after it. Each ignores what it does not know.
const FLAGS: &str = "-std=gnu11 -O1 -w -fpermissive -Wno-implicit-function-declaration \
                     -Wno-implicit-int -Wno-int-conversion -Wno-incompatible-pointer-types \
                     -Wno-return-type -Wno-return-mismatch -Dscanf_s=scanf -I. -idirafter spare";

pub const C: Language = Language {
    name: "c",
    extensions: &["c"],
    syntax: Syntax::Braces,
    tools: &["gcc", "clang"],
    where_it_is: "--version",
    needs: "gcc 5 or clang 4",
    parameters: 3,
    adapt: unchanged,
    build_plans,
    precompile: None,
    program_starter: r#"// Save as mine.c, write minHp, and run:
//   gcc -O2 -o mine mine.c
//   {judge} -- ./mine
#include <limits.h>
#include <stdio.h>

int room[200][200];

int minHp(int rows, int cols) {
    // {task}
    {body}
}

int main(void) {
    int rows, cols;
    scanf("%d %d", &rows, &cols);
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < cols; j++) scanf("%d", &room[i][j]);
    printf("%d\n", minHp(rows, cols));
}
"#,
    function_starter: "\
// Save as mine.c, write the function, and run:
//   {judge} mine.c
int calculateMinimumHP(int** dungeon, int dungeonSize, int* dungeonColSize) {
    // {task}
    {body}
}
",
    empty_body: "return 0;",
    right_body: "\
        int cols = dungeonColSize[0], need[201];
        for (int j = 0; j <= cols; j++) need[j] = j == cols - 1 ? 1 : INT_MAX;
        for (int i = dungeonSize - 1; i >= 0; i--)
            for (int j = cols - 1; j >= 0; j--)
                need[j] = fmax(1, fmin(need[j], need[j + 1]) - dungeon[i][j]);
        return need[0];",
};

fn build_plans(_: &Source, entry: Entry) -> Vec<BuildPlan> {
    // C would call a function with other parameters all the same, so its type is checked.
    let function = match entry {
        Entry::Call(function) => {
            format!("_Generic(&{0}, int (*)(int**, int, int*): {0})", function.name)
        }
        Entry::Main => "0".into(),
    };
    let main = if let Entry::Main = entry { "submitted.c" } else { "harness.c" };
    let mut other_files = cpp::spare_headers();
    other_files.push(("harness.c", harness!("harness.c").replace("SOLUTION", &function)));
    let plan = |linking: &&str| BuildPlan {
        file_name: "submitted.c".into(),
        other_files: other_files.clone(),
        build: format!("{TOOL} {FLAGS} {linking} -o {EXECUTABLE} {main} -lm"),
        run: EXECUTABLE.into(),
        ..BuildPlan::default()
    };
    cpp::LINKER_FLAGS.iter().map(plan).collect()
}
