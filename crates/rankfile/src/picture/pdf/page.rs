//! Turns the few elements and attributes that our SVG has into PDF's operators. Both formats pass
//! colours and pens down from a group to what is in it, so most map one to one.

use super::fonts::{self, Fonts};
use crate::picture::Picture;
use crate::picture::font::Glyph;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str};
use roxmltree::{Document, Node};
use svgtypes::SimplePathSegment::{ClosePath, CurveTo, LineTo, MoveTo, Quadratic};
use svgtypes::{Color, NumberListParser, SimplifyingPathParser, Transform};

/// The side of a piece's `viewBox`.
const PIECE_SIDE: f32 = 100.0;
/// The graphics state for lines that are partly transparent.
pub(super) const FAINT: Name = Name(b"Faint");

struct Page<'a> {
    content: Content,
    fonts: &'a Fonts,
    document: &'a Document<'a>,
}

/// Whether shapes are filled, and whether they are stroked.
type Paints = (bool, bool);

/// The page's operators, for a picture that `matrix` puts on it.
pub(super) fn draw(picture: &Picture, fonts: &Fonts, matrix: [f32; 6]) -> Vec<u8> {
    let document = &Document::parse(picture.svg()).expect("a canvas writes well-formed XML");
    let mut page = Page { content: Content::new(), fonts, document };
    page.content.transform(matrix);
    page.element(document.root_element(), (true, false));
    page.content.finish().into_vec()
}

fn link<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    node.attribute(("http://www.w3.org/1999/xlink", "href"))?.strip_prefix('#')
}

fn number(node: Node, name: &str) -> f32 {
    node.attribute(name).and_then(|it| it.parse().ok()).unwrap_or(0.0)
}

impl Page<'_> {
    fn element(&mut self, node: Node, outer: Paints) {
        self.content.save_state();
        let paints = self.set_style(node, outer);
        let glyphs = Vec::from_iter(node.children().map_while(|it| Glyph::of_id(link(it)?)));
        match node.tag_name().name() {
            _ if !glyphs.is_empty() => self.text(&glyphs),
            "svg" | "g" | "symbol" => node.children().for_each(|it| self.element(it, paints)),
            "path" => self.path(node, paints),
            "rect" => {
                _ = self
                    .content
                    .rect(0.0, 0.0, number(node, "width"), number(node, "height"))
                    .fill_nonzero()
            }
            "use" => {
                let (x, y, scale) =
                    (number(node, "x"), number(node, "y"), number(node, "width") / PIECE_SIDE);
                self.content.transform([scale, 0.0, 0.0, scale, x, y]);
                let piece = self.document.descendants().find(|it| it.attribute("id") == link(node));
                piece.into_iter().for_each(|piece| self.element(piece, paints));
            }
            _ => {}
        }
        self.content.restore_state();
    }

    fn set_style(&mut self, node: Node, (mut is_filled, mut is_stroked): Paints) -> Paints {
        let content = &mut self.content;
        for (name, value) in node.attributes().map(|it| (it.name(), it.value())) {
            let colour = || {
                value
                    .parse()
                    .ok()
                    .map(|it: Color| [it.red, it.green, it.blue].map(|it| f32::from(it) / 255.0))
            };
            match (name, value) {
                ("fill", _) => {
                    is_filled = colour().map(|[r, g, b]| content.set_fill_rgb(r, g, b)).is_some()
                }
                ("stroke", _) => {
                    is_stroked = colour().map(|[r, g, b]| content.set_stroke_rgb(r, g, b)).is_some()
                }
                ("stroke-width", _) => _ = content.set_line_width(number(node, name)),
                ("stroke-opacity", _) => _ = content.set_parameters(FAINT),
                ("stroke-linejoin", _) => _ = content.set_line_join(LineJoinStyle::RoundJoin),
                ("stroke-linecap", "round") => _ = content.set_line_cap(LineCapStyle::RoundCap),
                ("stroke-linecap", "butt") => _ = content.set_line_cap(LineCapStyle::ButtCap),
                ("stroke-linecap", _) => {
                    _ = content.set_line_cap(LineCapStyle::ProjectingSquareCap)
                }
                ("stroke-dasharray", _) => {
                    let dashes = NumberListParser::from(value).map_while(Result::ok);
                    content.set_dash_pattern(
                        dashes.map(|it| it as f32),
                        number(node, "stroke-dashoffset"),
                    );
                }
                ("transform", _) => {
                    let Transform { a, b, c, d, e, f } = value.parse().unwrap_or_default();
                    content.transform([a, b, c, d, e, f].map(|it| it as f32));
                }
                _ => {}
            }
        }
        (is_filled, is_stroked)
    }

    fn path(&mut self, node: Node, paints: Paints) {
        let (content, mut at) = (&mut self.content, [0.0; 2]);
        for segment in
            SimplifyingPathParser::from(node.attribute("d").unwrap_or_default()).flatten()
        {
            let points = match segment {
                MoveTo { x, y } | LineTo { x, y } => [x, y, x, y, x, y],
                CurveTo { x1, y1, x2, y2, x, y } => [x1, y1, x2, y2, x, y],
                // PDF has cubic curves only, and this one is the same curve.
                Quadratic { x1, y1, x, y } => {
                    let towards = |end: f64, control: f64| (end + 2.0 * control) / 3.0;
                    [towards(at[0], x1), towards(at[1], y1), towards(x, x1), towards(y, y1), x, y]
                }
                ClosePath => [0.0; 6],
            };
            let [x1, y1, x2, y2, x, y] = points.map(|it| it as f32);
            at = [points[4], points[5]];
            match segment {
                MoveTo { .. } => content.move_to(x, y),
                LineTo { .. } => content.line_to(x, y),
                ClosePath => content.close_path(),
                _ => content.cubic_to(x1, y1, x2, y2, x, y),
            };
        }
        match paints {
            (true, true) => content.fill_nonzero_and_stroke(),
            (true, _) if node.has_attribute("fill-rule") => content.fill_even_odd(),
            (true, _) => content.fill_nonzero(),
            _ => content.stroke(),
        };
    }

    /// A line of text, in a group whose units are the font's.
    fn text(&mut self, glyphs: &[Glyph]) {
        let (font, codes) = (glyphs[0].font, glyphs.iter().flat_map(|&it| self.fonts.code(it)));
        let (codes, size) = (Vec::from_iter(codes), font.face().units_per_em().into());
        self.content.begin_text().set_font(fonts::name(font), size);
        self.content.set_text_matrix([1.0, 0.0, 0.0, -1.0, 0.0, 0.0]).show(Str(&codes)).end_text();
    }
}
