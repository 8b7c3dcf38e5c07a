//! Cuts a line of a table into cells.

use crate::text::fields;

/// The characters that may stand between the cells of one table.
pub(super) type Separator = &'static [char];

/// The separators of spreadsheets and Markdown, in the order in which they are tried.
pub(super) const SEPARATORS: [Separator; 5] =
    [&['\t'], &[';', '；'], &['|'], &[',', '，'], &['、']];

/// The separator of a typed table. A run of these counts as one.
pub(super) const SPACES: Separator = &[' ', '\t', '\u{A0}', '\u{3000}'];

/// A row, cut up as a spreadsheet would: an empty cell keeps its place, and a quoted one may hold
/// separators, doubled quotes and line breaks.
#[derive(Debug, Default)]
pub(super) struct Cells {
    pub texts: Vec<String>,
    /// Whether the last cell's quote is still open, so that the next line continues it.
    pub in_quotes: bool,
}

impl Cells {
    /// Adds a line. All that follows the first `width` cells goes into one more cell.
    pub(super) fn read(&mut self, line: &str, separator: Separator, width: usize) {
        let mut cell = self.texts.pop().map_or_else(String::new, |so_far| so_far + " ");
        let padding = if separator == SPACES { SPACES } else { &[' '] };
        // Markdown may put a bar before the first cell.
        let after_bar = line.trim_start().strip_prefix('|').filter(|_| separator == ['|']);
        let mut letters = after_bar.unwrap_or(line).chars().peekable();
        while let Some(letter) = letters.next() {
            match letter {
                '"' if self.in_quotes && letters.next_if_eq(&'"').is_some() => cell.push('"'),
                '"' if self.in_quotes || cell.is_empty() => self.in_quotes = !self.in_quotes,
                _ if cell.is_empty() && padding.contains(&letter) => {}
                _ if !self.in_quotes && separator.contains(&letter) && self.texts.len() < width => {
                    self.texts.push(std::mem::take(&mut cell));
                }
                _ => cell.push(letter),
            }
        }
        self.texts.push(cell);
    }
}

pub(super) fn is_blank(cell: &str) -> bool {
    fields(cell).next().is_none()
}
