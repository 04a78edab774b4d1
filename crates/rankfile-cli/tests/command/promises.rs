//! Snapshots of what scripts rely on. They may gain lines, and never lose or change one.

use super::{feed, run};
use serde_json::Value;

/// Each command with its `--help`.
pub fn help_pages() -> Vec<(String, String)> {
    let (mut pages, mut waiting) = (Vec::new(), vec![String::new()]);
    while let Some(command) = waiting.pop() {
        let help = run(&format!("{command} --help")).out;
        let listed = help
            .lines()
            .skip_while(|line| *line != "Commands:")
            .skip(1)
            .take_while(|line| !line.is_empty());
        let names = listed
            .filter(|line| !line.starts_with("   "))
            .filter_map(|line| line.split_whitespace().next());
        waiting
            .extend(names.filter(|&name| name != "help").map(|name| format!("{command} {name}")));
        pages.push((command, help));
    }
    pages.sort();
    pages
}

#[test]
fn the_help_is_as_promised() {
    let page = |(command, _): (String, _)| {
        format!("$ rankfile{command} -h\n{}", run(&format!("{command} -h")).out)
    };
    insta::assert_snapshot!(
        "help",
        help_pages().into_iter().map(page).collect::<Vec<_>>().join("\n")
    );
}

/// The keys and the types of their values.
fn shape(value: &Value) -> String {
    match value {
        Value::Null => "null".into(),
        Value::Bool(_) => "boolean".into(),
        Value::Number(_) => "number".into(),
        Value::String(_) => "string".into(),
        Value::Array(items) => format!("[{}]", items.first().map(shape).unwrap_or_default()),
        Value::Object(keys) => {
            let keys: Vec<_> =
                keys.iter().map(|(key, value)| format!("{key}: {}", shape(value))).collect();
            format!("{{{}}}", keys.join(", "))
        }
    }
}

#[test]
fn the_json_is_as_promised() {
    let regions = "AABB\nAABB\nCCDD\nCCDD";
    let mut shapes = String::new();
    for (line, input) in [
        ("queens safe 0,0 --place 1,1", ""),
        ("queens solve 6 --place 0,1 --block 0,0 --method min-conflicts --seed 1", ""),
        ("queens solve 4 --place '0,0 1,1'", ""),
        ("queens solve 3 --method hill-climb", ""),
        ("queens solve 4 --method heuristic --explain", ""),
        ("queens solve 8 --method genetic --explain --seed 1", ""),
        ("queens solve 8 --method backtrack --max-steps 1", ""),
        ("queens list 4", ""),
        ("queens count 8 --unique", ""),
        ("queens count 20 --timeout 0", ""),
        ("queens count 8 --pieces 2", ""),
        ("queens count 12 --part 1/2", ""),
        ("queens count 12 --estimate", ""),
        ("queens check --all", "0 1 2 3\n\n1 3 0 2\n\n1 3 0 2"),
        ("queens check", ".Q..\n...Q\nQ..\n..Q."),
        ("queens compare 8 --method hill-climb --seed 1", ""),
        ("queens tree 4", ""),
        ("queens puzzle 6 --seed 1", ""),
        ("rooks solve 3", ""),
        ("regions solve --explain", regions),
        ("regions count", regions),
        ("regions check --place '0,0 1,1'", regions),
        ("regions puzzle 6 --seed 1", ""),
        ("knight tour 6 --hole '0,0 0,5' --seed 1", ""),
        ("knight tour 4", ""),
        ("knight count 5 --start 0,0", ""),
        ("knight check", "10 7 4 1\n5 2 11 8\n12 9 6 3"),
        ("knight check", "10 7 4 1\n5 2 11 8\n12 9 6 6"),
        ("knight compare 5 --method warnsdorff", ""),
        ("replay queens-v1.trace.jsonl", ""),
    ] {
        shapes += &format!("\n$ rankfile {line} --json\n");
        let mut seen = Vec::new();
        for report in feed(&format!("{line} --json"), input).lines() {
            let name = [&report["report"], &report["step"], &report["outcome"]]
                .map(|it| it.as_str().unwrap_or_default());
            if !seen.contains(&name.concat()) {
                seen.push(name.concat());
                shapes += &format!("{}\n", name.join(" ").replace("  ", " ").trim());
                report
                    .as_object()
                    .unwrap()
                    .iter()
                    .for_each(|(key, value)| shapes += &format!("  {key}: {}\n", shape(value)));
            }
        }
    }
    insta::assert_snapshot!("json", shapes);
}
