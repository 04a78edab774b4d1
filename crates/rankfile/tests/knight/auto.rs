use crate::referee::{Case, Square, board, seeded, small_case};
use proptest::prelude::*;
use rankfile::knight::{Method, Solver};
use rankfile::{Budget, Cancel, Limit, Outcome};
use std::collections::HashSet;

/// Schwenk's theorem.
fn has_closed_tour(rows: u32, cols: u32) -> bool {
    let (m, n) = (rows.min(cols), rows.max(cols));
    m * n % 2 == 0 && !matches!((m, n), (1 | 2 | 4, _) | (3, 4 | 6 | 8))
}

/// The published list of the squares that start an open tour.
fn has_open_tour(rows: u32, cols: u32, (row, col): Square) -> bool {
    match (rows, cols) {
        _ if rows > cols => has_open_tour(cols, rows, (col, row)),
        (1, 1) => true,
        (1 | 2, _) | (3, 3 | 5 | 6) | (4, 4) => false,
        (3, 4) => col == 0 || col == 3,
        (3, 7) if (row, col) == (1, 3) => false,
        (3, 8) => (row, col) != (1, 2) && (row, col) != (1, 5),
        (4, _) => row == 0 || row == 3,
        _ => (rows * cols).is_multiple_of(2) || (row + col) % 2 == 0,
    }
}

fn colours_allow(case: &Case, start: Square, end: Square) -> bool {
    let (first, last) = ((start.0 + start.1) % 2, (end.0 + end.1) % 2);
    start != end && first + last == 1 - case.rows * case.cols % 2
}

fn assert_follows_the_theorems(rows: u32, cols: u32, start: Square) {
    let case = board(rows, cols).from(start);
    assert_eq!(case.has_tour(), has_open_tour(rows, cols, start), "{case:?}");
    assert_eq!(case.closed().has_tour(), has_closed_tour(rows, cols), "closed {case:?}");
}

fn reason(case: &Case) -> String {
    match case.solve(Method::Auto) {
        Outcome::Impossible(reason) => reason.to_string(),
        other => panic!("{case:?} gave {other:?}"),
    }
}

fn sizes(most: u32) -> impl Iterator<Item = (u32, u32)> {
    (1..=most).flat_map(move |rows| (1..=most).map(move |cols| (rows, cols)))
}

#[test]
fn every_start_up_to_14x14_follows_the_theorems() {
    for (rows, cols) in sizes(14) {
        let starts = board(rows, cols).squares();
        starts.iter().for_each(|&start| assert_follows_the_theorems(rows, cols, start));
        let has_any = starts.iter().any(|&start| has_open_tour(rows, cols, start));
        assert_eq!(board(rows, cols).has_tour(), has_any);
        assert_eq!(board(rows, cols).closed().has_tour(), has_closed_tour(rows, cols));
    }
}

#[test]
fn the_sizes_where_warnsdorff_sticks_have_tours() {
    for side in [15, 26, 27, 32, 41, 52, 59, 60, 66, 74, 428] {
        assert!(board(side, side).from((0, 0)).has_tour());
    }
}

#[test]
fn small_boards_agree_with_brute_force_on_every_start_and_end() {
    for (rows, cols) in sizes(8).filter(|(rows, cols)| rows * cols <= 21) {
        let plain = board(rows, cols);
        for start in plain.squares() {
            let ends = plain.squares().into_iter().map(|end| plain.from(start).to(end));
            for case in ends.chain([plain.from(start), plain.to(start), plain.to(start).closed()]) {
                assert_eq!(case.has_tour(), case.brute_force() > 0, "{case:?}");
            }
        }
    }
}

