//! Finds a program's fault from output that its author pastes, with nothing installed.

mod every_size;
mod ladder;
mod source;
#[cfg(test)]
mod tests;

pub(crate) use every_size::{SizeResult, every_size_input, judge_every_size};
pub(crate) use ladder::{JumpsRung, TrickRung};
pub(crate) use source::source_language;
