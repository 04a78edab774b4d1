//! Pictures as PDF: shapes as vectors, and words as text that can be searched and copied.

mod fonts;
mod page;
mod stream;

use super::Picture;
use fonts::Fonts;
use pdf_writer::{Finish, Name, Pdf, Rect, Ref};

/// Points to a pixel of SVG.
const SCALE: f32 = 0.75;
/// Viewers and TeX take no longer side of a page.
const MOST_POINTS: f32 = 14_400.0;

impl Picture {
    /// The picture as a PDF file of one page, with its font embedded.
    pub fn pdf(&self) -> Vec<u8> {
        pdf(std::slice::from_ref(self))
    }
}

/// A page for each picture. All are as large as the largest, so that a slide's overlays stay put.
pub(crate) fn pdf(pictures: &[Picture]) -> Vec<u8> {
    let (mut pdf, mut ids) = (Pdf::new(), Ref::new(1));
    let [catalog, tree, resources] = [ids.bump(), ids.bump(), ids.bump()];
    let most = |side: fn(&Picture) -> f64| pictures.iter().map(side).fold(1.0, f64::max) as f32;
    let (width, height) = (most(|it| it.width), most(|it| it.height));
    let scale = SCALE.min(MOST_POINTS / width.max(height));
    let fonts = Fonts::new(pictures.iter().flat_map(|it| &it.shapes.glyphs).copied());
    let mut pages = Vec::new();
    for picture in pictures {
        let (id, contents) = (ids.bump(), ids.bump());
        let left = (width - picture.width as f32) / 2.0;
        let drawn =
            page::draw(picture, &fonts, [scale, 0.0, 0.0, -scale, scale * left, scale * height]);
        stream::write_deflated(&mut pdf, contents, &drawn);
        let mut page = pdf.page(id);
        page.parent(tree).contents(contents).pair(Name(b"Resources"), resources);
        page.media_box(Rect::new(0.0, 0.0, scale * width, scale * height));
        pages.push(id);
    }
    let embedded = fonts.embed(&mut pdf, &mut ids);
    let mut shared = pdf.indirect(resources).start::<pdf_writer::writers::Resources>();
    shared.fonts().pairs(embedded);
    shared.ext_g_states().insert(page::FAINT).dict().pair(Name(b"CA"), 0.4);
    shared.finish();
    pdf.pages(tree).count(pages.len() as i32).kids(pages);
    pdf.catalog(catalog).pages(tree);
    // pdfTeX warns of any later version.
    pdf.set_version(1, 5);
    pdf.finish()
}
