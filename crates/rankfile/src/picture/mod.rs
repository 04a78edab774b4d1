//! Boards, tours and charts as pictures.
#![expect(unused_variables)]

mod diagram;
pub use diagram::Diagram;

use crate::{Result, Step};

/// An SVG file of three `<symbol>`s, with the ids `queen`, `rook` and `knight`.
pub const PIECES_SVG: &str = "";

/// A finished picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    svg: String,
}

impl Picture {
    /// The picture as an SVG file.
    pub fn svg(&self) -> &str {
        &self.svg
    }

    /// The picture as a PNG file.
    #[cfg(feature = "png")]
    pub fn png(&self) -> Result<Vec<u8>> {
        todo!()
    }
}

mod board {
    pub(super) fn draw(diagram: &super::Diagram) -> super::Picture {
        todo!()
    }
}

pub(crate) const MAX_SHEET_PICTURES: usize = 120;
pub(crate) const MAX_ANIMATION_STEPS: usize = 20_000;

/// Pictures in a grid. Each keeps its own title and caption.
pub(crate) fn sheet(title: &str, pictures: &[Picture]) -> Result<Picture> {
    todo!()
}

#[derive(Clone, Debug, Default)]
pub(crate) struct LineChart {
    pub(crate) title: String,
    pub(crate) caption: String,
    pub(crate) x_label: String,
    pub(crate) y_label: String,
    pub(crate) series: Vec<Series>,
}

#[derive(Clone, Debug)]
pub(crate) struct Series {
    pub(crate) name: String,
    pub(crate) points: Vec<Point>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Point {
    pub(crate) size: u32,
    pub(crate) cost: f64,
    pub(crate) cut_off: bool,
}

impl LineChart {
    pub(crate) fn draw(&self) -> Result<Picture> {
        todo!()
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct HeatMap {
    pub(crate) title: String,
    pub(crate) caption: String,
    pub(crate) rows: u32,
    pub(crate) cols: u32,
    /// Row by row. `None` is a hole, or a square without a run.
    pub(crate) values: Vec<Option<f64>>,
}

/// Heat maps side by side on one scale. `label` says what the values are.
pub(crate) fn heat_maps(title: &str, label: &str, maps: &[HeatMap]) -> Result<Picture> {
    todo!()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    Queen,
    Rook,
    Knight,
}

/// A looping animation of `steps` on the board of `start`.
pub(crate) fn animate(start: &Diagram, figure: Figure, steps: &[Step]) -> Result<Picture> {
    todo!()
}
