//! Recognises a table's header, which says which columns hold the squares and the counts.

use super::cells::{Cells, SEPARATORS, SPACES, Separator, is_blank};
use crate::text::{Note, ReadError, ReadFault, excerpt, is_letter};

const SQUARE_NAMES: [&str; 8] = ["square", "pos", "position", "cell", "格", "格子", "方格", "位置"];
const COUNT_NAMES: [&str; 9] =
    ["count", "piece", "amount", "quantity", "qty", "数量", "个数", "棋子", "棋子数"];
const TOTAL_NAMES: [&str; 5] = ["total", "subtotal", "sum", "合计", "总计"];

#[derive(Clone, Debug)]
pub(super) struct Header {
    pub line: u32,
    /// The start of the line, for messages.
    pub found: String,
    pub separator: Separator,
    /// The number of columns, up to the last one with a heading.
    pub width: usize,
    pub columns: Columns,
}

/// Where the squares and the counts are, counted from 0.
#[derive(Clone, Copy, Debug)]
pub(super) struct Columns {
    pub square: usize,
    pub count: usize,
    pub certainty: Certainty,
}

/// How sure it is that the columns are the ones that the writer meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Certainty {
    /// The line is words with only spaces between them, and does not name both columns.
    MayBeTitle,
    /// The order of the columns is a guess, which the rows may contradict.
    Guessed,
    /// Two columns have an equal claim to one name.
    Ambiguous,
    Certain,
}

/// How clearly a cell contains a name. The numbers are scores that can be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum NameMatch {
    /// The cell has the other column's name too: `piece position`.
    Shared = 1,
    /// The name is among other words: `number of pieces`.
    InPhrase,
    Alone,
}

impl Header {
    /// The header that `text` is, if any. A line with numbers may be a mistyped row, so it counts
    /// only if it names both columns.
    pub(super) fn parse(line: u32, text: &str, has_numbers: bool) -> Option<Self> {
        let try_header = |separator, choose: &dyn Fn(&[String]) -> Option<Columns>| {
            let mut cells = Cells::default();
            cells.read(text, separator, text.len());
            let width = cells.texts.iter().rposition(|cell| !is_blank(cell))? + 1;
            let columns = choose(&cells.texts)?;
            Some(Self { line, found: excerpt(text), separator, width, columns })
        };
        let named =
            SEPARATORS.into_iter().find_map(|separator| try_header(separator, &named_columns));
        if named.is_some() || has_numbers || !text.contains(is_letter) {
            return named;
        }
        let pair = SEPARATORS.into_iter().find_map(|separator| try_header(separator, &two_columns));
        pair.or_else(|| try_header(SPACES, &spaced_columns))
    }

    /// Whether the table is just the squares and then the counts, like a board without a header.
    pub(super) fn has_contest_layout(&self) -> bool {
        (self.columns.square, self.columns.count) == (0, 1) && (self.width == 2 || self.is_guess())
    }

    pub(super) fn is_guess(&self) -> bool {
        self.columns.certainty <= Certainty::Guessed
    }

    pub(super) fn may_be_title(&self) -> bool {
        self.columns.certainty == Certainty::MayBeTitle
    }

    pub(super) fn has_count_first(&self) -> bool {
        self.columns.count < self.columns.square
    }

    pub(super) fn swapped_error(&self) -> ReadError {
        ReadFault::SwappedColumns { found: self.found.clone() }.at(self.line)
    }

    /// The note that says in which order the columns were read.
    pub(super) fn order_note(&self) -> Note {
        let line = self.line;
        let found = self.found.clone();
        if self.has_count_first() {
            Note::CountsFirst { line, found }
        } else {
            Note::SquaresFirst { line, found }
        }
    }
}

/// Whether `label` marks a spreadsheet's row of sums.
pub(super) fn is_total(label: &str) -> bool {
    match_name(label, &TOTAL_NAMES, &[]).is_some()
}

