//! A program's output: rows of numbers, and the first thing in it that a judge would reject.
//!
//! A number on a line with words may be a value (`Enter N: 3 4`) or not (`took 12 ms`). The reader
//! does not decide. It offers the [readings](Output::readings) of such a text, and a judge looks
//! for a right one. If none is, the judge names the line, as any fault might be the reading's own.

use std::io::Read;
use std::ops::Range;

use super::fields::{END_MARK, is_plain_space, is_space};
use super::words::holds_a_word;
use super::{
    Flaw, LineReader, LineSink, Parsed, ReadError, ReadFault, SkippedLines, excerpt, fields,
    looks_like_number, numbers_in, parse_number,
};

/// About twice the longest right answer. It bounds the time and memory spent on endless output.
pub(crate) const MAX_FIELDS: u32 = 2_000_000;

/// Each label doubles the readings, so any further ones count as the last.
const MAX_LABELS: usize = 4;

/// Which numbers of a line with words are values.
#[derive(Clone, Copy, Debug)]
enum Cut {
    /// `Round 1: 3 1 3 7 9`; of equally long lists, the last.
    LongestList,
    /// `K=3: 1 3 7 9`
    All,
    /// `Round 1: K=3, remove 1 3 7 9`
    AllButFirst,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Row {
    line: u32,
    values: Range<u32>,
    /// For a line with words, a bit that it shares with the lines that start alike; otherwise 0.
    label: u8,
    longest_list: Range<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Output {
    values: Vec<i64>,
    rows: Vec<Row>,
    /// The bits of all the rows' labels.
    labels: u8,
    pub flaw: Option<Flaw>,
    /// The first line with both words and numbers: the flaw to report if no reading is right.
    pub doubt: Option<Flaw>,
}

/// The rows of one reading, each with its line.
pub(crate) type Rows<'a> = Vec<(u32, &'a [i64])>;

impl Output {
    pub(crate) fn read_answer(source: impl Read) -> Result<Parsed<Self>, ReadError> {
        LineReader::<OutputSink>::read(source)
    }

    pub(crate) fn read_plan(source: impl Read) -> Result<Parsed<Self>, ReadError> {
        LineReader::read_into(OutputSink { is_plan: true, ..OutputSink::default() }, source)
    }

    /// The lines of bare numbers, or if there are none, the labelled ones. Without a
    /// [`doubt`](Self::doubt), this is the only reading.
    pub(crate) fn rows(&self) -> Rows<'_> {
        let has_bare_row = self.rows.iter().any(|row| row.label == 0);
        self.reading(if has_bare_row { 0 } else { self.labels }, Cut::LongestList)
    }

    /// What the text may mean: lines with the same label are all values, or all debug output.
    pub(crate) fn readings(&self) -> impl Iterator<Item = Rows<'_>> {
        let cuts = [Cut::LongestList, Cut::All, Cut::AllButFirst];
        let with_labels = (1..=self.labels).flat_map(move |labels| cuts.map(|cut| (labels, cut)));
        let choices = std::iter::once((0, Cut::All)).chain(with_labels);
        choices.map(|(labels, cut)| self.reading(labels, cut))
    }

    fn reading(&self, labels: u8, cut: Cut) -> Rows<'_> {
        let rows = self.rows.iter().filter(|row| row.label & !labels == 0).map(|row| {
            let Range { start, end } = match cut {
                Cut::LongestList => row.longest_list.clone(),
                Cut::AllButFirst if row.label != 0 => row.values.start + 1..row.values.end,
                _ => row.values.clone(),
            };
            (row.line, &self.values[start as usize..end as usize])
        });
        rows.filter(|(_, values)| !values.is_empty()).collect()
    }
}

#[derive(Debug, Default)]
struct OutputSink {
    output: Output,
    is_plan: bool,
    field_count: u32,
    /// The text before the first number of a line with words.
    labels: Vec<String>,
    skipped: SkippedLines,
    /// A line such as `0.3s` is debug output, but a mistyped number if the text has no other.
    typo: Option<ReadError>,
    has_sound_number: bool,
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

    fn end(&self) -> u32 {
        self.output.values.len() as u32
    }

