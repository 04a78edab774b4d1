//! The exercises that can be set.

use rankfile::Piece;
use rankfile::internal::listed;
use serde::Deserialize;

/// It is read from its name. The texts are skipped so that serde does not try to borrow them.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Exercise {
    #[serde(skip)]
    pub(crate) name: &'static str,
    pub(crate) kind: Kind,
    /// The classic name of the function that it calls. It is empty for a program.
    #[serde(skip)]
    pub(crate) function: &'static str,
    /// Plain backtracking in Python finishes each of these within a second.
    pub(crate) sizes: &'static [u32],
    /// Past this size, a right answer would not fit the limit on output, or be slow to check.
    pub(crate) max_size: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind {
    IsSafe(Piece),
    QueensSolution,
    Program(Printed),
}

/// What a program is to print.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Printed {
    Queens,
    AllQueens,
    QueensCount,
    Tour,
}

const EXERCISES: [Exercise; 7] = [
    is_safe("is-safe-rook", "is_safe_rook", Piece::Rook),
    is_safe("is-safe-queen", "is_safe_queen", Piece::Queen),
    Exercise {
        name: "queens-solution",
        kind: Kind::QueensSolution,
        function: "get_queens_problem_solution",
        sizes: &[1, 2, 3, 4, 5, 6, 7, 8, 9],
        max_size: 100_000,
    },
    program("queens", Printed::Queens, &[3, 4, 5, 6, 8, 9], 100_000),
    program("queens-all", Printed::AllQueens, &[3, 4, 5, 6, 8], 12),
    program("queens-count", Printed::QueensCount, &[3, 4, 5, 6, 7, 8], 18),
    program("knight-tour", Printed::Tour, &[4, 5, 6], 1000),
];

const fn is_safe(name: &'static str, function: &'static str, piece: Piece) -> Exercise {
    Exercise { name, kind: Kind::IsSafe(piece), function, sizes: &[], max_size: 0 }
}

const fn program(name: &'static str, of: Printed, sizes: &'static [u32], most: u32) -> Exercise {
    Exercise { name, kind: Kind::Program(of), function: "", sizes, max_size: most }
}

impl Exercise {
    pub(crate) fn calls_a_function(&self) -> bool {
        !self.function.is_empty()
    }

    pub(crate) fn has_sizes(&self) -> bool {
        !self.sizes.is_empty()
    }
}

impl TryFrom<String> for Exercise {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let wanted = name.to_lowercase().replace('_', "-");
        EXERCISES.into_iter().find(|it| it.name == wanted).ok_or_else(|| {
            let names = listed(EXERCISES.iter().map(|it| it.name), EXERCISES.len(), 0, "or");
            format!("{name:?} is not an exercise: give {names}")
        })
    }
}
