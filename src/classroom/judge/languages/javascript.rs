//! How JavaScript is built and run.

use super::{BuildPlan, Entry, Language, TOOL, unchanged};
use crate::classroom::judge::source::Source;
use crate::classroom::judge::syntax::Syntax;

pub const JAVASCRIPT: Language = Language {
    name: "javascript",
    extensions: &["js", "cjs", "mjs"],
    syntax: Syntax::Braces,
    tools: &["node"],
    where_it_is: "-p path.dirname(path.dirname(process.execPath))",
    needs: "Node.js 18",
    parameters: 1,
    adapt: unchanged,
    build_plans,
    precompile: None,
    program_starter: r#"// Save as mine.js, write minHp, and run:
//   {judge} -- node mine.js

function minHp(room) {
  // {task}
  {body}
}

const [, ...rows] = require("fs").readFileSync(0, "utf8").trim().split("\n");
console.log(minHp(rows.map((row) => row.trim().split(" ").map(Number))));
"#,
    function_starter: "\
// Save as mine.js, write the function, and run:
//   {judge} mine.js
var calculateMinimumHP = function (dungeon) {
  // {task}
  {body}
};
",
    empty_body: "return 0;",
    right_body: "\
        const need = [...dungeon[0].slice(1).fill(Infinity), 1];
        for (const row of structuredClone(dungeon).reverse())
          for (let j = row.length - 1; j >= 0; j--)
            need[j] = Math.max(1, Math.min(need[j], need[j + 1] ?? Infinity) - row[j]);
        return need.at(0);",
};

fn build_plans(source: &Source, entry: Entry) -> Vec<BuildPlan> {
    let as_kind = |(extension, kind): &(&str, &str)| {
        let file_name = format!("submitted.{extension}");
        let (ending, run) = match entry {
            Entry::Call(function) => {
                // This hands the harness what the file declares, though it exports nothing.
                let name = function.owners.first().unwrap_or(&function.name);
                let ending =
                    format!("\n;globalThis.declared = typeof {name} === 'function' && {name};\n");
                (ending, format!("{TOOL} harness.cjs {file_name} {}", function.name))
            }
            Entry::Main => (String::new(), format!("{TOOL} {file_name}")),
        };
        let other_files = vec![
            ("harness.cjs", harness!("harness.cjs").into()),
            // This tells Node.js how to read the student's helpers.
            ("package.json", format!(r#"{{"type": "{kind}"}}"#)),
        ];
        BuildPlan {
            build: format!("{TOOL} --check {file_name}"),
            file_name,
            ending,
            other_files,
            run,
        }
    };
    let (script, module) = (("cjs", "commonjs"), ("mjs", "module"));
    let is_a_module = regex!(r"(?m)^(import|export)\b").is_match(&source.code);
    // Only a module may have `await` outside a function.
    let kinds = if is_a_module { vec![module] } else { vec![script, module] };
    kinds.iter().map(as_kind).collect()
}
