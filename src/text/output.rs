//! A program's output: rows of numbers, and the first thing in it that a judge would reject.

use std::io::Read;
use std::ops::Range;

use super::fields::{END_MARK, is_plain_space, is_space};
use super::{
    Flaw, LineReader, LineSink, Parsed, ReadError, ReadFault, SkippedLines, excerpt, fields,
    looks_like_number, parse_number,
};

/// About twice the longest right answer. It bounds the time and memory spent on endless output.
const MAX_FIELDS: u32 = 2_000_000;

/// How surely a line is part of the result. Only the surest lines of a text are judged, and the
/// others are debug output; so words are labels only if every line has some.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// `start`
    #[default]
    Words,
    /// `N = 3`
    LabelledNumber,
    /// `Round 1: 3 1 3 7 9`
    LabelledNumbers,
    /// `3 1 3 7 9`
    Numbers,
}

#[derive(Clone, Debug)]
struct Row {
    line: u32,
    values: Range<u32>,
    rank: Rank,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Output {
    values: Vec<i64>,
    rows: Vec<Row>,
    best_rank: Rank,
    pub flaw: Option<Flaw>,
}

impl Output {
    pub(crate) fn read(source: impl Read) -> Result<Parsed<Self>, ReadError> {
        LineReader::<OutputSink>::read(source)
    }

    /// The rows to judge, each with its line.
    pub(crate) fn rows(&self) -> impl Iterator<Item = (u32, &[i64])> {
        self.rows.iter().filter(|row| row.rank == self.best_rank).map(|row| self.open(row))
    }

    /// Every row, debug output included.
    pub(crate) fn all_rows(&self) -> impl Iterator<Item = (u32, &[i64])> {
        self.rows.iter().map(|row| self.open(row))
    }

    fn open(&self, row: &Row) -> (u32, &[i64]) {
        (row.line, &self.values[row.values.start as usize..row.values.end as usize])
    }
}

#[derive(Debug, Default)]
struct OutputSink {
    output: Output,
    field_count: u32,
    /// For each rank but the highest, the lines of that rank or lower.
    lines_up_to: [SkippedLines; Rank::Numbers as usize],
    /// A line such as `12ms` is debug output, but a mistyped number if the text has no other.
    doubtful_line: Option<ReadError>,
    /// A DOS end mark is a flaw once more text follows it.
    end_mark_line: Option<u32>,
}

impl OutputSink {
    fn flag(&mut self, flaw: impl FnOnce() -> Option<Flaw>) {
        if self.output.flaw.is_none() {
            self.output.flaw = flaw();
        }
    }

    fn count_field(&mut self, line: u32) -> Result<(), ReadError> {
        self.field_count += 1;
        if self.field_count > MAX_FIELDS {
            return Err(ReadFault::TooManyFields { limit: MAX_FIELDS }.at(line));
        }
        Ok(())
    }

    /// Whether `text` is a debug line or has a label, rather than holds numbers alone.
    fn has_words(&mut self, line: u32, text: &str) -> bool {
        // The rest of a longer line is past the limit, whatever it holds.
        let mut bare = bare_fields(text).filter(|bare| !bare.is_empty()).take(MAX_FIELDS as usize);
        if bare.clone().any(|bare| !looks_like_number(bare)) {
            return true;
        }
        let Some(Err(fault)) = bare.next().map(parse_number) else { return false };
        let no_numbers = bare.all(|bare| parse_number(bare).is_err());
        if no_numbers && self.doubtful_line.is_none() {
            self.doubtful_line = Some(fault.at(line));
        }
        no_numbers
    }

