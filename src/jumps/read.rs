//! Reads a board: SKO.IN, or any of the forms listed in `docs/formats.md`.

use std::io::Read;
use std::str::FromStr;

use super::board::MAX_SQUARE;
use super::cells::SPACES;
use super::header::{Header, is_total};
use super::layout::{self, Title};
use super::table::{Row, Table};
use super::{Board, Count, TALLEST};
use crate::text::{
    ContestRule, Field, LineReader, LineSink, MAX_TEXT_BYTES, Note, Parsed, ReadError, ReadFault,
    SkippedLines, after_gap, after_line_end, check_length, excerpt, fields, is_garbled,
    parse_number, plain_number,
};

/// No more lines than this fit in the longest text.
const MAX_ANNOUNCED: u32 = (MAX_TEXT_BYTES / "0 0\n".len()) as u32;
const CONTEST_LINES: u32 = 10_000;
/// A text that is still words after this many lines is no board.
const MAX_TITLE_LINES: usize = 20;

impl Board {
    /// Reads SKO.IN, as a program writes it or as people save and type it.
    ///
    /// # Errors
    /// If the text is malformed, ambiguous or cut short, or passes a limit.
    pub fn read(source: impl Read) -> Result<Parsed<Self>, ReadError> {
        LineReader::read(BoardSink::default(), source)
    }

    /// Reads a text that is all in memory. It is ten times as quick as [`Self::read`] on what
    /// [`Self::to_link`] writes, which is one line of any length.
    pub(crate) fn read_bytes(text: &[u8]) -> Result<Parsed<Self>, ReadError> {
        let link = check_length(text.len() as u64).ok().and_then(|()| BoardSink::from_link(text));
        link.map_or_else(|| Self::read(text), BoardSink::finish)
    }
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(Self::read_bytes(text.as_bytes())?.value)
    }
}

/// The line that says how many squares follow.
#[derive(Clone, Copy, Debug)]
struct CountLine {
    line: u32,
    squares: u32,
}

/// Builds a board from the lines of a text.
#[derive(Debug, Default)]
pub(crate) struct BoardSink {
    board: Board,
    count_line: Option<CountLine>,
    pair_count: u32,
    last_square: i64,
    out_of_order: bool,
    skipped: SkippedLines,
    /// The table below the header, if there is a header.
    table: Option<Table>,
    /// Whether a title had several cells, and so may have been meant as a header.
    has_headings: bool,
    /// The error to give if a pair comes next. The last title had a number in it, so it would then
    /// more likely be a mistyped pair.
    error_if_pair_follows: Option<ReadError>,
    /// A first line such as `1,500` may be a pair or a count line. This holds its value as a count,
    /// and the error to give if exactly that many pairs follow it.
    possible_count_line: Option<(i64, ReadError)>,
}

impl LineSink for BoardSink {
    type Value = Parsed<Board>;

    fn line(&mut self, line: u32, text: &str) -> Result<(), ReadError> {
        let at_line = |fault: ReadFault| fault.at(line);
        if let Some(table) = self.table.as_mut().filter(|_| self.pair_count == 0)
            && table.hold(line, text)
        {
            let is_enough = table.held.len() == CONTEST_LINES as usize;
            return if is_enough { self.read_held_lines() } else { Ok(()) };
        }
        if self.read_table_line(line, text)? {
            return Ok(());
        }
        let mut all = fields(text);
        let Some(first) = all.next() else { return Ok(()) };
        if self.pair_count == 0 {
            if self.skip_title(line, text).map_err(at_line)? {
                return Ok(());
            }
        } else if self.table.is_some() && is_total(label(text)) {
            self.skipped.add(line, text);
            return Ok(());
        } else if let (Some(count), None) = (all.next(), all.next()) {
            if count.is_padded_group() && layout::may_be_grouped(text) {
                return Err(ReadFault::GroupedDigits { found: excerpt(text) }.at(line));
            }
            let (square, count) = read_pair(first, count).map_err(at_line)?;
            return self.add_pair(square, count).map_err(at_line);
        } else if layout::is_code_fence(text) && self.skipped.count() < MAX_TITLE_LINES {
            self.skipped.add(line, text);
            return Ok(());
        }
        self.read_numbers(line, text, first).map_err(|fault| {
            let is_wide_row = layout::cell_count(text) > 2 && !layout::is_link_form(text);
            let is_misfit = self.has_headings && is_wide_row && !layout::may_be_grouped(text);
            at_line(if is_misfit { ReadFault::MisfitRow { found: excerpt(text) } } else { fault })
        })?;
        self.error_if_pair_follows.take().map_or(Ok(()), Err)
    }

