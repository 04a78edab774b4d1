//! The order in which the vertices are settled, and what settling each one does to a state.

use super::state::{Degrees, SLOTS, Slot, State, slot};
use crate::knight::graph::{Graph, Vertex};

/// A square has eight moves, and may be joined to the vertices of both ends.
const MOST_EDGES: usize = 10;

/// A neighbour that is settled later.
#[derive(Clone, Copy, Debug)]
pub(super) struct Neighbour {
    pub(super) slot: Slot,
    /// Its edges to vertices that were settled before this one, and to those that come after.
    pub(super) earlier: u32,
    later: u32,
}

/// Settles one vertex: chooses which of its edges to later vertices are in the cycle.
#[derive(Clone, Debug)]
pub(super) struct Visit {
    pub(super) slot: Slot,
    /// Its edges to vertices that were settled before it.
    pub(super) earlier: u32,
    pub(super) neighbours: Vec<Neighbour>,
    /// 3 in each slot whose degree this visit can change.
    pub(super) changes: Degrees,
    /// The degrees of a finished cycle after this visit, once every vertex has been met.
    finished: Option<Degrees>,
}

impl Visit {
    /// Calls `emit` with each state that can follow this one.
    #[inline]
    pub(super) fn successors(&self, state: State, mut emit: impl FnMut(State)) {
        // The neighbours that can take an edge, and among them those that cannot do without it.
        let (mut open, mut count, mut needy) = ([0; MOST_EDGES], 0, 0u32);
        for neighbour in &self.neighbours {
            let degree = state.degree(neighbour.slot);
            open[count] = neighbour.slot;
            needy |= u32::from(degree + neighbour.later < 2) << count;
            count += usize::from(degree < 2);
        }
        let mut join = |a, b, chosen: u32| {
            if needy & !chosen == 0 {
                let (next, is_loop) = state.join(a, b);
                let next = next.without(self.slot);
                if !is_loop || self.finished == Some(next.degrees()) {
                    emit(next);
                }
            }
        };
        match state.degree(self.slot) {
            0 => (0..count)
                .for_each(|i| (0..i).for_each(|j| join(open[i], open[j], 1 << i | 1 << j))),
            1 => (0..count).for_each(|i| join(self.slot, open[i], 1 << i)),
            _ if needy == 0 => emit(state.without(self.slot)),
            _ => {}
        }
    }
}

/// The visits in the order with the narrowest frontier, or `None` if all are too wide.
pub(super) fn plan(graph: &Graph) -> Option<Vec<Visit>> {
    let squares = graph.squares();
    let by_rows: Vec<_> = (0..squares.len() as Vertex).collect();
    let mut by_columns = by_rows.clone();
    by_columns.sort_by_key(|&v| squares[v as usize].col);
    // Nearest first suits a winding board. It makes no sense once the ends join distant squares.
    let nearest_first = (graph.len() == squares.len()).then(|| graph.spread().0);
    let plans = [by_rows, by_columns].into_iter().chain(nearest_first).filter_map(|order| {
        // The chain between the two ends comes first, and the vertices of the ends last.
        let added: Vec<_> = (squares.len() as Vertex..graph.len() as Vertex).collect();
        match &added[..] {
            [before, chain @ .., after] => {
                visits(graph, &[chain, &order, &[*before, *after]].concat())
            }
            _ => visits(graph, &order),
        }
    });
    plans.min_by_key(|&(_, cost)| cost).map(|(visits, _)| visits)
}

/// The visits in this order, and a guess at their cost: threefold for each vertex of a frontier.
fn visits(graph: &Graph, order: &[Vertex]) -> Option<(Vec<Visit>, u64)> {
    let mut slots = vec![None; graph.len()];
    let mut is_settled = vec![false; graph.len()];
    let mut edges_met = vec![0; graph.len()];
    let mut free: Vec<_> = (0..SLOTS).rev().map(slot).collect();
    let (mut all_full, mut unmet) = (Degrees::default(), graph.len());
    let (mut visits, mut cost) = (Vec::new(), 0u64);
    for &v in order {
        is_settled[v as usize] = true;
        let mut changes = Degrees::default();
        let mut meet = |v: Vertex| {
            if slots[v as usize].is_none() {
                let slot = free.pop()?;
                slots[v as usize] = Some(slot);
                (all_full, unmet) = (all_full.plus(slot, 2), unmet - 1);
            }
            slots[v as usize].inspect(|&slot| changes = changes.plus(slot, 3))
        };
        let slot = meet(v)?;
        let mut neighbours = Vec::new();
        for &next in graph.neighbours(v).iter().filter(|&&next| !is_settled[next as usize]) {
            let earlier = edges_met[next as usize];
            edges_met[next as usize] += 1;
            let later = graph.arcs(next).len() as u32 - earlier - 1;
            neighbours.push(Neighbour { slot: meet(next)?, earlier, later });
        }
        free.push(slot);
        all_full = all_full.minus(slot, 2);
        cost = cost.saturating_add(3u64.pow(SLOTS - free.len() as u32));
        let finished = (unmet == 0).then_some(all_full);
        visits.push(Visit { slot, earlier: edges_met[v as usize], neighbours, changes, finished });
    }
    Some((visits, cost))
}
