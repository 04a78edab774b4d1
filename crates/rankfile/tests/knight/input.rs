use rankfile::knight::{Board, Method, Problem};
use rankfile::{Budget, ErrorKind, Position, Result};

fn at(row: u32, col: u32) -> Position {
    Position::new(row, col)
}

fn message<T>(result: Result<T>) -> String {
    result.err().expect("an error").to_string()
}

#[test]
fn a_bad_board_is_refused_with_its_cause() -> Result<()> {
    assert!(message(Board::new(0, 8)).contains("no squares"));
    assert!(message(Board::new(u32::MAX, u32::MAX)).contains("20000×20000"));
    assert!(message(Board::new(8, 8)?.hole(at(8, 0))).contains("off the 8×8 board"));
    assert!(message(Board::new(1, 1)?.hole(at(0, 0))).contains("every square"));
    assert!(message(Board::new(8, 8)?.leap(0, 0)).contains("goes nowhere"));
    Ok(())
}

#[test]
fn a_bad_request_is_refused_with_its_cause() -> Result<()> {
    let problem = || Ok::<_, rankfile::Error>(Problem::new(Board::new(8, 8)?.hole(at(3, 3))?));
    assert!(message(problem()?.start(at(0, 8))).contains("off the 8×8 board"));
    assert!(message(problem()?.start(at(3, 3))).contains("start (3,3) is a hole"));
    assert!(message(problem()?.end(at(3, 3))).contains("end (3,3) is a hole"));
    assert!(message(problem()?.begun(&[at(0, 0), at(1, 1)])).contains("not a move"));
    assert!(message(problem()?.begun(&[at(0, 0), at(1, 2), at(0, 0)])).contains("twice"));
    assert!(message(problem()?.start(at(0, 0))?.end(at(0, 0))?.closed()).contains("leave the end"));
    assert!(message(problem()?.steps(Method::Auto)).contains("without steps"));
    Ok(())
}

#[test]
fn a_board_too_large_for_a_method_is_refused_at_once() -> Result<()> {
    let problem = Problem::new(Board::new(20_000, 20_000)?.leap(2, 3)?);
    for method in [Method::Auto, Method::Warnsdorff] {
        let error = problem.solve(method, &Budget::unlimited()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::TooLarge);
    }
    Ok(())
}

#[test]
fn a_board_knows_its_holes_and_moves() -> Result<()> {
    let board = Board::new(9, 9)?.hole(at(8, 8))?.hole(at(1, 2))?.hole(at(1, 2))?;
    assert!(board.holes().eq([at(1, 2), at(8, 8)]));
    assert!(board.moves(at(0, 0)).eq([at(2, 1)]));
    assert_eq!((board.squares(), board.accessibility(at(4, 4))), (79, 8));
    assert_eq!(board.clone().leap(2, 2)?.accessibility(at(4, 4)), 4);
    assert_eq!(board.leap(u32::MAX, 1)?.accessibility(at(4, 4)), 0);
    Ok(())
}
