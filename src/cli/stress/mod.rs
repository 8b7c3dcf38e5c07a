//! `invariant-lab jumps|trick stress`: finds a small input that a program gets wrong.

mod boards;
mod capture;
mod diagnosis;
mod excerpt;
mod failed_run;
mod file_names;
mod jumps;
mod launch;
mod memory;
mod process_tree;
mod program;
mod progress;
mod report;
mod run_files;
mod scratch;
mod search;
mod selection;
mod shrink;
mod test_files;
mod trick;

pub(super) use jumps::JumpsStress;
pub(super) use test_files::JumpsTests;
pub(super) use trick::TrickStress;
