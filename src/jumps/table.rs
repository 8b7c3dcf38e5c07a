//! A board as a table, whose header says which columns hold the squares and the counts.

use crate::text::{ReadError, ReadFault, excerpt, fields};

/// In the order in which they are tried on a header.
const SEPARATORS: [&[char]; 5] = [&['\t'], &[';', '；'], &['|'], &[',', '，'], &['、']];

const SQUARE_NAMES: [&str; 8] = ["square", "pos", "position", "cell", "格", "格子", "方格", "位置"];
const COUNT_NAMES: [&str; 9] =
    ["count", "piece", "amount", "quantity", "qty", "数量", "个数", "棋子", "棋子数"];
const TOTAL_NAMES: [&str; 5] = ["total", "subtotal", "sum", "合计", "总计"];

/// How surely a cell of a header names a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Naming {
    /// With the other column's name too: `piece position`.
    Shared = 1,
    /// Among other words: `number of pieces`.
    InPhrase,
    Alone,
}

#[derive(Debug)]
pub(super) struct Table {
    separator: &'static [char],
    width: usize,
    square: usize,
    count: usize,
    /// The error to give for a row, if other columns are as likely to be meant.
    doubt: Option<ReadError>,
    /// The error to give if the lines below are no rows, and would be read the wrong way round.
    swap: Option<ReadError>,
    /// A row whose quoted cell goes on in the next line, with its own line and how that begins.
    unfinished: Option<(Cells, u32, String)>,
}

/// What a line of a table comes to.
#[derive(Debug)]
pub(super) enum Row {
    /// The two cells that matter.
    Pieces { square: String, count: String },
    /// A spreadsheet's sums, which would pass for one more square.
    Total,
    /// A quoted cell goes on in the next line.
    Unfinished,
}

impl Table {
    /// The table below `header`, if that names both columns.
    pub(super) fn below(line: u32, header: &str) -> Option<Self> {
        SEPARATORS.into_iter().find_map(|separator| {
            let mut cells = Cells::default();
            cells.read(header, separator, header.len());
            let (square, count, is_sure) = choose_columns(&cells.texts)?;
            let found = || excerpt(header);
            Some(Self {
                separator,
                width: cells.texts.iter().rposition(|text| !is_blank(text))? + 1,
                square,
                count,
                doubt: (!is_sure).then(|| ReadFault::AmbiguousColumns { found: found() }.at(line)),
                swap: (count < square)
                    .then(|| ReadFault::SwappedColumns { found: found() }.at(line)),
                unfinished: None,
            })
        })
    }

    /// Whether it has just the squares and then the counts, as a board without a header does.
    pub(super) fn is_plain(&self) -> bool {
        (self.square, self.count, self.width) == (0, 1, 2)
    }

    /// Whether `text` is cut into cells as the header is, or opens a cell that goes on below.
    pub(super) fn has_cells(&self, text: &str) -> bool {
        text.contains(self.separator) || text.matches('"').count() % 2 == 1
    }

    pub(super) fn is_within_row(&self) -> bool {
        self.unfinished.is_some()
    }

    /// Gives the table up, so that the lines below its header are read as plain pairs.
    pub(super) fn dismiss(self) -> Result<(), ReadError> {
        self.swap.map_or(Ok(()), Err)
    }

    pub(super) fn row(&mut self, line: u32, text: &str) -> Result<Row, ReadError> {
        self.doubt.take().map_or(Ok(()), Err)?;
        let (mut cells, line, found) =
            self.unfinished.take().unwrap_or_else(|| (Cells::default(), line, excerpt(text)));
        cells.read(text, self.separator, self.width);
        if cells.is_quoted {
            self.unfinished = Some((cells, line, found));
            return Ok(Row::Unfinished);
        }
        let label = cells.texts.iter().find(|text| !is_blank(text));
        if label.is_some_and(|label| naming(label, &TOTAL_NAMES, &[]).is_some()) {
            return Ok(Row::Total);
        }
        let cell = |column: usize| cells.texts.get(column).filter(|text| !is_blank(text)).cloned();
        match (cell(self.square), cell(self.count), cell(self.width)) {
            (Some(square), Some(count), None) => Ok(Row::Pieces { square, count }),
            (_, _, None) => Err(ReadFault::NotAPair { found }.at(line)),
            _ => Err(ReadFault::MisfitRow { found }.at(line)),
        }
    }

