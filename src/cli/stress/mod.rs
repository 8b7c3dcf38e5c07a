//! `invariant-lab jumps|trick stress`: from a program to the smallest input that it gets wrong.

mod boards;
mod capture;
mod diagnosis;
mod excerpt;
mod failed_run;
mod io_mode;
mod jumps;
mod launch;
mod link;
mod own_files;
mod process_tree;
mod program;
mod progress;
mod report;
mod shrink;
mod test_files;
mod trick;

pub(super) use jumps::JumpsStress;
pub(super) use test_files::JumpsTests;
pub(super) use trick::TrickStress;
