use super::{problems, seeded, solves, squares};
use proptest::prelude::*;
use rankfile::queens::{Board, Method, Problem};
use rankfile::*;

#[test]
fn a_rook_is_safe_off_the_rows_and_columns_of_the_others() {
    let placed = squares(&[(0, 0), (2, 1), (3, 2)]);
    for attacked in squares(&[(0, 0), (0, 3), (1, 0), (0, 1)]) {
        assert!(!is_safe_rook(&placed, attacked), "{attacked}");
    }
    assert!(is_safe_rook(&placed, Position::new(1, 3)));
    assert!(is_safe_rook(&placed, Position::new(4, 4)));
}

#[test]
fn each_attacker_of_a_queen_is_named_with_its_line() {
    let placed = squares(&[(0, 1), (3, 2)]);
    let lines = |row, col| -> Vec<Line> {
        Piece::Queen.attackers(&placed, Position::new(row, col)).map(|it| it.line).collect()
    };
    assert_eq!(lines(0, 1), [Line::SameSquare]);
    assert_eq!(lines(0, 3), [Line::Row]);
    assert_eq!(lines(2, 2), [Line::Column]);
    assert_eq!(lines(1, 0), [Line::Diagonal, Line::Diagonal]);
    assert!(is_safe_queen(&placed, Position::new(2, 0)));
    assert!(!is_safe_queen(&squares(&[(0, 6)]), Position::new(1, 7)));
    assert!(!is_safe_queen(&squares(&[(0, u32::MAX)]), Position::new(u32::MAX, 0)));
}

#[test]
fn the_one_call_solution_is_empty_below_four_and_right_from_there() {
    for size in 0..4 {
        assert_eq!(get_queens_problem_solution(size).unwrap(), []);
    }
    for size in 4..40 {
        assert!(solves(&Problem::new(size).unwrap(), &get_queens_problem_solution(size).unwrap()));
    }
    assert_eq!(get_queens_problem_solution(u32::MAX).unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn the_heuristic_finds_the_classic_solution_with_the_classic_fx() {
    let solve = |method| {
        let run = Problem::new(8).unwrap().solve(method, &Budget::unlimited()).unwrap();
        run.outcome.solved().unwrap()
    };
    assert!(solve(Method::Backtrack).columns().eq([0, 4, 7, 5, 2, 6, 1, 3]));
    let solution = solve(Method::Heuristic);
    assert!(solution.columns().eq([0, 5, 7, 2, 6, 3, 1, 4]));
    let mut board = Board::default();
    for (&queen, fx) in solution.positions().iter().zip([42, 26, 16, 8, 4, 2, 1, 0]) {
        assert_eq!(board.fx(queen).unwrap(), fx);
        board.place(queen).unwrap();
        assert_eq!(board.fx(queen).unwrap(), fx);
    }
    assert_eq!(board.matrix()[1], [0, 0, 0, 0, 0, 1, 0, 0]);
}

#[test]
fn the_board_refuses_an_illegal_change_and_says_why() {
    let mut board = Board::new(4).unwrap();
    board.place(Position::new(0, 1)).unwrap();
    let refusal = board.place(Position::new(1, 2)).unwrap_err().to_string();
    assert_eq!(refusal, "(1,2) is not free: the queen on (0,1) attacks it");
    assert!(board.place(Position::new(4, 0)).is_err());
    assert!(board.remove(Position::new(9, 9)).is_err());
    board.remove(Position::new(0, 1)).unwrap();
    assert_eq!(board, Board::new(4).unwrap());
}

#[test]
fn squares_read_as_numbers_or_as_chess_notation() {
    assert_eq!(Position::parse("(3, 4)", None).unwrap(), Position::new(3, 4));
    assert_eq!(Position::parse("a1", Some(8)).unwrap(), Position::new(7, 0));
    assert_eq!(Position::parse("AB30", Some(30)).unwrap(), Position::new(0, 27));
    assert_eq!(Position::new(0, 27).algebraic(30).unwrap(), "ab30");
    for bad in ["", "3", "a0", "a9", "-1,2", "1,2,3", "é1", "zzzzzzzzzzzz1", "1,99999999999"] {
        assert!(Position::parse(bad, Some(8)).is_err(), "{bad}");
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn fx_is_the_free_squares_left_below(problem in problems()) {
        let Ok(board) = Board::try_from(&problem) else { return Ok(()) };
        let size = problem.size();
        let all = || (0..size * size).map(|at| Position::new(at / size, at % size));
        for square in all().filter(|&square| board.is_free(square)) {
            let queens: Vec<_> = problem.placed().chain([square]).collect();
            let left = all().filter(|&other| {
                other.row > square.row
                    && is_safe_queen(&queens, other)
                    && problem.blocked().all(|blocked| blocked != other)
            });
            prop_assert_eq!(board.fx(square).unwrap(), left.count() as u64);
        }
    }
}