    pub(super) fn finish(self) -> Result<(), ReadError> {
        self.unfinished
            .map_or(Ok(()), |(_, line, found)| Err(ReadFault::MisfitRow { found }.at(line)))
    }
}

fn is_blank(cell: &str) -> bool {
    fields(cell).next().is_none()
}

/// The likeliest columns for the square and the count, and whether no others are as likely.
fn choose_columns(header: &[String]) -> Option<(usize, usize, bool)> {
    let named = |names: &[&str], others: &[&str]| -> Vec<(usize, Naming)> {
        let namings = header.iter().map(|cell| naming(cell, names, others));
        namings.enumerate().filter_map(|(column, naming)| Some((column, naming?))).collect()
    };
    let (squares, counts) =
        (named(&SQUARE_NAMES, &COUNT_NAMES), named(&COUNT_NAMES, &SQUARE_NAMES));
    let choices = squares.iter().flat_map(|&(square, first)| {
        // `Pieces on squares, starting position` is more likely a title.
        let is_clear = move |second| second != Naming::Shared || first == Naming::Alone;
        let others =
            counts.iter().filter(move |&&(count, second)| count != square && is_clear(second));
        others.map(move |&(count, second)| (first as u8 + second as u8, square, count))
    });
    let best = choices.clone().map(|(score, ..)| score).max()?;
    let mut best = choices.filter(|&(score, ..)| score == best);
    let (_, square, count) = best.next()?;
    Some((square, count, best.next().is_none()))
}

/// Names count as whole words, so `country` is no count. Chinese has no spaces between words.
fn naming(cell: &str, names: &[&str], others: &[&str]) -> Option<Naming> {
    let mut spaced = String::new();
    for (previous, letter) in std::iter::once(' ').chain(cell.chars()).zip(cell.chars()) {
        if previous.is_ascii_lowercase() && letter.is_ascii_uppercase() {
            spaced.push(' ');
        }
        spaced.push(letter.to_ascii_lowercase());
    }
    let words =
        spaced.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let words: Vec<&str> = words
        .map(|word| word.strip_suffix('s').filter(|_| word != "pos").unwrap_or(word))
        .collect();
    let has = |names: &[&str]| {
        (names.iter())
            .any(|name| if name.is_ascii() { words.contains(name) } else { cell.contains(name) })
    };
    has(names).then(|| match words[..] {
        [word] if names.contains(&word) => Naming::Alone,
        _ if has(others) => Naming::Shared,
        _ => Naming::InPhrase,
    })
}

/// A row, cut up as a spreadsheet would: an empty cell keeps its place, and a quoted one may hold
/// separators, doubled quotes and line breaks.
#[derive(Debug, Default)]
struct Cells {
    texts: Vec<String>,
    is_quoted: bool,
}

impl Cells {
    /// Adds a line. All that follows the first `width` cells goes into one more.
    fn read(&mut self, line: &str, separator: &[char], width: usize) {
        let mut cell = self.texts.pop().map_or_else(String::new, |so_far| so_far + " ");
        // Markdown may put a bar before the first cell.
        let outer_bar = line.trim_start().strip_prefix('|').filter(|_| separator == ['|']);
        let mut letters = outer_bar.unwrap_or(line).chars().peekable();
        while let Some(letter) = letters.next() {
            match letter {
                '"' if self.is_quoted && letters.next_if_eq(&'"').is_some() => cell.push('"'),
                '"' if self.is_quoted || cell.is_empty() => self.is_quoted ^= true,
                _ if !self.is_quoted && separator.contains(&letter) && self.texts.len() < width => {
                    self.texts.push(std::mem::take(&mut cell));
                }
                ' ' if cell.is_empty() => {}
                _ => cell.push(letter),
            }
        }
        self.texts.push(cell);
    }
}
