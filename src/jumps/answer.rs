//! Someone's SKO.OUT.

use std::io::Read;
use std::str::FromStr;

use crate::text::{Flaw, Output, Parsed, ReadError};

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
        let Parsed { value: output, notes } = Output::read(source)?;
        Ok(Parsed { value: Self { output }, notes })
    }

    /// The squares as listed.
    pub(crate) fn squares(&self) -> Vec<i64> {
        self.output.rows().flat_map(|(_, row)| row).copied().collect()
    }

    /// Whether the text has the shape of SKO.IN: a count, and that many pairs.
    pub(super) fn is_an_input(&self) -> bool {
        let mut rows = self.output.rows().map(|(_, row)| row);
        let Some(&[count @ (1..)]) = rows.next() else { return false };
        rows.try_fold(0, |pairs, row| (row.len() == 2).then_some(pairs + 1)) == Some(count)
    }

    /// The first thing that a judge would reject in an answer whose values are right.
    pub(super) fn flaw(&self) -> Option<Flaw> {
        let second_line = || self.output.rows().nth(1).map(|(line, _)| Flaw::ExtraLine { line });
        self.output.flaw.clone().or_else(second_line)
    }

    /// If one line is exactly `right`, the others are debug output: the flaw that they make.
    pub(super) fn flaw_around(&self, right: &[i64]) -> Option<Flaw> {
        let (answer_line, _) = self.output.all_rows().find(|&(_, row)| row == right)?;
        // With one square to a line, a second line is more of the answer, not debug output.
        if self.output.flaw.is_none() && self.output.rows().all(|(_, row)| row.len() == 1) {
            return None;
        }
        let (line, _) = self.output.all_rows().find(|&(line, _)| line != answer_line)?;
        self.output.flaw.clone().or(Some(Flaw::ExtraLine { line }))
    }
}

impl FromStr for Answer {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(Self::read(text.as_bytes())?.value)
    }
}