    /// Stores a line that holds numbers alone.
    fn bare_row(&mut self, line: u32, text: &str) -> Result<(), ReadError> {
        let (start, fields_before) = (self.end(), self.field_count);
        for field in fields(text) {
            self.count_field(line)?;
            if field.is_padded_group() {
                return Err(ReadFault::GroupedDigits { found: excerpt(text) }.at(line));
            }
            let bare = unwrapped(field.text);
            if !bare.is_empty() {
                let value = parse_number(bare).map_err(|fault| fault.at(line))?;
                self.output.values.push(value);
                self.flag(|| {
                    (itoa::Buffer::new().format(value) != bare)
                        .then(|| Flaw::Spelling { line, found: excerpt(bare) })
                });
            }
        }
        if self.field_count == fields_before {
            // Bare punctuation counts as a word, so that a flood of it ends as soon as any other.
            self.count_field(line)?;
        }
        let values = start..self.end();
        if !values.is_empty() {
            self.output.rows.push(Row { line, label: 0, longest_list: values.clone(), values });
        }
        Ok(())
    }

    /// Stores the numbers of a line with words, if any of them could be a value.
    fn labelled_row(&mut self, line: u32, text: &str) -> Result<(), ReadError> {
        let start = self.end();
        let (mut label, mut list_start, mut longest_list) = (None, start, start..start);
        self.count_field(line)?;
        for found in numbers_in(text) {
            self.count_field(line)?;
            label.get_or_insert(found.before.trim_ascii());
            if found.starts_a_list() {
                list_start = self.end();
            }
            self.output.values.push(found.value);
            if (list_start..self.end()).len() >= longest_list.len() {
                longest_list = list_start..self.end();
            }
        }
        let values = start..self.end();
        // A round has two numbers at least, so `left = 5` is none.
        let is_variable = |label: &str| self.is_plan && values.len() == 1 && label.ends_with('=');
        if let Some(label) = label.filter(|label| !is_variable(label)) {
            let label = self.label_bit(label);
            self.output.labels |= label;
            self.output.rows.push(Row { line, values, label, longest_list });
            let doubt = || Flaw::MixedLine { line, found: excerpt(text) };
            self.output.doubt.get_or_insert_with(doubt);
        }
        Ok(())
    }

    fn label_bit(&mut self, label: &str) -> u8 {
        let known = self.labels.iter().position(|known| known == label);
        if known.is_none() && self.labels.len() < MAX_LABELS {
            self.labels.push(label.to_owned());
        }
        1 << known.unwrap_or(self.labels.len() - 1)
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
        let (content, rows_before) = (Content::of(text), self.output.rows.len());
        if matches!(content, Content::Numbers) {
            self.flag(|| stray_character(line, text));
            parts(text).try_for_each(|part| self.bare_row(line, part))?;
        } else {
            self.flag(|| Some(Flaw::ExtraText { line, found: excerpt(text) }));
            parts(text).try_for_each(|part| self.labelled_row(line, part))?;
            if self.output.rows.len() == rows_before {
                self.skipped.add(line, text);
            }
        }
        match content {
            Content::Typos(fault) => drop(self.typo.get_or_insert(fault.at(line))),
            _ => self.has_sound_number |= self.output.rows.len() > rows_before,
        }
        Ok(())
    }

    fn finish(self) -> Result<Self::Value, ReadError> {
        match self.typo.filter(|_| !self.has_sound_number) {
            Some(error) => Err(error),
            None => Ok(Parsed { value: self.output, notes: self.skipped.into_notes() }),
        }
    }
}

/// What a line holds.
enum Content {
    /// Numbers alone, of which some may be mistyped.
    Numbers,
    /// Nothing but mistyped numbers; this is what is wrong with the first.
    Typos(ReadFault),
    Words,
}

impl Content {
    fn of(text: &str) -> Self {
        // The rest of a longer line is past the limit, whatever it holds.
        let mut bare = bare_fields(text).filter(|bare| !bare.is_empty()).take(MAX_FIELDS as usize);
        if bare.clone().any(|bare| !looks_like_number(bare) || holds_a_word(bare)) {
            return Self::Words;
        }
        match bare.next().map(parse_number) {
            Some(Err(fault)) if bare.all(|bare| parse_number(bare).is_err()) => Self::Typos(fault),
            _ => Self::Numbers,
        }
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
