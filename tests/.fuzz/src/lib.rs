//! What the fuzz targets share.

use std::fmt::Display;
use std::io::Read;

/// `bytes` in two pieces, as a pipe may deliver them. The last byte decides where the cut falls.
pub fn in_two_chunks(bytes: &[u8]) -> impl Read {
    let cut = bytes.last().map_or(0, |&last| usize::from(last) % bytes.len());
    bytes[..cut].chain(&bytes[cut..])
}

/// No message may hand a terminal a control character from the input.
pub fn assert_printable(message: impl Display) {
    let text = message.to_string();
    assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
}

/// The lines that a contest judge sees, with single spaces and without the blank ones. It is
/// `None` for a text that is not ASCII, which takes a decoder to read.
pub fn judged_text(bytes: &[u8]) -> Option<String> {
    const SPACES: [char; 4] = [' ', '\t', '\x0B', '\x0C'];
    let text = str::from_utf8(bytes).ok().filter(|text| text.is_ascii() && !text.contains('\0'))?;
    let text = text.trim_end_matches(|c: char| c.is_whitespace() || c == '\x1A');
    let tidied = |line: &str| {
        line.split(SPACES).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    };
    let lines = text.split(['\n', '\r']).map(tidied).filter(|line| !line.is_empty());
    Some(lines.collect::<Vec<_>>().join("\n"))
}
