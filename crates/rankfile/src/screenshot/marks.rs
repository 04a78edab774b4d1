//! A player's marks: pieces, such as crowns and stars, and the crosses or dots of empty squares.

use super::lattice::Lattice;
use super::pixels::{Colour, Pixels, brightness, distance, quantile, spread};
use super::squares::Ground;
use crate::Position;
use crate::notation::read::Marks;

/// How far from a square's centre a mark is looked for. Labels sit outside, in the corners.
const REACH: f32 = 0.33;
/// A mark has at least this contrast to its ground, and a piece half as much again.
const FAINTEST: f32 = 40.0;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Blank,
    Cross,
    Dot,
    Piece,
    Unknown,
}

/// The squares of the pieces and those of the crosses, or `None` unless every mark is clear.
pub(super) fn find(pixels: &Pixels, lattice: &Lattice, grounds: &[Ground]) -> Option<Marks> {
    let size = lattice.0[0].squares();
    let marks = Vec::from_iter(
        grounds
            .iter()
            .enumerate()
            .map(|(square, ground)| mark(ground, |at| pixels.at(lattice.point(square, at)))),
    );
    let squares = |shapes: &[Shape]| {
        Vec::from_iter((0..marks.len()).filter(|&square| shapes.contains(&marks[square].0)))
    };
    let (pieces, crosses) = (squares(&[Shape::Piece]), squares(&[Shape::Cross, Shape::Dot]));
    let touching = |squares: &[usize]| {
        let touch = |one: usize, other: usize| {
            (one / size).abs_diff(other / size).max((one % size).abs_diff(other % size)) == 1
        };
        squares.iter().filter(|&&one| squares.iter().any(|&other| touch(one, other))).count()
    };
    let area = |squares: &[usize], share| {
        let plain = squares.iter().filter(|&&square| grounds[square].hatching.is_none());
        quantile(plain.map(|&square| marks[square].1), share)
    };
    let (dots, are_apart) = (squares(&[Shape::Dot]).len(), touching(&crosses) == 0);
    let doubts = [
        !squares(&[Shape::Unknown]).is_empty(),
        // Pieces that crowd, or that differ, are more likely letters.
        touching(&pieces) > 4 || area(&pieces, 1.0) > 1.7 * area(&pieces, 0.0),
        // Crosses and dots may be small pieces, if they lie apart or are not all alike.
        pieces.is_empty() && are_apart && (crosses.len() + 1 >= size || dots > 0),
        pieces.is_empty() && (1..crosses.len()).contains(&dots),
        area(&crosses, 1.0) > 2.2 * area(&crosses, 0.5),
        crosses.len() < pieces.len() && area(&crosses, 1.0) > 0.7 * area(&pieces, 0.0),
    ];
    let position = |square: usize| Position::new((square / size) as u32, (square % size) as u32);
    let [pieces, crosses] = [pieces, crosses].map(|it| it.into_iter().map(position).collect());
    (!doubts.contains(&true)).then_some(Marks { pieces, crosses })
}

/// The shape of a square's mark, and the share of the square that it covers.
fn mark(ground: &Ground, colour_at: impl Fn([f32; 2]) -> Colour) -> (Shape, f32) {
    let disc = |radius: f32| {
        let points = spread(radius, 36).flat_map(move |y| spread(radius, 36).map(move |x| [x, y]));
        points.filter(move |&point| length(point) <= radius)
    };
    let contrast = |point| match ground.hatching {
        Some(darkest) => darkest - brightness(colour_at(point)),
        None => distance(colour_at(point), ground.colour),
    };
    let points = Vec::from_iter(disc(REACH).map(|point| (point, contrast(point))));
    let strongest = quantile(points.iter().map(|point| point.1), 0.99);
    if strongest < FAINTEST {
        // A faint piece, or one as red as the stripes, shows only by filling the middle.
        let contrasts = disc(0.15).map(|point| distance(colour_at(point), ground.colour));
        let shape = match quantile(contrasts, 0.1) {
            FAINTEST.. => Shape::Piece,
            15.0.. => Shape::Unknown,
            _ => Shape::Blank,
        };
        return (shape, 0.0);
    }
    let threshold = (strongest / 2.0).min(60.0);
    let ink = Vec::from_iter(points.iter().filter(|it| it.1 > threshold).map(|it| it.0));
    let area = ink.len() as f32 / points.len() as f32 * std::f32::consts::PI * REACH * REACH;
    match shape(&ink, area) {
        Shape::Piece if strongest < 1.5 * FAINTEST && ground.hatching.is_none() => {
            (Shape::Unknown, area)
        }
        shape => (shape, area),
    }
}

fn length([x, y]: [f32; 2]) -> f32 {
    (x * x + y * y).sqrt()
}

fn shape(ink: &[[f32; 2]], area: f32) -> Shape {
    let centre = [0, 1].map(|axis| ink.iter().map(|it| it[axis]).sum::<f32>() / ink.len() as f32);
    let ink = Vec::from_iter(ink.iter().map(|it| [it[0] - centre[0], it[1] - centre[1]]));
    let radius = quantile(ink.iter().copied().map(length), 0.97);
    let [wide, tall] = [0, 1].map(|axis| quantile(ink.iter().map(|it| it[axis].abs()), 0.95));

    // The far parts of a cross lie on the four diagonals.
    let tips = Vec::from_iter(ink.iter().filter(|&&it| length(it) > 0.6 * radius));
    let on_diagonal = |[right, down]: [f32; 2]| {
        let is_on = |[x, y]: [f32; 2]| (x * right).min(y * down) > 0.36 * x.abs().max(y.abs());
        tips.iter().filter(|it| is_on(***it)).count() as f32 / tips.len().max(1) as f32
    };
    let arms = [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]].map(on_diagonal);
    let is_cross = arms.iter().all(|&arm| arm > 0.08)
        && arms.iter().sum::<f32>() > if radius < 0.18 { 0.8 } else { 0.9 };
    match length(centre) {
        0.28.. => Shape::Blank,
        0.15.. => Shape::Unknown,
        _ if is_cross || wide > 4.0 * tall => Shape::Cross,
        _ if radius < 0.135 => Shape::Dot,
        _ if radius > 0.155 && area > 0.04 && wide.max(tall) < 2.0 * wide.min(tall) => Shape::Piece,
        _ => Shape::Unknown,
    }
}
