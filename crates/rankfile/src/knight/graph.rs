//! The squares as vertices and the moves as edges.

use super::Board;
use super::route::Route;
use crate::Position;
use std::ops::Range;

pub(super) type Vertex = u32;

/// No vertex.
pub(super) const NONE: Vertex = Vertex::MAX;

/// The squares come first, row by row, then any vertices that [`with_ends`](Self::with_ends) adds.
/// Each edge is two arcs, and each vertex lists its neighbours in rising order.
pub(super) struct Graph {
    squares: Vec<Position>,
    /// Where each vertex's arcs begin in `heads`, and where the last one's end.
    firsts: Vec<u32>,
    heads: Vec<Vertex>,
}

impl Graph {
    pub(super) fn of(board: &Board) -> Self {
        let squares: Vec<_> = board.positions().collect();
        let mut vertices = vec![NONE; board.area()];
        squares.iter().zip(0..).for_each(|(&square, v)| vertices[board.index(square)] = v);
        let mut directions: Vec<_> = board.directions().collect();
        directions.sort_by_key(|&direction| board.offset(direction));
        let mut graph = Self { squares: Vec::new(), firsts: vec![0], heads: Vec::new() };
        for &square in &squares {
            let moves = directions.iter().filter_map(|&way| board.neighbour(square, way));
            graph.push(moves.map(|to| vertices[board.index(to)]));
        }
        Self { squares, ..graph }
    }

    /// Turns the route's paths into cycles. One new vertex is joined to every square where the
    /// path may start, another to every square where it may end, and a chain that no cycle can
    /// avoid joins the two. The chain's length keeps the graph bipartite. `colours` are 0 and 1.
    pub(super) fn with_ends(self, route: &Route, colours: &[u8]) -> Self {
        let count = self.len() as Vertex;
        let is_odd = count % 2 == 1;
        let ones = colours.iter().filter(|&&colour| colour == 1).count();
        let (start, end) = (route.start.map(|p| self.vertex(p)), route.end.map(|p| self.vertex(p)));
        let first_colour = match (start, end) {
            (Some(start), _) => colours[start as usize],
            (_, Some(end)) => colours[end as usize] ^ u8::from(!is_odd),
            _ => u8::from(2 * ones > colours.len()),
        };
        let last_colour = first_colour ^ u8::from(!is_odd);
        let may_be = |given: Option<Vertex>, colour, v: Vertex| {
            given.map_or(colours[v as usize] == colour, |given| given == v)
        };
        let may_start = |&v: &Vertex| may_be(start, first_colour, v);
        let may_end = |&v: &Vertex| may_be(end, last_colour, v);
        let (before, after) = (count, count + if is_odd { 2 } else { 3 });

        let mut graph = Self { squares: Vec::new(), firsts: vec![0], heads: Vec::new() };
        for v in 0..count {
            let hubs = may_start(&v).then_some(before).into_iter();
            let hubs = hubs.chain(may_end(&v).then_some(after));
            graph.push(self.neighbours(v).iter().copied().chain(hubs));
        }
        graph.push((0..count).filter(may_start).chain([before + 1]));
        (before + 1..after).for_each(|link| graph.push([link - 1, link + 1]));
        graph.push((0..count).filter(may_end).chain([after - 1]));
        Self { squares: self.squares, ..graph }
    }

    fn push(&mut self, neighbours: impl IntoIterator<Item = Vertex>) {
        self.heads.extend(neighbours);
        self.firsts.push(self.heads.len() as u32);
    }

    /// The number of vertices.
    pub(super) fn len(&self) -> usize {
        self.firsts.len() - 1
    }

    pub(super) fn vertices(&self) -> Range<Vertex> {
        0..self.len() as Vertex
    }

    /// The squares, each at the index of its vertex.
    pub(super) fn squares(&self) -> &[Position] {
        &self.squares
    }

    /// The square of a vertex, unless it is an added one.
    pub(super) fn square(&self, v: Vertex) -> Option<Position> {
        self.squares.get(v as usize).copied()
    }

    pub(super) fn vertex(&self, square: Position) -> Vertex {
        self.squares.partition_point(|&earlier| earlier < square) as Vertex
    }

    #[inline]
    pub(super) fn neighbours(&self, v: Vertex) -> &[Vertex] {
        &self.heads[self.arcs(v)]
    }

    pub(super) fn arc_count(&self) -> usize {
        self.heads.len()
    }

    /// The arcs that leave a vertex.
    #[inline]
    pub(super) fn arcs(&self, v: Vertex) -> Range<usize> {
        self.firsts[v as usize] as usize..self.firsts[v as usize + 1] as usize
    }

    /// The vertex that an arc leads to.
    #[inline]
    pub(super) fn head(&self, arc: usize) -> Vertex {
        self.heads[arc]
    }

    /// The arc from one vertex to another, if they are neighbours.
    #[inline]
    pub(super) fn arc(&self, from: Vertex, to: Vertex) -> Option<usize> {
        let at = self.neighbours(from).binary_search(&to).ok()?;
        Some(self.arcs(from).start + at)
    }

    /// The vertices that can be reached from the first, nearest first, and for every vertex
    /// whether it is an even (0) or an odd (1) number of moves away, or out of reach (2).
    pub(super) fn spread(&self) -> (Vec<Vertex>, Vec<u8>) {
        let (mut reached, mut parities) = (vec![0], vec![2; self.len()]);
        parities[0] = 0;
        let mut done = 0;
        while let Some(&v) = reached.get(done) {
            for &next in self.neighbours(v) {
                if parities[next as usize] == 2 {
                    parities[next as usize] = parities[v as usize] ^ 1;
                    reached.push(next);
                }
            }
            done += 1;
        }
        (reached, parities)
    }

    /// The squares along a Hamiltonian cycle, given as each vertex's two neighbours on it. A graph
    /// with ends gives them from the start to the end.
    pub(super) fn walk(&self, cycle: &[[Vertex; 2]]) -> Vec<Position> {
        let before = self.squares.len() as Vertex;
        let first =
            if self.len() > self.squares.len() { (before + 1, before) } else { (cycle[0][0], 0) };
        let onward = |&(from, v): &(Vertex, Vertex)| {
            Some((v, cycle[v as usize][0] ^ cycle[v as usize][1] ^ from))
        };
        let around = std::iter::successors(Some(first), onward).take(self.len());
        around.filter_map(|(_, v)| self.square(v)).collect()
    }
}
