//! How Java is built and run.

use super::{BuildPlan, Entry, Language, TOOL};
use crate::classroom::judge::functions::Function;
use crate::classroom::judge::source::Source;
use crate::classroom::judge::syntax::Syntax;

const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
                       import java.io.*; import java.math.*; import static java.lang.Math.*; ";
const BUILD_FLAGS: &str = "-J-Duser.language=en -J-XX:TieredStopAtLevel=1 \
                           -encoding UTF-8 -nowarn -proc:none -sourcepath . -d .";
const RUN: &str = "java -Xmx512m -Xss16m -XX:+UseSerialGC -XX:-OmitStackTraceInFastThrow -cp .";
/// LeetCode provides JavaFX's `Pair`. The compiler reads this only for a file that has none.
const PAIR: &str = "public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> \
                    { public Pair(K key, V value) { super(key, value); } }";

pub const JAVA: Language = Language {
    name: "java",
    extensions: &["java"],
    syntax: Syntax::Braces,
    tools: &["javac -J-Xmx512m -J-XX:+UseSerialGC"],
    where_it_is: "-J-XshowSettings:properties --version",
    needs: "JDK 11",
    parameters: 1,
    adapt,
    build_plans,
    precompile: None,
    program_starter: "\
// Save as Main.java, write minHp, and run:
//   javac Main.java
//   {judge} -- java Main
import static java.lang.Math.*;

import java.io.*;
import java.util.*;

public class Main {
    static int minHp(int[][] room) {
        // {task}
        {body}
    }

    public static void main(String[] args) throws IOException {
        StringTokenizer in = new StringTokenizer(new String(System.in.readAllBytes()));
        int rows = Integer.parseInt(in.nextToken());
        int cols = Integer.parseInt(in.nextToken());
        int[][] room = new int[rows][cols];
        for (int[] row : room)
            for (int j = 0; j < cols; j++) row[j] = Integer.parseInt(in.nextToken());
        System.out.println(minHp(room));
    }
}
",
    function_starter: "\
// Save as Solution.java, write the function, and run:
//   {judge} Solution.java
class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        // {task}
        {body}
    }
}
",
    empty_body: "return 0;",
    right_body: "\
        var need = new int[dungeon[0].length + 1];
        Arrays.fill(need, Integer.MAX_VALUE);
        need[need.length - 2] = 1;
        for (int i = dungeon.length - 1; i >= 0; i--)
            for (int j = need.length - 2; j >= 0; j--)
                need[j] = Math.max(1, Math.min(need[j], need[j + 1]) - dungeon[i][j]);
        return need[0];",
};

/// Every file goes into the default package, and a bare method into a class.
fn adapt(source: &Source) -> String {
    let packaging = regex!(r"(?m)^[ \t]*(package [\w.]+|import javafx\.util\.(Pair|\*))[ \t]*;");
    let text = packaging.replace_all(&source.text, "");
    if source.functions.iter().all(|function| !function.owners.is_empty()) {
        return format!("{IMPORTS}{text}");
    }
    let imports = regex!(r"(?m)^\s*import .*;").find_iter(&text).last();
    let (imports, methods) = text.split_at(imports.map_or(0, |last| last.end()));
    format!("{IMPORTS}{imports}class Submitted {{ {methods}\n}}")
}

fn build_plans(source: &Source, entry: Entry) -> Vec<BuildPlan> {
    // Java insists that the file is named after its public class.
    let file_name = format!("{}.java", source.public_class().unwrap_or("Submitted"));
    let class_of =
        |owners: &[String]| if owners.is_empty() { "Submitted".into() } else { owners.join("$") };
    let (harness, run) = match entry {
        Entry::Call(Function { owners, name, .. }) => {
            ("Harness.java", format!("{RUN} Harness {} {name}", class_of(owners)))
        }
        Entry::Main => {
            let main = source.functions.iter().find(|function| function.name == "main");
            ("", format!("{RUN} {}", class_of(main.map_or(&[], |main| &main.owners))))
        }
    };
    vec![BuildPlan {
        other_files: vec![
            ("Harness.java", harness!("Harness.java").into()),
            ("Pair.java", PAIR.into()),
        ],
        build: format!("{TOOL} {BUILD_FLAGS} {file_name} {harness}"),
        file_name,
        run,
        ..BuildPlan::default()
    }]
}
