//! A program's output: rows of numbers, and the first thing in it that a judge would reject.
//!
//! A number on a line with words may be a value (`Enter N: 3 4`) or not (`took 12 ms`). The reader
//! does not decide. It offers the [readings](Output::readings) of such a text, and a judge looks
//! for a right one. If none is right, the judge names the line, because any other fault might
//! come from a wrong reading.

use std::io::Read;
use std::ops::Range;

use super::fields::{END_MARK, is_plain_space, is_space};
use super::words::holds_a_word;
use super::{
    Flaw, LineReader, LineSink, Parsed, ReadError, ReadFault, SkippedLines, excerpt, fields,
    looks_like_number, numbers_in, parse_number,
};

/// This bounds the time and memory spent on endless output. It is about twice the longest right
/// answer.
pub(crate) const MAX_FIELDS: u32 = 2_000_000;

/// A label is the text before a line's first number. Each one doubles the number of readings, so
/// any further labels count as the last one.
const MAX_LABELS: usize = 4;

/// Which numbers of a line with words are values.
#[derive(Clone, Copy, Debug)]
enum Selection {
    /// The longest list, as in `Round 1: 3 1 3 7 9`. In a tie, the last one is taken.
    LongestList,
    /// All of them, as in `K=3: 1 3 7 9`.
    All,
    /// All but the first, as in `Round 1: K=3, remove 1 3 7 9`.
    AllButFirst,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Row {
    line: u32,
    values: Range<u32>,
    /// The bit that stands for the line's label, or 0 for a line without words.
    label: u8,
    longest_list: Range<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Output {
    values: Vec<i64>,
    rows: Vec<Row>,
    /// The bits of all the rows' labels.
    labels: u8,
    /// The first thing that a contest judge would reject.
    pub flaw: Option<Flaw>,
    /// The flaw to report if no reading is right. It names the first line with words and numbers.
    pub doubt: Option<Flaw>,
}

/// The rows of one reading, each with its line.
pub(crate) type Rows<'a> = Vec<(u32, &'a [i64])>;

impl Output {
    pub(crate) fn read_answer(source: impl Read) -> Result<Parsed<Self>, ReadError> {
        LineReader::read(OutputSink::default(), source)
    }

    pub(crate) fn read_plan(source: impl Read) -> Result<Parsed<Self>, ReadError> {
        LineReader::read(OutputSink { is_plan: true, ..OutputSink::default() }, source)
    }

    /// The lines of bare numbers, or if there are none, the labelled ones. Without a
    /// [`doubt`](Self::doubt), this is the only reading.
    pub(crate) fn rows(&self) -> Rows<'_> {
        let has_bare_row = self.rows.iter().any(|row| row.label == 0);
        self.reading(if has_bare_row { 0 } else { self.labels }, Selection::LongestList)
    }

