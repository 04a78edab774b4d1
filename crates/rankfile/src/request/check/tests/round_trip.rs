//! Whatever we write, we read back the same.

use super::*;
use crate::Budget;
use crate::notation::Format;
use crate::notation::write::{self, Pieces};
use crate::request::{Request, Writer};
use crate::search::Random;
use serde_json::{Value, json};

/// What a request writes in a format, and the JSON of each of its results that holds a board.
fn written(request: &Value, format: Format) -> (String, Vec<Value>) {
    let request: Request = serde_json::from_value(request.clone()).unwrap();
    let mut writer = Writer::new(Vec::new(), Some(format), &request).unwrap();
    let mut boards = Vec::new();
    let run = request.run(&Budget::unlimited().threads(1).max_steps(20_000), |report| {
        boards.push(serde_json::to_value(&report).unwrap());
        writer.write(&report).map(drop)
    });
    run.and_then(|_| writer.finish()).unwrap();
    boards.retain(|board| board["positions"].as_array().is_some_and(|squares| !squares.is_empty()));
    (String::from_utf8(std::mem::take(writer.get_mut())).unwrap(), boards)
}

/// Checks what a request writes, and gives each report beside the result that was written.
fn read_back(request: &Value, format: Format) -> Vec<(CheckReport, Value)> {
    let (text, boards) = written(request, format);
    let game = request["game"].as_str().unwrap().parse().unwrap();
    let results = results(&text, game, &Hints::default());
    let seen: Vec<_> = results.iter().flatten().map(|report| json!(report.positions)).collect();
    let expected: Vec<_> = boards.iter().map(|board| board["positions"].clone()).collect();
    let described: Vec<_> = results.iter().map(describe).collect();
    assert!(
        seen == expected && results.len() == boards.len().max(1),
        "{request}\n{text}\n{described:#?}"
    );
    results.into_iter().flatten().zip(boards).collect()
}

fn some_squares(random: &mut Random, rows: usize, cols: usize) -> Vec<Position> {
    let count = random.below(2) * random.below(4);
    (0..count)
        .map(|_| Position::new(random.below(rows) as u32, random.below(cols) as u32))
        .collect()
}

const PIECE_FORMATS: [Format; 8] = {
    use Format::*;
    [Board, Matrix, Columns, Pairs, Algebraic, Fen, Csv, Json]
};

#[test]
fn solutions_and_lists_of_them_read_back_in_every_format() {
    let mut random = Random::new(2);
    for size in (1..=17).chain([25, 27, 64, 101]).flat_map(|size| [size; 6]) {
        let game = random.pick(&["queens", "rooks"]).unwrap();
        let blocked = some_squares(&mut random, size, size);
        let mut request =
            json!({"game": game, "action": "solve", "size": size, "blocked": blocked});
        // Two lists of two columns look the same as one matrix.
        if (3..=17).contains(&size) && random.chance(0.7) {
            request["action"] = "list".into();
            request["limit"] = random.pick(&[1, 2, 3, size, size + 1, 2 * size]).into();
        }
        for format in PIECE_FORMATS {
            for (report, board) in read_back(&request, format) {
                assert_eq!(
                    (report.check.verdict, report.size),
                    (Verdict::Valid, Some(size as u32))
                );
                if matches!(format, Format::Board | Format::Json) {
                    assert_eq!(json!(report.blocked), *board.get("blocked").unwrap_or(&json!([])));
                }
            }
        }
    }
}

#[test]
fn any_piece_in_each_row_reads_back_in_every_format() {
    let mut random = Random::new(3);
    for size in (3..=30).chain([450, 710]).flat_map(|size| vec![size; 1 + 200 / size as usize]) {
        let columns: Vec<_> = (0..size).map(|_| random.below(size as usize) as u32).collect();
        let positions = on_columns(&columns);
        let pieces =
            Pieces { regions: &[], piece: Piece::Queen, size, positions: &positions, blocked: &[] };
        for format in PIECE_FORMATS.into_iter().filter(|&format| format != Format::Json) {
            let mut text = Vec::new();
            write::pieces(&mut text, format, pieces, "").unwrap();
            let text = String::from_utf8(text).unwrap();
            let result = only(&text, Game::Queens, &Hints::default());
            let seen = result.as_ref().map(|report| (report.size, &report.positions));
            assert!(seen == Ok((Some(size), &positions)), "{text}\n{}", describe(&result));
        }
    }
}

#[test]
fn tours_and_stuck_walks_read_back_in_every_format() {
    use Format::*;
    let mut random = Random::new(4);
    for _ in 0..400 {
        let rows = 1 + random.below(11);
        let cols = if random.chance(0.5) { rows } else { 1 + random.below(11) };
        let mut holes = some_squares(&mut random, rows, cols);
        holes.retain(|&hole| hole != Position::default());
        let leap = random.pick(&[(1, 2), (1, 2), (1, 2), (0, 1), (1, 3)]).unwrap();
        let request = json!({
            "game": "knight", "action": "tour", "size": format!("{rows}x{cols}"), "holes": holes,
            "leap": leap, "methods": ["naive", "warnsdorff"], "runs": 1 + random.below(3), "seed": 1,
        });
        for format in [Board, Matrix, Pairs, Algebraic, Csv, Json] {
            for (report, run) in read_back(&request, format) {
                let is_solved = run["outcome"] == "solved";
                let verdict = if is_solved { Verdict::Valid } else { Verdict::Partial };
                let expected =
                    (verdict, (rows as u32, cols as u32), is_solved.then(|| run["closed"] == true));
                assert_eq!(
                    (report.check.verdict, report.shape(), report.check.closed),
                    expected,
                    "{request} {format}"
                );
            }
        }
    }
}

#[test]
fn a_board_with_its_faults_marked_reads_back() {
    for (game, text) in [
        ("queens", "1 3 0 4 2\n0 1 2 3\n0 4 7 -1 -1 -1 -1 -1"),
        ("rooks", "R # R\n. . .\n. R ."),
        (
            "knight",
            "11 7 4 1\n5 2 10 8\n12 9 6 3\n\n1 7 4 10\n5 2 11 8\n7 9 6 3\n\n0 0 4 1\n0 2 0 0\n0 0 0 3",
        ),
    ] {
        let request = json!({"game": game, "action": "check", "inputs": [{"text": text}]});
        for format in [Format::Board, Format::Json] {
            for (report, original) in read_back(&request, format) {
                assert_eq!(json!(report.check.faults), original["faults"]);
            }
        }
    }
}
