use crate::referee::{Case, board, seeded, small_case};
use proptest::prelude::*;
use rankfile::knight::{Method, Solver, Ties, Tour};
use rankfile::{Budget, Outcome, Position, Replay, Step};
use std::collections::HashSet;

fn walk(case: &Case, solver: impl Into<Solver>) -> Tour {
    match case.solve(solver) {
        Outcome::Solved(walk) | Outcome::Stuck(walk) => walk,
        other => panic!("{case:?} gave {other:?}"),
    }
}

fn lengths(method: Method) -> Vec<Vec<usize>> {
    let length = |row, col| walk(&board(8, 8).from((row, col)), method).len();
    (0..8).map(|row| (0..8).map(|col| length(row, col)).collect()).collect()
}

#[test]
fn naive_walks_as_far_as_the_exercise_says() {
    let expected = [
        [40, 36, 47, 37, 38, 47, 18, 33],
        [46, 38, 39, 35, 49, 36, 39, 35],
        [40, 18, 46, 37, 27, 48, 6, 48],
        [41, 35, 28, 53, 7, 26, 31, 48],
        [29, 44, 8, 27, 29, 50, 8, 48],
        [9, 41, 30, 52, 9, 45, 18, 50],
        [31, 53, 10, 46, 19, 48, 10, 46],
        [11, 47, 20, 51, 11, 47, 20, 49],
    ];
    assert_eq!(lengths(Method::Naive), expected);
}

#[test]
fn heuristic_walks_as_far_as_the_exercise_says() {
    let expected = [
        [56, 61, 63, 60, 56, 63, 55, 60],
        [56, 60, 60, 48, 56, 55, 59, 64],
        [60, 57, 62, 61, 62, 56, 64, 62],
        [61, 57, 58, 56, 48, 60, 60, 56],
        [54, 59, 62, 58, 61, 52, 61, 60],
        [60, 59, 58, 61, 64, 59, 62, 57],
        [61, 62, 57, 60, 63, 51, 64, 58],
        [56, 57, 60, 59, 60, 60, 62, 61],
    ];
    assert_eq!(lengths(Method::Heuristic), expected);
}

#[test]
fn the_classics_start_on_the_first_square_and_print_the_exercises_grids() {
    let naive = [
        " 1 24  0 40  3 22 19 16",
        " 0 39  2 23 18 15  4 21",
        " 0  0 25 38  5 20 17 14",
        "34 37  0  0 26 13  6  0",
        " 0  0 33 36  7  0 27 12",
        "32 35  0  0 28 11  8  0",
        " 0  0 31  0  9  0 29  0",
        " 0  0  0  0 30  0 10  0",
    ];
    let heuristic = [
        " 1 16 37 32  3 18 47 22",
        "38 31  2 17 48 21  4 19",
        "15 36  0 50 33  0 23 46",
        "30 39 52 35  0 49 20  5",
        "53 14  0  0 51 34 45 24",
        "40 29 56  0  0  0  6  9",
        "13 54 27 42 11  8 25 44",
        "28 41 12 55 26 43 10  7",
    ];
    assert_eq!(walk(&board(8, 8), Method::Naive).to_string(), naive.join("\n"));
    assert_eq!(walk(&board(8, 8), Method::Heuristic).to_string(), heuristic.join("\n"));
}

#[test]
fn a_grid_shows_holes_and_keeps_its_rows_at_any_size() {
    assert_eq!(
        walk(&board(3, 3).without(&[(1, 1)]), Method::Naive).to_string(),
        "1 4 7\n6 # 2\n3 8 5"
    );
    let tour = walk(&board(90, 101), Method::Auto);
    let text = tour.to_string();
    assert!(text.lines().all(|line| line.len() == 101 * 5 - 1));
    assert!(text.split_whitespace().map(|word| word.parse::<u32>().unwrap()).eq(tour.numbers()));
}

#[test]
fn a_greedy_method_is_stuck_even_where_there_is_no_tour() {
    for method in [Method::Naive, Method::Heuristic, Method::Warnsdorff] {
        assert!(matches!(board(5, 5).from((0, 1)).solve(method), Outcome::Stuck(_)));
    }
    assert!(matches!(board(7, 7).from((0, 1)).solve(Method::Backtrack), Outcome::Impossible(_)));
}

#[test]
fn a_full_walk_that_does_not_close_is_stuck() {
    let Outcome::Stuck(walk) = board(5, 5).closed().solve(Method::Warnsdorff) else { panic!() };
    assert!(walk.is_complete() && !walk.is_closed());
}

#[test]
fn steps_carry_the_score_behind_each_choice() {
    let corner = Position::new(0, 0);
    let (right, down) = (Position::new(1, 2), Position::new(2, 1));
    for (method, score) in [(Method::Heuristic, Some(6.0)), (Method::Warnsdorff, Some(5.0))] {
        let steps: Vec<_> = board(8, 8).problem().steps(method).unwrap().take(4).collect();
        let tried = |position| Step::Try { position, free: true, score };
        let start = Step::Place { position: corner, score: None };
        assert_eq!(
            steps,
            [start, tried(right), tried(down), Step::Place { position: right, score }]
        );
    }
}

#[test]
fn replaying_the_steps_gives_the_tour_and_the_counters() {
    let problem = board(4, 5).problem();
    let mut replay = Replay::default();
    problem.steps(Method::Backtrack).unwrap().for_each(|step| replay.apply(&step));
    let run = problem.solve(Method::Backtrack, &Budget::unlimited()).unwrap();
    assert!(run.outcome.solved().unwrap().positions().eq(replay.positions));
    assert!(run.stats.backtracks > 0);
    assert_eq!(run.stats.placements, replay.stats.backtracks + 20);
}

#[test]
fn random_ties_follow_the_seed() {
    let solver = |seed| Solver::from(Method::Heuristic).ties(Ties::Random).seed(seed);
    let numbers = |seed| walk(&board(8, 8), solver(seed)).numbers();
    assert_eq!(numbers(3), numbers(3));
    assert!((0..8).map(numbers).collect::<HashSet<_>>().len() > 4);
    assert!(solver(0).is_random() && !Solver::from(Method::Naive).ties(Ties::Random).is_random());
}

#[test]
fn a_rule_of_your_own_runs_as_warnsdorff_does() {
    let own = Solver::scored(|walk, square| f64::from(walk.onward_moves(square)));
    assert_eq!(walk(&board(9, 12), own), walk(&board(9, 12), Method::Warnsdorff));
    let (flat, nan) = (Solver::scored(|_, _| 0.0), Solver::scored(|_, _| f64::NAN));
    assert_eq!(walk(&board(9, 12), flat), walk(&board(9, 12), nan));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn backtrack_agrees_with_brute_force_and_greedy_walks_are_legal(case in small_case()) {
        prop_assert_eq!(case.solve(Method::Backtrack).solved().is_some(), case.brute_force() > 0);
        for method in [Method::Naive, Method::Heuristic, Method::Warnsdorff] {
            let walk: Vec<_> = walk(&case, method).positions().collect();
            prop_assert!(case.problem().begun(&walk).is_ok());
        }
    }
}
