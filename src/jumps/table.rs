//! Reads the rows below a header.

use super::Count;
use super::cells::{Cells, SEPARATORS, SPACES, is_blank};
use super::header::{Certainty, Header, is_total};
use crate::text::{ReadError, ReadFault, excerpt, fields, looks_like_number};

#[derive(Debug)]
pub(super) struct Table {
    pub header: Header,
    unfinished_row: Option<UnfinishedRow>,
    as_read: ContestForm,
    swapped: ContestForm,
}

/// A row whose quoted cell goes on in the next line.
#[derive(Debug)]
struct UnfinishedRow {
    cells: Cells,
    /// Where the row began, and how, for messages.
    line: u32,
    found: String,
}

/// What a line of a table holds.
#[derive(Debug)]
pub(super) enum Row {
    /// The two cells that matter.
    Pieces { square: String, count: String },
    /// A spreadsheet's sums, which would otherwise pass for one more square.
    Total,
    /// A quoted cell goes on in the next line.
    Unfinished,
}

/// Tracks whether rows have the contest's form: squares rising, and counts above 0.
#[derive(Debug, Default)]
struct ContestForm {
    last_square: Option<i64>,
    is_broken: bool,
}

impl ContestForm {
    fn add(&mut self, square: i64, count: i64) {
        self.is_broken |= count <= 0 || Some(square) <= self.last_square;
        self.last_square = Some(square);
    }
}

impl Table {
    pub(super) fn new(header: Header) -> Self {
        Self {
            header,
            unfinished_row: None,
            as_read: ContestForm::default(),
            swapped: ContestForm::default(),
        }
    }

    /// Whether `text` can be the first row. Below two columns, two numbers are a row whatever
    /// separates them. The table then takes the row's separator, and counts its order as a guess.
    pub(super) fn accept_first_row(&mut self, text: &str) -> bool {
        let text = text.trim_matches(' ');
        let header = &mut self.header;
        let opens_a_quote = text.matches('"').count() % 2 == 1;
        if header.separator != SPACES && text.contains(header.separator) || opens_a_quote {
            return true;
        }
        let is_two_numbers =
            fields(text).map(|field| looks_like_number(field.text)).eq([true, true]);
        if header.width != 2 || !is_two_numbers {
            return false;
        }
        let used = SEPARATORS.into_iter().find(|&separator| text.trim().contains(separator));
        header.separator = used.filter(|&separator| separator != ['\t']).unwrap_or(SPACES);
        header.columns.certainty = header.columns.certainty.min(Certainty::Guessed);
        true
    }

    pub(super) fn is_within_row(&self) -> bool {
        self.unfinished_row.is_some()
    }

    pub(super) fn read_row(&mut self, line: u32, text: &str) -> Result<Row, ReadError> {
        let Header { separator, width, columns, .. } = self.header;
        if columns.certainty == Certainty::Ambiguous {
            let found = self.header.found.clone();
            return Err(ReadFault::AmbiguousColumns { found }.at(self.header.line));
        }
        let new_row = || UnfinishedRow { cells: Cells::default(), line, found: excerpt(text) };
        let mut row = self.unfinished_row.take().unwrap_or_else(new_row);
        row.cells.read(text, separator, width);
        if row.cells.in_quotes {
            self.unfinished_row = Some(row);
            return Ok(Row::Unfinished);
        }
        let UnfinishedRow { cells, line, found } = row;
        if cells.texts.iter().find(|text| !is_blank(text)).is_some_and(|label| is_total(label)) {
            return Ok(Row::Total);
        }
        let cell = |column: usize| cells.texts.get(column).filter(|text| !is_blank(text)).cloned();
        match (cell(columns.square), cell(columns.count), cell(width)) {
            (Some(square), Some(count), None) => Ok(Row::Pieces { square, count }),
            (_, _, None) => Err(ReadFault::NotAPair { found }.at(line)),
            _ => Err(ReadFault::MisfitRow { found }.at(line)),
        }
    }

    /// Records a pair that was read below the header, for [`Self::finish`] to check.
    pub(super) fn record(&mut self, square: i64, count: Count) {
        self.as_read.add(square, count as i64);
        self.swapped.add(count as i64, square);
    }

    /// Refuses a quote that was left open, and a guessed order that the rows contradict.
    pub(super) fn finish(self) -> Result<Header, ReadError> {
        if let Some(UnfinishedRow { line, found, .. }) = self.unfinished_row {
            return Err(ReadFault::MisfitRow { found }.at(line));
        }
        if self.header.is_guess() && self.as_read.is_broken && !self.swapped.is_broken {
            return Err(self.header.swapped_error());
        }
        Ok(self.header)
    }
}
