use super::{run, run_in};
use serde_json::json;

#[test]
fn safe_names_each_attacker_and_its_line() {
    let ran = run("rooks safe 0,1 --place '0,0 2,1' --place 3,2 --json");
    let attackers =
        json!([{"position": [0, 0], "line": "row"}, {"position": [2, 1], "line": "column"}]);
    assert_eq!((ran.status, &ran.json()["attackers"]), (1, &attackers));
    assert_eq!(run("queens safe 2,0 --place '(0, 1), (3, 2)'").status, 0);
    assert!(
        run("queens safe b3 --size 4 --place b4").out.contains("(0,1) attacks it along the column")
    );
}

#[test]
fn the_heuristic_prints_its_matrix_and_its_cost() {
    let ran = run("queens solve --method heuristic --format matrix");
    assert_eq!(ran.out.lines().collect::<Vec<_>>()[..2], ["1 0 0 0 0 0 0 0", "0 0 0 0 0 1 0 0"]);
    assert!(ran.err.contains("55 placements, 47 backtracks"));
}

#[test]
fn explain_gives_the_fx_of_every_candidate_left() {
    let ran = run("queens solve 4 --method heuristic --explain");
    let candidates: Vec<_> =
        ran.out.lines().filter_map(|line| line.strip_prefix("Candidates by fx: ")).collect();
    assert_eq!(candidates[..2], ["(0,0) 6, (0,1) 6, (0,2) 6, (0,3) 6.", "(1,2) 1, (1,3) 2."]);
    assert_eq!(candidates[3], "(1,2) 1.");
    assert_eq!(candidates.len(), 8);
}

#[test]
fn both_knights_start_on_the_same_squares_and_the_file_holds_every_run() {
    let line = "knight tour --method naive,heuristic --runs 4 --seed 7";
    let runs = run(&format!("{line} --json")).lines();
    let (naive, heuristic) = runs.split_at(4);
    assert_eq!((&naive[0]["length"], &heuristic[0]["length"]), (&json!(40), &json!(56)));
    assert!(naive.iter().zip(heuristic).all(|(one, other)| one["start"] == other["start"]));
    assert!(naive.iter().any(|run| run["start"] != json!([0, 0])));
    let lengths: Vec<_> = naive.iter().map(|run| run["length"].as_f64().unwrap()).collect();
    let mean = lengths.iter().sum::<f64>() / 4.0;
    let deviation =
        (lengths.iter().map(|length| (length - mean).powi(2)).sum::<f64>() / 3.0).sqrt();
    assert_eq!(naive[3]["summary"]["mean"], mean);
    assert!((naive[3]["summary"]["deviation"].as_f64().unwrap() - deviation).abs() < 1e-9);

    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run_in(folder.path(), &format!("{line} -o moves.txt"), "").status, 3);
    let file = std::fs::read_to_string(folder.path().join("moves.txt")).unwrap();
    assert!(
        file.starts_with("naive from (0,0): 40 of 64 squares, stuck\n 1 24  0 40  3 22 19 16\n")
    );
    let checked = run_in(folder.path(), "knight check moves.txt --json", "").lines();
    assert!(checked.iter().map(|it| &it["positions"]).eq(runs.iter().map(|it| &it["positions"])));
}

#[test]
fn one_run_has_a_mean_and_no_deviation() {
    let summary = &run("knight tour --method naive --start 2,6 --json").json()["summary"];
    assert_eq!((&summary["mean"], &summary["deviation"]), (&json!(6.0), &json!(null)));
    let runs = run("knight tour --method naive --start 2,6 --runs 3 --same-start --json").lines();
    assert_eq!(runs[2]["summary"]["deviation"], 0.0);
}
