//! Iterative deepening: depth-first search to a limit, again and again with the limit one higher.

use super::{Graph, Node, Space};
use crate::Step;
use crate::search::{End, Search};

pub(crate) const CODE: &str = "
restart    | for limit ← 0, 1, 2, …:
start      |   stack ← [the start]
           |   while the stack is not empty:
expand     |     node ← the top of the stack
solved     |     if node is a goal: return it
           |     if node is above the limit, for each child:
try        |       if it is illegal or no nearer than before: skip it
generate   |       else push it
impossible |   if a deeper search would find nothing new: return no solution";

struct Deepening<S: Space> {
    graph: Graph<S>,
    stack: Vec<Node>,
    /// None before the first round.
    limit: Option<u32>,
    /// Whether this round has come to a node at its limit, below which there may be more.
    is_cut_off: bool,
    /// The states that the round before this one reached.
    states: usize,
}

pub(crate) fn boxed(space: impl Space) -> Box<dyn Search> {
    let graph = Graph::new(space, |_, _| None);
    Box::new(Deepening { graph, stack: Vec::new(), limit: None, is_cut_off: true, states: 0 })
}

impl<S: Space> Search for Deepening<S> {
    fn advance(&mut self, steps: &mut Vec<Step>) -> Option<End> {
        let Self { graph, stack, limit, is_cut_off, states } = self;
        let Some(node) = stack.pop() else {
            let before = std::mem::replace(states, graph.states());
            if !std::mem::take(is_cut_off) || *states > 0 && *states == before {
                return graph.exhausted();
            }
            *limit = Some(limit.map_or(0, |limit| limit + 1));
            stack.push(graph.start(steps));
            return None;
        };
        let end = graph.expand(node, steps);
        if Some(node.cost) == *limit {
            *is_cut_off = true;
        } else if end.is_none() {
            stack.extend(graph.children(node, steps).into_iter().rev());
        }
        end
    }
}
