use crate::{Dice, at, brute_force, clash, grid, levels, unlimited};
use rankfile::regions::Problem;
use rankfile::{Count, ErrorKind, FaultKind, Limit, Outcome, Placement, Position, Verdict};

fn reason(problem: &Problem) -> String {
    match problem.solve(&unlimited()).unwrap().outcome {
        Outcome::Impossible(reason) => reason.to_string(),
        other => panic!("{other:?}"),
    }
}

/// Each row is a colour, so the solutions are the ways to place kings in distinct rows and columns.
fn stripes(size: u32) -> Problem {
    Problem::new((0..size).map(|row| (0..size).map(move |_| row))).unwrap()
}

#[test]
fn solve_count_and_solutions_agree_with_brute_force() {
    let (mut dice, mut solvable) = (Dice::new(1), 0);
    for _ in 0..1500 {
        let problem = dice.problem();
        let expected = brute_force(&problem);
        let found = problem.solutions(&unlimited()).unwrap();
        let mut found: Vec<_> = found.map(Placement::into_positions).collect();
        found.sort();
        assert_eq!(found, expected, "{problem:?}");
        assert_eq!(problem.count(&unlimited()).unwrap(), Count::Exact(expected.len().into()));
        match problem.solve(&unlimited()).unwrap().outcome {
            Outcome::Solved(solution) => assert!(expected.contains(&solution.into_positions())),
            Outcome::Impossible(_) => assert!(expected.is_empty(), "{problem:?}"),
            other => panic!("{other:?}"),
        }
        solvable += usize::from(!expected.is_empty());
    }
    assert!((300..1200).contains(&solvable), "{solvable}");
}

#[test]
fn every_published_level_has_its_published_count() {
    for (problem, solutions) in levels() {
        assert_eq!(
            problem.count(&unlimited()).unwrap(),
            Count::Exact(solutions.into()),
            "{problem}"
        );
    }
}

#[test]
fn the_largest_board_is_solved_and_a_larger_one_refused() {
    let problem = stripes(Problem::MAX_SIZE);
    let solution = problem.solve(&unlimited()).unwrap().outcome.solved().unwrap();
    let filled = solution.positions().iter().fold(problem, |all, &queen| all.place(queen).unwrap());
    assert_eq!(filled.check().verdict, Verdict::Valid);
    assert_eq!(filled.to_string().parse::<Problem>().unwrap().letters(), filled.letters());
    let endless = Problem::new(std::iter::repeat(std::iter::repeat('A')));
    assert_eq!(endless.unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn a_count_past_its_budget_is_partial() {
    let count = stripes(20).count(&unlimited().max_steps(1000)).unwrap();
    assert!(matches!(count, Count::Partial(_, Limit::Steps)), "{count:?}");
}

#[test]
fn fifteen_colours_in_fourteen_rows_are_refuted_without_a_search() {
    let colour = |row: u32, col: u32| if row < 14 { col / 2 } else { 15 + col / 2 };
    let problem = Problem::new((0..30).map(|row| (0..30).map(move |col| colour(row, col))));
    let run = problem.unwrap().solve(&unlimited().max_steps(100)).unwrap();
    let Outcome::Impossible(reason) = run.outcome else { panic!("{run:?}") };
    assert!(reason.to_string().contains("need 15 queens"), "{reason}");
}

#[test]
fn a_reason_names_the_queens_or_the_colours_at_fault() {
    let touching = stripes(5).place(at(0, 0)).unwrap().place(at(1, 1)).unwrap();
    assert_eq!(reason(&touching), "The queens on (0,0) and (1,1) touch at a corner.");
    assert_eq!(
        reason(&grid(&["ABCC", "CCCC", "CCDD", "DDDD"])),
        "Colour A has only (0,0) left, so a queen goes there. \
         Colour B has no square left, so there is no solution."
    );
}

#[test]
fn a_check_has_one_fault_for_each_pair_that_breaks_a_rule() {
    let mut dice = Dice::new(2);
    for _ in 0..500 {
        let mut problem = dice.problem();
        for _ in 0..dice.below(4) {
            let square = dice.square(problem.size());
            problem = problem.place(square).unwrap();
        }
        let queens: Vec<Position> = problem.placed().collect();
        let pairs = queens.iter().flat_map(|&a| queens.iter().map(move |&b| vec![a, b]));
        let broken: Vec<_> = pairs.filter(|p| p[0] < p[1] && clash(&problem, p[0], p[1])).collect();
        let verdict = match (broken.is_empty(), queens.len() == problem.size() as usize) {
            (false, _) => Verdict::Invalid,
            (true, false) => Verdict::Partial,
            (true, true) => Verdict::Valid,
        };
        let check = problem.check();
        assert_eq!(check.verdict, verdict);
        assert_eq!(check.faults.into_iter().map(|fault| fault.squares).collect::<Vec<_>>(), broken);
    }
}

#[test]
fn a_long_diagonal_is_no_fault_but_a_shared_colour_is() {
    let faults = |a, b| {
        let check =
            grid(&["AABB", "ACBB", "CCDB", "CDDD"]).place(a).unwrap().place(b).unwrap().check();
        check.faults.iter().map(|fault| fault.kind).collect::<Vec<_>>()
    };
    assert_eq!(faults(at(0, 0), at(2, 2)), []);
    assert_eq!(faults(at(0, 2), at(2, 3)), [FaultKind::SameRegion]);
    assert_eq!(faults(at(0, 0), at(1, 1)), [FaultKind::Touch]);
    assert_eq!(faults(at(0, 0), at(3, 0)), [FaultKind::Attack]);
}
