//! Bytes to text, whatever program saved them.

use crate::{Error, Result};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::borrow::Cow;

/// The most text that is read: 2 GiB, so that an offset fits in 32 bits.
const MAX_BYTES: usize = 1 << 31;

/// Decodes UTF-8, UTF-16 or Windows-1252. Every line of the result ends in `\n`, and it holds no
/// byte order mark, colour code or invisible character.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    within_limit(bytes.len())?;
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess_encoding(bytes), 0));
    let (text, _) = encoding.decode_without_bom_handling(&bytes[mark..]);
    within_limit(text.len())?;
    let is_plain = |byte: u8| matches!(byte, b' '..=b'~' | b'\n' | b'\t');
    if text.bytes().all(is_plain) { Ok(text) } else { tidy(&text).map(Cow::Owned) }
}

fn within_limit(bytes: usize) -> Result<()> {
    if bytes > MAX_BYTES {
        return Err(Error::too_large("the text is larger than 2 GiB: split it into several files"));
    }
    Ok(())
}

/// Without a byte order mark, UTF-16 shows in the zero byte of every ASCII character.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let start = &bytes[..bytes.len().min(4096)];
    let zeros = |from| start.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        _ if bytes == [0] => UTF_8,
        (even, odd) if odd > start.len() / 8 && odd > 2 * even => UTF_16LE,
        (even, odd) if even > start.len() / 8 && even > 2 * odd => UTF_16BE,
        _ if std::str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

fn tidy(text: &str) -> Result<String> {
    // Some programs pad a file with zeros or end it with Ctrl-Z.
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    let mut tidy = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\r' => {
                // A C program on Windows that writes "\r\n" in text mode gives "\r\r\n".
                if !chars.clone().take(2).eq(['\r', '\n']) && chars.peek() != Some(&'\n') {
                    tidy.push('\n');
                }
            }
            '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => tidy.push('\n'),
            '\u{1b}' => {
                if chars.next_if_eq(&'[').is_some() {
                    while chars.next_if(|c| matches!(c, ' '..='?')).is_some() {}
                    chars.next_if(|c| matches!(c, '@'..='~'));
                }
            }
            '\0' => {
                let line = tidy.matches('\n').count() + 1;
                let column = tidy.chars().rev().take_while(|&c| c != '\n').count() + 1;
                let message = "this is not text: save the board as plain text, CSV or JSON";
                return Err(Error::syntax(message).at(line, column));
            }
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' => {}
            '\u{2010}'..='\u{2015}' | '−' => tidy.push('-'),
            '‘' | '’' => tidy.push('\''),
            '“' | '”' => tidy.push('"'),
            '…' => tidy.push_str("..."),
            // Full-width forms, as East Asian keyboards type them.
            '！'..='～' => tidy.push(char::from((u32::from(c) - 0xfee0) as u8)),
            _ if c.is_whitespace() && !c.is_ascii() => tidy.push(' '),
            _ => tidy.push(c),
        }
    }
    Ok(tidy)
}
