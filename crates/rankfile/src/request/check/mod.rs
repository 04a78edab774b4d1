//! Reads a text, and judges each board in it.

mod summary;
#[cfg(test)]
mod tests;

pub(crate) use summary::Summary;
pub(crate) use summary::{Coverage, Origin, SummaryReport};

use super::Game;
use crate::notation::Hints;
use crate::notation::read::{self, Content, Found, Goal, Reading};
use crate::{Check, Piece, Position, Result, Verdict, knight, placement};
use serde::{Deserialize, Serialize};
use std::ops::ControlFlow;

/// One board of a text: how it was read, and the judgement on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CheckReport {
    /// The verdict and the faults. In JSON its keys stand among the others.
    #[serde(flatten)]
    pub(crate) check: Check,
    /// How the text was read, in words.
    pub(crate) read_as: String,
    /// The line of the text where the board begins, from 1.
    pub(crate) line: usize,
    /// The side of a board of queens or rooks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) size: Option<u32>,
    /// The rows of a knight's board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rows: Option<u32>,
    /// The columns of a knight's board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) cols: Option<u32>,
    /// The squares where no queen or rook may stand.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) blocked: Vec<Position>,
    /// The holes in a knight's board.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) holes: Vec<Position>,
    /// The leap, if it is not the knight's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) leap: Option<(u32, u32)>,
    /// The pieces in order of row, or the squares of a walk in order of visit.
    pub(crate) positions: Vec<Position>,
    /// For an invalid grid of move numbers, which `positions` may not describe: the grid row by
    /// row, where 1 is the start and 0 was never visited.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) numbers: Option<Vec<u32>>,
}

impl CheckReport {
    /// The rows and columns of the board, whatever the puzzle.
    pub(crate) fn shape(&self) -> (u32, u32) {
        (self.rows.or(self.size).unwrap_or(0), self.cols.or(self.size).unwrap_or(0))
    }
}

/// Gives `visit` a report or an error for each board of a text, in order, until it breaks.
/// Only a text that holds no board at all is an error of the whole call.
pub(crate) fn check_text(
    bytes: &[u8],
    game: Game,
    hints: &Hints,
    mut visit: impl FnMut(Result<CheckReport>) -> ControlFlow<()>,
) -> Result<()> {
    let goal = if game == Game::Knight { Goal::Tour } else { Goal::Pieces(game.piece()) };
    read::boards(&read::decode(bytes)?, goal, false, hints, &mut |found| {
        visit(found.and_then(|found| settle(found, goal)))
    })
}

/// Judges a board, provided that its rival reading, if it has one, gives the same verdict.
fn settle(found: Found, goal: Goal) -> Result<CheckReport> {
    let Some(rival) = &found.rival else { return judge(found.reading, goal, found.line) };
    let mut report = judge(found.reading.clone(), goal, found.line)?;
    let Ok(other) = judge(rival.clone(), goal, found.line) else { return Ok(report) };
    if other.check.verdict != report.check.verdict {
        let [one, other] =
            [report, other].map(|report| format!(", which is {}", report.check.verdict));
        return Err(found.ambiguous([&one, &other]));
    }
    if other.positions != report.positions {
        report.read_as += &format!("; --notation {} gives the same verdict", rival.notation);
    }
    Ok(report)
}

fn judge(reading: Reading, goal: Goal, line: usize) -> Result<CheckReport> {
    let located = |error: crate::Error| error.on_line(line);
    let mut report = CheckReport {
        check: Check::new(false),
        read_as: reading.how.clone(),
        line,
        size: None,
        rows: None,
        cols: None,
        blocked: Vec::new(),
        holes: Vec::new(),
        leap: None,
        positions: Vec::new(),
        numbers: None,
    };
    match goal {
        Goal::Pieces(piece) => judge_pieces(reading, piece, &mut report).map_err(located)?,
        Goal::Tour => judge_tour(reading, &mut report).map_err(located)?,
    }
    Ok(report)
}

fn judge_pieces(reading: Reading, piece: Piece, report: &mut CheckReport) -> Result<()> {
    if let Content::Squares(pieces) = reading.content {
        report.positions = pieces;
    }
    report.positions.sort_unstable();
    report.check =
        placement::check::check(piece, reading.rows, &report.positions, &reading.blocked)?;
    report.size = Some(reading.rows);
    report.blocked = reading.blocked;
    Ok(())
}

fn judge_tour(reading: Reading, report: &mut CheckReport) -> Result<()> {
    let board = reading.knight_board()?;
    match reading.content {
        Content::Squares(mut walk) => {
            report.check = knight::check(&board, &walk)?;
            if report.check.verdict == Verdict::Valid {
                // A closed tour may have named its start twice.
                walk.truncate(board.squares() as usize);
            }
            report.positions = walk;
        }
        Content::Numbers(numbers) => {
            (report.check, report.positions) = knight::check_numbers(&board, &numbers)?;
            report.numbers = (report.check.verdict == Verdict::Invalid).then_some(numbers);
        }
    }
    (report.rows, report.cols) = (Some(board.rows()), Some(board.cols()));
    report.holes = board.holes().collect();
    report.leap = Some(board.leaps()).filter(|&leap| leap != (1, 2));
    Ok(())
}
