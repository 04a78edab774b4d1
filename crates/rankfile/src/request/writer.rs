//! Writes a request's reports in one format, as they come.

use super::compare::{Row, chart, table};
use super::posed::AnyStated;
use super::report::{Body, Written};
use super::words::counted;
use super::{Action, Game, Report, Request};
use crate::notation::Format;
use crate::notation::write::{self, MAX_GRID};
use crate::picture::{self, Diagram, Figure, MAX_ANIMATION_STEPS, MAX_SHEET_PICTURES, Picture};
use crate::{Error, Result, Step};
use serde_json::Value;
use std::io::Write;

type Painter = Box<dyn Fn(&Diagram) -> String + Send>;

/// Writes reports as the command does. What does not belong in the format, such as the cost of a
/// search beside a CSV file, comes back as a note for the user. A picture of a request that asked
/// for [`steps`](Request::steps) is an animation of its last run.
pub struct Writer<W> {
    out: W,
    /// `None` is the format for people, except that a large placement is written as columns.
    format: Option<Format>,
    action: Action,
    painter: Option<Painter>,
    echo: bool,
    /// The boards and records written so far.
    written: u64,
    /// Whether the text for people needs a blank line before more.
    is_open: bool,
    closing_lines: Vec<String>,
    rows: Vec<Row>,
    diagrams: Vec<Diagram>,
    film: Option<(AnyStated, Vec<Step>)>,
}

impl<W: Write> Writer<W> {
    /// Refuses a format that the request's results do not have, before any work is done.
    pub fn new(out: W, format: Option<Format>, request: &Request) -> Result<Self> {
        format.map_or(Ok(()), |format| check_format(format, request))?;
        Ok(Self {
            out,
            format,
            action: request.action,
            painter: None,
            echo: false,
            written: 0,
            is_open: false,
            closing_lines: Vec::new(),
            rows: Vec::new(),
            diagrams: Vec::new(),
            film: None,
        })
    }

    /// Draws the boards of the format for people with this function, as a terminal would.
    #[must_use]
    pub fn painter(self, painter: impl Fn(&Diagram) -> String + Send + 'static) -> Self {
        Self { painter: Some(Box::new(painter)), ..self }
    }

    /// Gives each result's sentence as a note even if it was written, for output that goes to a file.
    #[must_use]
    pub fn echo(self) -> Self {
        Self { echo: true, ..self }
    }

    /// The destination, for instance to flush it.
    pub fn get_mut(&mut self) -> &mut W {
        &mut self.out
    }

    /// Writes one report, and gives the note that goes with it, if any.
    pub fn write(&mut self, report: &Report) -> Result<Option<String>> {
        let format = self.format.unwrap_or(Format::Board);
        if let Body::Tour(run) = &report.body {
            self.closing_lines.extend(run.closing_line());
        }
        let is_told = match (&report.body, format) {
            (Body::Export(export), _) => {
                export.problem.write_dimacs(&mut self.out).map(|()| true)?
            }
            (Body::Summary(totals), Format::Json) if !totals.is_asked() => false,
            (body, Format::Json) => {
                serde_json::to_writer(&mut self.out, report).map_err(std::io::Error::from)?;
                writeln!(self.out)?;
                !matches!(body, Body::Error(_))
            }
            (Body::Row(row), Format::Board | Format::Svg | Format::Png) => {
                self.rows.push((**row).clone());
                return Ok(None);
            }
            (_, Format::Svg | Format::Png) => self.keep_picture(report).map(|()| false)?,
            (_, Format::Csv) if self.is_table() => self.record(report)?,
            (Body::Error(_), _) => false,
            (_, Format::Board) => self.for_people(report)?,
            _ => self.data(report, format)?,
        };
        let is_detail = matches!(report.body, Body::Step(_) | Body::Row(_));
        let note = (!is_told || self.echo && !is_detail).then(|| report.to_string());
        Ok(note.filter(|note| !note.is_empty()))
    }

    /// Writes what had to wait for the last report, flushes, and gives a last note, if any.
    pub fn finish(&mut self) -> Result<Option<String>> {
        let format = self.format.unwrap_or(Format::Board);
        let closing = std::mem::take(&mut self.closing_lines).join("\n");
        match format {
            Format::Board if !self.rows.is_empty() => write!(self.out, "{}", table(&self.rows))?,
            Format::Board if !closing.is_empty() => writeln!(self.out, "\n{closing}")?,
            Format::Svg | Format::Png => self.draw(format)?,
            _ => {}
        }
        self.out.flush()?;
        Ok(match format {
            Format::Json => None,
            _ if self.action == Action::List => {
                Some(format!("Listed {}.", counted(self.written, "solution")))
            }
            _ => (!closing.is_empty() && (self.echo || format != Format::Board)).then_some(closing),
        })
    }

    fn is_table(&self) -> bool {
        matches!(self.action, Action::Compare | Action::Check | Action::Count | Action::Merge)
    }