    /// Every way to read the text. In each, the lines with one label are either all values or all
    /// debug output.
    pub(crate) fn readings(&self) -> impl Iterator<Item = Rows<'_>> {
        let selections = [Selection::LongestList, Selection::All, Selection::AllButFirst];
        let with_labels = (1..=self.labels)
            .flat_map(move |labels| selections.map(|selection| (labels, selection)));
        let choices = std::iter::once((0, Selection::All)).chain(with_labels);
        choices.map(|(labels, selection)| self.reading(labels, selection))
    }

    fn reading(&self, labels: u8, selection: Selection) -> Rows<'_> {
        let rows = self.rows.iter().filter(|row| row.label & !labels == 0).map(|row| {
            let Range { start, end } = match selection {
                Selection::LongestList => row.longest_list.clone(),
                Selection::AllButFirst if row.label != 0 => row.values.start + 1..row.values.end,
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
    /// The error for a line such as `0.3s`. It is debug output if the text has a valid number
    /// elsewhere, and a mistyped number otherwise.
    typo: Option<ReadError>,
    has_valid_number: bool,
    /// A DOS end mark is a flaw once more text follows it.
    end_mark_line: Option<u32>,
}

impl OutputSink {
    /// Keeps only the first flaw.
    fn record_flaw(&mut self, flaw: impl FnOnce() -> Option<Flaw>) {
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

    fn value_count(&self) -> u32 {
        self.output.values.len() as u32
    }

    /// Stores a line that holds numbers alone.
    fn add_bare_row(&mut self, line: u32, text: &str) -> Result<(), ReadError> {
        let start = self.value_count();
        let fields_before = self.field_count;
        for field in fields(text) {
            self.count_field(line)?;
            if field.is_padded_group() {
                return Err(ReadFault::GroupedDigits { found: excerpt(text) }.at(line));
            }
            let bare = without_brackets(field.text);
            if !bare.is_empty() {
                let value = parse_number(bare).map_err(|fault| fault.at(line))?;
                self.output.values.push(value);
                self.record_flaw(|| {
                    (itoa::Buffer::new().format(value) != bare)
                        .then(|| Flaw::Spelling { line, found: excerpt(bare) })
                });
            }
        }
        if self.field_count == fields_before {
            // A line of punctuation counts as a field, so that a flood of them reaches the limit.
            self.count_field(line)?;
        }
        let values = start..self.value_count();
        if !values.is_empty() {
            self.output.rows.push(Row { line, label: 0, longest_list: values.clone(), values });
        }
        Ok(())
    }

    /// Stores the numbers of a line with words, if any of them could be a value.
    fn add_labelled_row(&mut self, line: u32, text: &str) -> Result<(), ReadError> {
        let start = self.value_count();
        let mut label = None;
        let mut list_start = start;
        let mut longest_list = start..start;
        self.count_field(line)?;
        for found in numbers_in(text) {
            self.count_field(line)?;
            label.get_or_insert(found.before.trim_ascii());
            if found.starts_a_list() {
                list_start = self.value_count();
            }
            self.output.values.push(found.value);
            if (list_start..self.value_count()).len() >= longest_list.len() {
                longest_list = list_start..self.value_count();
            }
        }
        let values = start..self.value_count();
        // A round has at least two numbers, so `left = 5` is not a round.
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
            self.record_flaw(|| Some(Flaw::ExtraText { line, found: excerpt(whole) }));
        }
        let whole = uncoloured.as_deref().unwrap_or(whole);
        let text = whole.trim_end_matches(|c| c == END_MARK || is_plain_space(c));
        if let Some(line) = self.end_mark_line.filter(|_| !text.is_empty()) {
            self.record_flaw(|| Some(odd_space(line, END_MARK)));
        }
        if whole[text.len()..].contains(END_MARK) {
            self.end_mark_line = Some(line);
        }
        let content = Content::of(text);
        let rows_before = self.output.rows.len();
        if matches!(content, Content::Numbers) {
            self.record_flaw(|| stray_character(line, text));
            split_at_slashes(text).try_for_each(|part| self.add_bare_row(line, part))?;
        } else {
            self.record_flaw(|| Some(Flaw::ExtraText { line, found: excerpt(text) }));
            split_at_slashes(text).try_for_each(|part| self.add_labelled_row(line, part))?;
            if self.output.rows.len() == rows_before {
                self.skipped.add(line, text);
            }
        }
        match content {
            Content::Typos(fault) => drop(self.typo.get_or_insert(fault.at(line))),
            _ => self.has_valid_number |= self.output.rows.len() > rows_before,
        }
        Ok(())
    }

    fn finish(self) -> Result<Self::Value, ReadError> {
        match self.typo.filter(|_| !self.has_valid_number) {
            Some(error) => Err(error),
            None => Ok(Parsed { value: self.output, notes: self.skipped.into_notes() }),
        }
    }
}

/// What a line holds.
enum Content {
    /// The line has only numbers, of which some may be mistyped.
    Numbers,
    /// The line has only mistyped numbers, and this is the fault of the first.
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

/// Splits at each slash, which is how the manual and the page write a line break.
fn split_at_slashes(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(['/'])
}

fn bare_fields(text: &str) -> impl Iterator<Item = &str> + Clone {
    split_at_slashes(text).flat_map(fields).map(|field| without_brackets(field.text))
}

/// A field without what a printed list or a sentence puts around a number.
fn without_brackets(field: &str) -> &str {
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
