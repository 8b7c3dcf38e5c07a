//! The library against known answers and independent methods. Every random test is seeded.

mod jumps_judge;
mod jumps_routes;
mod jumps_solve;
mod jumps_timeline;
mod read_boards;
mod read_outputs;
mod read_tables;
mod trick_grids;
mod trick_judge;
mod trick_plans;

use invariant_lab::jumps::Board;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1997),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn dense(counts: impl IntoIterator<Item = u64>) -> Board {
    Board::from_pieces((0..).zip(counts)).unwrap()
}

/// `text` with a line break for each slash.
fn lines(text: &str) -> String {
    text.replace('/', "\n")
}

/// Boards of up to `width` squares, somewhere near 0, with counts up to `tallest`.
fn boards(width: usize, tallest: u64) -> impl Strategy<Value = Board> {
    let count = prop_oneof![0..=1_u64, 0..=3_u64, 0..=tallest];
    (-50..50, prop::collection::vec(count, 0..=width))
        .prop_map(|(first, counts)| Board::from_pieces((first..).zip(counts)).unwrap())
}
