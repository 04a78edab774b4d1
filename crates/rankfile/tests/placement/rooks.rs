use crate::instances::Draws;
use crate::{Board, exact, sorted, unlimited};
use rankfile::rooks::{self, Problem};
use rankfile::{BigUint, Count, ErrorKind, Limit, Outcome, Piece, Position, Verdict};

/// Whether the board was solved. The solution is checked.
fn is_solvable(board: &Board) -> bool {
    match board.rooks().solve(&unlimited()).unwrap().outcome {
        Outcome::Solved(solution) => {
            let check = rooks::check_blocked(board.size, solution.positions(), &board.blocked);
            assert_eq!(check.unwrap().verdict, Verdict::Valid);
            assert!(board.placed.iter().all(|given| solution.positions().contains(given)));
            true
        }
        Outcome::Impossible(_) => false,
        undecided => panic!("{undecided:?}"),
    }
}

fn reason(board: &Board) -> String {
    match board.rooks().solve(&unlimited()).unwrap().outcome {
        Outcome::Impossible(reason) => reason.to_string(),
        other => panic!("{other:?}"),
    }
}

fn factorial(n: u32) -> BigUint {
    (1..=n).product()
}

/// The ways to place 0, 1, 2, … rooks on a board with none given, over all sets of columns.
fn by_subsets(board: &Board) -> Vec<u64> {
    let mut ways = vec![0u64; 1 << board.size];
    ways[0] = 1;
    for row in 0..board.size {
        let is_free = |&col: &u32| !board.blocked.contains(&Position::new(row, col));
        let free: Vec<_> = (0..board.size).filter(is_free).map(|col| 1 << col).collect();
        for set in (0..ways.len()).rev() {
            let used = free.iter().filter(|&&bit| set & bit != 0);
            ways[set] += used.map(|bit| ways[set ^ bit]).sum::<u64>();
        }
    }
    let mut numbers = vec![0; board.size as usize + 1];
    ways.iter().enumerate().for_each(|(set, ways)| numbers[set.count_ones() as usize] += ways);
    numbers
}

#[test]
fn solving_counting_and_listing_agree_with_trial() {
    let mut draws = Draws::new(1);
    for round in 0..900 {
        let (size, percent) = (1 + round % 7, draws.below(8) * 10);
        let board = Board::random(&mut draws, size, percent);
        let (problem, all) = (board.rooks(), board.by_trial(Piece::Rook, size as usize));
        assert_eq!(is_solvable(&board), !all.is_empty(), "{board:?}");
        assert_eq!(exact(problem.count(&unlimited())), all.len().into(), "{board:?}");
        assert_eq!(sorted(problem.solutions(&unlimited())), all, "{board:?}");
        let pieces = draws.below(5);
        let count = exact(problem.count_pieces(pieces as u32, &unlimited()));
        assert_eq!(count, board.by_trial(Piece::Rook, pieces).len().into(), "{pieces} {board:?}");
    }
}

#[test]
fn every_way_of_counting_agrees_with_a_count_over_subsets() {
    let mut draws = Draws::new(2);
    for (size, percent) in [(13, 3), (13, 15), (14, 85), (13, 70), (13, 45), (18, 50)] {
        let board = Board::blocking(size, |_, _| draws.below(100) < percent);
        let numbers = by_subsets(&board);
        for pieces in [1, 3, size - 2, size] {
            let count = exact(board.rooks().count_pieces(pieces, &unlimited().threads(2)));
            assert_eq!(count, numbers[pieces as usize].into(), "{pieces} {board:?}");
        }
    }
}

#[test]
fn an_empty_board_has_a_factorial_of_solutions() {
    for size in [1, 8, 21, 35, 1000] {
        assert_eq!(exact(Problem::new(size).unwrap().count(&unlimited())), factorial(size));
    }
    let listed = Problem::new(5).unwrap().solutions(&unlimited()).unwrap();
    assert!(listed.map(|solution| solution.into_positions()).is_sorted());
    let refusal = Problem::new(100_001).unwrap().count(&unlimited()).unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::TooLarge);
}

#[test]
fn large_sparse_boards_have_their_known_counts() {
    let count = |board: Board| exact(board.rooks().count(&unlimited()));
    let derangements = |size: u32| {
        (1..=size)
            .fold(BigUint::from(1u8), |d, n| if n % 2 == 0 { d * n + 1u8 } else { d * n - 1u8 })
    };
    assert_eq!(derangements(8), 14833u32.into());
    for size in [8, 26, 200] {
        assert_eq!(count(Board::blocking(size, |row, col| row == col)), derangements(size));
    }
    // Three free diagonals give a Fibonacci number, and separate blocks multiply.
    let band = Board::blocking(90, |row, col| row.abs_diff(col) > 1);
    assert_eq!(count(band), 4_660_046_610_375_530_309u64.into());
    assert_eq!(count(Board::blocking(60, |row, col| row % 10 != col % 10)), factorial(6).pow(10));
}

#[test]
fn a_large_dense_count_is_refused_and_a_spent_budget_is_no_answer() {
    let mut draws = Draws::new(3);
    let problem = Board::blocking(300, |_, _| draws.below(2) == 0).rooks();
    assert_eq!(problem.count(&unlimited()).unwrap_err().kind(), ErrorKind::TooLarge);
    let problem = Board::blocking(30, |_, _| draws.below(2) == 0).rooks();
    let budget = unlimited().max_steps(20);
    assert_eq!(problem.count(&budget), Ok(Count::Partial(BigUint::ZERO, Limit::Steps)));
    assert_eq!(problem.solve(&budget).unwrap().outcome, Outcome::OutOfBudget(Limit::Steps));
}

#[test]
fn the_reason_names_the_lines_that_are_short() {
    assert_eq!(
        reason(&Board::blocking(8, |row, col| row % 3 == 1 && col % 4 != 2)),
        "Rows 1, 4 and 7 need 3 rooks, but all their free squares are in columns 2 and 6, which \
         can hold only 2."
    );
    assert_eq!(
        reason(&Board::blocking(100, |row, col| col % 50 == 7 && row != 3)),
        "Columns 7 and 57 each need a rook, but all their free squares are in row 3, which can \
         hold only one."
    );
    let clash = Board { size: 8, placed: vec![(0, 2).into(), (5, 2).into()], blocked: vec![] };
    assert!(reason(&clash).starts_with("The rooks on (0,2) and (5,2) share a column"));
}

#[test]
fn matching_handles_huge_boards_and_long_paths() {
    let size = 100_000;
    let last_row = (1..size).map(|col| Position::new(size - 1, col));
    let blocked = (1..size - 1).map(|at| Position::new(at, at)).chain(last_row).collect();
    assert!(is_solvable(&Board { size, placed: vec![], blocked }));
    // The last row needs the first column, which shifts every other rook.
    assert!(is_solvable(&Board::blocking(200, |row, col| match row {
        199 => col != 0,
        _ => col != row && col != row + 1,
    })));
}
