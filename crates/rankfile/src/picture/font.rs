//! DejaVu Sans, built in, so that pictures look the same on a machine without fonts.

use std::sync::LazyLock;
use ttf_parser::{Face, GlyphId, OutlineBuilder};

/// The font's units in a text size of 1. Its letters are large for its own em of 2048.
pub(super) const EM: f64 = 2330.0;
/// The height of the middle of a capital or digit above the baseline.
pub(super) const MIDDLE: f64 = 746.0;
/// Stands for any character that the font lacks.
const MISSING: char = '□';
/// The digits and the minus sign of an exponent.
const RAISED: (&str, &str) = ("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-");

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Font {
    Regular,
    Bold,
}

/// A character that its font has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Glyph {
    pub(super) font: Font,
    pub(super) character: char,
}

impl Font {
    pub(super) const ALL: [Self; 2] = [Self::Regular, Self::Bold];

    /// Each place that it was inlined in would get its own copy of the fonts.
    #[inline(never)]
    pub(super) fn file(self) -> &'static [u8] {
        if self == Self::Bold { dejavu::sans::bold() } else { dejavu::sans::regular() }
    }

    pub(super) fn face(self) -> &'static Face<'static> {
        static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
            Font::ALL.map(|font| Face::parse(font.file(), 0).expect("a test reads both fonts"))
        });
        &FACES[self as usize]
    }

    pub(super) fn glyph(self, character: char) -> Glyph {
        let character = match character {
            _ if character.is_whitespace() => ' ',
            // Text is set from the left, a letter at a time, which would garble Hebrew and Arabic.
            '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fefc}' => MISSING,
            _ if self.face().glyph_index(character).is_none() => MISSING,
            _ => character,
        };
        Glyph { font: self, character }
    }

    /// The width of `text` at size 1.
    pub(super) fn width(self, text: &str) -> f64 {
        text.chars().map(|character| self.glyph(character).advance()).sum::<f64>() / EM
    }
}

impl Glyph {
    /// Its id in SVG.
    pub(super) fn id(self) -> String {
        format!("{}{:x}", ["g", "b"][self.font as usize], u32::from(self.character))
    }

    pub(super) fn of_id(id: &str) -> Option<Self> {
        let font = Font::ALL["gb".find(id.chars().next()?)?];
        Some(font.glyph(char::from_u32(u32::from_str_radix(&id[1..], 16).ok()?)?))
    }

    pub(super) fn index(self) -> GlyphId {
        self.font.face().glyph_index(self.character).unwrap_or_default()
    }

    /// How far the pen moves on, in the font's units.
    pub(super) fn advance(self) -> f64 {
        self.font.face().glyph_hor_advance(self.index()).unwrap_or(0).into()
    }

    /// Its outline as an SVG path, with the baseline at 0.
    pub(super) fn path(self) -> String {
        let mut path = Outline(String::new());
        self.font.face().outline_glyph(self.index(), &mut path);
        path.0
    }
}

/// A font's y runs upwards, and SVG's downwards.
struct Outline(String);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0 += &format!("M{x} {}", 0.0 - y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0 += &format!("L{x} {}", 0.0 - y);
    }

    fn quad_to(&mut self, a: f32, b: f32, x: f32, y: f32) {
        self.0 += &format!("Q{a} {} {x} {}", 0.0 - b, 0.0 - y);
    }

    fn curve_to(&mut self, a: f32, b: f32, c: f32, d: f32, x: f32, y: f32) {
        self.0 += &format!("C{a} {} {c} {} {x} {}", 0.0 - b, 0.0 - d, 0.0 - y);
    }

    fn close(&mut self) {
        self.0.push('z');
    }
}

/// The width of regular `text` at size 1.
pub(super) fn width(text: &str) -> f64 {
    Font::Regular.width(text)
}

/// Ten to the power of `exponent`, with raised digits.
pub(super) fn power_of_ten(exponent: i32) -> String {
    let raise = |digit| RAISED.1.find(digit).and_then(|index| RAISED.0.chars().nth(index));
    "10".chars().chain(exponent.to_string().chars().filter_map(raise)).collect()
}

/// Breaks `text` into lines no wider than `room` at size 1, between words where it can. Text past
/// `most` lines gives way to an ellipsis.
pub(super) fn wrap(font: Font, text: &str, room: f64, most: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() && lines.len() < most {
        let mut used = 0.0;
        let overflow = rest.char_indices().find(|&(at, character)| {
            used += font.glyph(character).advance() / EM;
            // Marks of no width must not pile up without end.
            character == '\n' || (used > room || at > 4000) && at > 0
        });
        let end = match overflow {
            None => rest.len(),
            Some((at, character)) if character.is_whitespace() => at,
            Some((at, _)) => rest[..at].rfind(' ').unwrap_or(at),
        };
        lines.push(rest[..end].trim_end().to_owned());
        rest = rest[end..].trim_start();
    }
    if let Some(last) = lines.last_mut().filter(|_| !rest.is_empty()) {
        last.push('…');
    }
    lines
}

/// A value in few digits, for a square or a scale.
pub(super) fn short_number(value: f64) -> String {
    let decimals = match value.abs() {
        0.0 => return "0".into(),
        1000.0..1e7 => 0,
        10.0..1000.0 => 1,
        0.1..10.0 => 2,
        0.001..0.1 => 4,
        _ => return format!("{value:.1e}"),
    };
    let text = format!("{value:.decimals$}");
    if decimals == 0 { text } else { text.trim_end_matches('0').trim_end_matches('.').into() }
}
