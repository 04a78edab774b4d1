use super::{problems, seeded, solves};
use proptest::prelude::*;
use rankfile::queens::{Method, Problem, Solver};
use rankfile::*;
use std::time::Duration;

fn stats(size: u32, solver: impl Into<Solver>) -> Stats {
    let stats = Problem::new(size).unwrap().solve(solver, &Budget::unlimited()).unwrap().stats;
    let mut timeless = stats;
    timeless.seconds = 0.0;
    timeless
}

#[test]
fn placements_match_the_classic_table() {
    let row = |method| (4..=14).map(move |size| stats(size, method).placements).collect::<Vec<_>>();
    assert_eq!(row(Method::Backtrack), [8, 5, 31, 9, 113, 41, 102, 52, 261, 111, 1899]);
    assert_eq!(row(Method::Heuristic), [8, 5, 45, 7, 55, 23, 10, 309, 258, 606, 247]);
}

#[test]
fn blind_search_tests_the_squares_of_oeis_a140450() {
    let tested: Vec<_> = (1..=14).map(|n| stats(n, Method::Backtrack).squares_tested).collect();
    assert_eq!(tested, [1, 6, 18, 26, 15, 171, 42, 876, 333, 975, 517, 3066, 1365, 26495]);
}

#[test]
fn looking_ahead_never_costs_more_placements() {
    for size in 4..=16 {
        let blind = stats(size, Method::Backtrack).placements;
        assert!(stats(size, Method::ForwardCheck).placements <= blind);
    }
    assert!(stats(20, Method::FewestFirst).placements < 200);
}

#[test]
fn fx_as_a_rule_of_ones_own_is_the_heuristic() {
    let own = Solver::scored(|board, square| board.fx(square).unwrap() as f64);
    assert_eq!(stats(11, own), stats(11, Method::Heuristic));
}

#[test]
fn each_limit_of_a_budget_stops_a_search_and_is_named() {
    let outcome = |budget| Problem::new(60).unwrap().solve(Method::Backtrack, &budget).unwrap();
    let cancel = Cancel::new();
    cancel.cancel();
    let limits = [
        (Budget::unlimited().cancel(cancel), Limit::Cancelled),
        (Budget::unlimited().timeout(Duration::from_millis(5)), Limit::Time),
        (Budget::unlimited().max_steps(5000), Limit::Steps),
    ];
    for (budget, limit) in limits {
        assert_eq!(outcome(budget).outcome, Outcome::OutOfBudget(limit));
    }
    let stats = outcome(Budget::unlimited().max_steps(5000)).stats;
    assert_eq!(stats.placements + stats.backtracks + stats.squares_tested, 5000);
}

#[test]
fn a_search_thousands_of_rows_deep_needs_no_call_stack() {
    let problem = Problem::new(4000).unwrap();
    let mut steps = problem.steps(Method::Backtrack).unwrap();
    assert!(steps.nth(4_000_000).is_some());
    assert!(steps.replay().positions.len() > 2000);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn systematic_methods_agree_with_the_count(problem in problems()) {
        use Method::*;
        let solvable = problem.count(&Budget::unlimited()).unwrap().exact().unwrap() > BigUint::ZERO;
        for method in [Auto, Backtrack, Heuristic, ForwardCheck, FewestFirst] {
            match problem.solve(method, &Budget::unlimited()).unwrap().outcome {
                Outcome::Solved(board) => prop_assert!(solves(&problem, board.positions())),
                Outcome::Impossible(_) => prop_assert!(!solvable),
                other => prop_assert!(false, "{method}: {other:?}"),
            }
        }
    }
}
