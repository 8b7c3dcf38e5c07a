//! The contest's input: one N after another. Each may be rows and columns, too.

use std::io::Read;

use super::Size;
use crate::text::{LineReader, LineSink, Parsed, ReadError, ReadFault, fields};

const MAX_SIZES: u32 = 1_000_000;

pub(crate) fn read_sizes(source: impl Read) -> Result<Parsed<Vec<Size>>, ReadError> {
    LineReader::read(SizeSink::default(), source)
}

#[derive(Debug, Default)]
struct SizeSink(Vec<Size>);

impl LineSink for SizeSink {
    type Value = Parsed<Vec<Size>>;

    fn line(&mut self, line: u32, text: &str) -> Result<(), ReadError> {
        for field in fields(text) {
            let size = field.text.parse::<Size>().map_err(|fault| fault.at(line))?;
            if self.0.len() == MAX_SIZES as usize {
                return Err(ReadFault::TooManyFields { limit: MAX_SIZES }.at(line));
            }
            self.0.push(size);
        }
        Ok(())
    }

    fn finish(self) -> Result<Self::Value, ReadError> {
        if self.0.is_empty() {
            Err(ReadFault::Empty.into())
        } else {
            Ok(Parsed { value: self.0, notes: Vec::new() })
        }
    }
}
