//! Finds a program's fault from output that its author pastes, with nothing installed.

#![allow(dead_code, unused_imports, reason = "most of it serves the page alone")]

mod every_size;
mod ladder;
mod source;
#[cfg(test)]
mod tests;

pub(crate) use every_size::{SizeOutcome, SizeResult, every_size_input, judge_every_size};
pub(crate) use ladder::{JumpsRung, TrickRung};
pub(crate) use source::{SourceLanguage, source_language};
