//! The exact search for Star Battle: depth first, with the blocks at every node.
//!
//! The search of `exact` knows only the lines, and past two stars it is lost without the blocks.
//! This one branches where the free squares are fewest for the stars that they must hold, and
//! where it has met the most dead ends (dom/wdeg: Boussemart, Hemery, Lecoutre and Sais, 2004).

use super::bands;
use super::inference::Inference;
use super::sheet::{Marks, Sheet};
use super::squares::{MAX_SIZE, SIDE, SquareSet};
use super::units::{UnitKind, UnitMap};
use crate::placement::Rules;
use crate::search::{Meter, count_tree};
use crate::{Budget, Count, Limit, Placement, Position, Result, Stats};

/// What a dead end adds to the weight of its units, each of which starts at 1.
const BLAME: f32 = 0.1;
/// What each free square that a star would touch adds to the worth of trying it.
const CROWDING: f32 = 0.3;
/// The choices before the first restart. Each later one waits half as long again.
const FIRST_RUN: u64 = 300;
/// A tree of no more nodes than this is not worth starting threads for.
const SMALL_TREE: u64 = 5_000;

/// A search of one board, which can stop and go on.
#[derive(Clone)]
pub(crate) struct StarSearch {
    rules: Rules,
    grid: UnitMap,
    /// The boards that are still to be searched, the next one last.
    waiting: Vec<Marks>,
    weights: [[f32; SIDE]; 3],
    pub(crate) stats: Stats,
}

impl StarSearch {
    /// The search for the solutions that agree with a sheet. Bands are counted only here, since
    /// further down they cost more than they save.
    pub(crate) fn new(rules: &Rules, mut sheet: Sheet) -> Self {
        let any = |sheet: &mut Sheet| {
            sheet.any_blocks().or_else(|| bands::count(sheet, 1..=MAX_SIZE, true))
        };
        let is_alive = sheet.exhaust(any).is_none();
        let (grid, waiting) = (sheet.grid.clone(), Vec::from_iter(is_alive.then_some(sheet.marks)));
        let (weights, stats) = ([[1.0; SIDE]; 3], Stats::default());
        Self { rules: rules.clone(), grid, waiting, weights, stats }
    }

    /// The next solution, if there is one. Until it has the first, it starts again now and then,
    /// so that the weights can mend an early mistake. No solution is lost or repeated by that.
    pub(crate) fn advance(&mut self, meter: &mut Meter) -> Result<Option<Placement>, Limit> {
        let root = self.waiting.first().filter(|_| self.stats.placements == 0).cloned();
        let mut restart = FIRST_RUN;
        while !self.waiting.is_empty() {
            meter.spend(1)?;
            if let Some(stars) = self.step() {
                return Ok(Some(Placement::new(&self.rules, stars.to_vec())));
            } else if let Some(root) = root.as_ref().filter(|_| self.stats.placements == restart)
                && !self.waiting.is_empty()
            {
                (self.waiting, restart) = (vec![root.clone()], restart * 3 / 2);
                self.stats.restarts += 1;
            }
        }
        Ok(None)
    }

    /// The number of solutions. The budget is a started one.
    pub(crate) fn count(mut self, budget: &Budget) -> Result<Count> {
        budget.thread_count()?;
        let (root, mut found) = (self.waiting.first().cloned(), 0);
        let nodes = if budget.step_limit().is_some() { u64::MAX } else { SMALL_TREE };
        let ended = self.tally(nodes, &mut budget.meter(), &mut found);
        let Some(root) = root.filter(|_| ended.is_ok() && !self.waiting.is_empty()) else {
            return Ok(Count::of(found, ended.err()));
        };
        let below = |marks: &Marks| Self { waiting: vec![marks.clone()], ..self.clone() };
        let split = |marks: &Marks| {
            let mut search = below(marks);
            search.step().is_none().then_some(search.waiting)
        };
        count_tree(root, budget, split, |marks, meter, found| {
            below(marks).tally(u64::MAX, meter, found)
        })
    }

    /// Adds to `found` the solutions among so many nodes.
    fn tally(&mut self, nodes: u64, meter: &mut Meter, found: &mut u128) -> Result<(), Limit> {
        let mut nodes = 0..nodes;
        while !self.waiting.is_empty() && nodes.next().is_some() {
            meter.spend(1)?;
            *found += u128::from(self.step().is_some());
        }
        Ok(())
    }

    /// Takes the next board. It gives its stars if the blocks solve it, and unless they refute it,
    /// leaves two in its place: one with a star on some square, and one without.
    fn step(&mut self) -> Option<SquareSet> {
        let mut sheet = Sheet { grid: &self.grid, marks: self.waiting.pop()? };
        if let Some(dead_end) = sheet.exhaust(Sheet::any_blocks) {
            self.stats.backtracks += 1;
            if let Inference::Cramped { area, .. } = dead_end {
                area.iter().for_each(|unit| self.weights[unit.kind as usize][unit.number] += BLAME);
            }
            return None;
        }
        let Some(square) = self.choose(&sheet) else { return Some(sheet.queens()) };
        self.stats.placements += 1;
        let mut without = sheet.clone();
        without.rule_out(SquareSet::of(square));
        sheet.place(square);
        self.waiting.extend([without.marks, sheet.marks]);
        None
    }

    fn choose(&self, sheet: &Sheet) -> Option<Position> {
        let mut urgency = self.weights;
        for unit in sheet.open_units() {
            let share = sheet.need(unit) as f32 / f32::from(sheet.left(unit));
            urgency[unit.kind as usize][unit.number] *= share * share;
        }
        sheet.free().iter().max_by_key(|&square| {
            let of = |kind: UnitKind| urgency[kind as usize][self.grid.unit(kind, square).number];
            let touched = (self.grid.reach(square) & sheet.free()).len() as f32;
            // Positive numbers are in the order of their bits.
            (UnitKind::ALL.into_iter().map(of).sum::<f32>() * (1.0 + CROWDING * touched)).to_bits()
        })
    }
}