    /// Gives whether the report's sentence was written.
    fn for_people(&mut self, report: &Report) -> Result<bool> {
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
    fn data(&mut self, report: &Report, format: Format) -> Result<bool> {
        let Some(board) = report.body.get().written() else { return Ok(false) };
        self.written += 1;
        let is_tour = matches!(board, Written::Tour(_));
        let (header, key) = match (is_tour, self.action) {
            (true, _) => ("run,move,row,col,title", format!("{},", self.written)),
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

    /// Writes a line of a CSV table. Gives whether that says all there is to say.
    fn record(&mut self, report: &Report) -> Result<bool> {
        let mut fields = report.body.get().record();
        if fields.is_empty() {
            return Ok(false);
        }
        let header: Vec<String> = match self.action {
            Action::Check => "file outcome line size total_faults message read_as"
                .split(' ')
                .map(String::from)
                .collect(),
            Action::Count | Action::Merge => {
                "file outcome size count seconds message".split(' ').map(String::from).collect()
            }
            _ => fields.iter().map(|(name, _)| name.clone()).collect(),
        };
        fields.push(("file".to_owned(), report.file.as_deref().into()));
        let cell = |name: &String| match fields.iter().find(|(key, _)| key == name) {
            None | Some((_, Value::Null)) => String::new(),
            Some((_, Value::String(text))) => write::cell(text),
            Some((_, value)) => value.to_string(),
        };
        let mut csv = csv::Writer::from_writer(Vec::new());
        if self.written == 0 {
            csv.write_record(&header).map_err(std::io::Error::from)?;
        }
        csv.write_record(header.iter().map(cell)).map_err(std::io::Error::from)?;
        csv.flush()?;
        self.out.write_all(csv.get_ref())?;
        self.written += 1;
        Ok(!matches!(report.body, Body::Error(_)))
    }

    fn keep_picture(&mut self, report: &Report) -> Result<()> {
        match (&report.body, &mut self.film) {
            (Body::Start(start), film) => *film = Some((start.problem.clone(), Vec::new())),
            (Body::Step(_), Some((_, steps))) if steps.len() == MAX_ANIMATION_STEPS => {
                return Err(Error::too_large(format!(
                    "an animation has up to {MAX_ANIMATION_STEPS} steps: stop the run with --max-steps"
                )));
            }
            (Body::Step(taken), Some((_, steps))) => steps.push(taken.step),
            (_, Some(_)) => {}
            (_, None) => {
                let Some(mut diagram) = report.diagram() else { return Ok(()) };
                Diagram::check_size(diagram.rows, diagram.cols)?;
                if self.diagrams.len() == MAX_SHEET_PICTURES {
                    return Err(Error::too_large(format!(
                        "a picture holds up to {MAX_SHEET_PICTURES} boards: ask for fewer, or for a text format"
                    )));
                }
                diagram.title = report.file.clone().unwrap_or_default();
                self.diagrams.push(diagram);
                self.written += 1;
            }
        }
        Ok(())
    }

    /// Writes the picture, unless there is nothing to draw.
    fn draw(&mut self, format: Format) -> Result<()> {
        let picture: Picture = match (&self.film, &self.rows[..], &self.diagrams[..]) {
            (Some(_), ..) if format == Format::Png => {
                return Err(Error::invalid("an animation is an SVG file: use --format svg"));
            }
            (Some((problem @ AnyStated::Pieces(stated), steps)), ..) => {
                picture::animate(&problem.diagram(&stated.placed), Figure::Queen, steps)?
            }
            (Some((board, steps)), ..) => {
                picture::animate(&board.diagram(&[]), Figure::Knight, steps)?
            }
            (_, rows @ [first, ..], _) => chart(first, rows)?,
            (.., []) => return Ok(()),
            (.., [diagram]) => diagram.draw()?,
            _ => picture::sheet_of("", self.diagrams.drain(..))?,
        };
        match format {
            #[cfg(feature = "png")]
            Format::Png => self.out.write_all(&picture.png()?)?,
            _ => self.out.write_all(picture.svg().as_bytes())?,
        }
        Ok(())
    }
}

fn check_format(format: Format, request: &Request) -> Result<()> {
    use Format::*;
    let Request { game, action, size, .. } = *request;
    let formats: &[Format] = match action {
        Action::Solve | Action::List | Action::Replay => Format::ALL,
        Action::Tour => &[Board, Matrix, Pairs, Algebraic, Csv, Json, Svg, Png],
        Action::Check | Action::Compare => &[Board, Csv, Json, Svg, Png],
        Action::Puzzle => &[Board, Json, Svg, Png],
        Action::Count | Action::Merge => &[Board, Csv, Json],
        Action::Export => &[Board],
        _ => &[Board, Json],
    };
    if !formats.contains(&format) {
        let names: Vec<_> = formats.iter().map(|format| format.name()).collect();
        let names = names.join(", ");
        return Err(Error::invalid(format!(
            "{game} {action} cannot be written as {format}: use {names}"
        )));
    }
    if format == Png && cfg!(not(feature = "png")) {
        return Err(Error::invalid("PNG needs the crate's feature `png`: use svg"));
    }
    match (size, action, format) {
        (Some(size), Action::Solve | Action::List | Action::Tour, Svg | Png) => {
            Diagram::check_size(size.rows, size.cols)
        }
        (Some(size), ..)
            if game != Game::Knight && matches!(action, Action::Solve | Action::List) =>
        {
            format.fits(size.rows)
        }
        _ => Ok(()),
    }
}
