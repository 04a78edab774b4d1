use super::{kernels, one_thread};
use crate::queens::count::MAX_SIZE;
use crate::queens::count::class::{Board, Class, Half};
use crate::queens::count::cost::Model;
use crate::queens::count::join::{Join, MAX_ENDING, Masks, Scratch, Stream};
use crate::queens::count::level::Shape;
use crate::queens::count::memory::Memory;
use crate::queens::count::simd::Kernel;
use crate::queens::count::table::Table;
use crate::search::{Meter, Random};

fn random_half(random: &mut Random, lines: usize, of: usize) -> Half {
    let mut all: Vec<usize> = (0..of).collect();
    random.shuffle(&mut all);
    all[..lines].iter().map(|line| 1 << line).sum()
}

/// Some rows and some sets of columns of white's class on the lines of one parity.
struct Side {
    parity: usize,
    rows: Half,
    sets: Vec<Half>,
}

impl Side {
    fn new(random: &mut Random, board: &Board, parity: usize, queens: usize, sets: usize) -> Self {
        let mut half = || random_half(random, queens, (board.size() + 1 - parity) / 2);
        let mut sets: Vec<Half> = (0..sets).map(|_| half()).collect();
        sets.sort_unstable();
        sets.dedup();
        Self { parity, rows: half(), sets }
    }

    fn class(&self, board: &Board) -> Class {
        Class::new(board, self.rows, self.parity, self.parity)
    }

    /// For each set, the diagonals of each placement, by plain backtracking.
    fn lists(&self, board: &Board) -> Vec<Vec<u128>> {
        let lines = |half: Half| crate::bits::ones(half).map(|i| 2 * i + self.parity);
        let list = |&set| {
            let mut partial = vec![(0u64, 0u128)];
            for row in lines(self.rows) {
                let open = lines(set).filter(|col| board.0[row] >> col & 1 == 1);
                let queens = open.map(|col| (1 << col, 1 << (row + col) | 1 << (96 + row - col)));
                let with = |&(cols, taken): &(u64, u128)| {
                    let fitting =
                        queens.clone().filter(move |it| it.0 & cols == 0 && it.1 & taken == 0);
                    fitting.map(move |it| (it.0 | cols, it.1 | taken))
                };
                partial = partial.iter().flat_map(with).collect();
            }
            partial.into_iter().map(|it| it.1).collect()
        };
        self.sets.iter().map(list).collect()
    }
}

/// The counts by streamed and sliced set, and in how many goes they were made.
fn joined(
    board: &Board,
    sides: &[Side; 2],
    ending: usize,
    most: u64,
    kernel: Kernel,
) -> (Vec<Vec<u32>>, usize) {
    let (memory, meter) = (&Memory::new(20, 1, &one_thread()), &Meter::new(&one_thread(), 0));
    let sliced = &Masks::new(&sides[0].class(board), &sides[0].sets, memory, meter).unwrap();
    let stream =
        &Stream::new(sides[1].class(board), &sides[1].sets, ending, memory, meter).unwrap();
    let (mut table, mut scratch) = (Table::default(), Scratch::default());
    table.reset(sides[1].sets.len(), sides[0].sets.len(), memory).unwrap();
    let join = Join { sliced, stream, kernel, memory, meter };
    let count = |&first: &usize| join.count(first, most, &mut table, &mut scratch).unwrap();
    let goes = std::iter::successors(Some(0), count).count();
    let row = |set| table.row(set)[..sides[0].sets.len()].to_vec();
    ((0..sides[1].sets.len()).map(row).collect(), goes)
}

fn plain(board: &Board, sides: &[Side; 2]) -> Vec<Vec<u32>> {
    let [sliced, streamed] = sides.each_ref().map(|side| side.lists(board));
    let pairs = |ours: &[u128], theirs: &[u128]| {
        ours.iter().map(|a| theirs.iter().filter(|&b| a & b == 0).count() as u32).sum()
    };
    streamed.iter().map(|theirs| sliced.iter().map(|ours| pairs(ours, theirs)).collect()).collect()
}

#[test]
fn the_join_counts_the_pairs_that_share_no_diagonal() {
    let (mut random, mut largest) = (Random::new(1), 0);
    // The size, the share of open squares, and the queens and sets of each class.
    let cases = [
        (30, 1.0, [(3, 150), (0, 1)]),
        (29, 1.0, [(0, 1), (1, 20)]),
        (12, 0.8, [(2, 15), (2, 15)]),
        (23, 0.9, [(4, 200), (3, 140)]),
        (30, 1.0, [(7, 5), (4, 80)]),
        (21, 1.0, [(5, 70), (5, 30)]),
        (28, 1.0, [(6, 3), (6, 10)]),
        (25, 0.9, [(5, 20), (7, 4)]),
        (30, 1.0, [(1, 15), (8, 3)]),
        (29, 0.7, [(3, 5), (9, 3)]),
        (30, 0.6, [(1, 15), (11, 2)]),
    ];
    let kernels: Vec<Kernel> = kernels().collect();
    for (size, open, classes) in cases {
        let mut row = |_| (0..size).filter(|_| random.chance(open)).map(|col| 1 << col).sum();
        let board = Board((0..size).map(&mut row).collect());
        let sides = [0, 1].map(|i| Side::new(&mut random, &board, i, classes[i].0, classes[i].1));
        let plain = plain(&board, &sides);
        let most = plain.iter().flatten().copied().max().unwrap();
        assert!(most > 0, "{classes:?}");
        largest = largest.max(most);
        for &kernel in &kernels {
            for ending in 3..=MAX_ENDING {
                let (counts, _) = joined(&board, &sides, ending, u64::MAX, kernel);
                assert!(counts == plain, "{classes:?}, endings of {ending} rows, on {kernel}");
            }
        }
    }
    assert!(largest > 512, "some tally must fill up, and more than once");
}

#[test]
fn a_join_stops_before_a_count_could_pass_its_limit() {
    let (mut random, board) = (Random::new(2), Board::empty(24));
    let sides = [0, 1].map(|parity| Side::new(&mut random, &board, parity, 6, 5));
    let goes = [u32::MAX.into(), 5000, 0].map(|most| {
        let (counts, goes) = joined(&board, &sides, 4, most, Kernel::Portable);
        assert!(counts == plain(&board, &sides));
        goes
    });
    assert!(goes[0] == 1 && 1 < goes[1] && goes[1] < goes[2], "{goes:?}");
}

#[test]
fn every_possible_level_is_within_the_bounds_of_the_counters() {
    let orders = |queens: usize| (1..=queens as u64).product::<u64>();
    for size in 1..=MAX_SIZE as usize {
        let shapes = (0..=size / 2).map(|odd_whites| Shape { size, odd_whites });
        for shape in shapes.filter(|shape| shape.is_possible()) {
            let most = |colour| shape.queens(colour, 0).max(shape.queens(colour, 1));
            let [major, minor] = shape.colours().map(most);
            assert!(major <= 11 && minor <= 7, "{shape:?}");
            for (sets, open) in [(1.0, 0.1), (1.0, 1.0), (3000.0, 1.0)] {
                let model = Model { shape, colour: shape.major(), sets: [sets; 2], open };
                let (ending, _) = model.best_ending(Kernel::Avx512);
                assert!(orders(major) * orders(ending) <= u32::MAX.into(), "{shape:?}");
            }
        }
    }
}
