//! Readers that the page feeds a slice at a time, showing progress in between.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::board::JumpsBoard;
use super::{Thrown, thrown};
use crate::jumps::BoardSink;
use crate::text::{LineReader, LineSink, Note, ReadError, check_length};

#[derive(Debug, Default, Serialize, Tsify)]
pub(crate) struct Notes(pub Vec<Note>);

/// Throws if a text of this many bytes is past the limit.
#[wasm_bindgen(js_name = checkLength)]
pub fn refuse_long_text(bytes: f64) -> Thrown<()> {
    check_length(bytes as u64).map_err(thrown)
}

#[wasm_bindgen]
#[derive(Default)]
pub(crate) struct BoardReader(LineReader<BoardSink>);

#[wasm_bindgen]
impl BoardReader {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn feed(&mut self, bytes: &[u8]) -> Thrown<()> {
        self.0.feed(bytes).map_err(thrown)
    }

    pub fn finish(self) -> Thrown<JumpsBoard> {
        let parsed = self.0.finish().map_err(thrown)?;
        Ok(JumpsBoard::new(parsed.value, parsed.notes))
    }
}

/// Turns a file into the text for a field, with the same decoder as the command line.
#[wasm_bindgen]
#[derive(Default)]
pub(crate) struct FileDecoder(LineReader<PlainText>);

#[wasm_bindgen]
impl FileDecoder {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn feed(&mut self, bytes: &[u8]) -> Thrown<()> {
        self.0.feed(bytes).map_err(thrown)
    }

    pub fn finish(self) -> Thrown<String> {
        self.0.finish().map_err(thrown)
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
