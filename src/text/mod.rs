//! The one decoder and tokenizer behind boards, answers and plans.

mod decode;
mod error;
mod fields;
mod lines;
mod note;
mod number;
mod output;

pub use error::{ReadError, ReadFault};
pub use note::{ContestRule, Flaw, Note, Parsed};

pub(crate) use error::excerpt;
pub(crate) use fields::{Field, fields};
pub(crate) use lines::{LineReader, LineSink, MAX_TEXT_BYTES, Taken, check_length};
pub(crate) use note::SkippedLines;
pub(crate) use number::{looks_like_number, parse_number, plain_number};
pub(crate) use output::Output;
