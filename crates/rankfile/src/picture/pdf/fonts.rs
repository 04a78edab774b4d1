//! The part of each font that a PDF uses, and the way back from its glyphs to characters.

use super::stream::write_deflated;
use crate::picture::font::{Font, Glyph};
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Finish, Name, Pdf, Rect, Ref, Str};
use std::collections::BTreeMap;
use subsetter::GlyphRemapper;

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub(super) struct Fonts {
    subsets: [GlyphRemapper; 2],
    /// Each glyph's number in its subset.
    codes: BTreeMap<Glyph, u16>,
}

/// A subset's name begins with six capitals.
pub(super) fn name(font: Font) -> Name<'static> {
    Name(if font == Font::Bold { b"RKFILE+DejaVuSans-Bold" } else { b"RKFILE+DejaVuSans" })
}

impl Fonts {
    pub(super) fn new(glyphs: impl Iterator<Item = Glyph>) -> Self {
        let mut subsets = Font::ALL.map(|_| GlyphRemapper::new());
        let codes = glyphs.map(|it| (it, subsets[it.font as usize].remap(it.index().0))).collect();
        Self { subsets, codes }
    }

    /// The bytes that show a glyph.
    pub(super) fn code(&self, glyph: Glyph) -> [u8; 2] {
        self.codes.get(&glyph).copied().unwrap_or(0).to_be_bytes()
    }

    /// Writes the fonts that are used, and gives their names and ids.
    pub(super) fn embed(&self, pdf: &mut Pdf, ids: &mut Ref) -> Vec<(Name<'static>, Ref)> {
        let used =
            Font::ALL.into_iter().filter(|&font| self.codes.keys().any(|it| it.font == font));
        used.map(|font| (name(font), self.embed_one(font, pdf, ids))).collect()
    }

    fn embed_one(&self, font: Font, pdf: &mut Pdf, ids: &mut Ref) -> Ref {
        let [id, descendant, descriptor, file, to_unicode] = std::array::from_fn(|_| ids.bump());
        let glyphs = self.codes.iter().filter(|(glyph, _)| glyph.font == font);
        let glyphs = BTreeMap::from_iter(glyphs.map(|(&glyph, &code)| (code, glyph)));
        let face = font.face();
        let thousandths = |units: f64| (units * 1000.0 / f64::from(face.units_per_em())) as f32;
        let length = |units: i16| thousandths(units.into());

        let mut whole = pdf.type0_font(id);
        whole.base_font(name(font)).encoding_predefined(Name(b"Identity-H"));
        whole.descendant_font(descendant).to_unicode(to_unicode);
        whole.finish();

        let mut numbered = pdf.cid_font(descendant);
        numbered.subtype(CidFontType::Type2).base_font(name(font)).system_info(IDENTITY);
        numbered.font_descriptor(descriptor).cid_to_gid_map_predefined(Name(b"Identity"));
        let (mut widths, mut characters) =
            (numbered.widths(), UnicodeCmap::new(Name(b"Custom"), IDENTITY));
        for (&code, glyph) in &glyphs {
            widths.same(code, code, thousandths(glyph.advance()));
            characters.pair(code, glyph.character);
        }
        widths.finish();
        numbered.finish();
        pdf.stream(to_unicode, &characters.finish());

        let bounds = face.global_bounding_box();
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(length);
        let mut described = pdf.font_descriptor(descriptor);
        described
            .name(name(font))
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top));
        described.ascent(length(face.ascender())).descent(length(face.descender()));
        described.italic_angle(0.0).cap_height(729.0).stem_v(90.0).font_file2(file);
        described.finish();

        let subset = subsetter::subset(font.file(), 0, &self.subsets[font as usize]);
        let subset = subset.expect("any glyphs of a sound font make a subset");
        write_deflated(pdf, file, &subset);
        id
    }
}
