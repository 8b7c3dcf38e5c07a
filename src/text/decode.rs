//! Bytes as people save them, turned into UTF-8 a chunk at a time.

use std::borrow::Cow;

use super::ReadFault;

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

#[derive(Debug, Default)]
pub(super) struct Decoder {
    encoding: Option<Encoding>,
    /// Bytes whose meaning depends on the next chunk.
    held: Vec<u8>,
}

impl Decoder {
    const LONGEST_MARK: usize = 3;

    pub(super) fn decode<'a>(
        &mut self,
        chunk: &'a [u8],
        is_last: bool,
    ) -> Result<Cow<'a, [u8]>, ReadFault> {
        let text = match self.encoding {
            Some(Encoding::Utf8) => Cow::Borrowed(chunk),
            _ => Cow::Owned(self.decode_held(chunk, is_last)?),
        };
        if text.contains(&0) { Err(ReadFault::NotText) } else { Ok(text) }
    }

    fn decode_held(&mut self, chunk: &[u8], is_last: bool) -> Result<Vec<u8>, ReadFault> {
        self.held.extend_from_slice(chunk);
        if self.encoding.is_none() && (is_last || self.held.len() >= Self::LONGEST_MARK) {
            let (encoding, mark) = detect(&self.held);
            self.encoding = Some(encoding);
            self.held.drain(..mark);
        }
        match self.encoding {
            None => Ok(Vec::new()),
            Some(Encoding::Utf8) => Ok(std::mem::take(&mut self.held)),
            Some(Encoding::Utf16(unit_of)) => {
                let mut units: Vec<u16> =
                    self.held.as_chunks().0.iter().copied().map(unit_of).collect();
                // The first half of a surrogate pair waits for the second.
                units.pop_if(|unit| (0xD800..0xDC00).contains(unit));
                self.held.drain(..units.len() * 2);
                // DOS tools append their end mark as one byte, whatever the encoding.
                if is_last && !matches!(self.held[..], [] | [0x1A]) {
                    return Err(ReadFault::CutCharacter);
                }
                Ok(String::from_utf16_lossy(&units).into_bytes())
            }
        }
    }
}

/// The encoding, and the length of its byte-order mark.
fn detect(start: &[u8]) -> (Encoding, usize) {
    match start {
        [0xEF, 0xBB, 0xBF, ..] => (Encoding::Utf8, 3),
        [0xFF, 0xFE, ..] => (Encoding::Utf16(u16::from_le_bytes), 2),
        [0xFE, 0xFF, ..] => (Encoding::Utf16(u16::from_be_bytes), 2),
        [1..=255, 0, ..] => (Encoding::Utf16(u16::from_le_bytes), 0),
        [0, 1..=255, ..] => (Encoding::Utf16(u16::from_be_bytes), 0),
        _ => (Encoding::Utf8, 0),
    }
}

/// A line that is not UTF-8 is read as Latin-1. Its digits are the same in every legacy code page,
/// and anything else can only become a title or an error.
pub(super) fn line_text(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => Cow::Owned(
            // 0x85 is an ellipsis in Windows code pages, not the line end that Latin-1 makes it.
            bytes.iter().map(|&byte| if byte == 0x85 { '…' } else { char::from(byte) }).collect(),
        ),
    }
}
