//! The compressed streams that hold a PDF's pages and fonts.

use pdf_writer::{Filter, Pdf, Ref};

pub(super) fn write_deflated(pdf: &mut Pdf, id: Ref, bytes: &[u8]) {
    let deflated = miniz_oxide::deflate::compress_to_vec_zlib(bytes, 3);
    pdf.stream(id, &deflated).filter(Filter::FlateDecode);
}
