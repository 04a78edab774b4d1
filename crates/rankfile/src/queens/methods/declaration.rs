//! What a method's file declares.

use super::Tuning;
use crate::placement::Setup;
use crate::queens::Board;
use crate::search::Search;
use crate::search::graph::Order;
use crate::{Position, Stats, Step};

#[derive(Clone, Copy)]
pub(crate) struct Declaration {
    pub(crate) name: &'static str,
    /// Whether it moves queens about on a full board, which it fills by chance.
    pub(crate) is_local: bool,
    /// Above this size one step would take too long, or too much memory.
    pub(crate) max_size: u32,
    /// The fields of [`Tuning`] that it reads.
    pub(crate) parameters: &'static [&'static str],
    /// What it calls the score that it ranks a row's squares by. Empty if it ranks none.
    pub(crate) score: &'static str,
    /// Whether it looks ahead to the squares that are left in the other rows.
    pub(crate) infers: bool,
    pub(crate) frontier: Option<Frontier>,
    /// About the most memory that it takes, not counting its frontier.
    pub(crate) bytes: fn(&Setup, Tuning) -> u64,
    /// Starts on a board whose given queens do not attack each other, with a seed.
    pub(crate) start: fn(&Setup, u64, Tuning) -> Box<dyn Search>,
    /// One sentence on why a step was taken.
    pub(crate) why: fn(Step, &Situation) -> String,
    /// Its pseudocode, in the form that `code_lines` reads.
    pub(crate) code: &'static str,
}

#[derive(Clone, Copy)]
pub(crate) struct Frontier {
    pub(crate) order: Order,
    pub(crate) bytes_a_node: fn(&Setup) -> u64,
}

/// Where a search stands after a step.
pub(crate) struct Situation<'a> {
    pub(crate) setup: &'a Setup,
    /// The queens that the search has placed.
    pub(crate) queens: &'a [Position],
    pub(crate) score: &'a str,
    pub(crate) stats: &'a Stats,
}

impl Situation<'_> {
    /// The board in a few words that tell it from any other of its search.
    pub(super) fn name(&self) -> String {
        let columns = Vec::from_iter(self.queens.iter().map(|queen| queen.col.to_string()));
        match &columns[..] {
            [only] => format!("the board with a queen in column {only}"),
            [.., last] if columns.len() > 32 => {
                format!("the board of {} queens that ends in column {last}", columns.len())
            }
            _ => format!("the board with queens in columns {}", columns.join(" ")),
        }
    }

    pub(super) fn board(&self) -> Board {
        let mut board = Board::around(self.setup);
        self.queens.iter().for_each(|&queen| board.set(queen, true));
        board
    }
}
