//! The contest's input: one N after another.

use std::io::Read;

use super::Grid;
use crate::text::{LineReader, LineSink, Parsed, ReadError, ReadFault, fields, parse_number};

const MAX_SIZES: u32 = 1_000_000;

pub(crate) fn read_sizes(source: impl Read) -> Result<Parsed<Vec<Grid>>, ReadError> {
    LineReader::<SizeSink>::read(source)
}

#[derive(Debug, Default)]
struct SizeSink(Vec<Grid>);

impl LineSink for SizeSink {
    type Value = Parsed<Vec<Grid>>;

    fn line(&mut self, line: u32, text: &str) -> Result<(), ReadError> {
        for field in fields(text) {
            let found = parse_number(field.text).map_err(|fault| fault.at(line))?;
            if self.0.len() == MAX_SIZES as usize {
                return Err(ReadFault::TooManyFields { limit: MAX_SIZES }.at(line));
            }
            self.0.push(Grid::new(found).map_err(|fault| fault.at(line))?);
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
