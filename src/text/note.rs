//! What a reader has to say about a text that it could read.

use derive_more::Display;

use super::{ReadError, excerpt};

/// A value read from text, with the reader's remarks.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Parsed<T> {
    /// What the text holds.
    pub value: T,
    /// What the person who wrote it should be told.
    pub notes: Vec<Note>,
}

/// A remark on an input that was read all the same.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "web", serde(tag = "kind", rename_all = "kebab-case"))]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields explain themselves")]
pub enum Note {
    /// A title, a header or a debug line was left out.
    #[display("line {line} was skipped: \"{found}\"")]
    SkippedLine { line: u32, found: String },
    /// More lines were left out than are worth listing.
    #[display("{count} more lines were skipped")]
    MoreSkipped { count: u32 },
    /// The board is legal here, but the contest would never send it.
    #[display("legal here, but the contest {rule}")]
    OutsideContest { rule: ContestRule },
    /// A header left the order of its columns in doubt, and the squares were taken to come first.
    #[display(
        "line {line} was skipped: \"{found}\"; each row was read as a square, then a count; \
         for the other order, name both columns: \"count,square\""
    )]
    SquaresFirst { line: u32, found: String },
    /// A header put the counts before the squares, and was followed.
    #[display("line {line} was skipped: \"{found}\"; each row was read as a count, then a square")]
    CountsFirst { line: u32, found: String },
}

/// A promise that the Jumps contest makes about its inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "web", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum ContestRule {
    /// There are 1 to 10,000 lines of squares.
    #[display("lists 1 to 10000 squares")]
    Lines,
    /// Squares lie from 0 to 10,000.
    #[display("uses only squares 0 to 10000")]
    Squares,
    /// No square holds more than 10^8 pieces.
    #[display("puts at most 10^8 pieces on a square")]
    Counts,
    /// Squares are listed once each, rising.
    #[display("lists each square once, rising")]
    Rising,
    /// The leftmost occupied square is 0.
    #[display("numbers the leftmost occupied square 0")]
    FirstSquare,
}

const RIGHT_BUT: &str = "the values are right, but";

/// Something in a program's output that a contest judge would reject, whatever the values.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "web", serde(tag = "kind", rename_all = "kebab-case"))]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields explain themselves")]
pub enum Flaw {
    /// A comma, a bracket, a quote or the like.
    #[display(
        "{RIGHT_BUT} line {line} has \"{found}\"{}; a judge expects only spaces",
        if found == "," { " (a comma)" } else { "" }
    )]
    Punctuation { line: u32, found: String },
    /// A space other than the ordinary one or a tab; `found` is its code point.
    #[display("{RIGHT_BUT} line {line} has the odd space {found}; a judge expects plain spaces")]
    OddSpace { line: u32, found: String },
    /// A number that is not written in plain digits.
    #[display("{RIGHT_BUT} line {line} has \"{found}\"; a judge expects plain digits and \"-\"")]
    Spelling { line: u32, found: String },
    /// A label or a debug line.
    #[display("{RIGHT_BUT} line {line} has extra text, \"{found}\"; a judge expects only numbers")]
    ExtraText { line: u32, found: String },
    /// A Jumps answer that is not alone on one line.
    #[display("{RIGHT_BUT} line {line} is an extra line; a judge expects the answer on one line")]
    ExtraLine { line: u32 },
    /// Numbers among words, which may or may not be values. Unlike the other flaws, it does not
    /// mean that the values are right: no way of reading the line makes them so.
    #[display(
        "line {line} mixes text and numbers, \"{found}\", so the values cannot be judged; \
         print only the numbers"
    )]
    MixedLine { line: u32, found: String },
}

impl Flaw {
    /// The code of a verdict that rests on this flaw.
    pub(crate) fn code(&self) -> &'static str {
        if self.hides_values() { ReadError::CODE } else { "format" }
    }

    pub(crate) fn hides_values(&self) -> bool {
        matches!(self, Self::MixedLine { .. })
    }

    pub(crate) fn line(&self) -> u32 {
        let (Self::Punctuation { line, .. }
        | Self::OddSpace { line, .. }
        | Self::Spelling { line, .. }
        | Self::ExtraText { line, .. }
        | Self::ExtraLine { line }
        | Self::MixedLine { line, .. }) = self;
        *line
    }
}

/// Notes on skipped lines, bounded so that a flood of debug output stays readable.
#[derive(Debug, Default)]
pub(crate) struct SkippedLines {
    listed: Vec<Note>,
    unlisted: u32,
}

impl SkippedLines {
    const MAX_LISTED: usize = 10;

    pub(crate) fn add(&mut self, line: u32, text: &str) {
        if self.listed.len() < Self::MAX_LISTED {
            self.listed.push(Note::SkippedLine { line, found: excerpt(text) });
        } else {
            self.unlisted += 1;
        }
    }

    pub(crate) fn count(&self) -> usize {
        self.listed.len() + self.unlisted as usize
    }

    pub(crate) fn into_notes(mut self) -> Vec<Note> {
        if self.unlisted > 0 {
            self.listed.push(Note::MoreSkipped { count: self.unlisted });
        }
        self.listed
    }
}
