//! Cuts a stream into numbered lines, holding no more than one of them at a time.

use std::io::{ErrorKind, Read};

use super::{ReadError, ReadFault};

const MAX_TEXT_MIB: u32 = 64;
pub(crate) const MAX_TEXT_BYTES: usize = (MAX_TEXT_MIB as usize) << 20;

/// Refuses a text by its length alone. Callers that know the length can ask before reading.
pub(crate) fn check_length(bytes: u64) -> Result<(), ReadError> {
    if bytes > MAX_TEXT_BYTES as u64 {
        return Err(ReadFault::TooLong { limit: MAX_TEXT_MIB }.into());
    }
    Ok(())
}

/// Whether `text` had bytes that could not be decoded, as a text in another code page has.
pub(crate) fn is_garbled(text: &str) -> bool {
    text.contains(char::REPLACEMENT_CHARACTER)
}

/// Turns bytes into UTF-8, following a byte-order mark if there is one.
#[cfg(not(all(feature = "web", target_arch = "wasm32")))]
fn decoded(source: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new().strip_bom(true).build(source)
}

/// JavaScript has decoded the text already, so the wasm need not carry the decoder's tables.
#[cfg(all(feature = "web", target_arch = "wasm32"))]
fn decoded(source: impl Read) -> impl Read {
    source
}

/// Builds a value out of lines.
pub(crate) trait LineSink {
    type Value;

    fn line(&mut self, number: u32, text: &str) -> Result<(), ReadError>;

    /// An optional fast path. It may take whole lines off the front of `bytes`, with the same effect
    /// as [`Self::line`], and returns how many.
    fn plain_lines(&mut self, _bytes: &mut &[u8]) -> u32 {
        0
    }

    fn finish(self) -> Result<Self::Value, ReadError>;
}

/// Reads a stream into a [`LineSink`].
#[derive(Debug, Default)]
pub(crate) struct LineReader<S> {
    sink: S,
    lines_seen: u32,
    garbled_lines: Vec<u32>,
    unfinished_line: Vec<u8>,
    after_carriage_return: bool,
}

impl<S: LineSink + Default> LineReader<S> {
    pub(crate) fn read(sink: S, source: impl Read) -> Result<S::Value, ReadError> {
        let mut reader = Self { sink, ..Self::default() };
        let result = reader.read_all(source).and_then(|()| reader.sink.finish());
        // Whatever seems wrong with a garbled line, the cause to name is its encoding.
        result.map_err(|error| match error.line {
            Some(line) if reader.garbled_lines.contains(&line) => ReadFault::NotText.at(line),
            _ => error,
        })
    }

    fn read_all(&mut self, source: impl Read) -> Result<(), ReadError> {
        // One byte more than the limit is enough to tell that a stream is too long.
        let most_bytes = MAX_TEXT_BYTES as u64 + 1;
        let mut limited = source.take(most_bytes);
        self.read_chunks(decoded(&mut limited))?;
        check_length(most_bytes - limited.limit())?;
        self.end_line(&[])
    }

    fn read_chunks(&mut self, mut text: impl Read) -> Result<(), ReadError> {
        // On a contest input, touching a larger buffer for the first time costs more than it saves.
        let mut buffer = vec![0; 1 << 14];
        loop {
            match text.read(&mut buffer) {
                Ok(0) => return Ok(()),
                // A picture has zero bytes, and so has UTF-16 without a byte-order mark.
                Ok(length) if buffer[..length].contains(&0) => {
                    return Err(ReadFault::NotText.into());
                }
                Ok(length) => self.split_lines(&buffer[..length])?,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(ReadFault::Unreadable { cause: error.to_string() }.into()),
            }
        }
    }

    fn split_lines(&mut self, mut rest: &[u8]) -> Result<(), ReadError> {
        while let Some(&first) = rest.first() {
            if std::mem::take(&mut self.after_carriage_return) && first == b'\n' {
                rest = &rest[1..];
            }
            if self.unfinished_line.is_empty() {
                self.lines_seen += self.sink.plain_lines(&mut rest);
                let blanks = rest.iter().take_while(|&&byte| byte == b'\n').count();
                self.lines_seen += blanks as u32;
                rest = &rest[blanks..];
            }
            let Some(end) = rest.iter().position(|byte| matches!(byte, b'\n' | b'\r')) else {
                self.unfinished_line.extend_from_slice(rest);
                break;
            };
            self.after_carriage_return = rest[end] == b'\r';
            self.end_line(&rest[..end])?;
            rest = &rest[end + 1..];
        }
        Ok(())
    }

    /// Completes the current line with `tail`. Its start may have come in earlier chunks.
    fn end_line(&mut self, tail: &[u8]) -> Result<(), ReadError> {
        if self.unfinished_line.is_empty() {
            return self.send_line(tail);
        }
        let mut whole = std::mem::take(&mut self.unfinished_line);
        whole.extend_from_slice(tail);
        self.send_line(&whole)
    }

    fn send_line(&mut self, bytes: &[u8]) -> Result<(), ReadError> {
        if bytes.trim_ascii().is_empty() {
            self.lines_seen += 1;
            return Ok(());
        }
        let whole = String::from_utf8_lossy(bytes);
        // A string from JavaScript may still begin with its file's byte-order mark.
        let unmarked = whole.strip_prefix('\u{FEFF}').filter(|_| self.lines_seen == 0);
        for text in unmarked.unwrap_or(&whole).split(['\u{85}', '\u{2028}', '\u{2029}']) {
            self.lines_seen += 1;
            if is_garbled(text) {
                self.garbled_lines.push(self.lines_seen);
            }
            self.sink.line(self.lines_seen, text)?;
        }
        Ok(())
    }
}
