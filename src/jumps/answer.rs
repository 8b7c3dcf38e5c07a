//! An answer to Jumps, as a program wrote it to SKO.OUT.

use std::io::Read;
use std::str::FromStr;

use super::Verdict;
use crate::text::{Flaw, Output, Parsed, ReadError, Rows};

/// A program's answer, right or wrong, ready for [`judge`](super::judge).
#[derive(Clone, Debug)]
pub struct Answer {
    output: Output,
}

impl Answer {
    /// Reads an answer. What a contest judge would reject is remembered for the verdict.
    ///
    /// # Errors
    /// If the text holds a mistyped number, or passes a limit.
    pub fn read(source: impl Read) -> Result<Parsed<Self>, ReadError> {
        let Parsed { value: output, notes } = Output::read_answer(source)?;
        Ok(Parsed { value: Self { output }, notes })
    }

    /// The squares as listed.
    pub(crate) fn squares(&self) -> Vec<i64> {
        self.output.rows().into_iter().flat_map(|(_, row)| row).copied().collect()
    }

    /// Whether the text has the shape of SKO.IN: a count, and that many pairs.
    pub(super) fn is_an_input(&self) -> bool {
        let mut rows = self.output.rows().into_iter().map(|(_, row)| row);
        let Some(&[count @ (1..)]) = rows.next() else { return false };
        rows.try_fold(0, |pairs, row| (row.len() == 2).then_some(pairs + 1)) == Some(count)
    }

    /// Compares every reading of the text with the `right` squares. There is no verdict yet if the
    /// values are surely wrong.
    pub(super) fn compare(&self, right: &[i64]) -> Option<Verdict> {
        let flaw = self.output.flaw.clone();
        for rows in self.output.readings() {
            let extra_line = if rows.iter().flat_map(|(_, row)| *row).eq(right) {
                rows.get(1)
            } else if let Some(answer) = answer_among_debug_lines(&rows, right) {
                rows.get(usize::from(answer == 0))
            } else {
                continue;
            };
            let extra_line = extra_line.map(|&(line, _)| Flaw::ExtraLine { line });
            let accepted = Verdict::Accepted { pieces: right.len() };
            return Some(flaw.or(extra_line).map_or(accepted, |flaw| Verdict::Format { flaw }));
        }
        self.output.doubt.clone().map(|flaw| Verdict::Format { flaw })
    }
}

/// The index of a row that is exactly `right`.
fn answer_among_debug_lines(rows: &Rows, right: &[i64]) -> Option<usize> {
    // With one square to a line, a second line is more of the answer, not debug output.
    let has_long_row = rows.iter().any(|(_, row)| row.len() > 1);
    rows.iter().position(|&(_, row)| has_long_row && row == right)
}

impl FromStr for Answer {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(Self::read(text.as_bytes())?.value)
    }
}