#[test]
fn every_pair_of_ends_on_thin_boards_is_decided_as_the_count_says() {
    for plain in [board(3, 8), board(3, 11), board(3, 12), board(4, 7), board(5, 5)] {
        for start in plain.squares().into_iter().filter(|start| start.0 < 3) {
            for case in plain.squares().into_iter().map(|end| plain.from(start).to(end)) {
                let count = case.problem().count(&Budget::unlimited().threads(1)).unwrap();
                assert_eq!(case.has_tour(), count.exact() != Some(0u8.into()), "{case:?}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn larger_boards_follow_the_theorems(rows in 6..70u32, cols in 6..70u32, at: (u32, u32)) {
        assert_follows_the_theorems(rows, cols, (at.0 % rows, at.1 % cols));
    }

    #[test]
    fn very_thin_boards_follow_the_theorems(across in 1..7u32, long in 15..900u32, at: (u32, u32)) {
        assert_follows_the_theorems(across, long, (at.0 % across, at.1 % long));
        assert_follows_the_theorems(long, across, (at.1 % long, at.0 % across));
    }

    #[test]
    fn any_end_that_the_colours_allow_is_reached(
        rows in 6..45u32, cols in 6..45u32, from: (u32, u32), to: (u32, u32),
    ) {
        let start = (from.0 % rows, from.1 % cols);
        for end in [(to.0 % rows, to.1 % cols), (to.0 % rows / 6 * 6, to.1 % cols / 6 * 6)] {
            let case = board(rows, cols).from(start).to(end);
            prop_assert_eq!(case.has_tour(), colours_allow(&case, start, end));
        }
        prop_assert_eq!(board(rows, cols).to(start).has_tour(), has_open_tour(rows, cols, start));
        prop_assert_eq!(board(rows, cols).to(start).closed().has_tour(), has_closed_tour(rows, cols));
    }

    #[test]
    fn a_tour_can_be_finished_from_any_part_of_it(seed: u64, side in 6..16u32, kept in 2..230usize, closed: bool) {
        let case = Case { closed, ..board(side, side / 2 * 2) };
        let tour = case.solve(Solver::from(Method::Auto).seed(seed)).solved().unwrap();
        for kept in [2, kept] {
            let begun = tour.positions().take(kept).map(Into::into).collect();
            let rest = Case { begun, ..case.clone() };
            prop_assert!(rest.has_tour());
        }
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn holes_leapers_and_begun_walks_agree_with_brute_force(case in small_case()) {
        prop_assert_eq!(case.has_tour(), case.brute_force() > 0);
    }
}

#[test]
fn an_end_is_reached_on_long_thin_boards() {
    assert!(board(3, 200).from((0, 7)).to((1, 151)).has_tour());
    assert!(board(4, 200).from((0, 7)).to((3, 151)).has_tour());
    assert!(board(200, 5).from((7, 0)).to((150, 2)).has_tour());
}

#[test]
fn large_boards_with_balanced_holes_have_tours() {
    for side in [30, 200] {
        let holes = [(4, 4), (9, 20), (15, 15), (15, 16), (22, 8), (27, 20)];
        assert!(board(side, side).without(&holes).from((0, 0)).has_tour());
        assert!(board(side, side).without(&holes).closed().has_tour());
    }
}

#[test]
fn other_leapers_have_their_known_tours() {
    assert!(board(10, 10).leaping(2, 3).closed().has_tour());
    assert!(board(9, 10).leaping(1, 4).closed().has_tour());
    assert!(board(14, 14).leaping(3, 4).closed().has_tour());
    assert!(!board(8, 8).leaping(2, 3).has_tour());
    assert!(!board(8, 8).leaping(1, 4).closed().has_tour());
    let dark: Vec<_> =
        board(8, 8).squares().into_iter().filter(|(r, c)| (r + c) % 2 == 1).collect();
    assert!(board(8, 8).leaping(1, 3).without(&dark).closed().has_tour());
}

#[test]
fn a_reason_names_its_argument() {
    assert_eq!(
        reason(&board(5, 5).from((0, 1))),
        "No tour starts at (0,1). A knight changes colour on every move, and this board has 13 \
         squares of one colour and 12 of the other, so a tour must start on one of the 13, such as \
         (0,0)."
    );
    let walk = Case { begun: vec![(0, 2), (2, 1), (3, 3), (1, 2), (0, 4)], ..board(8, 8) };
    for (case, words) in [
        (board(9999, 9999).closed(), "cannot close"),
        (board(2, 50), "even columns"),
        (board(3, 3), "centre"),
        (board(5, 3), "loop of four"),
        (board(3, 7).from((1, 3)), "loop of eight"),
        (board(8, 3).from((5, 1)), "one of them to (5,1)"),
        (board(3, 8).closed(), "three pieces"),
        (board(3, 6), "need 11 moves"),
        (board(4, 4), "Take away (1,1) (1,2) (2,1) (2,2)"),
        (board(3, 6).closed(), "Take away (0,2) (2,2)"),
        (board(4, 1_000_000).closed(), "outer, inner"),
        (board(50, 4).from((7, 1)), "outer ones, 0 and 3"),
        (board(8, 8).from((0, 0)).to((7, 7)), "different colours"),
        (board(8, 8).from((0, 0)).to((0, 1)).closed(), "one move from its start"),
        (board(5000, 5000).leaping(1, 3), "never changes colour"),
        (board(8, 8).without(&[(0, 0), (7, 7)]), "32 squares of one colour and 30"),
        (board(8, 8).without(&[(1, 2), (4, 4)]).closed(), "(0,0) has only one move, to (2,1)"),
        (board(8, 8).leaping(0, 3), "falls into pieces"),
        (walk, "No move leads to or from (0,0)"),
    ] {
        assert!(reason(&case).contains(words), "{}", reason(&case));
    }
}

#[test]
fn the_seed_picks_the_tour() {
    for case in [board(8, 8), board(30, 31).closed(), board(4, 40), board(9, 9).without(&[(4, 4)])]
    {
        let tour = |seed| case.solve(Solver::from(Method::Auto).seed(seed)).solved().unwrap();
        assert_eq!(tour(7), tour(7));
        assert!((0..8).map(|seed| tour(seed).numbers()).collect::<HashSet<_>>().len() > 4);
    }
}

#[test]
fn auto_stops_when_its_budget_runs_out() {
    let cancel = Cancel::new();
    cancel.cancel();
    for case in [board(500, 500), board(500, 500).leaping(2, 3)] {
        for (budget, limit) in [
            (Budget::unlimited().cancel(cancel.clone()), Limit::Cancelled),
            (Budget::unlimited().max_steps(10_000), Limit::Steps),
            (Budget::unlimited().memory(10_000), Limit::Memory),
        ] {
            let run = case.problem().solve(Method::Auto, &budget).unwrap();
            assert_eq!(run.outcome, Outcome::OutOfBudget(limit));
        }
    }
}