    fn plain_lines(&mut self, bytes: &mut &[u8]) -> u32 {
        if self.table.as_ref().is_some_and(|table| !table.header.has_contest_layout()) {
            return 0;
        }
        let mut rest = *bytes;
        let mut lines = 0;
        loop {
            let line = after_gap(rest);
            // The first pair, and any pair that is refused, are left to `Self::line`.
            if self.pair_count > 0
                && let Some((square, count, after)) = plain_pair(line)
                && self.add_pair(square, count).is_ok()
            {
                rest = after;
            } else if let Some(after) = after_line_end(line) {
                rest = after;
            } else {
                *bytes = rest;
                return lines;
            }
            lines += 1;
        }
    }

    fn finish(mut self) -> Result<Parsed<Board>, ReadError> {
        self.read_held_lines()?;
        let order_note = self.table.take().map_or(Ok(None), Table::finish)?;
        match self.count_line {
            Some(CountLine { line, squares }) if self.pair_count < squares => {
                return Err(ReadFault::TooFewSquares {
                    announced: squares,
                    found: self.pair_count,
                }
                .at(line));
            }
            None if self.pair_count == 0 => return Err(self.missing_board()),
            _ => {}
        }
        if let Some((lines, error)) = self.possible_count_line.take()
            && lines == i64::from(self.pair_count) - 1
        {
            return Err(error);
        }
        let outside = self.broken_contest_rules().map(|rule| Note::OutsideContest { rule });
        let mut notes = self.skipped.into_notes();
        if let Some((header, note)) = order_note {
            notes.retain(|note| !matches!(note, Note::SkippedLine { line, .. } if *line == header));
            let is_above =
                |note: &Note| matches!(note, Note::SkippedLine { line, .. } if *line < header);
            notes.insert(notes.partition_point(is_above), note);
        }
        notes.extend(outside);
        Ok(Parsed { value: self.board, notes })
    }
}

impl BoardSink {
    /// The fast path for `0:5,3:3`. It gives up on any other character, or on a refused pair.
    fn from_link(mut text: &[u8]) -> Option<Self> {
        let mut sink = Self::default();
        loop {
            let (square, rest) = plain_number(text)?;
            let (count, rest) = plain_number(rest.strip_prefix(b":")?)?;
            sink.add_pair(square, count.try_into().ok()?).ok()?;
            if rest.is_empty() {
                return Some(sink);
            }
            text = rest.strip_prefix(b",")?;
        }
    }

    /// Reads the rows that waited for the order of the columns to be settled.
    fn read_held_lines(&mut self) -> Result<(), ReadError> {
        let table = self.table.as_mut().filter(|table| !table.held.is_empty());
        let lines = table.map_or(Ok(Vec::new()), Table::settle)?;
        lines.iter().try_for_each(|(line, text)| self.line(*line, text))
    }

    /// Reads a line that is a row of the table, or part of one, and returns whether it is. Rows in
    /// the contest's layout are left to be read like any other pair.
    fn read_table_line(&mut self, line: u32, text: &str) -> Result<bool, ReadError> {
        let Some(table) = self.table.as_mut().filter(|table| !table.header.has_contest_layout())
        else {
            return Ok(false);
        };
        let is_row = match fields(text).count() {
            _ if table.is_within_row() => true,
            0 => false,
            _ if self.pair_count > 0 => !layout::is_code_fence(text),
            // Above the first row there may still be words, a ruled line or a count line.
            _ if !text.contains(|letter: char| letter.is_numeric() || letter == '"') => false,
            _ if !layout::is_link_form(text) && table.accept_first_row(text) => true,
            1 => false,
            // No rows follow, so the line was only a title. If it puts the count first all the
            // same, the pairs below might be read the wrong way round.
            _ if table.header.has_count_first() && table.header.names == 2 => {
                return Err(table.header.swapped_error());
            }
            _ => {
                self.table = None;
                return Ok(false);
            }
        };
        if !is_row {
            return Ok(false);
        }
        // A garbled label might say "Total", and then the row is not a square.
        if is_garbled(text) {
            return Err(ReadFault::NotText.at(line));
        }
        match table.read_row(line, text)? {
            Row::Pieces { square, count } => {
                read_pair(Field::of_cell(&square), Field::of_cell(&count))
                    .and_then(|(square, count)| self.add_pair(square, count))
                    .map_err(|fault| fault.at(line))?
            }
            Row::Total => self.skipped.add(line, text),
            Row::Unfinished => {}
        }
        Ok(true)
    }

