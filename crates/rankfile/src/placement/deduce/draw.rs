//! Draws the random solution round which a puzzle is made.

use super::maker::PuzzleMaker;
use super::sheet::Sheet;
use super::squares::SquareSet;
use super::units::{UnitKind, UnitMap};
use crate::placement::Rules;
use crate::search::Random;
use crate::{Limit, Position};

impl UnitMap {
    /// A solution that ignores colours, drawn by filling the tightest line at random and starting
    /// again at a dead end. The size must have one: 4 or more.
    pub(crate) fn random_solution(&self, random: &mut Random) -> Vec<Position> {
        let mut empty = Sheet::new(self, SquareSet::board(self.size()));
        empty.marks.open[UnitKind::Colour as usize] = 0;
        loop {
            let mut sheet = empty.clone();
            let mut choose =
                |sheet: &Sheet| random.pick(&sheet.options(sheet.tightest()?).to_vec());
            while let Some(square) = choose(&sheet) {
                sheet.place(square);
            }
            if sheet.is_solved() {
                return sheet.queens().to_vec();
            }
        }
    }
}

impl PuzzleMaker {
    /// A random solution of a board that has no regions yet, in which each star's `images` are
    /// stars too. It gives up if a short search finds none.
    pub(crate) fn draw_stars<Images: Iterator<Item = Position>>(
        &mut self,
        rules: &Rules,
        images: impl Fn(Position) -> Images,
    ) -> Result<Option<SquareSet>, Limit> {
        let (mut grid, board) = (UnitMap::new(rules), SquareSet::board(rules.rows));
        board.iter().for_each(|square| grid.paint(square, square.row as usize));
        // Stars that are far apart would make every region long and loose, so on a board with room
        // to spare they are drawn in clusters.
        let is_sparse = rules.rows > 5 * rules.per_line as u32;
        let (mut waiting, mut cluster) = (vec![Sheet::new(&grid, board)], Vec::new());
        for _ in 0..4 * rules.pieces() {
            self.spend()?;
            let Some(mut sheet) = waiting.pop() else { break };
            if sheet.exhaust(Sheet::any_blocks).is_some() {
                continue;
            }
            let Some(unit) = sheet.tightest() else { return Ok(Some(sheet.queens())) };
            let mut options = nearest(sheet.free(), &cluster);
            if !is_sparse || options.is_empty() || cluster.len() == rules.per_line as usize {
                (options, cluster) = (sheet.options(unit).to_vec(), Vec::new());
            }
            let square = options[self.random.below(options.len())];
            cluster.push(square);
            let mut without = sheet.clone();
            without.rule_out(images(square).collect());
            waiting.push(without);
            let fits = |star| sheet.free().contains(star).then(|| sheet.place(star)).is_some();
            if images(square).all(fits) {
                waiting.push(sheet);
            }
        }
        Ok(None)
    }
}

/// The free squares that are fewest steps from a cluster, unless they are far from it.
fn nearest(free: SquareSet, cluster: &[Position]) -> Vec<Position> {
    let within = |steps, at: &Position| {
        cluster.iter().any(|star| star.row.abs_diff(at.row) + star.col.abs_diff(at.col) <= steps)
    };
    let mut rings = (2..=4).map(|steps| Vec::from_iter(free.iter().filter(|at| within(steps, at))));
    rings.find(|ring| !ring.is_empty()).unwrap_or_default()
}