/// The likeliest columns of a header that names both, among any number of others.
fn named_columns(cells: &[String]) -> Option<Columns> {
    let matches = |name_in: fn(&str) -> Option<NameMatch>| -> Vec<(usize, NameMatch)> {
        cells
            .iter()
            .enumerate()
            .filter_map(|(column, cell)| Some((column, name_in(cell)?)))
            .collect()
    };
    let counts = matches(count_name);
    let mut best: Option<(u8, Columns)> = None;
    for (square, square_match) in matches(square_name) {
        for &(count, count_match) in &counts {
            // `Pieces on squares, starting position` is more likely a title.
            let is_vague = count_match == NameMatch::Shared && square_match != NameMatch::Alone;
            if count == square || is_vague {
                continue;
            }
            let score = square_match as u8 + count_match as u8;
            match &mut best {
                Some((top, columns)) if score == *top => columns.certainty = Certainty::Ambiguous,
                Some((top, _)) if score < *top => {}
                _ => best = Some((score, Columns { square, count, certainty: Certainty::Certain })),
            }
        }
    }
    best.map(|(_, columns)| columns)
}

/// The columns of a header with two headings. One known name settles both. Without one, they are
/// taken in the contest's order.
fn two_columns(cells: &[String]) -> Option<Columns> {
    let filled: Vec<usize> = (0..cells.len()).filter(|&column| !is_blank(&cells[column])).collect();
    let [left, right] = filled[..] else { return None };
    let names =
        [left, right].map(|column| (square_name(&cells[column]), count_name(&cells[column])));
    let (square, count, name) = match names {
        [(Some(name), None), (None, None)] | [(None, None), (None, Some(name))] => {
            (left, right, name)
        }
        [(None, Some(name)), (None, None)] | [(None, None), (Some(name), None)] => {
            (right, left, name)
        }
        _ => return Some(contest_order(Certainty::Guessed)),
    };
    let certainty = if name == NameMatch::Alone { Certainty::Certain } else { Certainty::Guessed };
    Some(Columns { square, count, certainty })
}

/// The columns of a line with only spaces between its words. They are never certain, because
/// `Piece list` looks just like `count index`.
fn spaced_columns(words: &[String]) -> Option<Columns> {
    let title = contest_order(Certainty::MayBeTitle);
    let Some(pair) = two_columns(words) else {
        let has_name = |word: &String| square_name(word).or(count_name(word)).is_some();
        return words.iter().any(has_name).then_some(title);
    };
    if let Some(named) = named_columns(words) {
        return Some(Columns { certainty: Certainty::Guessed, ..named });
    }
    // In `Starting position`, the word means the whole board.
    if match_name(&words[pair.square], &["position"], &[]).is_some() {
        return Some(title);
    }
    Some(Columns { certainty: Certainty::MayBeTitle, ..pair })
}

fn contest_order(certainty: Certainty) -> Columns {
    Columns { square: 0, count: 1, certainty }
}

fn square_name(cell: &str) -> Option<NameMatch> {
    match_name(cell, &SQUARE_NAMES, &COUNT_NAMES)
}

fn count_name(cell: &str) -> Option<NameMatch> {
    match_name(cell, &COUNT_NAMES, &SQUARE_NAMES)
}

/// Looks for one of `names` in `cell`. An English name must be a whole word, so `country` is not a
/// count. A Chinese name may stand anywhere, because Chinese has no spaces between words.
fn match_name(cell: &str, names: &[&str], other_names: &[&str]) -> Option<NameMatch> {
    // This turns `pieceCount` into `piece count`.
    let mut spaced = String::new();
    for (previous, letter) in std::iter::once(' ').chain(cell.chars()).zip(cell.chars()) {
        if previous.is_ascii_lowercase() && letter.is_ascii_uppercase() {
            spaced.push(' ');
        }
        spaced.push(letter.to_ascii_lowercase());
    }
    let words: Vec<&str> = spaced
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(|word| word.strip_suffix('s').filter(|_| word != "pos").unwrap_or(word))
        .collect();
    let has_name =
        |name: &&str| if name.is_ascii() { words.contains(name) } else { cell.contains(name) };
    names.iter().any(has_name).then(|| match words[..] {
        [word] if names.contains(&word) => NameMatch::Alone,
        _ if other_names.iter().any(has_name) => NameMatch::Shared,
        _ => NameMatch::InPhrase,
    })
}
