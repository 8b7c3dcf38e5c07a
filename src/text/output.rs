//! A program's output: rows of numbers, and the first thing in it that a judge would reject.

use std::io::Read;
use std::ops::Range;

use super::fields::{is_plain_space, is_space};
use super::{
    Flaw, LineReader, LineSink, Parsed, ReadError, ReadFault, SkippedLines, excerpt, fields,
    looks_like_number, parse_number,
};

/// About twice the longest right answer. It bounds the time and memory spent on endless output.
const MAX_FIELDS: u32 = 2_000_000;

const BRACKETS: [char; 6] = ['[', ']', '(', ')', '{', '}'];

#[derive(Clone, Debug)]
struct Row {
    line: u32,
    values: Range<u32>,
    among_words: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Output {
    values: Vec<i64>,
    rows: Vec<Row>,
    pub flaw: Option<Flaw>,
}

impl Output {
    pub(crate) fn read(source: impl Read) -> Result<Parsed<Self>, ReadError> {
        LineReader::<OutputSink>::read(source)
    }

    /// The rows to judge, each with its line. Lines with words are debug output, unless there is
    /// nothing else: then the words are labels.
    pub(crate) fn rows(&self) -> impl Iterator<Item = (u32, &[i64])> {
        let labelled = self.is_labelled();
        self.rows.iter().filter(move |row| row.among_words == labelled).map(|row| self.open(row))
    }

    /// Every row, debug output included.
    pub(crate) fn all_rows(&self) -> impl Iterator<Item = (u32, &[i64])> {
        self.rows.iter().map(|row| self.open(row))
    }

    fn is_labelled(&self) -> bool {
        !self.rows.is_empty() && self.rows.iter().all(|row| row.among_words)
    }

    fn open(&self, row: &Row) -> (u32, &[i64]) {
        (row.line, &self.values[row.values.start as usize..row.values.end as usize])
    }
}

#[derive(Debug, Default)]
struct OutputSink {
    output: Output,
    field_count: u32,
    lines_with_words: SkippedLines,
    lines_without_numbers: SkippedLines,
}

impl OutputSink {
    fn flag(&mut self, flaw: impl FnOnce() -> Option<Flaw>) {
        if self.output.flaw.is_none() {
            self.output.flaw = flaw();
        }
    }

    fn row(&mut self, line: u32, text: &str, among_words: bool) -> Result<bool, ReadError> {
        let start = self.output.values.len();
        let mut in_label = among_words;
        for field in fields(text) {
            self.field_count += 1;
            if self.field_count > MAX_FIELDS {
                return Err(ReadFault::TooManyFields { limit: MAX_FIELDS }.at(line));
            }
            // In `Round 1: 3 1 3 7 9`, the first 1 belongs to the label.
            if field.follows_colon() && std::mem::take(&mut in_label) {
                self.output.values.truncate(start);
            }
            let bare = field.text.trim_matches(BRACKETS);
            match parse_number(bare) {
                Ok(value) => {
                    self.output.values.push(value);
                    self.flag(|| {
                        (itoa::Buffer::new().format(value) != bare)
                            .then(|| Flaw::Spelling { line, found: excerpt(bare) })
                    });
                }
                Err(_) if among_words || bare.is_empty() => {}
                Err(fault) => return Err(fault.at(line)),
            }
        }
        let values = start as u32..self.output.values.len() as u32;
        let has_numbers = !values.is_empty();
        if has_numbers {
            self.output.rows.push(Row { line, values, among_words });
        }
        Ok(has_numbers)
    }
}

impl LineSink for OutputSink {
    type Value = Parsed<Output>;

    fn line(&mut self, line: u32, text: &str) -> Result<(), ReadError> {
        if text.split('/').flat_map(fields).any(|field| is_word(field.text)) {
            self.flag(|| Some(Flaw::ExtraText { line, found: excerpt(text) }));
            self.lines_with_words.add(line, text);
            if !self.row(line, text, true)? {
                self.lines_without_numbers.add(line, text);
            }
            return Ok(());
        }
        self.flag(|| stray_character(line, text));
        // A slash is how the manual and the page write a line break.
        text.split('/').try_for_each(|part| self.row(line, part, false).map(drop))
    }

    fn finish(self) -> Result<Self::Value, ReadError> {
        let labelled = self.output.is_labelled();
        let skipped = if labelled { self.lines_without_numbers } else { self.lines_with_words };
        Ok(Parsed { value: self.output, notes: skipped.into_notes() })
    }
}

fn is_word(field: &str) -> bool {
    let bare = field.trim_matches(BRACKETS);
    !bare.bytes().all(|byte| byte.is_ascii_digit()) && !looks_like_number(bare)
}

/// The first character around the numbers that is not a plain space.
fn stray_character(line: u32, text: &str) -> Option<Flaw> {
    let mut numbers =
        text.split('/').flat_map(fields).map(|field| field.text.trim_matches(BRACKETS));
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(is_plain_space);
        let character = rest.chars().next()?;
        let after_number = numbers.next().and_then(|number| rest.strip_prefix(number));
        match after_number {
            Some(after) if after.len() < rest.len() => rest = after,
            _ if is_space(character) => {
                return Some(Flaw::OddSpace { line, found: format!("U+{:04X}", character as u32) });
            }
            _ => return Some(Flaw::Punctuation { line, found: character.to_string() }),
        }
    }
}
