//! The upright and level edges of a picture, and the boxes that they span.

use super::pixels::{Bounds, Pixels};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

/// An edge of fewer pixels is part of a letter or a mark.
const MIN_LENGTH: u32 = 7;
/// These bound the work on a picture that is all edges. The longest are kept.
const MAX_EDGES: usize = 20_000;
const MAX_LINES: usize = 1000;
const MAX_BOXES: usize = 500;

/// A straight run of pixels across which the colour changes.
#[derive(Clone, Copy, Default)]
pub(super) struct Edge {
    /// The column of an upright edge, or the row of a level one.
    pub(super) at: u32,
    pub(super) start: u32,
    pub(super) end: u32,
}

impl Edge {
    pub(super) fn len(&self) -> u32 {
        self.end - self.start
    }
}

/// The upright edges, which divide the x axis, and then the level ones.
pub(super) type Edges = [Vec<Edge>; 2];

/// The edge that is being followed along one row or column.
#[derive(Clone, Copy, Default)]
struct Run {
    edge: Edge,
    /// The last gap and the length since, by which a dashed line is followed.
    gap: u32,
    dash: u32,
}

impl Run {
    fn add(&mut self, at: usize, along: usize, found: &mut Vec<Edge>) {
        let (at, along) = (at as u32, along as u32);
        let gap = along - self.edge.end;
        let is_dashed = gap <= self.dash + 1 && (gap <= 4 || gap.abs_diff(self.gap) <= 1);
        if self.dash == 0 || !is_dashed {
            self.finish(found);
            self.edge = Edge { at, start: along, end: along };
        }
        (self.gap, self.dash) = if gap == 0 { (self.gap, self.dash + 1) } else { (gap, 1) };
        self.edge.end = along + 1;
    }

    fn finish(&self, found: &mut Vec<Edge>) {
        found.extend(Some(self.edge).filter(|edge| edge.len() >= MIN_LENGTH));
    }
}

/// The edges of at least this contrast. Slanting ones, as of crosses and hatching, are left out.
/// The picture is at least three pixels wide.
pub(super) fn find(pixels: &Pixels, contrast: u8) -> Edges {
    let differences = |one: &[u8], other: &[u8]| -> Vec<u8> {
        one.iter().zip(other).map(|(one, other)| one.abs_diff(*other)).collect()
    };
    let [mut upright, mut level] = Edges::default();
    let mut columns = vec![Run::default(); pixels.width];
    for y in 1..pixels.height - 1 {
        let across = differences(pixels.row(y), &pixels.row(y)[6..]);
        let down = differences(&pixels.row(y - 1)[3..], &pixels.row(y + 1)[3..]);
        let mut row = Run::default();
        let changes = across.as_chunks::<3>().0.iter().zip(down.as_chunks::<3>().0);
        for ((across, down), x) in changes.zip(1..) {
            let [across, down] = [across, down].map(|it| it[0].max(it[1]).max(it[2]));
            if across >= contrast && across / 2 > down {
                columns[x].add(x, y, &mut upright);
            } else if down >= contrast && down / 2 > across {
                row.add(y, x, &mut level);
            }
        }
        row.finish(&mut level);
    }
    columns.iter().for_each(|column| column.finish(&mut upright));
    [upright, level].map(|edges| longest(edges, MAX_EDGES))
}

fn longest(mut edges: Vec<Edge>, most: usize) -> Vec<Edge> {
    edges.sort_by_key(|edge| Reverse(edge.len()));
    edges.truncate(most);
    edges
}

/// Joins edges that nearly continue each other, as those of a line do where it is crossed or
/// becomes thicker.
fn lines(edges: &[Edge]) -> Vec<Edge> {
    let mut edges = edges.to_vec();
    edges.sort_by_key(|edge| edge.start);
    let mut lines = Vec::<Edge>::new();
    let mut latest = vec![None; edges.iter().map(|it| it.at as usize + 1).max().unwrap_or(0)];
    for edge in edges {
        let slack = (edge.len() / 2).clamp(4, 64);
        let aside = (slack / 4).clamp(1, 12) as usize;
        let near = latest.iter().skip((edge.at as usize).saturating_sub(aside));
        let mut near = near.take(2 * aside + 1).flatten().copied();
        let joined = near.find(|&line: &usize| edge.start <= lines[line].end + slack);
        let line = joined.unwrap_or_else(|| {
            lines.push(edge);
            lines.len() - 1
        });
        lines[line].end = lines[line].end.max(edge.end);
        latest[edge.at as usize] = Some(line);
    }
    lines
}

/// Where a grid may be, the likeliest first. Any two lines of a grid cross and span its box, so
/// each pair that crosses is a vote for one.
pub(super) fn boxes(edges: &Edges) -> Vec<Bounds> {
    let [upright, level] = edges.each_ref().map(|edges| {
        let lines = lines(edges).into_iter().chain(edges.iter().copied());
        longest(lines.filter(|line| line.len() >= 5 * MIN_LENGTH).collect(), MAX_LINES)
    });
    let meets = |one: &Edge, other: &Edge| {
        let slack = other.len() / 20;
        one.len() < 2 * other.len() && one.at + slack >= other.start && one.at <= other.end + slack
    };
    let mut votes = FxHashMap::<_, u32>::default();
    for down in &upright {
        for across in level.iter().filter(|across| meets(down, across) && meets(across, down)) {
            let ends = [across, down].map(|line| [line.start, line.end].map(|end| end / 4));
            *votes.entry(ends).or_default() += down.len().min(across.len());
        }
    }
    let mut votes = Vec::from_iter(votes);
    votes.sort_unstable_by_key(|&(ends, votes)| (Reverse(votes), ends));
    let mut boxes = Vec::<Bounds>::new();
    for (ends, _) in votes {
        let new = ends.map(|ends| ends.map(|end| end as f32 * 4.0 + 1.5));
        let slack = (new[0][1] - new[0][0]) / 50.0;
        let is_like = |old: &Bounds| {
            old.as_flattened().iter().zip(new.as_flattened()).all(|(a, b)| (a - b).abs() <= slack)
        };
        if boxes.len() < MAX_BOXES && !boxes.iter().any(is_like) {
            boxes.push(new);
        }
    }
    boxes
}
