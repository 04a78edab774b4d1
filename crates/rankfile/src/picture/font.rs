//! A stroke font, so that pictures look the same on a machine without fonts.
//!
//! A line of `font.txt` is a character, its width and the path of the pen's centre. Capitals run
//! from y = 0 to the baseline at 70, small letters start at 20, and descenders end at 90.

use std::collections::BTreeMap;
use std::sync::LazyLock;

/// The font's units in a text size of 1.
pub(super) const EM: f64 = 106.0;
/// The height of the middle of a capital or digit.
pub(super) const MIDDLE: f64 = 35.0;
/// The space between the paths of neighbouring glyphs.
pub(super) const GAP: f64 = 19.0;
const SPACE: f64 = 28.0;
/// Stands for any character that the font lacks.
const MISSING: char = '□';

/// An accent, the letters that carry it, and those letters without it.
const ACCENTED: [(char, &str, &str); 8] = [
    ('´', "áéíóúýćńśźÁÉÍÓÚ", "aeıouycnszAEIOU"),
    ('`', "àèìòùÀÈÌÒÙ", "aeıouAEIOU"),
    ('ˆ', "âêîôûÂÊÎÔÛ", "aeıouAEIOU"),
    ('ˇ', "čěňřšžČŘŠŽ", "cenrszCRSZ"),
    ('˜', "ãñõÃÑÕ", "anoANO"),
    ('¨', "äëïöüÿÄËÏÖÜ", "aeıouyAEIOU"),
    ('˚', "åůÅ", "auA"),
    ('˝', "őűŐŰ", "ouOU"),
];
/// The digits and the minus sign of an exponent.
const RAISED: (&str, &str) = ("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-");
/// Characters that borrow the shape of another.
const ALIKE: (&str, &str) = ("‘’“”−çÇøØłŁµ", "''\"\"–cCoOlLu");

#[derive(Clone)]
struct Glyph {
    advance: f64,
    /// SVG elements that inherit their pen.
    shape: String,
}

static GLYPHS: LazyLock<BTreeMap<char, Glyph>> = LazyLock::new(|| {
    let parse = |line: &str| {
        let mut fields = line.splitn(3, ' ');
        let character = fields.next()?.parse().ok()?;
        let advance = fields.next()?.parse::<f64>().ok()? + GAP;
        Some((character, Glyph { advance, shape: format!(r#"<path d="{}"/>"#, fields.next()?) }))
    };
    let mut glyphs: BTreeMap<_, _> = include_str!("font.txt").lines().filter_map(parse).collect();
    for (accent, accented, plain) in ACCENTED {
        for (letter, plain) in accented.chars().zip(plain.chars()) {
            let Glyph { advance, shape } = glyphs[&plain].clone();
            let (x, y) = ((advance - GAP) / 2.0, if plain.is_uppercase() { -18 } else { 0 });
            let accent = &glyphs[&accent].shape;
            let shape = format!(r#"{shape}<g transform="translate({x} {y})">{accent}</g>"#);
            glyphs.insert(letter, Glyph { advance, shape });
        }
    }
    for (raised, plain) in RAISED.0.chars().zip(RAISED.1.chars()) {
        let Glyph { advance, shape } = &glyphs[&plain];
        let shape =
            format!(r#"<g transform="matrix(.7 0 0 .7 0 -16)" stroke-width="11">{shape}</g>"#);
        glyphs.insert(raised, Glyph { advance: (advance * 0.75).round(), shape });
    }
    for (alias, plain) in ALIKE.0.chars().zip(ALIKE.1.chars()) {
        glyphs.insert(alias, glyphs[&plain].clone());
    }
    glyphs
});

/// The glyph that shows a character, which is `None` for a space, and how far the pen moves on.
pub(super) fn glyph(character: char) -> (Option<char>, f64) {
    match GLYPHS.get(&character) {
        Some(glyph) => (Some(character), glyph.advance),
        None if character.is_whitespace() => (None, SPACE),
        None => glyph(MISSING),
    }
}

/// The SVG elements of a glyph that [`glyph`] returned.
pub(super) fn shape(glyph: char) -> &'static str {
    &GLYPHS[&glyph].shape
}

/// The width of `text` at size 1.
pub(super) fn width(text: &str) -> f64 {
    text.chars().map(|character| glyph(character).1).sum::<f64>() / EM
}

/// Ten to the power of `exponent`, with raised digits.
pub(super) fn power_of_ten(exponent: i32) -> String {
    let raise = |digit| RAISED.1.find(digit).and_then(|index| RAISED.0.chars().nth(index));
    "10".chars().chain(exponent.to_string().chars().filter_map(raise)).collect()
}

/// Breaks `text` into lines no wider than `room` at size 1, between words where it can. Text past
/// `most` lines gives way to an ellipsis.
pub(super) fn wrap(text: &str, room: f64, most: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() && lines.len() < most {
        let mut used = 0.0;
        let overflow = rest.char_indices().find(|&(at, character)| {
            used += glyph(character).1 / EM;
            character == '\n' || (used > room && at > 0)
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
