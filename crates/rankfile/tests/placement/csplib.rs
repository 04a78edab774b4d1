use crate::instances::{self, verdict};
use crate::{Board, unlimited};
use rankfile::queens::{Method, Problem};
use rankfile::{ErrorKind, Position};

fn is_solvable(text: &str, first_diagonals: Option<usize>) -> bool {
    let problem = Problem::from_csplib(text, first_diagonals).unwrap();
    verdict(&problem, &problem.solve(Method::Auto, &unlimited()).unwrap().outcome)
}

#[test]
fn blocks_count_from_one_and_given_queens_from_zero() {
    let text = "language ESSENCE' 1.0\r\n$ a remark\r\nletting n = 4\r\nletting init be [[0,1]]\r\n\
                letting blocks = [[1,1],\r\n[4,2],\r\n]";
    let (placed, blocked) = (vec![(0, 1).into()], vec![(0, 0).into(), (3, 1).into()]);
    assert_eq!(Problem::from_csplib(text, None), Ok(Board { size: 4, placed, blocked }.queens()));
}

#[test]
fn the_first_diagonals_are_the_ones_excluded() {
    let text = "n =  4\nnumdiags =  2\ndiags =  [[1, 1], [1, 0]]";
    let blocked = |first| Vec::from_iter(Problem::from_csplib(text, first).unwrap().blocked());
    assert_eq!(blocked(Some(0)), []);
    assert_eq!(blocked(Some(1)), [(0, 1), (1, 0)].map(Position::from));
    assert_eq!(blocked(None), [(0, 1), (0, 2), (1, 0), (1, 3)].map(Position::from));
}

#[test]
fn a_malformed_file_is_an_error_with_its_line() {
    for (text, first, line, words) in [
        ("letting n = 4\nletting blocks = [[1,1],\n[0,1]]", None, 3, "from 1 to 4"),
        ("letting n = 4\nletting blocks = [[1,5]]", None, 2, "off the board"),
        ("letting n = 4\nletting init = [\n\n[4,0]]", None, 4, "off the 4×4 board"),
        ("letting n = 4\nletting init = [[1,1],\n[2", None, 3, "found the end"),
        ("letting n = 4\nletting init = [[1,1] [2,3]]", None, 2, "expected ']'"),
        ("letting n = 4\nletting init = [[-1,1]]", None, 2, "found '-1'"),
        ("letting n = 4\nletting queens = []", None, 2, "found 'queens'"),
        ("letting n = 4\nletting n = 5", None, 2, "set twice"),
        ("\nletting n = 0", None, 2, "size of 0"),
        ("letting init = []", None, 1, "size is missing"),
        ("n = 4\ninit = [[0,0]]\nblocks = [[1,1]]", None, 2, "both placed and blocked"),
        ("n = 4\nnumdiags = 2\ndiags = [[1,1]]", None, 2, "diags lists 1"),
        ("n = 4\ndiags = [[1,1],\n[7,1]]", Some(1), 3, "not a diagonal"),
        ("n = 4\ndiags = [[1,2]]", None, 2, "not a diagonal"),
        ("n = 4\ndiags = [[1,1]]", Some(2), 2, "lists 1"),
    ] {
        let error = Problem::from_csplib(text, first).unwrap_err();
        assert!(error.line() == Some(line) && error.to_string().contains(words), "{text}: {error}");
    }
    assert!(Problem::from_csplib("letting n = 4", Some(1)).is_err());
    let huge = Problem::from_csplib("n = 90000000\ndiags = [[90000000,1]]", None);
    assert_eq!(huge.unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn verdicts_on_blocked_instances_are_the_published_ones() {
    let Some(folder) = instances::csplib() else { return };
    for (index, (text, solvable)) in instances::blocked_files(&folder).iter().enumerate() {
        // The first hundred are the small ones.
        if index < 100 || index % 20 == 0 {
            assert_eq!(is_solvable(text, None), *solvable, "instance {index}");
        }
    }
}

#[test]
fn verdicts_on_small_boards_with_excluded_diagonals_are_the_published_ones() {
    let Some(folder) = instances::csplib() else { return };
    for size in [10, 14] {
        for (text, answered, last) in instances::diagonal_files(&folder, size) {
            for first in answered {
                assert_eq!(is_solvable(&text, Some(first)), first <= last, "{first} of {text}");
            }
        }
    }
}

#[test]
fn verdicts_on_the_hardest_excluded_diagonals_are_the_published_ones() {
    let Some(folder) = instances::csplib() else { return };
    for (text, _, last) in &instances::diagonal_files(&folder, 21)[..8] {
        assert_eq!(is_solvable(text, Some(19)), 19 <= *last, "{text}");
    }
}
