use crate::referee::{Case, board, seeded, small_case};
use proptest::prelude::*;
use rankfile::{BigUint, Budget, Cancel, Count, ErrorKind, Limit};
use std::sync::{Arc, Mutex};

fn count(case: &Case) -> BigUint {
    case.problem().count(&Budget::unlimited().threads(1)).unwrap().exact().unwrap()
}

#[test]
fn closed_counts_match_the_published_ones() {
    let thin = [(3, 10, 16), (3, 12, 176), (3, 14, 1536), (16, 3, 15424), (4, 9, 0), (1, 1, 0)];
    let five = [(5, 6, 8), (5, 8, 44202), (10, 5, 13311268), (5, 5, 0)];
    let six = [(6, 6, 9862), (6, 7, 1067638), (6, 8, 55488142u64)];
    for (rows, cols, tours) in [&thin[..], &five, &six].concat() {
        assert_eq!(count(&board(rows, cols).closed()), tours.into(), "{rows}×{cols}");
    }
}

#[test]
fn open_counts_match_the_published_ones() {
    let three = [(1, 1, 1), (3, 3, 0), (3, 4, 16), (3, 7, 104), (8, 3, 792), (3, 10, 6096)];
    let four = [(4, 4, 0), (4, 5, 164), (4, 6, 1488), (4, 7, 12756), (4, 8, 62176)];
    for (rows, cols, tours) in [&three[..], &four, &[(5, 5, 1728), (6, 6, 6637920u64)]].concat() {
        assert_eq!(count(&board(rows, cols)), tours.into(), "{rows}×{cols}");
    }
}

#[test]
fn counts_from_one_square_match_the_published_ones() {
    let five = [((0, 0), 304), ((2, 2), 64), ((0, 2), 56), ((0, 1), 0)].map(|known| (5, known));
    let six = [((0, 0), 524486), ((0, 1), 289050), ((2, 2), 52662u32)].map(|known| (6, known));
    for (side, (start, tours)) in five.into_iter().chain(six) {
        assert_eq!(count(&board(side, side).from(start)), tours.into());
    }
    assert_eq!(count(&board(6, 6).from((2, 2)).closed()), 9862u32.into());
}

/// Each closed tour uses the corner's two moves, so it is one open tour between the two squares.
/// The two sides are summed in different states, and outgrow a machine word at different visits.
#[test]
fn a_count_of_many_words_is_exact() {
    let closed = count(&board(3, 200).closed());
    assert!(closed.bits() > 300);
    assert_eq!(closed, count(&board(200, 3).from((199, 0)).to((197, 1))));
    // A rook that moves one square has 2^(n/2 − 1) closed tours of 3×n.
    assert_eq!(count(&board(3, 1000).leaping(0, 1).closed()), BigUint::from(2u8).pow(499));
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_count_agrees_with_brute_force(case in small_case()) {
        let squares = case.squares().len() as u64;
        // A closed tour counts once, unless the request fixes its direction.
        let repeats = match (case.closed, case.begun.len() + usize::from(case.end.is_some())) {
            (true, 0) => 2 * squares,
            (true, 1) => 2,
            _ => 1,
        };
        prop_assert_eq!(count(&case) * repeats, case.brute_force().into());
    }
}

#[test]
fn threads_do_not_change_a_count_and_progress_reaches_its_total() {
    let heard = Arc::new(Mutex::new(Vec::new()));
    let log = heard.clone();
    let budget = Budget::unlimited().threads(3).on_progress(move |p| log.lock().unwrap().push(p));
    let count = board(7, 6).closed().problem().count(&budget).unwrap();
    assert_eq!(count, Count::Exact(1067638u32.into()));
    let heard = heard.lock().unwrap();
    assert!(heard.len() > 1 && heard.is_sorted_by_key(|progress| progress.done));
    assert_eq!(heard.last().map(|last| last.done), heard[0].total);
}

#[test]
fn a_count_stops_when_its_budget_runs_out() {
    let cancel = Cancel::new();
    cancel.cancel();
    for (budget, limit) in [
        (Budget::unlimited().memory(3_000_000), Limit::Memory),
        (Budget::unlimited().max_steps(10_000), Limit::Steps),
        (Budget::unlimited().cancel(cancel), Limit::Cancelled),
    ] {
        let count = board(10, 10).closed().problem().count(&budget).unwrap();
        assert_eq!(count, Count::Partial(BigUint::ZERO, limit));
    }
}

#[test]
fn a_board_too_wide_to_count_is_refused_unless_it_has_no_tour() {
    let error = board(30, 30).problem().count(&Budget::unlimited()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::TooLarge);
    assert_eq!(count(&board(9999, 9999).closed()), BigUint::ZERO);
}
