//! Long counts through the command: saved, killed, split, merged, audited and estimated.

use assert_cmd::assert::{Assert, OutputAssertExt};
use rankfile::queens::count::{Checkpoint, Kernel};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

const RANKFILE: &str = env!("CARGO_BIN_EXE_rankfile");

/// A folder in which commands run.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(RANKFILE);
        command.args(line.split(' ')).current_dir(&self.0).stdin(Stdio::null());
        command
    }

    fn json(&self, line: &str, status: i32) -> Value {
        let ended = self.command(line).arg("--json").assert().code(status);
        serde_json::from_slice(&ended.get_output().stdout).unwrap()
    }

    fn text(&self, line: &str, status: i32) -> String {
        let ended = self.command(line).assert().code(status);
        String::from_utf8(ended.get_output().stdout.clone()).unwrap()
    }

    fn contents(&self) -> BTreeSet<(PathBuf, Vec<u8>)> {
        let paths = self.0.path().read_dir().unwrap().map(|entry| entry.unwrap().path());
        paths.map(|path| (path.clone(), fs::read(path).unwrap_or_default())).collect()
    }

    /// The command must fail for this cause, and change no file.
    fn refuses(&self, line: &str, cause: &str) {
        let before = self.contents();
        fails_with(self.command(line).assert(), cause);
        assert!(before == self.contents(), "{line} changed a file");
    }

    /// Copies a finished checkpoint with sound checksums, but with unit 1 too large by `excess`.
    fn miscount(&self, from: &str, to: &str, size: u32, excess: u128) {
        let record = |line: &str| {
            let fields: Vec<_> = line.split(' ').collect();
            let (unit, value): (u64, u128) =
                (fields[0].parse().unwrap(), fields[1].parse().unwrap());
            (unit, value + if unit == 1 { excess } else { 0 })
        };
        let values: Vec<_> = self.read(from).lines().skip(1).map(record).collect();
        Checkpoint::open(self.path(to), size).unwrap().record(&values).unwrap();
    }
}

fn fails_with(ended: Assert, cause: &str) {
    let ended = ended.code(2).stdout("");
    let message = String::from_utf8_lossy(&ended.get_output().stderr);
    assert!(message.contains(cause), "{message:?} lacks {cause:?}");
}

fn assert_partial(report: &Value) {
    assert!(report["partial_count"].is_string() && report.get("count").is_none(), "{report}");
}

/// A heading with one change, under a sound checksum.
fn reheaded(text: &str, from: &str, to: &str) -> String {
    let heading = text.lines().next().unwrap().rsplit_once(' ').unwrap().0.replace(from, to);
    format!("{heading} {:08x}\n", crc32fast::hash(heading.as_bytes()))
}

#[test]
fn a_count_that_is_killed_again_and_again_loses_no_record_and_ends_exact() {
    let (folder, line) = (Folder::new(), "queens count 18 --checkpoint a");
    for _ in 0..3 {
        let before = folder.read("a");
        let mut count = folder.command(line).args(["--threads", "1"]).spawn().unwrap();
        while folder.read("a").lines().count() < before.lines().count() + 4 {
            assert_eq!(count.try_wait().unwrap(), None);
            std::thread::sleep(Duration::from_millis(1));
        }
        count.kill().unwrap();
        count.wait().unwrap();
        assert!(folder.read("a").starts_with(&before[..before.rfind('\n').unwrap_or(0)]));
    }
    let saved = folder.json("merge a", 3);
    assert_partial(&saved);
    let report = folder.json(line, 0);
    assert_eq!(report["count"], "666090624");
    assert_eq!(report["resumed_units"], saved["finished_units"]);
    assert_eq!(report["units"], folder.read("a").lines().count() - 1);
}

#[test]
fn a_count_out_of_budget_is_partial_and_resumes_to_all_or_unique() {
    let folder = Folder::new();
    assert_partial(&folder.json("queens count 12 --checkpoint a --timeout 0", 3));
    assert_partial(&folder.json("queens count 12 --checkpoint a --unique --max-steps 1", 3));
    assert_eq!(folder.json("queens count 12 --checkpoint a --unique", 0)["count"], "1787");
    let before = folder.contents();
    assert_eq!(folder.json("queens count 12 --checkpoint a", 0)["count"], "14200");
    assert_eq!(folder.json("merge a --unique", 0)["count"], "1787");
    assert!(before == folder.contents() && before.len() == 1);
}

