//! Reads the rows below a header.

use super::cells::{Cells, SEPARATORS, SPACES, is_blank};
use super::header::{Header, is_total};
use super::layout::is_link_form;
use crate::text::{Note, ReadError, ReadFault, excerpt, fields, looks_like_number, parse_number};

#[derive(Debug)]
pub(super) struct Table {
    pub header: Header,
    unfinished_row: Option<UnfinishedRow>,
    /// The lines that wait to be read until the order of the columns is settled.
    pub held: Vec<(u32, String)>,
    is_settled: bool,
    /// Whether the squares were kept first, although the line above them may have meant otherwise.
    is_in_doubt: bool,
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

impl Table {
    pub(super) fn new(header: Header) -> Self {
        Self { header, unfinished_row: None, held: vec![], is_settled: false, is_in_doubt: false }
    }

    /// Holds back the lines from the first row on, unless the header settles the order of the
    /// columns by itself. Returns whether this line is held.
    pub(super) fn hold(&mut self, line: u32, text: &str) -> bool {
        let Header { names, has_phrase, width, separator, .. } = self.header;
        // `Eight pieces, two squares` is no sure header above rows that have no comma.
        let is_sure = names == 2 && (!has_phrase || width > 2 || text.contains(separator));
        let is_first_row = || !self.is_settled && !is_sure && self.numbers(text).is_some();
        let is_held = !self.held.is_empty() || is_first_row();
        if is_held {
            self.held.push((line, text.to_owned()));
        }
        is_held
    }

    /// The two numbers of a row, from left to right. A column with no heading may come before them.
    fn numbers(&self, text: &str) -> Option<[i64; 2]> {
        let width = self.header.width;
        let row = Vec::from_iter(fields(text).take(width + 1));
        let [left, right] = row.last_chunk()?.map(|field| parse_number(field.text).ok());
        (row.len() <= width && !is_link_form(text)).then_some([left?, right?])
    }

    /// Chooses the order of the columns from the lines that were held, and returns those lines.
    pub(super) fn settle(&mut self) -> Result<Vec<(u32, String)>, ReadError> {
        let rows = Vec::from_iter(self.held.iter().filter_map(|(_, text)| self.numbers(text)));
        // These are the ways to break the contest's form, with the more telling one first.
        let [as_written, swapped] = [[0, 1], [1, 0]].map(|[square, count]| {
            let has_empty_square = rows.iter().any(|row| row[count] <= 0);
            (has_empty_square, !rows.is_sorted_by(|row, next| row[square] < next[square]))
        });
        let fits_only_swapped = swapped == (false, false) && as_written != swapped;
        let header = &mut self.header;
        if fits_only_swapped && header.names == 0 {
            return Err(header.swapped_error());
        }
        let is_title = header.separator == SPACES && !fits_only_swapped;
        self.is_in_doubt = !is_title || header.has_count_first();
        if is_title || as_written < swapped {
            header.columns.sort_unstable();
        }
        self.is_settled = true;
        Ok(std::mem::take(&mut self.held))
    }

    /// Whether `text` can be the first row. Below two columns, two numbers are a row whatever
    /// separates them. The table then takes the row's separator.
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
        true
    }

    pub(super) fn is_within_row(&self) -> bool {
        self.unfinished_row.is_some()
    }

    pub(super) fn read_row(&mut self, line: u32, text: &str) -> Result<Row, ReadError> {
        let Header { separator, width, columns: [square, count], .. } = self.header;
        if self.header.is_ambiguous {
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
        let cell = |column: usize| cells.texts.get(column).filter(|text| !is_blank(text)).cloned();
        // The label is the first cell, or stands in place of the square.
        if (0..width).find_map(cell).into_iter().chain(cell(square)).any(|label| is_total(&label)) {
            return Ok(Row::Total);
        }
        match (cell(square), cell(count), cell(width)) {
            (Some(square), Some(count), None) => Ok(Row::Pieces { square, count }),
            (_, _, None) => Err(ReadFault::NotAPair { found }.at(line)),
            _ => Err(ReadFault::MisfitRow { found }.at(line)),
        }
    }

    /// Refuses a quote that was left open. Otherwise returns the note that takes the place of the
    /// header's own, if the order of the columns needs one.
    pub(super) fn finish(self) -> Result<Option<(u32, Note)>, ReadError> {
        if let Some(UnfinishedRow { line, found, .. }) = self.unfinished_row {
            return Err(ReadFault::MisfitRow { found }.at(line));
        }
        let has_count_first = self.header.has_count_first();
        let Header { line, found, .. } = self.header;
        Ok(if has_count_first {
            Some((line, Note::CountsFirst { line, found }))
        } else {
            self.is_in_doubt.then_some((line, Note::SquaresFirst { line, found }))
        })
    }
}
