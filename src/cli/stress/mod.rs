//! `invariant-lab jumps|trick stress`: from a program to the smallest input that it gets wrong.

mod boards;
mod capture;
mod family;
mod finding;
mod interrupt;
mod jumps;
mod link;
mod program;
mod progress;
mod report;
mod shrink;
mod trick;

pub(super) use interrupt::Interrupts;
pub(super) use jumps::JumpsStress;
pub(super) use trick::TrickStress;
