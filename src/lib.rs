//! Solvers, judges and timelines for two contest puzzles that turn on an invariant: [`jumps`] and
//! the grid [`trick`].
//!
//! Faults, notes and verdicts are data, and each displays in English.

// Much of the crate serves only the page or the command line. A build with both finds dead code.
#![cfg_attr(not(all(feature = "cli", feature = "page")), allow(dead_code, unused_imports))]

pub mod jumps;
pub mod trick;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(any(feature = "cli", feature = "web"))]
mod draw;
#[cfg(any(feature = "cli", feature = "page"))]
mod find_bug;
#[cfg(any(feature = "cli", feature = "page"))]
mod link;
mod text;
#[cfg(feature = "web")]
mod web;

pub use text::{ContestRule, Flaw, Note, Parsed, ReadError, ReadFault};

/// Runs the manual's Rust examples as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/libraries.md")]
struct Manual;
