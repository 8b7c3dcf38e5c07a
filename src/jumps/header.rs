//! Recognises a table's header, which says which columns hold the squares and the counts.

use super::cells::{Cells, SEPARATORS, SPACES, Separator, is_blank};
use crate::text::{ReadError, ReadFault, excerpt, fields, is_letter};

const SQUARE_NAMES: [&str; 8] = ["square", "pos", "position", "cell", "格", "格子", "方格", "位置"];
const COUNT_NAMES: [&str; 9] =
    ["count", "piece", "amount", "quantity", "qty", "数量", "个数", "棋子", "棋子数"];
const TOTAL_LABELS: [&str; 7] = ["total", "subtotal", "grandtotal", "sum", "合计", "总计", "小计"];

#[derive(Clone, Debug)]
pub(super) struct Header {
    pub line: u32,
    /// The start of the line, for messages.
    pub found: String,
    pub separator: Separator,
    /// The number of columns, up to the last one with a heading.
    pub width: usize,
    /// The columns of the squares and of the counts, from 0. Without a name, the squares are first.
    pub columns: [usize; 2],
    /// How many of those two columns the line names.
    pub names: usize,
    /// Whether two columns have an equal claim to one name.
    pub is_ambiguous: bool,
    /// Whether a column is named among other words, as it might be in a title with a comma.
    pub has_phrase: bool,
}

/// How a cell holds a name, from the clearest way to the least clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Naming {
    Alone,
    /// The name is among other words: `number of pieces`.
    InPhrase,
    /// The cell has the other column's name too: `piece position`.
    Shared,
}

impl Header {
    /// The header that `text` may be, if any. A line with numbers may be a mistyped row, so it
    /// counts only if it names both columns.
    pub(super) fn parse(line: u32, text: &str, has_numbers: bool) -> Option<Self> {
        let tables = SEPARATORS.into_iter().filter_map(|separator| {
            let mut cells = Cells::default();
            cells.read(text, separator, text.len());
            Self::of_cells(line, text, separator, &cells.texts)
        });
        let table = tables.min_by_key(|header| header.names < 2);
        if has_numbers || !text.contains(is_letter) {
            return table.filter(|header| header.names == 2);
        }
        table.or_else(|| Self::of_words(line, text))
    }

    /// A header must name both columns, or else have just two headings.
    fn of_cells(line: u32, text: &str, separator: Separator, cells: &[String]) -> Option<Self> {
        let filled = Vec::from_iter((0..cells.len()).filter(|&column| !is_blank(&cells[column])));
        let mut squares = claims(cells, &SQUARE_NAMES, &COUNT_NAMES);
        let mut counts = claims(cells, &COUNT_NAMES, &SQUARE_NAMES);
        // A cell with both names is the column that no other cell names. It takes a bare `square` to
        // make it the counts, since `Pieces on squares, starting position` is more likely a title.
        let has_bare_square = matches!(squares[..], [(Naming::Alone, _), ..]);
        counts.retain(|&(naming, _)| naming != Naming::Shared || has_bare_square);
        squares.retain(|&(naming, _)| naming != Naming::Shared || !counts.is_empty());
        let (columns, names) = match (&squares[..], &counts[..], &filled[..]) {
            (&[(_, square), ..], &[(_, count), ..], _) => ([square, count], 2),
            (&[(_, square)], [], &[left, right]) => ([square, left + right - square], 1),
            ([], &[(_, count)], &[left, right]) => ([left + right - count, count], 1),
            (_, _, &[left, right]) => ([left, right], 0),
            _ => return None,
        };
        Some(Self {
            line,
            found: excerpt(text),
            separator,
            width: filled.last()? + 1,
            columns,
            names,
            is_ambiguous: names == 2 && squares.len() + counts.len() > 2,
            has_phrase: squares.iter().chain(&counts).any(|claim| claim.0 != Naming::Alone),
        })
    }

    /// Words with only spaces between them can head two columns, and no more.
    fn of_words(line: u32, text: &str) -> Option<Self> {
        let words = Vec::from_iter(fields(text).map(|word| word.text.to_owned()));
        let mut header = Self::of_cells(line, text, SPACES, &words)?;
        if words.len() > 2 {
            header = Self { width: 2, columns: [0, 1], names: 0, is_ambiguous: false, ..header };
        } else if words[0].eq_ignore_ascii_case("piece") {
            // `Piece positions` is one name in two words.
            header.names = 1;
        }
        Some(header)
    }

    /// Whether the table is just the squares and then the counts, like a board without a header.
    pub(super) fn has_contest_layout(&self) -> bool {
        self.columns == [0, 1] && self.width == 2
    }

    pub(super) fn has_count_first(&self) -> bool {
        !self.columns.is_sorted()
    }

    /// Whether this line replaces an `earlier` one. A line of units or a remark must not.
    pub(super) fn replaces(&self, earlier: &Self) -> bool {
        let weight =
            |header: &Self| (header.names > 0, header.names == 2 || header.separator != SPACES);
        weight(self) >= weight(earlier)
    }

    pub(super) fn swapped_error(&self) -> ReadError {
        ReadFault::SwappedColumns { found: self.found.clone() }.at(self.line)
    }
}

/// Whether `label`, as a whole, marks a spreadsheet's row of sums.
pub(super) fn is_total(label: &str) -> bool {
    TOTAL_LABELS.contains(&words(label).concat().as_str())
}

/// The columns that hold one of `names` most clearly. An English name must be a whole word, so
/// `country` is not a count. A Chinese name may stand anywhere, because Chinese has no spaces.
fn claims(cells: &[String], names: &[&str], other_names: &[&str]) -> Vec<(Naming, usize)> {
    let mut claims = Vec::from_iter(cells.iter().enumerate().filter_map(|(column, cell)| {
        let words = words(cell);
        let has = |name: &&str| {
            words.iter().any(|word| word == name || !name.is_ascii() && word.contains(name))
        };
        let naming = match &words[..] {
            _ if !names.iter().any(has) => return None,
            [word] if names.contains(&word.as_str()) => Naming::Alone,
            _ if other_names.iter().any(has) => Naming::Shared,
            _ => Naming::InPhrase,
        };
        Some((naming, column))
    }));
    let clearest = claims.iter().map(|&(naming, _)| naming).min();
    claims.retain(|&(naming, _)| Some(naming) == clearest);
    claims
}

/// The words of a cell, in lower case and in the singular. `pieceCount` is two words.
fn words(cell: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (previous, letter) in std::iter::once(' ').chain(cell.chars()).zip(cell.chars()) {
        if previous.is_ascii_lowercase() && letter.is_ascii_uppercase() {
            spaced.push(' ');
        }
        spaced.push(letter.to_ascii_lowercase());
    }
    spaced
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(|word| word.strip_suffix('s').filter(|_| word != "pos").unwrap_or(word).to_owned())
        .collect()
}