#[test]
fn a_bad_file_is_refused_and_left_as_it_was() {
    let folder = Folder::new();
    folder.json("queens count 10 --checkpoint good", 0);
    let good = folder.read("good");
    let second = good.lines().nth(1).unwrap();
    let cases = [
        ("my thesis\n".to_owned(), "no checkpoint"),
        ("\n".to_owned(), "no checkpoint"),
        (good.replace("size=10", "size=11"), "heading is damaged"),
        (reheaded(&good, "version=1", "version=2"), "version '2'"),
        (reheaded(&good, "scheme=", "scheme=new-"), "scheme 'new-"),
        (reheaded(&good, "=queens", "=rooks"), "for 'rooks'"),
        (reheaded(&good, "units=", "units=1"), "units are not"),
        (reheaded(&good, "size=10", "size=11"), "for 11 queens, not 10"),
        (good.replace(second, &second.replacen(' ', " 1", 1)) + "3 1", "line 2: the record"),
        (good.replace(second, &second[..second.len() - 1]), "line 2: the record"),
        (good.clone() + "3 1\n", "is damaged"),
        (good.clone() + "a note", "is damaged"),
    ];
    for (text, cause) in cases {
        folder.write("bad", &text);
        folder.refuses("queens count 10 --checkpoint bad", cause);
        folder.refuses("merge good bad --save new", cause);
        folder.refuses("merge good --save bad", cause);
    }
    folder.refuses("queens count 10 --checkpoint .", "ordinary file");
    folder.refuses("queens count 10 --checkpoint no/a", "folder does not exist");
    folder.refuses("queens count 10 --checkpoint good -o good", "in use");
    folder.refuses("merge good lost", "lost: cannot be read");
}

#[test]
fn a_second_writer_is_refused_until_the_first_has_ended() {
    let folder = Folder::new();
    let first = Checkpoint::open(folder.path("a"), 8).unwrap();
    folder.refuses("queens count 8 --checkpoint a", "another count is writing");
    drop(first);
    assert_eq!(folder.json("queens count 8 --checkpoint a", 0)["count"], "92");
}

#[test]
fn flags_that_do_not_go_together_are_refused_before_any_file_is_made() {
    let folder = Folder::new();
    for flag in ["--checkpoint a", "--part 1/2", "--estimate"] {
        for board in ["--place 0,0", "--block 0,0", "--pieces 3"] {
            folder.refuses(&format!("queens count 8 {flag} {board}"), "plain board");
        }
    }
    for (flags, cause) in [
        ("8 --part 0/4", "from 1 to K"),
        ("8 --part 5/4", "from 1 to K"),
        ("8 --part 1/0", "from 1 to K"),
        ("8 --part 3", "I/K"),
        ("8 --part 1/2 --unique", "merge"),
        ("8 --samples 5", "--estimate"),
        ("8 --estimate --samples 1", "give 2 to"),
        ("8 --estimate --recheck 1", "no --estimate"),
        ("31", "from 1 to 30"),
    ] {
        folder.refuses(&format!("queens count {flags} --checkpoint a"), cause);
    }
    folder.refuses("queens count 8 --recheck 1", "--checkpoint");
    folder.refuses("queens count 8 --checkpoint -", "name a file");
}

#[cfg(unix)]
#[test]
fn a_failed_write_is_an_error_and_the_finished_work_stands() {
    let folder = Folder::new();
    let limited = |blocks: u32| {
        let script = format!("ulimit -f {blocks}; exec \"$0\" queens count 15 --checkpoint a");
        Command::new("sh").args(["-c", &script, RANKFILE]).current_dir(&folder.0).assert()
    };
    fails_with(limited(0), "a: cannot create");
    assert!(folder.contents().is_empty());
    fails_with(limited(1), "a: cannot write");
    let records = folder.read("a").matches('\n').count() as u64 - 1;
    let report = folder.json("queens count 15 --checkpoint a", 0);
    assert!(records > 0 && report["resumed_units"].as_u64() >= Some(records));
    assert_eq!(report["count"], "2279184");
}

