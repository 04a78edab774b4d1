//! One page of a booklet, which is filled from the top down.

use super::layout::{Area, Slot};
use crate::picture::board::draw_board;
use crate::picture::canvas::{Canvas, INK, MUTED, Pen, RULE, line};
use crate::picture::frame::Frame;
use crate::picture::paper::MM;
use crate::picture::{Diagram, Paper, Picture};

/// Wider than the strip that a printer leaves blank.
const MARGIN: f64 = 17.0 * MM;
/// The height that is kept for the title and the page's number.
const FOOT: f64 = 9.0 * MM;
/// The space between the text and the boards below it.
const GAP_BELOW_TEXT: f64 = 5.0 * MM;

pub(super) struct Page {
    canvas: Canvas,
    size: (f64, f64),
    /// Where the next thing goes.
    top: f64,
}

impl Page {
    pub(super) fn new(paper: Paper) -> Self {
        Self { canvas: Canvas::default(), size: paper.size(), top: MARGIN }
    }

    fn width(&self) -> f64 {
        self.size.0 - 2.0 * MARGIN
    }

    /// What is left for boards.
    pub(super) fn room(&self) -> Area {
        let top = if self.top > MARGIN { self.top + GAP_BELOW_TEXT } else { MARGIN };
        Area { left: MARGIN, top, width: self.width(), height: self.size.1 - MARGIN - FOOT - top }
    }

    pub(super) fn title(&mut self, text: &str) {
        if !text.trim().is_empty() {
            self.lines(text, Pen::new(34.0, INK).bold(), 2);
            self.rule(self.top + 6.0, 2.0);
            self.top += 22.0;
        }
    }

    pub(super) fn section(&mut self, name: &str) {
        self.lines(name, Pen::new(17.0, INK).bold(), 1);
    }

    pub(super) fn paragraph(&mut self, text: &str) {
        self.top += 4.0;
        self.lines(text, Pen::new(15.0, INK), 6);
    }

    fn lines(&mut self, text: &str, pen: Pen, most: usize) {
        for text in pen.wrap(text, self.width(), most) {
            self.canvas.text(&text, (MARGIN, self.top + pen.leading() / 2.0), pen.left());
            self.top += pen.leading();
        }
    }

    fn rule(&mut self, y: f64, weight: f64) {
        let colour = if weight > 1.0 { INK } else { RULE };
        self.canvas.stroke(&line((MARGIN, y), (self.size.0 - MARGIN, y)), colour, weight);
    }

    /// Draws a board under its title and its caption.
    pub(super) fn board(&mut self, diagram: &Diagram, slot: &Slot, text_size: f64) {
        let Diagram { title, caption, rows, cols, .. } = diagram;
        let (frame, (x, y)) = (Frame::bare(*rows, *cols, slot.cell), slot.corner);
        let (left, y) = (x + (frame.size().0 - slot.width) / 2.0, y - text_size);
        let bold = Pen::new(text_size, INK).bold().left();
        let room = slot.width - bold.width(title) - text_size / 2.0;
        let muted = Pen::new(0.85 * text_size, MUTED).right().fit(caption, room);
        self.canvas.text(title, (left, y), bold);
        self.canvas.text(caption, (left + slot.width, y), muted);
        self.canvas.at(slot.corner, 1.0, |canvas| draw_board(canvas, &frame, diagram, true));
    }

    /// Adds the foot, with the booklet's title and the page's number.
    pub(super) fn finish(mut self, title: &str, number: usize, count: usize) -> Picture {
        let (y, pen) = (self.size.1 - MARGIN + 6.0, Pen::new(12.0, MUTED));
        let number = format!("Page {number} of {count}");
        self.rule(y - 14.0, 0.75);
        for title in pen.wrap(title, 0.75 * self.width(), 1) {
            self.canvas.text(&title, (MARGIN, y), pen.left());
        }
        self.canvas.text(&number, (self.size.0 - MARGIN, y), pen.right());
        self.canvas.document(&[title, &number], self.size)
    }
}
