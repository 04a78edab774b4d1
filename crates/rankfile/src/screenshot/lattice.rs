//! The evenly spaced lines in a box.

use super::edges::{Edge, Edges};
use super::pixels::{Bounds, quantile, spread};

/// The least distance between lines, in pixels.
const MIN_PITCH: f32 = 9.0;
/// Any smaller box is an icon.
pub(super) const MIN_WIDTH: f32 = 60.0;
/// Grids are found up to this size, so that one too large is refused as that.
const MAX_SIZE: usize = 40;
pub(super) const MIN_SIZE: usize = 4;

/// The evenly spaced lines that divide one axis, like the teeth of a comb.
pub(super) struct Comb {
    /// Where each is, the outer two included.
    pub(super) lines: Vec<f32>,
    pub(super) pitch: f32,
    /// From 0 to 1: the share of its lines that are there, times the share of edges on them.
    fit: f32,
}

impl Comb {
    pub(super) fn squares(&self) -> usize {
        self.lines.len() - 1
    }

    fn ends(&self) -> [f32; 2] {
        [self.lines[0], self.lines[self.squares()]]
    }

    fn best(edges: &[Edge], [from, to]: [f32; 2], along: [f32; 2]) -> Option<Self> {
        let is_inside =
            |edge: &&Edge| (from..to).contains(&(edge.at as f32)) && coverage(edge, along) > 0.0;
        let edges = Vec::from_iter(edges.iter().filter(is_inside));
        let counts = (MIN_SIZE..=MAX_SIZE).filter(|&count| (to - from) / count as f32 >= MIN_PITCH);
        let combs = counts.map(|count| Self::fitted(&edges, count, [from, to], along));
        combs.max_by(|one, other| one.fit.total_cmp(&other.fit)).filter(|best| best.fit > 0.55)
    }

    /// The best comb of `count` squares whose ends are within half a square of the box's.
    fn fitted(edges: &[&Edge], count: usize, [from, to]: [f32; 2], along: [f32; 2]) -> Self {
        let pitch = (to - from) / count as f32;
        let side = (along[1] - along[0]).min(to - from) / count as f32;
        let profile = Profile::of(edges, 0.6 * side, [from, to], along);
        let teeth = |first: f32, last: f32| {
            (1..count).map(move |line| first + (last - first) * line as f32 / count as f32)
        };
        let fit = |first: f32, last: f32, reach: f32| {
            let weights = teeth(first, last).map(|at| profile.around(at, reach * pitch + 1.5).0);
            let (present, on_lines) = weights
                .fold((0.0, 0.0), |(present, sum), it| (present + (3.0 * it).min(1.0), sum + it));
            let all = profile.around((first + last) / 2.0, (last - first) / 2.0 - 0.4 * pitch).0;
            present / (count - 1) as f32 * on_lines / all.max(on_lines).max(0.1)
        };
        let shifts = || spread(0.5, 11);
        let shifted = shifts().flat_map(|one| shifts().map(move |other| (one, other)));
        let tried = shifted.map(|(one, other)| {
            let (first, last) = (from + one * pitch, to + other * pitch);
            // Tiles with gaps between them have their edges further from the lines.
            let fit = fit(first, last, 0.08).max(0.8 * fit(first, last, 0.16));
            (fit - 0.05 * (one.abs() + other.abs()), first, last)
        });
        let (fit, first, last) = tried.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();

        // Lines are rounded to pixels and pushed aside by borders, so each finds its own middle.
        let centred = |at: f32| profile.around(at, 0.18 * pitch + 1.5).1;
        let inner = Vec::from_iter(teeth(first, last).map(centred).map(centred));
        let (second, last_but_one) = (inner[0], inner[count - 2]);
        let pitch = (last_but_one - second) / (count - 2) as f32;
        Self { lines: [&[second - pitch], &*inner, &[last_but_one + pitch]].concat(), pitch, fit }
    }
}

/// The share of a range that an edge runs along.
fn coverage(edge: &Edge, [from, to]: [f32; 2]) -> f32 {
    ((edge.end as f32).min(to) - (edge.start as f32).max(from)) / (to - from)
}

/// How much edge each column or row of a box has, as running sums of weight and of its moment.
struct Profile {
    from: f32,
    sums: Vec<(f32, f32)>,
}

impl Profile {
    fn of(edges: &[&Edge], shortest: f32, [from, to]: [f32; 2], along: [f32; 2]) -> Self {
        let from = from.floor();
        let mut sums = vec![(0.0, 0.0); (to - from) as usize + 2];
        for edge in edges.iter().take_while(|edge| edge.len() as f32 >= shortest) {
            sums[(edge.at as f32 - from) as usize + 1].0 += coverage(edge, along);
        }
        for at in 1..sums.len() {
            let (before, weight) = (sums[at - 1], sums[at].0);
            sums[at] = (before.0 + weight, before.1 + weight * (at - 1) as f32);
        }
        Self { from, sums }
    }