    /// Stores the numbers in `text`, if there are any, as a row.
    fn row(&mut self, line: u32, text: &str, among_words: bool) -> Result<(), ReadError> {
        let start = self.output.values.len();
        let fields_before = self.field_count;
        let mut in_label = among_words;
        for field in fields(text) {
            self.count_field(line)?;
            // In `Round 1: 3 1 3 7 9`, the first 1 belongs to the label.
            if field.follows_colon() && std::mem::take(&mut in_label) {
                self.output.values.truncate(start);
            }
            // In `K=3: 1 3 7 9`, the label runs into the first number, and ends there.
            let after_label = field.text.rsplit_once('=').filter(|_| among_words);
            in_label &= after_label.is_none();
            let bare = unwrapped(after_label.map_or(field.text, |parts| parts.1));
            if !among_words && field.is_padded_group() {
                return Err(ReadFault::GroupedDigits { found: excerpt(text) }.at(line));
            }
            if bare.is_empty() || among_words && !looks_like_number(bare) {
                continue;
            }
            match parse_number(bare) {
                Ok(value) => {
                    self.output.values.push(value);
                    self.flag(|| {
                        (itoa::Buffer::new().format(value) != bare)
                            .then(|| Flaw::Spelling { line, found: excerpt(bare) })
                    });
                }
                Err(_) if among_words => {}
                Err(fault) => return Err(fault.at(line)),
            }
        }
        if self.field_count == fields_before {
            // Bare punctuation counts as a word, so that a flood of it ends as soon as any other.
            self.count_field(line)?;
        }
        let values = start as u32..self.output.values.len() as u32;
        let rank = match values.len() {
            _ if !among_words => Rank::Numbers,
            0 => Rank::Words,
            1 => Rank::LabelledNumber,
            _ => Rank::LabelledNumbers,
        };
        self.lines_up_to[rank as usize..].iter_mut().for_each(|lines| lines.add(line, text));
        if !values.is_empty() {
            self.output.best_rank = self.output.best_rank.max(rank);
            self.output.rows.push(Row { line, values, rank });
        }
        Ok(())
    }
}

impl LineSink for OutputSink {
    type Value = Parsed<Output>;

    fn line(&mut self, line: u32, whole: &str) -> Result<(), ReadError> {
        let uncoloured = without_colours(whole);
        if uncoloured.is_some() {
            self.flag(|| Some(Flaw::ExtraText { line, found: excerpt(whole) }));
        }
        let whole = uncoloured.as_deref().unwrap_or(whole);
        let text = whole.trim_end_matches(|c| c == END_MARK || is_plain_space(c));
        if let Some(line) = self.end_mark_line.filter(|_| !text.is_empty()) {
            self.flag(|| Some(odd_space(line, END_MARK)));
        }
        if whole[text.len()..].contains(END_MARK) {
            self.end_mark_line = Some(line);
        }
        if self.has_words(line, text) {
            self.flag(|| Some(Flaw::ExtraText { line, found: excerpt(text) }));
            return self.row(line, text, true);
        }
        self.flag(|| stray_character(line, text));
        parts(text).try_for_each(|part| self.row(line, part, false))
    }

    fn finish(mut self) -> Result<Self::Value, ReadError> {
        if let Some(error) = self.doubtful_line.filter(|_| self.output.rows.is_empty()) {
            return Err(error);
        }
        let below_best = (self.output.best_rank as usize).saturating_sub(1);
        let skipped = std::mem::take(&mut self.lines_up_to[below_best]);
        Ok(Parsed { value: self.output, notes: skipped.into_notes() })
    }
}

/// A line without its terminal colour codes, if it has any.
fn without_colours(text: &str) -> Option<String> {
    let (plain, coloured) = text.split_once("\x1b[")?;
    let after_codes = coloured.split("\x1b[").map(|part| {
        let rest = part.trim_start_matches(|sign: char| sign.is_ascii_digit() || sign == ';');
        rest.strip_prefix('m').unwrap_or(part)
    });
    Some(std::iter::once(plain).chain(after_codes).collect())
}

/// A slash is how the manual and the page write a line break.
fn parts(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(['/'])
}

fn bare_fields(text: &str) -> impl Iterator<Item = &str> + Clone {
    parts(text).flat_map(fields).map(|field| unwrapped(field.text))
}

/// A field without what a printed list or a sentence puts around a number.
fn unwrapped(field: &str) -> &str {
    field.trim_end_matches('.').trim_matches(['[', ']', '(', ')', '{', '}', '"', '\''])
}

fn odd_space(line: u32, space: char) -> Flaw {
    Flaw::OddSpace { line, found: format!("U+{:04X}", space as u32) }
}

/// The first character around the numbers that is not a plain space.
fn stray_character(line: u32, text: &str) -> Option<Flaw> {
    let mut numbers = bare_fields(text).take(MAX_FIELDS as usize);
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(is_plain_space);
        let character = rest.chars().next()?;
        let after_number = numbers.next().and_then(|number| rest.strip_prefix(number));
        match after_number {
            Some(after) if after.len() < rest.len() => rest = after,
            _ if is_space(character) => return Some(odd_space(line, character)),
            _ => return Some(Flaw::Punctuation { line, found: character.to_string() }),
        }
    }
}
