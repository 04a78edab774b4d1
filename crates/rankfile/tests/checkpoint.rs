//! The checkpoint as a cluster's driver uses it, and what it makes of harmed files.

use rankfile::queens::count::{Checkpoint, Counter, textbook};
use rankfile::request::{Action, Game, Input, Request};
use rankfile::{Budget, Limit};
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

fn budget() -> Budget {
    Budget::unlimited().threads(1)
}

fn scratch() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("count.ckpt");
    (folder, path)
}

/// Counts what is missing, and gives the total.
fn finish(path: &Path, size: u32) -> rankfile::Result<Option<u128>> {
    let mut checkpoint = Checkpoint::open(path, size)?;
    for chunk in checkpoint.missing() {
        let values = Counter::new(size)?.count_chunk(checkpoint.scheme(), chunk, &budget())?;
        checkpoint.record(&values.unwrap())?;
    }
    checkpoint.total(&budget())
}

fn finished(size: u32) -> String {
    let (_folder, path) = scratch();
    finish(&path, size).unwrap();
    fs::read_to_string(path).unwrap()
}

/// The last report of a request.
fn ask(request: &Request) -> Value {
    let mut last = Value::Null;
    let keep = |report| {
        last = serde_json::to_value(report).unwrap();
        Ok(())
    };
    request.run(&budget(), keep).unwrap();
    last
}

fn merge(bytes: impl Into<Vec<u8>>) -> Value {
    let mut request = Request::new(Game::Queens, Action::Merge);
    request.inputs = vec![Input::bytes(bytes)];
    ask(&request)
}

#[test]
fn the_chunks_of_every_small_size_add_up_to_the_textbook_count() {
    for size in 1..=12 {
        let (_folder, path) = scratch();
        assert_eq!(finish(&path, size), Ok(Some(textbook(size).unwrap().into())), "size {size}");
    }
}

#[test]
fn the_chunks_hold_each_missing_unit_once() {
    let (_folder, path) = scratch();
    let mut checkpoint = Checkpoint::open(&path, 22).unwrap();
    let units = |checkpoint: &Checkpoint| {
        let mut units: Vec<u64> = checkpoint.missing().into_iter().flatten().collect();
        units.sort_unstable();
        units
    };
    let mut expected = units(&checkpoint);
    assert!(expected.iter().copied().eq(0..expected.len() as u64));
    assert!((20..50).contains(&checkpoint.missing().len()));
    assert_eq!(checkpoint.progress().done, 0);

    checkpoint.record(&[(0, 0), (500, 0), (501, 0)]).unwrap();
    expected.retain(|unit| ![0, 500, 501].contains(unit));
    assert_eq!(units(&checkpoint), expected);
    assert!(checkpoint.progress().done > 0);
    assert_eq!(checkpoint.total(&budget()), Ok(None));
}

#[test]
fn a_repeat_is_passed_over_and_a_bad_batch_writes_nothing() {
    let (_folder, path) = scratch();
    let mut checkpoint = Checkpoint::open(&path, 8).unwrap();
    checkpoint.record(&[(0, 4), (0, 4)]).unwrap();
    let before = fs::read_to_string(&path).unwrap();
    assert_eq!(before.lines().count(), 2);
    checkpoint.record(&[(0, 4)]).unwrap();
    for bad in [(0, 5), (1, 3), (u64::MAX, 0), (2, u128::MAX)] {
        assert!(checkpoint.record(&[(1, 2), bad]).is_err(), "{bad:?}");
    }
    assert_eq!(fs::read_to_string(&path).unwrap(), before);
}

#[test]
fn a_worker_refuses_another_scheme_and_gives_nothing_of_a_cut_chunk() {
    let (_folder, path) = scratch();
    let (scheme, counter) =
        (Checkpoint::open(path, 12).unwrap().scheme(), Counter::new(12).unwrap());
    assert!(counter.count_chunk("other/1", 0..5, &budget()).is_err());
    assert!(counter.count_chunk(scheme, 0..u64::MAX, &budget()).is_err());
    let no_time = budget().timeout(std::time::Duration::ZERO);
    assert_eq!(counter.count_chunk(scheme, 0..5, &no_time), Ok(Err(Limit::Time)));
}

