//! The parser scans a whole document before it gives any of it, in a time that grows with the square of the
//! depth in brackets. This finds deep ones first.

use super::{Error, value};

/// Brackets may also be prose, so where many seem open, the text up to there is parsed to find out.
pub fn refuse_if_deep(text: &str) -> Result<(), Error> {
    let (mut open, mut suspicious) = (0_usize, 500);
    let bytes = text.as_bytes();
    let (mut offset, mut last_mark) = (0, b' ');
    while let Some(&byte) = bytes.get(offset) {
        match byte {
            b'[' | b'{' => open += 1,
            b']' | b'}' => open = open.saturating_sub(1),
            b'"' | b'\'' if open > 0 && b"[{,:?".contains(&last_mark) => offset = closing(bytes, offset, byte),
            b'#' if open > 0 && bytes[offset - 1].is_ascii_whitespace() => offset = closing(bytes, offset, b'\n'),
            _ => {}
        }
        if open > suspicious {
            if let Err((error, Some(refusal))) = value::build(&text[..offset]) {
                return Err(Error { position: error.location().map(|at| (at.line(), at.column())), ..refusal });
            }
            suspicious *= 2;
        }
        if !byte.is_ascii_whitespace() {
            last_mark = byte;
        }
        offset += 1;
    }
    Ok(())
}

/// Where the quoted text or the comment that starts at `start` meets its `end`.
fn closing(bytes: &[u8], start: usize, end: u8) -> usize {
    let mut offset = start + 1;
    while let Some(&byte) = bytes.get(offset).filter(|byte| **byte != end) {
        offset += if byte == b'\\' && end == b'"' { 2 } else { 1 };
    }
    offset
}
