//! Several pictures on one page.

use super::Picture;
use super::canvas::{Canvas, Surround};
use crate::{Error, Result};

/// The most pictures on one sheet.
pub(crate) const MAX_SHEET_PICTURES: usize = 400;
/// The most SVG on one sheet. Viewers give up on much more.
const MAX_BYTES: usize = 16 << 20;

/// Pictures in a grid, in reading order, each with its own title and caption. It stops drawing them
/// at the first that does not fit.
pub(crate) fn sheet_of(
    title: &str,
    drawn: impl IntoIterator<Item = Result<Picture>>,
) -> Result<Picture> {
    let mut pictures = Vec::new();
    for picture in drawn {
        pictures.push(picture?);
        check_room(&pictures)?;
    }
    let mut canvas = Canvas::default();
    let size = lay_out(&mut canvas, &pictures)?;
    let summary = &format!("Sheet of pictures, {} in all", pictures.len());
    Ok(canvas.finish(&Surround { title, caption: "", summary, size }))
}

fn check_room(pictures: &[Picture]) -> Result<()> {
    let count = pictures.len();
    if count > MAX_SHEET_PICTURES {
        return Err(Error::too_large(format!(
            "a sheet holds at most {MAX_SHEET_PICTURES} pictures: ask for fewer, or use a text format"
        )));
    }
    if pictures.iter().map(|picture| picture.body.len()).sum::<usize>() > MAX_BYTES {
        return Err(Error::too_large(format!(
            "{count} such pictures pass the {} MiB that a sheet holds: ask for fewer, or use a text format",
            MAX_BYTES >> 20
        )));
    }
    Ok(())
}

/// Draws the grid, and returns its width and height.
pub(super) fn lay_out(canvas: &mut Canvas, pictures: &[Picture]) -> Result<(f64, f64)> {
    check_room(pictures)?;
    let count = pictures.len();
    if count == 0 {
        return Ok((320.0, 24.0));
    }
    // Near a square, with the last row as full as it can be.
    let rows = if count <= 3 { 1 } else { count.isqrt() };
    let columns = count.div_ceil(rows);
    let slot = pictures.iter().map(|picture| picture.width).fold(0.0, f64::max);
    let mut top = 0.0;
    for row in pictures.chunks(columns) {
        for (column, picture) in row.iter().enumerate() {
            let left = column as f64 * slot + ((slot - picture.width) / 2.0).floor();
            canvas.picture(picture, (left, top));
        }
        top += row.iter().map(|picture| picture.height).fold(0.0, f64::max);
    }
    Ok((columns as f64 * slot, top))
}
