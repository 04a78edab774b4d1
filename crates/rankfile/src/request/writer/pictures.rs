//! Gathers reports into one picture: a board, a sheet, a chart or an animation.

use super::Writer;
use crate::notation::Format;
use crate::picture::{self, Diagram, Figure, MAX_ANIMATION_STEPS, MAX_SHEET_PICTURES, Picture};
use crate::request::Report;
use crate::request::compare::chart;
use crate::request::posed::AnyStated;
use crate::request::report::Body;
use crate::{Error, Result};
use std::io::Write;

impl<W: Write> Writer<W> {
    pub(super) fn keep_picture(&mut self, report: &Report) -> Result<()> {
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
                if let Some(file) = &report.file {
                    let problem = report.problem.map(|number| format!(", problem {number}"));
                    diagram.title = format!("{file}{}", problem.unwrap_or_default());
                }
                self.diagrams.push(diagram);
                self.written += 1;
            }
        }
        Ok(())
    }

    /// Writes the picture, unless there is nothing to draw.
    pub(super) fn draw(&mut self, format: Format) -> Result<()> {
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
