//! Cuts a stream into numbered lines, holding no more than one of them at a time.

use std::io::{ErrorKind, Read};

use super::decode::{Decoder, line_text};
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

/// How much of its input a fast path has consumed.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Taken {
    pub bytes: usize,
    pub lines: u32,
}

/// Builds a value out of lines.
pub(crate) trait LineSink {
    type Value;

    fn line(&mut self, number: u32, text: &str) -> Result<(), ReadError>;

    /// May consume whole lines from the front of `bytes`, with the same effect as [`Self::line`].
    fn plain_lines(&mut self, _bytes: &[u8]) -> Taken {
        Taken::default()
    }

    fn finish(self) -> Result<Self::Value, ReadError>;
}

/// Feeds a [`LineSink`] from chunks of any size, so that a caller can pause between them.
#[derive(Debug, Default)]
pub(crate) struct LineReader<S> {
    sink: S,
    decoder: Decoder,
    bytes_seen: u64,
    lines_seen: u32,
    unfinished_line: Vec<u8>,
    after_carriage_return: bool,
}

impl<S: LineSink + Default> LineReader<S> {
    pub(crate) fn read(source: impl Read) -> Result<S::Value, ReadError> {
        Self::read_into(S::default(), source)
    }

    pub(crate) fn read_into(sink: S, mut source: impl Read) -> Result<S::Value, ReadError> {
        let mut reader = Self { sink, ..Self::default() };
        // On a contest input, touching a larger buffer for the first time costs more than it saves.
        let mut buffer = vec![0; 1 << 14];
        loop {
            match source.read(&mut buffer) {
                Ok(0) => return reader.finish(),
                Ok(length) => reader.feed(&buffer[..length])?,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(ReadFault::Unreadable { cause: error.to_string() }.into()),
            }
        }
    }

    pub(crate) fn feed(&mut self, chunk: &[u8]) -> Result<(), ReadError> {
        self.bytes_seen += chunk.len() as u64;
        check_length(self.bytes_seen)?;
        let text = self.decoder.decode(chunk, false)?;
        self.split(&text)
    }

    pub(crate) fn finish(mut self) -> Result<S::Value, ReadError> {
        let text = self.decoder.decode(&[], true)?;
        self.split(&text)?;
        self.end_line(&[])?;
        self.sink.finish()
    }

    fn split(&mut self, mut rest: &[u8]) -> Result<(), ReadError> {
        while let Some(&first) = rest.first() {
            if std::mem::take(&mut self.after_carriage_return) && first == b'\n' {
                rest = &rest[1..];
            }
            if self.unfinished_line.is_empty() {
                let taken = self.sink.plain_lines(rest);
                let blanks = rest[taken.bytes..].iter().take_while(|&&byte| byte == b'\n').count();
                self.lines_seen += taken.lines + blanks as u32;
                rest = &rest[taken.bytes + blanks..];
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

    fn end_line(&mut self, tail: &[u8]) -> Result<(), ReadError> {
        if self.unfinished_line.is_empty() {
            return self.deliver(tail);
        }
        let mut whole = std::mem::take(&mut self.unfinished_line);
        whole.extend_from_slice(tail);
        self.deliver(&whole)
    }

    fn deliver(&mut self, bytes: &[u8]) -> Result<(), ReadError> {
        if bytes.trim_ascii().is_empty() {
            self.lines_seen += 1;
            return Ok(());
        }
        for text in line_text(bytes).split(['\u{85}', '\u{2028}', '\u{2029}']) {
            self.lines_seen += 1;
            self.sink.line(self.lines_seen, text)?;
        }
        Ok(())
    }
}
