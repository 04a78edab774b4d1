//! The tree of a backtracking search.

use crate::{Budget, Limit, Position, Steps};
use serde::Serialize;
use std::ops::ControlFlow::{Break, Continue};

/// A placement of the search.
#[derive(Clone, Serialize)]
pub(crate) struct TreeNode {
    /// The index of the placement before it, unless it is the first on the board.
    pub(crate) parent: Option<usize>,
    pub(crate) position: Position,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) score: Option<f64>,
    /// Whether it completes a solution.
    pub(crate) solution: bool,
}

#[derive(Clone, Default)]
pub(crate) struct Tree {
    /// How many boards have 0, 1, 2, … pieces of the search's own.
    pub(crate) by_depth: Vec<u64>,
    /// In the order of the search, up to one more than can be labelled.
    pub(crate) nodes: Vec<TreeNode>,
}

impl Tree {
    /// The whole tree of 8 queens has 2,056 below its root.
    pub(crate) const MAX_LABELLED: usize = 2500;

    /// Goes on past each solution, unless it is `to_first`. A `labelled` tree stops once it is too large.
    pub(crate) fn of<T>(
        steps: Steps<T>,
        to_first: bool,
        labelled: bool,
        budget: &Budget,
    ) -> Result<Self, Limit> {
        let (mut tree, mut line) = (Self { by_depth: vec![1], nodes: Vec::new() }, Vec::new());
        steps.explore(budget, |step, depth| {
            let Self { by_depth, nodes } = &mut tree;
            match step {
                Some((position, score)) => {
                    by_depth.resize(by_depth.len().max(depth + 1), 0);
                    by_depth[depth] += 1;
                    if nodes.len() <= Self::MAX_LABELLED {
                        line.truncate(depth - 1);
                        nodes.push(TreeNode {
                            parent: line.last().copied(),
                            position,
                            score,
                            solution: false,
                        });
                        line.push(nodes.len() - 1);
                    }
                }
                None => nodes.last_mut().into_iter().for_each(|node| node.solution = true),
            }
            let is_over =
                step.is_none() && to_first || labelled && nodes.len() > Self::MAX_LABELLED;
            if is_over { Break(()) } else { Continue(()) }
        })?;
        Ok(tree)
    }
}
