//! The line reader and tokenizer that boards, answers and plans share.

mod error;
mod fields;
mod lines;
mod note;
mod number;
mod output;
mod plain;
mod words;

pub use error::{ReadError, ReadFault};
pub use note::{ContestRule, Flaw, Note, Parsed};

pub(crate) use error::excerpt;
pub(crate) use fields::{Field, fields, is_cell_separator};
pub(crate) use lines::{LineReader, LineSink, MAX_TEXT_BYTES, check_length, is_garbled};
pub(crate) use note::SkippedLines;
pub(crate) use number::{looks_like_number, parse_number};
pub(crate) use output::{MAX_FIELDS, Output, Rows};
pub(crate) use plain::{after_gap, after_line_end, plain_number};
pub(crate) use words::{is_letter, numbers_in};
