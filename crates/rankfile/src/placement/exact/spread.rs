//! A counting argument on the diagonals.
//!
//! Number a square's diagonals a = row + col and b = row − col. However the k open rows are paired
//! with the k open columns, the sums of a, of b and of a² + b² come out the same. The queens need
//! k different diagonals each way, and when the middle ones are gone, those that are left lie too
//! far out to give so small a sum of squares.
//!
//! To use all three sums, give diagonal x the cost (x − low)(x − high). The queens' total cost
//! follows from the sums, and cannot be less than that of the k diagonals between low and high,
//! since no other has a negative cost.

/// The sums that every solution shares.
#[derive(Default)]
pub(super) struct Sums {
    queens: usize,
    /// The sum of a, and that of b.
    offsets: [i64; 2],
    /// The sum of a² + b².
    squares: i128,
}

/// What the sums leave to spend on diagonals outside the cheapest.
pub(super) struct Slack {
    /// The `low` and the `high` of the rising diagonals, and of the falling ones.
    windows: [(i64, i64); 2],
    pub(super) slack: i128,
}

impl Sums {
    pub(super) fn new(rows: impl Iterator<Item = i64>, cols: impl Iterator<Item = i64>) -> Self {
        let mut sums = Self::default();
        let mut add = |at: i64, sign: i64| {
            sums.offsets = [sums.offsets[0] + at, sums.offsets[1] + sign * at];
            sums.squares += i128::from(2 * at * at);
        };
        cols.for_each(|col| add(col, -1));
        let queens = rows.fold(0, |queens, row| {
            add(row, 1);
            queens + 1
        });
        Self { queens, ..sums }
    }

    /// `None` if these diagonals, in order, cannot give the sums.
    pub(super) fn spread(&self, usable: &[Vec<i64>; 2]) -> Option<Slack> {
        let mut spread = Slack { windows: [(0, 0); 2], slack: self.squares };
        for (way, usable) in usable.iter().enumerate() {
            // The bound is tightest for the last run of k diagonals whose sum is not too large.
            let target = self.offsets[way];
            let (mut first, mut sum) = (0, usable.get(..self.queens)?.iter().sum::<i64>());
            let mut later = usable[self.queens..].iter();
            let high = loop {
                match later.next() {
                    _ if sum > target => return None,
                    None if sum < target => return None,
                    None => break *usable.last()?,
                    Some(&next) if sum + next - usable[first] > target => break next,
                    Some(&next) => sum += next - usable[first],
                }
                first += 1;
            };
            let low = usable[first];
            let cheapest = usable[first..first + self.queens].iter();
            spread.slack -= cheapest.map(|&x| i128::from((x - low) * (x - high))).sum::<i128>();
            spread.slack += self.queens as i128 * i128::from(low * high);
            spread.slack -= i128::from(low + high) * i128::from(target);
            spread.windows[way] = (low, high);
        }
        (spread.slack >= 0).then_some(spread)
    }
}

impl Slack {
    /// How much of the slack a queen on this diagonal uses up.
    pub(super) fn cost(&self, way: usize, diagonal: i64) -> i64 {
        let (low, high) = self.windows[way];
        ((diagonal - low) * (diagonal - high)).max(0)
    }
}
