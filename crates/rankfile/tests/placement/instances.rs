//! The public sets and the seeded boards that the tests and the benchmark share.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use rankfile::{Outcome, Placement, Position, Verdict, queens};
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::read_to_string;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

/// The sizes, and the numbers of queens placed at random, where completion is hardest.
pub const HARD_POINTS: [(u32, usize); 4] = [(75, 55), (108, 78), (120, 95), (176, 146)];

pub struct Draws(ChaCha8Rng);

impl Draws {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    /// Puts down queens one by one, each on a square drawn evenly from the free ones, and starts
    /// again if none is free. No solution is planted.
    pub fn completion(&mut self, size: u32, queens: usize) -> queens::Problem {
        let side = size as usize;
        'again: loop {
            let mut problem = queens::Problem::new(size).unwrap();
            let (mut rows, mut cols) = (Vec::from_iter(0..side), Vec::from_iter(0..side));
            let mut taken = vec![false; 4 * side];
            let diagonals = |row: usize, col: usize| [row + col, 3 * side + row - col];
            for _ in 0..queens {
                let is_free = |row, col| diagonals(row, col).iter().all(|&at| !taken[at]);
                if !rows.iter().any(|&row| cols.iter().any(|&col| is_free(row, col))) {
                    continue 'again;
                }
                let (row, col) = loop {
                    let (row, col) = (self.below(rows.len()), self.below(cols.len()));
                    if is_free(rows[row], cols[col]) {
                        break (rows.swap_remove(row), cols.swap_remove(col));
                    }
                };
                diagonals(row, col).into_iter().for_each(|at| taken[at] = true);
                problem = problem.place(Position::new(row as u32, col as u32)).unwrap();
            }
            return problem;
        }
    }
}

/// Whether the problem was solved. A wrong solution, or no verdict, is a panic.
pub fn verdict(problem: &queens::Problem, outcome: &Outcome<Placement>) -> bool {
    match outcome {
        Outcome::Solved(solution) => {
            let (squares, blocked) = (solution.positions(), Vec::from_iter(problem.blocked()));
            let check = queens::check_blocked(problem.size(), squares, &blocked).unwrap();
            assert_eq!(check.verdict, Verdict::Valid);
            assert!(problem.placed().all(|given| squares[given.row as usize] == given));
            true
        }
        Outcome::Impossible(_) => false,
        undecided => panic!("{undecided:?}"),
    }
}

/// The folder of CSPLib's sets, if there is one.
pub fn csplib() -> Option<PathBuf> {
    let data = std::env::var_os("RANKFILE_DATA");
    if data.is_none() {
        eprintln!("skipped CSPLib's sets: RANKFILE_DATA is not set");
    }
    Some(Path::new(&data?).join("csplib"))
}

/// The files of an archive, each with its numbers in a table of answers, in the table's order.
fn answered(folder: &Path, archive: &str, answers: &str) -> Vec<(String, Vec<f64>)> {
    let file = File::open(folder.join(format!("{archive}.tar.gz"))).unwrap();
    let mut texts = HashMap::new();
    for entry in tar::Archive::new(flate2::read::GzDecoder::new(file)).entries().unwrap() {
        let entry = entry.unwrap();
        let name = entry.path().unwrap().file_name().unwrap().to_string_lossy().into_owned();
        if name.ends_with(".param") && !name.starts_with("._") {
            texts.insert(name, read_to_string(entry).unwrap());
        }
    }
    let table = fs::read_to_string(folder.join(answers)).unwrap();
    let rows = table.lines().filter_map(|line| {
        let (name, numbers) = line.split_once('\t')?;
        Some((texts.remove(name)?, numbers.split('\t').map(|n| n.parse().unwrap()).collect()))
    });
    rows.collect()
}

/// The 400 blocked instances of the ASP competitions, each with whether it can be solved.
pub fn blocked_files(folder: &Path) -> Vec<(String, bool)> {
    let files = answered(folder, "asp-competition-instances", "blocked-answers.tsv");
    assert_eq!(files.len(), 400);
    files.into_iter().map(|(text, numbers)| (text, numbers[0] == 1.0)).collect()
}

/// The 1,000 files of excluded diagonals for a size, each with the numbers of diagonals that have
/// an answer, and the last of those that can be solved.
pub fn diagonal_files(folder: &Path, size: u32) -> Vec<(String, RangeInclusive<usize>, usize)> {
    let files = answered(folder, &format!("diag-{size}"), "diagonal-answers.tsv");
    assert_eq!(files.len(), 1000);
    files
        .into_iter()
        .map(|(text, m)| (text, m[0] as usize..=m[1] as usize, m[2] as usize))
        .collect()
}
