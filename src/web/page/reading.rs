//! The core's readers, for what is typed, dropped or linked.

use std::hash::{DefaultHasher, Hash, Hasher};

use wasm_bindgen::prelude::*;

use super::{Cause, Objection, Thrown};
use crate::link::{self, BadValue};
use crate::text::{
    LineReader, LineSink, MAX_TEXT_BYTES, ReadError, ReadFault, check_length, parse_number,
};

/// One number. Standing alone, it may have the separators that the page itself writes.
#[wasm_bindgen(js_name = readNumber)]
pub fn read_number(text: &str) -> Thrown<f64> {
    let number = match parse_number(text.trim()) {
        Err(ReadFault::GroupedDigits { .. }) if !text.contains('.') => {
            parse_number(&text.replace(|mark: char| mark == ',' || mark.is_whitespace(), ""))
        }
        other => other,
    };
    Ok(number.map_err(|fault| Cause::from(fault).thrown())? as f64)
}

#[wasm_bindgen(js_name = encodeValue)]
pub fn encode_value(text: &[u8]) -> Option<String> {
    link::encode(text)
}

#[wasm_bindgen(js_name = decodeValue)]
pub fn decode_value(written: &str) -> Thrown<String> {
    link::decode(written).or_else(|bad| {
        if bad == BadValue::TooLong {
            check_length(MAX_TEXT_BYTES as u64 + 1).map_err(|error| Cause::Text(error).thrown())?;
        }
        let is_newer = bad == BadValue::Newer;
        Err(Cause::Other(if is_newer { Objection::NewerEncoding } else { Objection::Garbled })
            .thrown())
    })
}

/// A name to store `text` under, so that opening one file twice stores it once.
#[wasm_bindgen(js_name = nameOfText)]
pub fn name_of_text(text: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    format!("{}-{:x}", text.len(), hasher.finish())
}

/// Turns a file into text a slice at a time, with the same decoder as the command line.
#[wasm_bindgen]
pub(crate) struct FileDecoder(LineReader<PlainText>);

#[wasm_bindgen]
impl FileDecoder {
    /// A file past the limit is refused by its length alone.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: f64) -> Thrown<Self> {
        check_length(bytes as u64).map_err(|error| Cause::Text(error).thrown())?;
        Ok(Self(LineReader::default()))
    }

    pub fn feed(&mut self, bytes: &[u8]) -> Thrown<()> {
        self.0.feed(bytes).map_err(|error| Cause::Text(error).thrown())
    }

    pub fn finish(&mut self) -> Thrown<String> {
        std::mem::take(&mut self.0).finish().map_err(|error| Cause::Text(error).thrown())
    }
}

#[derive(Debug, Default)]
struct PlainText {
    text: String,
    line_breaks: u32,
}

impl LineSink for PlainText {
    type Value = String;

    fn line(&mut self, number: u32, text: &str) -> Result<(), ReadError> {
        // Blank lines are put back, so that errors name the lines of the file.
        self.text.extend((self.line_breaks + 1..number).map(|_| '\n'));
        self.line_breaks = number - 1;
        self.text.push_str(text);
        Ok(())
    }

    fn finish(self) -> Result<String, ReadError> {
        Ok(self.text)
    }
}
