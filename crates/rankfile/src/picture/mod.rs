//! Boards, tours and charts as pictures: plain data in, SVG or PNG out.
//!
//! A picture holds its own piece shapes and letters as paths, so it needs no font, and the same
//! input gives the same SVG on every machine. The letters cover ASCII and the common accents of
//! the Latin alphabet. Any other character is drawn as a box, and kept in the SVG's `<title>`.

mod animation;
mod board;
mod canvas;
mod chart;
mod diagram;
mod font;
mod frame;
mod heat;
mod regions;
mod sheet;
#[cfg(test)]
mod tests;
mod tour;

pub(crate) use animation::{MAX_ANIMATION_STEPS, animate};
pub(crate) use chart::{LineChart, Point, Series};
pub use diagram::Diagram;
pub(crate) use heat::{HeatMap, heat_maps};
pub(crate) use sheet::{MAX_SHEET_PICTURES, sheet, sheet_of};

/// An SVG file of three `<symbol>`s, with the ids `queen`, `rook` and `knight`. Each inherits its
/// `fill`, and its `stroke` for the outline and details.
pub const PIECES_SVG: &str = include_str!("pieces.svg");

/// A piece that can be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Figure {
    Queen,
    Rook,
    Knight,
}

impl Figure {
    fn name(self) -> &'static str {
        match self {
            Self::Queen => "queen",
            Self::Rook => "rook",
            Self::Knight => "knight",
        }
    }
}

/// A finished picture, on a white ground.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    svg: String,
    /// The part of `svg` that a sheet copies.
    body: std::ops::Range<usize>,
    width: f64,
    height: f64,
    shapes: canvas::Shapes,
}

impl Picture {
    /// The picture as an SVG file.
    pub fn svg(&self) -> &str {
        &self.svg
    }

    /// The picture as a PNG file: twice the SVG's size, or less to stay near 25 million pixels.
    #[cfg(feature = "png")]
    pub fn png(&self) -> crate::Result<Vec<u8>> {
        use resvg::{tiny_skia, usvg};
        const MOST_PIXELS: f64 = 25e6;

        let failed = |cause: &dyn std::fmt::Display| {
            crate::Error::too_large(format!("cannot make a PNG ({cause}): use SVG"))
        };
        let fits = (MOST_PIXELS / (self.width * self.height)).sqrt();
        // Squares are an even number of units wide, so these scales keep their edges sharp.
        let scale = [2.0, 1.5, 1.0].into_iter().find(|&scale| scale <= fits).unwrap_or(fits);
        let tree = usvg::Tree::from_str(&self.svg, &Default::default(), &Default::default());
        let tree = tree.map_err(|error| failed(&error))?;
        let pixels = |length: f64| (length * scale) as u32;
        let pixmap = tiny_skia::Pixmap::new(pixels(self.width), pixels(self.height));
        let mut pixmap = pixmap.ok_or_else(|| failed(&"it is too large"))?;
        let transform = tiny_skia::Transform::from_scale(scale as f32, scale as f32);
        resvg::render(&tree, transform, &mut pixmap.as_mut());
        pixmap.encode_png().map_err(|error| failed(&error))
    }
}
