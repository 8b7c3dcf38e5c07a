//! The boards that a Jumps program is tried on. All are legal in the contest.

use std::collections::HashSet;

use fastrand::Rng;
use strum::IntoEnumIterator;

use crate::find_bug::JumpsRung;
use crate::jumps::{Board, Count, Preset, Square, TALLEST, within_limits};

const LAST_SQUARE: Square = 10_000;
const MOST_SQUARES: Square = 10_000;

/// Traps with more pieces than this are tried after the small random boards.
const MOST_PIECES_IN_A_SMALL_TRAP: Count = 100;

/// The occupied squares, rising from 0, each with its count.
pub(super) type Pieces = Vec<(Square, Count)>;

#[derive(Debug, clap::Args)]
pub(super) struct Seed {
    /// Chooses the random boards
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

pub(super) fn board(pieces: &[(Square, Count)]) -> Board {
    within_limits(pieces.iter().copied())
}

/// Each board, after the words for its kind that go in a sentence. Small boards come first: they
/// are quick to run, and a failure there needs little shrinking.
pub(super) fn cases(seed: u64) -> Vec<(&'static str, Pieces)> {
    let mut random = Rng::with_seed(seed);
    let mut scattered = |boards, width, tallest| {
        Vec::from_iter((0..boards).map(|_| scatter(&mut random, width, tallest)))
    };
    let (small_traps, large_traps) = traps().partition(|pieces| {
        pieces.iter().map(|piece| piece.1).sum::<Count>() <= MOST_PIECES_IN_A_SMALL_TRAP
    });
    let groups = [
        ("the sample", vec![pieces_of(Preset::Example.board())]),
        ("a known trap", small_traps),
        ("a random board", scattered(40, 6, 4)),
        ("a random board", scattered(40, 20, 30)),
        ("a random board", scattered(20, 200, 3)),
        ("a known trap", large_traps),
        ("a random board", scattered(20, 100, 10_000)),
        ("a random board", scattered(20, 100, TALLEST)),
        ("a contest-size board", contest_size(&mut random)),
    ];
    groups.into_iter().flat_map(|(kind, boards)| std::iter::repeat(kind).zip(boards)).collect()
}

fn pieces_of(board: Board) -> Pieces {
    board.pieces().collect()
}

/// Boards that are known to break programs: those of the page's Find my bug and presets, the ends
/// of the contest's range, and long chains of merges.
fn traps() -> impl Iterator<Item = Pieces> {
    let row = |count| Vec::from_iter((0..MOST_SQUARES).map(|square| (square, count)));
    // In 1 1 0 1 0 1 …, the first merge sets off all the others.
    let comb = |end: Square| {
        Vec::from_iter([0].into_iter().chain((1..end).step_by(2)).map(|square| (square, 1)))
    };
    // In 1 0 1 0 … 1 1, a sweep from the left finds nothing to do until the end.
    let late_pair = (0..=LAST_SQUARE - 2).step_by(2).chain([LAST_SQUARE - 1]);
    // Each tower's pieces reach furthest left if all the towers stand on squares of one parity.
    let towers = |first: Square| (first..=LAST_SQUARE).step_by(2).map(|square| (square, TALLEST));
    let named = JumpsRung::iter().map(JumpsRung::board).chain(Preset::iter().map(Preset::board));
    let all = named.map(pieces_of).chain([
        vec![(0, 1), (1, 1)],
        vec![(0, 3)],
        vec![(0, 1), (LAST_SQUARE, 1)],
        vec![(0, 1), (LAST_SQUARE - 1, 1), (LAST_SQUARE, 1)],
        vec![(0, TALLEST), (LAST_SQUARE, TALLEST)],
        comb(12),
        comb(LAST_SQUARE),
        late_pair.map(|square| (square, 1)).collect(),
        towers(0).collect(),
        [(0, 1)].into_iter().chain(towers(1)).collect(),
        row(1),
        row(2),
    ]);
    // Find my bug and the presets have boards in common.
    let mut seen = HashSet::from([pieces_of(Preset::Example.board())]);
    all.filter(move |pieces| seen.insert(pieces.clone()))
}

/// Square 0, and up to `width` squares that start there or anywhere on the strip.
fn scatter(random: &mut Rng, width: Square, tallest: Count) -> Pieces {
    let width = random.i32(1..=width);
    let first = if random.bool() { 0 } else { random.i32(0..=LAST_SQUARE + 1 - width) };
    let gaps = random.u32(0..3);
    let mut squares = Vec::from_iter(first.max(1)..first + width);
    squares.retain(|&square| square == first || random.u32(0..=gaps) == 0);
    with_counts(random, squares, tallest)
}

fn contest_size(random: &mut Rng) -> Vec<Pieces> {
    let mut fill = |spacing, tallest| {
        // Square 1 is left out, so that the longest legal input reaches the last square.
        let squares = (LAST_SQUARE + 2 - MOST_SQUARES..=LAST_SQUARE).step_by(spacing);
        with_counts(random, squares.collect(), tallest)
    };
    vec![fill(50, TALLEST), fill(1, 2), fill(1, 5), fill(1, 10_000), fill(1, TALLEST)]
}

/// Random counts on square 0 and on `squares`.
fn with_counts(random: &mut Rng, squares: Vec<Square>, tallest: Count) -> Pieces {
    [0].into_iter().chain(squares).map(|square| (square, random.u64(1..=tallest))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_board_is_legal_in_the_contest() {
        for (kind, pieces) in (0..5).flat_map(cases) {
            let parsed = Board::read(board(&pieces).to_string().as_bytes()).unwrap();
            assert_eq!(parsed.notes, [], "{kind}");
            assert_eq!(pieces[0].0, 0, "{kind}");
            assert!(parsed.value.pieces().eq(pieces), "{kind}");
        }
    }

    #[test]
    fn the_seed_decides_the_boards() {
        assert!(cases(1) == cases(1) && cases(1) != cases(2));
    }
}
