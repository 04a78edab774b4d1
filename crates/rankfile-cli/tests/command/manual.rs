//! The examples in the README, the docs and `--help` run, and print what they are said to.
#![cfg(unix)]

use super::{promises::help_pages, shell};
use std::fs;
use std::path::Path;

/// Whether a printed line is the documented one, where `…` stands for any text.
fn matches(documented: &str, printed: &str) -> bool {
    let Some((start, rest)) = documented.split_once('…') else {
        return documented.trim_end() == printed.trim_end();
    };
    let Some(printed) = printed.strip_prefix(start) else { return false };
    (0..=printed.len()).filter_map(|at| printed.get(at..)).any(|tail| matches(rest, tail))
}

#[test]
fn every_console_example_prints_what_the_docs_show() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let pages = root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let pages =
        pages.chain([root.join("README.md")]).filter(|page| page.extension().unwrap() == "md");
    let (mut examples, mut faults) = (0, Vec::new());
    for page in pages {
        let (text, folder) = (fs::read_to_string(&page).unwrap(), tempfile::tempdir().unwrap());
        let blocks = text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            let ran = shell(folder.path(), &format!("exec 2>&1; {command}"));
            let mut printed = ran.out.lines();
            let absent = shown
                .lines()
                .filter(|line| !line.is_empty())
                .find(|line| !printed.any(|it| matches(line, it)));
            if absent.is_some() || !matches!(ran.status, 0 | 1 | 3) && !shown.contains("error:") {
                faults.push(format!(
                    "{}: $ {command}\nlacks {absent:?}:\n{}",
                    page.display(),
                    ran.out
                ));
            }
            examples += 1;
        }
    }
    assert!(faults.is_empty() && examples > 20, "{}", faults.join("\n"));
}

#[test]
fn every_command_has_examples_in_its_help_and_they_run() {
    let folder = tempfile::tempdir().unwrap();
    shell(folder.path(), "mkdir homework; rankfile queens solve > homework/ann.txt");
    // These serve until stopped, install files, or are meant to take long.
    let unrun = ["studio", "~/", "bench", "queens count 2", "merge"];
    for (command, help) in help_pages()
        .into_iter()
        .filter(|(command, help)| command.is_empty() || !help.contains("Commands:"))
    {
        let (_, examples) =
            help.split_once("Example").unwrap_or_else(|| panic!("{command} has none"));
        let examples = examples.lines().skip(1).take_while(|line| !line.is_empty());
        for example in examples.filter(|line| !unrun.iter().any(|it| line.contains(it))) {
            let ran = shell(folder.path(), example);
            assert!(matches!(ran.status, 0 | 1 | 3), "{example}: {}", ran.err);
        }
    }
}

#[test]
fn completions_and_the_manual_come_from_the_command() {
    assert!(super::run("completions bash").out.contains("--first-diagonals"));
    assert!(super::run("man").out.contains(".TH rankfile 1"));
}
