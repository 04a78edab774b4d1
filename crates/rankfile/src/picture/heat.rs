//! Heat maps: a value for each square of a board.

use super::canvas::{
    Canvas, Colour, INK, MUTED, PAPER, Pen, Surround, circle, line, rectangle, square, zoom,
};
use super::frame::{Frame, centre};
use super::{Diagram, Picture, Style, board, font, sheet};
use crate::{Position, Result};

/// From low to high. It darkens all the way, so it also reads in black and white.
const SCALE: [Colour; 5] =
    [Colour(0xfdf6cf), Colour(0xb4dfb0), Colour(0x4db3b8), Colour(0x2468a8), Colour(0x1b2a66)];

const RING: Colour = Colour(0xf08c00);

/// A board with a value on each square, such as the length of the walk that starts there.
#[derive(Clone, Debug, Default)]
pub(crate) struct HeatMap {
    pub(crate) title: String,
    pub(crate) caption: String,
    pub(crate) rows: u32,
    pub(crate) cols: u32,
    /// Row by row. `None` is a hole, or a square without a run.
    pub(crate) values: Vec<Option<f64>>,
    /// The starts of full tours, which get a ring.
    pub(crate) ringed: Vec<Position>,
}

/// Heat maps side by side on one scale. `label` says what the values are.
pub(crate) fn heat_maps(
    title: &str,
    label: &str,
    maps: &[HeatMap],
    style: &Style,
) -> Result<Picture> {
    let values = || maps.iter().flat_map(|map| &map.values).flatten().filter(|v| v.is_finite());
    let low = values().copied().reduce(f64::min).unwrap_or(0.0);
    let high = values().copied().fold(low, f64::max);
    let pictures = maps.iter().map(|map| map.draw(low, high, style)).collect::<Result<Vec<_>>>()?;
    let mut canvas = Canvas::default();
    let (width, height) = sheet::lay_out(&mut canvas, &pictures)?;
    let zoom = zoom(width).min(width / 340.0);
    canvas.at((width / 2.0, height), zoom, |canvas| draw_scale(canvas, label, low, high));
    let (low, high) = (font::short_number(low), font::short_number(high));
    let summary = &format!("Heat map: {label}, from {low} to {high}");
    let has_rings = maps.iter().any(|map| !map.ringed.is_empty());
    Ok(canvas.finish(&Surround {
        title: style.title(title),
        caption: style.caption(if has_rings {
            "A ring marks the start of a full tour."
        } else {
            ""
        }),
        summary,
        size: (width, height + 84.0 * zoom),
    }))
}

/// How far `value` is along the scale. A scale of one value has only its top.
fn share(value: f64, low: f64, high: f64) -> f64 {
    if high > low { (value - low) / (high - low) } else { 1.0 }
}

impl HeatMap {
    fn draw(&self, low: f64, high: f64, style: &Style) -> Result<Picture> {
        let Self { title, caption, rows, cols, values, ringed } = self;
        Diagram::check_size(*rows, *cols)?;
        let frame = Frame::new(*rows, *cols, true).labelled(!style.no_coordinates);
        let mut canvas = Canvas::default();
        frame.draw_edges(&mut canvas, false);
        frame.on_board(&mut canvas, |canvas| {
            canvas.fill(&frame.outline(), PAPER);
            let mut holes = Vec::new();
            for (value, index) in values.iter().zip(0..) {
                let position = Position::new(index / cols, index % cols);
                let Some(value) = value.filter(|value| value.is_finite()) else {
                    holes.push(position);
                    continue;
                };
                let (share, at) = (share(value, low, high), centre(position));
                canvas.fill(&square(at, 0.49), Colour::along(&SCALE, share));
                if frame.lettered {
                    let text = font::short_number(value);
                    let pen = Pen::new(0.34, if share > 0.64 { PAPER } else { INK });
                    canvas.text(&text, at, pen.fit(&text, 0.84));
                }
            }
            board::draw_blocked(canvas, &holes);
            if !ringed.is_empty() {
                let rings: String = ringed.iter().map(|&it| circle(centre(it), 0.44)).collect();
                canvas.stroke(&rings, RING, 0.06);
            }
        });
        Ok(canvas.finish(&Surround {
            title,
            caption: style.caption(caption),
            summary: "",
            size: frame.size(),
        }))
    }
}

/// Draws the scale below the origin, centred on it.
fn draw_scale(canvas: &mut Canvas, label: &str, low: f64, high: f64) {
    const HALF: f64 = 140.0;
    canvas.text(label, (0.0, 12.0), Pen::new(16.0, INK).fit(label, 2.2 * HALF));
    let value_at = |x: f64| low + (high - low) * (x + HALF) / (2.0 * HALF);
    for band in 0..70 {
        // Each band runs to the far end, under the later ones, so that no seams show.
        let x = 4.0 * f64::from(band) - HALF;
        let colour = Colour::along(&SCALE, share(value_at(x + 2.0), low, high));
        canvas.fill(&rectangle((x, 28.0), HALF - x, 14.0), colour);
    }
    canvas.stroke(&rectangle((-HALF, 28.0), 2.0 * HALF, 14.0), MUTED, 1.0);
    let ticks: &[f64] = if high > low { &[-HALF, 0.0, HALF] } else { &[0.0] };
    for &x in ticks {
        canvas.stroke(&line((x, 42.0), (x, 47.0)), MUTED, 1.0);
        canvas.text(&font::short_number(value_at(x)), (x, 58.0), Pen::new(14.0, MUTED));
    }
}