#[test]
fn a_merge_names_what_is_missing_and_counts_overlaps_once() {
    let folder = Folder::new();
    let part = |part: &str, file: &str| {
        let report = folder.json(&format!("queens count 13 --part {part} --checkpoint {file}"), 0);
        assert_partial(&report);
        report["units"].as_u64().unwrap()
    };
    let (first, second) = (part("1/3", "a"), part("2/3", "b"));
    part("3/3", "c");
    let (report, last) = (folder.json("merge a c a", 3), first + second - 1);
    assert_partial(&report);
    assert_eq!(report["missing"], json!([[first, last]]));
    assert!(folder.text("merge a c", 3).contains(&format!("Missing units: {first}..{last}.")));
    part("1/2", "half");
    assert_eq!(folder.json("merge c half b a", 0)["count"], "73712");

    assert_partial(&folder.json("merge a c --save saved", 3));
    assert_eq!(folder.json("queens count 13 --checkpoint saved", 0)["count"], "73712");
    part("1/1", "saved");
    assert_eq!(folder.json("merge b --save saved", 0)["count"], "73712");
}

#[test]
fn a_wrong_value_is_caught_by_a_merge_a_recheck_or_the_symmetries() {
    let folder = Folder::new();
    let report = folder.json("queens count 11 --checkpoint good --recheck 3 --seed 7", 0);
    assert_eq!((&report["rechecked"], &report["seed"]), (&json!(3), &json!(7)));
    let report = folder.json("merge good --recheck 100000", 0);
    assert_eq!((&report["rechecked"], &report["count"]), (&report["units"], &json!("2680")));
    assert_partial(&folder.json("merge good --recheck 5 --timeout 0", 3));

    folder.miscount("good", "eight", 11, 8);
    folder.refuses("merge good eight", "disagree: unit 1 ");
    folder.refuses("merge good --save eight", "disagree: unit 1 ");
    folder.refuses("merge eight --recheck 100000 --save new", "disagrees: unit 1 ");
    folder.refuses("queens count 11 --checkpoint eight --recheck 100000", "disagrees: unit 1 ");
    folder.write("joined", &(folder.read("good") + &folder.read("eight")));
    folder.refuses("queens count 11 --checkpoint joined", "disagree: unit 1 ");

    folder.miscount("good", "two", 11, 2);
    folder.refuses("merge two", "symmetries");
    folder.refuses("queens count 11 --checkpoint two", "symmetries");
}

#[test]
fn every_kernel_and_number_of_threads_writes_the_same_records() {
    let folder = Folder::new();
    for size in [13, 14] {
        let mut files = BTreeSet::new();
        for (threads, kernel) in (1..).zip(Kernel::ALL) {
            if !kernel.is_available() {
                eprintln!("skipped: this processor lacks {kernel}");
                continue;
            }
            let flags =
                format!("--kernel {kernel} --threads {threads} --checkpoint {kernel}{size}");
            folder.json(&format!("queens count {size} {flags}"), 0);
            let text = folder.read(&format!("{kernel}{size}"));
            files.insert(text.lines().map(String::from).collect::<BTreeSet<_>>());
        }
        assert_eq!(files.len(), 1);
    }
}

/// The samples hold every other unit. Once released, they must never be written again.
#[test]
fn files_of_version_1_still_merge_and_resume() {
    let folder = Folder::new();
    for (size, text, count) in [
        (15, include_str!("fixtures/queens-15.v1.ckpt"), "2279184"),
        (16, include_str!("fixtures/queens-16.v1.ckpt"), "14772512"),
    ] {
        let records = text.lines().count() - 1;
        folder.write("old", text);
        assert_eq!(folder.json("merge old", 3)["finished_units"], records);
        folder.write("resumed", text);
        let line = format!("queens count {size} --checkpoint resumed --recheck {records}");
        assert_eq!(folder.json(&line, 0)["count"], count);
        assert_eq!(folder.json("merge old resumed", 0)["count"], count);
    }
}

#[test]
fn an_estimate_has_a_time_and_an_error_but_no_count_and_writes_nothing() {
    let folder = Folder::new();
    let line = "queens count 14 --estimate --samples 20 --seed 3 --checkpoint a";
    let report = folder.json(line, 0);
    assert_eq!((&report["samples"], &report["seed"]), (&json!(20), &json!(3)));
    assert!(report["estimated_seconds"].as_f64() > Some(0.0));
    assert!(report["standard_error"].as_f64() > Some(0.0));
    assert!(report["share"] == 1.0 && report.get("count").is_none());
    assert!(folder.contents().is_empty());

    folder.json("queens count 14 --part 1/2 --checkpoint a", 0);
    assert!((0.4..0.6).contains(&folder.json(line, 0)["share"].as_f64().unwrap()));
    assert!(folder.text(line, 0).starts_with("Finishing 14×14 would take about "));
    assert_eq!(folder.json("queens count 30 --estimate --timeout 0", 3)["limit"], "time");
}
