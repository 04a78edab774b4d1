//! Boards, tours and charts as pictures: plain data in, SVG, PDF or PNG out.
//!
//! A picture holds its own piece shapes and letters as paths, so it needs no font, and the same
//! input gives the same SVG on every machine. The letters are DejaVu Sans, which covers Latin,
//! Greek and Cyrillic. A character that it cannot set is drawn as a box, and kept in the SVG's `<title>`.

mod animation;
mod board;
mod booklet;
mod canvas;
mod chart;
mod diagram;
mod font;
mod frame;
mod heat;
mod paper;
mod pdf;
#[cfg(feature = "png")]
mod png;
mod regions;
mod sheet;
mod style;
mod svg;
#[cfg(test)]
mod tests;
mod tour;
mod tree;

pub(crate) use animation::{MAX_ANIMATION_STEPS, animate};
pub(crate) use booklet::Booklet;
pub(crate) use chart::{LineChart, Point, Series};
pub use diagram::Diagram;
pub(crate) use heat::{HeatMap, heat_maps};
pub use paper::Paper;
pub(crate) use pdf::pdf;
pub(crate) use sheet::{MAX_SHEET_PICTURES, sheet_of};
pub(crate) use style::Style;
pub(crate) use svg::Figure;
pub use svg::{PIECES_SVG, Picture};
pub(crate) use tree::{dot, draw_tree};