#[test]
fn a_file_cut_at_any_byte_after_its_heading_resumes_to_the_same_file() {
    let ((_folder, path), whole) = (scratch(), finished(8));
    let heading = whole.find('\n').unwrap();
    for length in 0..=whole.len() {
        fs::write(&path, &whole[..length]).unwrap();
        let (total, after) = (finish(&path, 8), fs::read_to_string(&path).unwrap());
        if (1..heading).contains(&length) {
            assert!(total.is_err(), "{length} bytes");
            assert_eq!(after, whole[..length]);
        } else {
            assert_eq!(total, Ok(Some(92)), "{length} bytes");
            assert_eq!(after.trim_end(), whole.trim_end());
        }
    }
}

#[test]
fn zero_bytes_after_a_torn_line_are_dropped_with_it() {
    let ((_folder, path), whole) = (scratch(), finished(8));
    for torn in [5, whole.lines().last().unwrap().len() + 1] {
        fs::write(&path, whole[..whole.len() - torn].to_owned() + &"\0".repeat(4096)).unwrap();
        assert_eq!(finish(&path, 8), Ok(Some(92)));
        assert_eq!(fs::read_to_string(&path).unwrap(), whole);
    }
}

#[test]
fn any_flipped_bit_is_refused() {
    let whole = finished(8).into_bytes();
    for (index, bit) in (0..whole.len()).flat_map(|index| (0..8).map(move |bit| (index, bit))) {
        let mut bytes = whole.clone();
        bytes[index] ^= 1 << bit;
        assert_eq!(merge(bytes)["outcome"], "error", "bit {bit} of byte {index}");
    }
}

#[test]
fn a_record_of_another_size_does_not_fit() {
    let (eight, nine) = (finished(8), finished(9));
    let mixed = format!("{}\n{}\n", eight.lines().next().unwrap(), nine.lines().nth(1).unwrap());
    assert_eq!(merge(mixed)["line"], 2);
    assert_eq!(merge(eight + &nine)["outcome"], "error");
}

#[test]
fn edited_and_joined_files_give_the_same_total() {
    let ((_folder, path), whole) = (scratch(), finished(9));
    let (heading, records) = whole.split_at(whole.find('\n').unwrap() + 1);
    let mut texts = vec![
        whole.replace('\n', "\r\n"),
        format!("\u{feff}\n{}", whole.replace('\n', " \n\n")),
        heading.to_owned() + &records.lines().rev().collect::<Vec<_>>().join("\n"),
    ];
    texts.extend((heading.len()..=whole.len()).map(|cut| whole[..cut].to_owned() + &whole));
    for text in texts {
        assert_eq!(merge(text.as_str())["count"], "352", "{text}");
    }
    let windows = whole.replace('\n', "\r\n");
    for cut in windows.len() - 40..windows.len() {
        fs::write(&path, &windows[..cut]).unwrap();
        assert_eq!(finish(&path, 9), Ok(Some(352)));
        assert_eq!(merge(fs::read(&path).unwrap())["count"], "352");
    }
}

#[test]
fn the_parts_of_any_number_add_up_to_the_count() {
    for (size, parts) in [(1, 3), (3, 2), (10, 1), (10, 2), (11, 7), (12, 5), (9, 100)] {
        let sum = |index| {
            let mut request = Request::new(Game::Queens, Action::Count);
            (request.size, request.part) = (Some(size.into()), Some((index, parts)));
            let report = ask(&request);
            assert_eq!(report.get("count"), None);
            report["partial_count"].as_str().unwrap().parse::<u64>().unwrap()
        };
        assert_eq!((1..=parts).map(sum).sum::<u64>(), textbook(size).unwrap(), "{size} in {parts}");
    }
}

#[test]
fn the_shares_of_the_parts_are_alike_and_add_up_to_the_whole() {
    for (size, parts) in [(18, 3), (21, 16), (24, 20)] {
        let mut whole = 0.0;
        for index in 1..=parts {
            let mut request = Request::new(Game::Queens, Action::Count);
            (request.size, request.part) = (Some(size.into()), Some((index, parts)));
            (request.estimate, request.timeout) = (true, Some(0.0));
            let share = ask(&request)["share"].as_f64().unwrap();
            let times_average = share * f64::from(parts);
            assert!((0.5..1.5).contains(&times_average), "part {index}/{parts} of {size}: {share}");
            whole += share;
        }
        assert!((whole - 1.0).abs() < 1e-9, "size {size}: {whole}");
    }
}

#[test]
fn a_request_from_json_cannot_name_a_checkpoint() {
    let read = serde_json::from_str::<Request>;
    assert!(read(r#"{"action": "count", "part": [1, 2]}"#).is_ok());
    assert!(read(r#"{"action": "count", "checkpoint": "a.ckpt"}"#).is_err());
}