    /// The weight within reach of a place, and its centre.
    fn around(&self, at: f32, reach: f32) -> (f32, f32) {
        let sum = |at: f32| self.sums[((at - self.from + 1.0) as usize).min(self.sums.len() - 1)];
        let (before, through) = (sum(at - reach), sum(at + reach));
        let weight = through.0 - before.0;
        (weight, if weight > 0.05 { self.from + (through.1 - before.1) / weight } else { at })
    }
}

/// The columns and the rows of a grid.
pub(super) struct Lattice(pub(super) [Comb; 2]);

impl Lattice {
    /// The grid that fills a box, if there is one whose squares are about square.
    pub(super) fn within(edges: &Edges, [x, y]: Bounds) -> Option<Self> {
        if (x[1] - x[0]).min(y[1] - y[0]) < MIN_WIDTH {
            return None;
        }
        let combs = [Comb::best(&edges[0], x, y)?, Comb::best(&edges[1], y, x)?];
        let is_square = (0.7..1.43).contains(&(combs[0].pitch / combs[1].pitch));
        Some(Self(combs)).filter(|it| is_square && !it.takes_in_margin(edges))
    }

    /// From 0 to 1, how well it accounts for the edges in its box.
    pub(super) fn fit(&self) -> f32 {
        self.0[0].fit.min(self.0[1].fit)
    }

    pub(super) fn bounds(&self) -> Bounds {
        self.0.each_ref().map(Comb::ends)
    }

    pub(super) fn pitch(&self) -> f32 {
        self.0[0].pitch.min(self.0[1].pitch)
    }

    /// A point of a square, which is numbered row by row. Its sides are at -0.5 and 0.5.
    pub(super) fn point(&self, square: usize, offset: [f32; 2]) -> [f32; 2] {
        let columns = self.0[0].squares();
        let index = [square % columns, square / columns];
        [0, 1].map(|axis| {
            let lines = &self.0[axis].lines[index[axis]..];
            lines[0] + (lines[1] - lines[0]) * (0.5 + offset[axis])
        })
    }

    /// The share of one axis's inner lines that are there at some place along the other axis.
    fn lines_at(&self, edges: &Edges, axis: usize, along: f32) -> f32 {
        let comb = &self.0[axis];
        let reaches = |edge: &&Edge| (edge.start..edge.end).contains(&(along as u32));
        let there = Vec::from_iter(edges[axis].iter().filter(reaches));
        let inner = &comb.lines[1..comb.squares()];
        let share = |shift: f32| {
            let is_at = |at: f32, it: &Edge| (it.at as f32 - at).abs() < 0.12 * comb.pitch + 1.5;
            let found = inner.iter().filter(|&line| there.iter().any(|it| is_at(line + shift, it)));
            found.count() as f32 / inner.len() as f32
        };
        // Words have edges between the lines too.
        share(0.0)
            - share(0.3 * comb.pitch).min(share(0.5 * comb.pitch)).min(share(-0.3 * comb.pitch))
    }

    /// The share of lines in each row, and then in each column.
    fn ruling(&self, edges: &Edges) -> [Vec<f32>; 2] {
        [0, 1].map(|axis| {
            let share = |ends: &[f32]| {
                let at =
                    |part: f32| self.lines_at(edges, axis, ends[0] + (ends[1] - ends[0]) * part);
                at(0.35).max(at(0.65))
            };
            self.0[1 - axis].lines.windows(2).map(share).collect()
        })
    }

    /// Whether an outer row or column is blank, though the grid is ruled.
    fn takes_in_margin(&self, edges: &Edges) -> bool {
        let ruling = self.ruling(edges);
        ruling.iter().all(|rows| quantile(rows.iter().copied(), 0.5) > 0.7)
            && ruling.iter().any(|rows| outermost(rows) < 0.25)
    }

    /// Whether it has neither a margin nor a gap, as one between two grids.
    pub(super) fn is_ruled_throughout(&self, edges: &Edges) -> bool {
        let is_ruled = |rows: &Vec<f32>| outermost(rows) > 0.5 && rows.iter().all(|&it| it > 0.2);
        self.ruling(edges).iter().all(is_ruled)
    }

    /// Whether its lines go on past one of its sides, or the picture ends inside its squares.
    pub(super) fn is_cut_off(&self, edges: &Edges, picture: Bounds) -> bool {
        let going_on = |axis: usize, end: usize| {
            let (side, outwards) = (self.0[axis].ends()[end], [-1.0, 1.0][end]);
            let (room, slack) = ((picture[axis][end] - side) * outwards, 0.1 * self.pitch() + 2.0);
            let beyond = side + outwards * (room - 2.0).min(0.25 * self.pitch());
            if room > slack {
                self.lines_at(edges, 1 - axis, beyond)
            } else {
                f32::from(room < -slack)
            }
        };
        // A square part of a board goes on both across and down, so there a few borders tell.
        let [across, down] = [0, 1].map(|axis| going_on(axis, 0).max(going_on(axis, 1)));
        across.max(down) > 0.6 || across.min(down) > 0.2
    }
}

/// The lesser of the first and the last.
fn outermost(shares: &[f32]) -> f32 {
    shares[0].min(shares[shares.len() - 1])
}