    /// Skips the line if it is a title or a header, and returns whether it is.
    fn skip_title(&mut self, line: u32, text: &str) -> Result<bool, ReadFault> {
        let below_count = self.count_line.is_some();
        let is_first = self.skipped.count() == 0 && !below_count;
        let Some(Title { mut has_numbers }) = layout::title(text, is_first) else {
            return Ok(false);
        };
        if let Some(header) = Header::parse(line, text, has_numbers) {
            has_numbers = false;
            if self.table.as_ref().is_none_or(|table| header.replaces(&table.header)) {
                self.table = Some(Table::new(header));
            }
        }
        if self.skipped.count() == MAX_TITLE_LINES || has_numbers && below_count {
            return Err(field_count_fault(text, false));
        }
        self.skipped.add(line, text);
        self.has_headings |= layout::cell_count(text) > 1;
        self.error_if_pair_follows = has_numbers.then(|| field_count_fault(text, false).at(line));
        Ok(true)
    }

    /// Reads a line that holds the number of squares, or pairs, or both.
    fn read_numbers(&mut self, line: u32, text: &str, first: Field) -> Result<(), ReadFault> {
        let at_start = self.pair_count == 0 && self.count_line.is_none();
        let mut rest = fields(text);
        let field_count = rest.clone().count();
        if !layout::is_link_form(text) {
            if (at_start || field_count > 2) && layout::may_be_grouped(text) {
                return Err(ReadFault::GroupedDigits { found: excerpt(text) });
            }
            if at_start && field_count % 2 == 1 {
                self.read_count_line(line, text, first, field_count)?;
                rest.next();
            } else if field_count != 2 && (field_count % 2 == 1 || self.count_line.is_none()) {
                return Err(field_count_fault(text, at_start));
            }
        }
        while let (Some(square), Some(count)) = (rest.next(), rest.next()) {
            if at_start && field_count == 2 {
                let error = ReadFault::GroupedDigits { found: excerpt(text) }.at(line);
                self.possible_count_line =
                    layout::as_one_number(square, count).map(|lines| (lines, error));
            }
            let (square, count) = read_pair(square, count)?;
            self.add_pair(square, count)?;
        }
        Ok(())
    }

    /// Reads the number of squares from `first`, the first field of the line.
    fn read_count_line(
        &mut self,
        line: u32,
        text: &str,
        first: Field,
        field_count: usize,
    ) -> Result<(), ReadFault> {
        let value = parse_clamped(first.text)?;
        let below_header =
            self.table.as_ref().is_some_and(|table| table.header.separator != SPACES);
        // Three numbers are a count and a pair only if evenly separated: `1;5,5` has a decimal comma.
        let mut gaps = fields(text).skip(1).map(|field| field.gap);
        let has_decimal_comma =
            field_count == 3 && gaps.next() != gaps.next() && text.contains(',');
        let is_half_a_row = field_count == 1 && layout::lacks_a_cell(text, below_header);
        let has_too_many_pairs = field_count > 1 && value < field_count as i64 / 2;
        if has_decimal_comma || is_half_a_row || has_too_many_pairs {
            return Err(field_count_fault(text, false));
        }
        let squares = u32::try_from(value).ok().filter(|&squares| squares <= MAX_ANNOUNCED);
        let refusal =
            || ReadFault::BadAnnouncement { found: excerpt(first.text), limit: MAX_ANNOUNCED };
        let squares = squares.ok_or_else(refusal)?;
        // A count line may be wrong, so it is trusted with no more memory than the contest needs.
        self.board.reserve(squares.min(CONTEST_LINES) as usize);
        self.count_line = Some(CountLine { line, squares });
        self.error_if_pair_follows = None;
        // A count line is usual below a title, and rare below a header.
        self.table.take_if(|table| table.header.names < 2);
        Ok(())
    }

    /// Adds one square and its count. After an error, nothing has changed.
    #[inline(always)]
    fn add_pair(&mut self, square: i64, count: Count) -> Result<(), ReadFault> {
        if let Some(CountLine { squares, .. }) = self.count_line
            && self.pair_count == squares
        {
            return Err(ReadFault::TooManySquares { announced: squares });
        }
        self.board.place(square, count)?;
        self.out_of_order |= self.pair_count > 0 && square <= self.last_square;
        self.last_square = square;
        self.pair_count += 1;
        Ok(())
    }

