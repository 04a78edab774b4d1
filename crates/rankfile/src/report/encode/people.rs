//! The format for people: boards with their sentences, and tables.

use crate::notation::Format;
use crate::notation::write::{self, MAX_GRID};
use crate::picture::Diagram;
use crate::report::body::{Body, Report};
use crate::report::comparison::{ComparisonRow, table};
use crate::report::kind::Written;
use crate::{Result, Spelling};
use std::io::Write;

type Painter = Box<dyn Fn(&Diagram) -> String + Send>;

#[derive(Default)]
pub(crate) struct PeopleEncoder {
    pub(super) painter: Option<Painter>,
    /// Whether a grid was asked for by name. If not, a large placement is written as columns.
    needs_grid: bool,
    has_written: bool,
    /// Whether a board came last, which needs a blank line before more.
    is_after_board: bool,
    rows: Vec<ComparisonRow>,
}

impl PeopleEncoder {
    pub(crate) fn new(needs_grid: bool) -> Self {
        Self { needs_grid, ..Self::default() }
    }

    pub(super) fn write(&mut self, out: &mut impl Write, report: &Report) -> Result<bool> {
        match &report.body {
            Body::Error(_) => return Ok(false),
            Body::Comparison(row) => {
                self.rows.push((**row).clone());
                return Ok(true);
            }
            _ => {}
        }
        let (board, sentence) = (report.body.get().written(), report.to_string());
        let painter = self.painter.as_ref().filter(|_| board.is_some() && is_painted(&report.body));
        let painted = painter.and_then(|paint| Some(paint(&report.diagram()?)));
        if let (Some(Written::Pieces(pieces)), None, false) = (&board, &painted, self.needs_grid)
            && pieces.rows.max(pieces.cols) > MAX_GRID
        {
            self.has_written = true;
            return write::pieces(out, Format::Columns, *pieces, "").map(|()| false);
        }
        if board.is_none() && sentence.is_empty() {
            return Ok(true);
        }
        let stands_apart = board.is_some() || matches!(report.body, Body::Summary(_));
        if self.is_after_board || self.has_written && stands_apart {
            writeln!(out)?;
        }
        (self.is_after_board, self.has_written) = (board.is_some(), true);
        if let Body::Placement(placement) = &report.body {
            let deductions = placement.effort.iter().flat_map(|it| it.deductions.iter().flatten());
            (1..).zip(deductions).try_for_each(|(number, it)| writeln!(out, "{number}. {it}"))?;
        }
        let is_caption =
            matches!(report.body, Body::Placement(_) | Body::Replay(_) | Body::Path(_));
        if !is_caption {
            writeln!(out, "{sentence}")?;
        }
        match (painted, board) {
            (Some(text), _) | (_, Some(Written::Text(text) | Written::Path(_, _, Some(text)))) => {
                out.write_all(text.as_bytes())?
            }
            (_, Some(Written::Pieces(pieces))) => write::pieces(out, Format::Board, pieces, "")?,
            (_, Some(Written::Tour(tour))) => write::tour(out, Format::Board, tour)?,
            (_, Some(Written::Path(rows, path, _))) => {
                write::squares(out, Format::Pairs, rows, path.iter().copied())?
            }
            (_, None) => {}
        }
        if is_caption && !sentence.is_empty() {
            writeln!(out, "{sentence}")?;
        }
        Ok(true)
    }

    pub(super) fn finish(
        &self,
        out: &mut impl Write,
        closing: &str,
        spelling: &Spelling,
    ) -> Result<()> {
        if !self.rows.is_empty() {
            write!(out, "{}", table(&self.rows, spelling))?;
        } else if !closing.is_empty() {
            writeln!(out, "\n{closing}")?;
        }
        Ok(())
    }
}

/// A painter shows pieces, faults and tours. The crosses of a hint and the numbers of a path, which
/// start from 0, are only in the grid that the report writes itself.
fn is_painted(body: &Body) -> bool {
    match body {
        Body::Hint(_) | Body::Path(_) => false,
        Body::Replay(replay) => !replay.is_path,
        _ => true,
    }
}
