//! Why a text could not be read.

use thiserror::Error;

/// A text that could not be read: where, and why.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
#[error("{}{fault}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
#[non_exhaustive]
pub struct ReadError {
    /// The line at fault, counted from 1, unless the fault is with the whole text.
    pub line: Option<u32>,
    /// The cause.
    pub fault: ReadFault,
}

/// The cause of a [`ReadError`]. `found` quotes the input, cut short when long.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "web", serde(tag = "kind", rename_all = "kebab-case"))]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum ReadFault {
    #[error("the input is empty")]
    Empty,
    #[error("{cause}")]
    Unreadable { cause: String },
    #[error("the input is longer than the limit of {limit} MiB")]
    TooLong { limit: u32 },
    #[error("the input is not text in UTF-8; save it as UTF-8")]
    NotText,
    #[error("\"{found}\" is not a number; expected a whole number")]
    NotANumber { found: String },
    #[error("\"{found}\" is not a whole number")]
    NotWhole { found: String },
    #[error("\"{found}\" is ambiguous; write each number without thousands separators")]
    GroupedDigits { found: String },
    #[error("\"{found}\" is too large; the limit is 15 digits")]
    TooLarge { found: String },
    #[error("the text passes the limit of {limit} numbers and words")]
    TooManyFields { limit: u32 },
    #[error("expected a square and a count, found \"{found}\"")]
    NotAPair { found: String },
    #[error(
        "\"{found}\" is ambiguous: a board that lacks its count, or one cut short; \
         put each square and its count on a line of their own"
    )]
    AmbiguousLine { found: String },
    #[error(
        "the columns under \"{found}\" seem to be swapped; \
         give their order in a header, \"square,count\" or \"count,square\""
    )]
    SwappedColumns { found: String },
    #[error("expected the number of squares, from 0 to the limit of {limit}, found \"{found}\"")]
    BadAnnouncement { found: String, limit: u32 },
    #[error("{announced} squares announced, {found} found")]
    TooFewSquares { announced: u32, found: u32 },
    #[error("more squares than the {announced} announced")]
    TooManySquares { announced: u32 },
    #[error("square {found} is past the limit: squares go from -{limit} to {limit}")]
    SquareOutOfRange { found: String, limit: i32 },
    #[error("a count cannot be negative, found {found}")]
    NegativeCount { found: String },
    #[error("square {square} would hold more than the limit of {limit} pieces")]
    TooManyPieces { square: i32, limit: u64 },
    #[error("N must be from 2 to 100, found {found}")]
    BadSize { found: i64 },
    #[error("rows and columns must be from 1 to 100, found {found}")]
    BadSide { found: i64 },
    #[error("\"{found}\" is not a size; expected N or ROWSxCOLUMNS, as in 3x4")]
    NotASize { found: String },
    #[error("the header \"{found}\" names the square or the count twice; rename one column")]
    AmbiguousColumns { found: String },
    #[error(
        "the row \"{found}\" does not fit the header: give every column a heading, \
         with \"square\" and \"count\" among them, and close any quote"
    )]
    MisfitRow { found: String },
}

impl ReadError {
    /// The code of the verdict on an output that cannot be read.
    pub(crate) const CODE: &str = "unreadable";
}

impl ReadFault {
    pub(crate) fn at(self, line: u32) -> ReadError {
        ReadError { line: Some(line), fault: self }
    }
}

impl From<ReadFault> for ReadError {
    fn from(fault: ReadFault) -> Self {
        Self { line: None, fault }
    }
}

/// Shortens input for a message, and replaces control characters, which a terminal would obey.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut characters = text.trim().chars().map(|character| match character {
        '\t' => ' ',
        control if control.is_control() => char::REPLACEMENT_CHARACTER,
        other => other,
    });
    let mut shown: String = characters.by_ref().take(LONGEST).collect();
    if characters.next().is_some() {
        shown.push('…');
    }
    shown
}
