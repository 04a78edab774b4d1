//! Boards as text: with their sentences for people, or bare for programs.

use super::Writer;
use crate::Result;
use crate::notation::Format;
use crate::notation::write::{self, MAX_GRID};
use crate::request::report::{Body, Written};
use crate::request::{Action, Report};
use std::io::Write;

impl<W: Write> Writer<W> {
    /// Gives whether the report's sentence was written.
    pub(super) fn for_people(&mut self, report: &Report) -> Result<bool> {
        let (finding, sentence) = (report.body.get(), report.to_string());
        let board = finding.written();
        let painted = self
            .painter
            .as_ref()
            .filter(|_| board.is_some())
            .and_then(|paint| Some(paint(&finding.diagram()?)));
        if let (Some(Written::Pieces(pieces)), None, None) = (&board, self.format, &painted)
            && pieces.size > MAX_GRID
        {
            return self.data(report, Format::Columns);
        }
        if board.is_none() && sentence.is_empty() {
            return Ok(true);
        }
        if self.is_open
            || self.written > 0 && (board.is_some() || matches!(report.body, Body::Summary(_)))
        {
            writeln!(self.out)?;
        }
        (self.is_open, self.written) = (
            board.is_some(),
            self.written + u64::from(board.is_some() || self.action != Action::List),
        );
        let is_caption = matches!(report.body, Body::Placement(_) | Body::Replay(_));
        if let Body::Placement(placed) = &report.body {
            (1..)
                .zip(placed.deductions())
                .try_for_each(|(number, it)| writeln!(self.out, "{number}. {it}"))?;
        }
        if !is_caption {
            writeln!(self.out, "{sentence}")?;
        }
        match (painted, board) {
            (Some(text), _) | (_, Some(Written::Text(text))) => {
                self.out.write_all(text.as_bytes())?
            }
            (_, Some(Written::Pieces(pieces))) => {
                write::pieces(&mut self.out, Format::Board, pieces, "")?
            }
            (_, Some(Written::Tour(tour))) => write::tour(&mut self.out, Format::Board, tour)?,
            (_, None) => {}
        }
        if is_caption && !sentence.is_empty() {
            writeln!(self.out, "{sentence}")?;
        }
        Ok(true)
    }

    /// Writes the board alone, or a tour under its title. Gives whether the sentence was written.
    pub(super) fn data(&mut self, report: &Report, format: Format) -> Result<bool> {
        let Some(board) = report.body.get().written() else { return Ok(false) };
        self.written += 1;
        let is_tour = matches!(board, Written::Tour(_));
        let (header, key) = match (is_tour, self.action) {
            (true, _) => ("run,move,row,col,title", format!("{},", self.written)),
            _ if self.is_batch => {
                let file = write::quoted_cell(report.file.as_deref().unwrap_or_default());
                ("file,solution,row,col", format!("{file},{},", self.written))
            }
            (_, Action::List) => ("solution,row,col", format!("{},", self.written)),
            _ => ("row,col", String::new()),
        };
        let is_csv = format == Format::Csv;
        let stands_alone =
            if is_csv { key.is_empty() } else { is_tour || format == Format::Matrix };
        if self.written > 1 && stands_alone {
            writeln!(self.out)?;
        }
        if is_csv && (self.written == 1 || stands_alone) {
            writeln!(self.out, "{header}")?;
        }
        // A matrix stands alone, unless it could then be read as another tour.
        let has_title = match (&board, format) {
            (Written::Tour(tour), Format::Matrix) => {
                !tour.is_complete() || tour.board().leaps() != (1, 2)
            }
            _ => is_tour && !is_csv,
        };
        if has_title {
            writeln!(self.out, "{report}")?;
        }
        match board {
            Written::Pieces(pieces) => write::pieces(&mut self.out, format, pieces, &key)?,
            Written::Tour(tour) if is_csv => {
                write::tour_csv(&mut self.out, tour, self.written, &report.body.get().to_string())?
            }
            Written::Tour(tour) => write::tour(&mut self.out, format, tour)?,
            Written::Text(text) => self.out.write_all(text.as_bytes())?,
        }
        Ok(has_title)
    }
}
