//! Pictures as PNG.

use super::Picture;
use crate::{Budget, Error, Limit, Result};
use resvg::tiny_skia::{self, Pixmap, PixmapMut, Transform};
use resvg::usvg::{self, Group, Node};

const MOST_PIXELS: f64 = 25e6;

impl Picture {
    /// The picture as a PNG file: twice the SVG's size, or less to stay near 25 million pixels.
    pub fn png(&self) -> Result<Vec<u8>> {
        self.png_within(&Budget::unlimited())
    }

    /// As [`png`](Self::png), which can take seconds, but it stops when the budget runs out.
    pub fn png_within(&self, budget: &Budget) -> Result<Vec<u8>> {
        let budget = budget.started();
        let failed = |cause: &dyn std::fmt::Display| {
            Error::too_large(format!("cannot make a PNG ({cause}): use SVG"))
        };
        let fits = (MOST_PIXELS / (self.width * self.height)).sqrt();
        // Squares are an even number of units wide, so these scales keep their edges sharp.
        let scale = [2.0, 1.5, 1.0].into_iter().find(|&scale| scale <= fits).unwrap_or(fits);
        let tree = usvg::Tree::from_str(&self.svg, &Default::default(), &Default::default());
        let tree = tree.map_err(|error| failed(&error))?;
        let pixels = |length: f64| (length * scale) as u32;
        let pixmap = Pixmap::new(pixels(self.width), pixels(self.height));
        let mut pixmap = pixmap.ok_or_else(|| failed(&"it is too large"))?;
        let transform = Transform::from_scale(scale as f32, scale as f32);
        render(tree.root(), transform, &mut pixmap.as_mut(), &budget)
            .map_err(|limit| Error::gave_up("on the PNG", limit))?;
        pixmap.encode_png().map_err(|error| failed(&error))
    }
}

/// Does what `resvg::render` does, a shape at a time, since that cannot be stopped.
fn render(
    group: &Group,
    transform: Transform,
    pixmap: &mut PixmapMut,
    budget: &Budget,
) -> Result<(), Limit> {
    for node in group.children() {
        budget.check()?;
        match (node, node.abs_layer_bounding_box()) {
            (Node::Group(group), _) if !group.should_isolate() => {
                render(group, transform.pre_concat(group.transform()), pixmap, budget)?;
            }
            // `render_node` moves the node's corner to the origin, which this undoes.
            (_, Some(at)) => {
                resvg::render_node(node, transform.pre_translate(at.x(), at.y()), pixmap);
            }
            // It passes over a level or upright line, which has no area.
            (Node::Path(line), None) => stroke(line, transform, pixmap),
            (_, None) => {}
        }
    }
    Ok(())
}

fn stroke(line: &usvg::Path, transform: Transform, pixmap: &mut PixmapMut) {
    if let Some(stroke) = line.stroke()
        && let usvg::Paint::Color(colour) = stroke.paint()
    {
        let mut paint = tiny_skia::Paint::default();
        paint.set_color_rgba8(colour.red, colour.green, colour.blue, stroke.opacity().to_u8());
        pixmap.stroke_path(line.data(), &paint, &stroke.to_tiny_skia(), transform, None);
    }
}