    /// The error for a text without a board. If it has words, the error points at their first line.
    fn missing_board(self) -> ReadError {
        self.error_if_pair_follows.unwrap_or_else(|| {
            match self.skipped.into_notes().into_iter().next() {
                Some(Note::SkippedLine { line, found }) => ReadFault::NotAPair { found }.at(line),
                _ => ReadFault::Empty.into(),
            }
        })
    }

    fn broken_contest_rules(&self) -> impl Iterator<Item = ContestRule> + use<> {
        let extent = self.board.extent().unwrap_or(0..=0);
        let tallest = self.board.counts_on(extent.clone()).iter().max();
        [
            (ContestRule::Lines, !(1..=CONTEST_LINES).contains(&self.pair_count)),
            (ContestRule::Squares, *extent.start() < 0 || *extent.end() > 10_000),
            (ContestRule::Counts, tallest > Some(&TALLEST)),
            (ContestRule::Rising, self.out_of_order),
            // A start left of 0 has its note already.
            (ContestRule::FirstSquare, *extent.start() > 0),
        ]
        .into_iter()
        .filter_map(|(rule, broken)| broken.then_some(rule))
    }
}

/// What comes before the first digit of a line.
fn label(text: &str) -> &str {
    text.split(char::is_numeric).next().unwrap_or(text)
}

/// The fault of a line with the wrong number of fields. A mistyped number is named first, because
/// it is the likelier cause.
fn field_count_fault(text: &str, at_start: bool) -> ReadFault {
    let typo = fields(text).find_map(|field| parse_clamped(field.text).err());
    let found = excerpt(text);
    typo.unwrap_or(if at_start {
        ReadFault::AmbiguousLine { found }
    } else {
        ReadFault::NotAPair { found }
    })
}

/// Parses a number, and clamps one that is too large, so that the error can name the limit on
/// squares or on counts.
fn parse_clamped(text: &str) -> Result<i64, ReadFault> {
    match parse_number(text) {
        Err(ReadFault::TooLarge { .. }) if text.starts_with(['-', '−']) => Ok(-i64::MAX),
        Err(ReadFault::TooLarge { .. }) => Ok(i64::MAX),
        other => other,
    }
}

fn read_pair(square: Field, count: Field) -> Result<(i64, Count), ReadFault> {
    let position = parse_clamped(square.text)?;
    if position.abs() > MAX_SQUARE.into() {
        return Err(ReadFault::SquareOutOfRange { found: excerpt(square.text), limit: MAX_SQUARE });
    }
    let negative = |_| ReadFault::NegativeCount { found: excerpt(count.text) };
    Ok((position, parse_clamped(count.text)?.try_into().map_err(negative)?))
}

/// The square and the count of a line in plain digits, and what follows that line.
#[inline]
fn plain_pair(bytes: &[u8]) -> Option<(i64, Count, &[u8])> {
    let (square, gap) = plain_number(bytes)?;
    let digits = after_gap(gap);
    // A padded count may be the end of `1,000`.
    if digits.len() == gap.len() || matches!(gap, [b',', b'0', b'0'..=b'9', ..]) {
        return None;
    }
    let (count, rest) = plain_number(digits)?;
    Some((square, count.try_into().ok()?, after_line_end(after_gap(rest))?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fast_path_for_links_agrees_with_the_general_reader() {
        let numbers = ["0", "1", "5", "-3", "-0", "007", "500", "10001", "1000001", "1000000000"];
        let mut random = fastrand::Rng::with_seed(1);
        let mut quick = 0;
        for _ in 0..20_000 {
            let mut text = String::new();
            for field in 0..random.usize(1..8) {
                let slip =
                    random.choice([" ", ",", ":", "\n", "x", ""]).filter(|_| random.u8(..) < 9);
                text += if field > 0 { slip.unwrap_or([",", ":"][field % 2]) } else { "" };
                text += random.choice(numbers).unwrap();
            }
            quick += usize::from(BoardSink::from_link(text.as_bytes()).is_some());
            let [ours, careful] =
                [Board::read_bytes(text.as_bytes()), Board::read(text.as_bytes())]
                    .map(|read| read.map(|parsed| (parsed.value, parsed.notes)));
            assert_eq!(ours, careful, "{text}");
        }
        assert!(quick > 2000, "{quick}");
    }
}
