//! The texts that are measured. Each is the same on every run.

use std::fmt::Write;

use fastrand::Rng;
use invariant_lab::trick::{Plan, Round};

const TALLEST: u64 = 100_000_000;

/// A kind of board that can be made in any width.
#[derive(Clone, Copy, Debug)]
pub enum Family {
    Random,
    Twos,
    Ripple,
    Alternating,
    SparseTowers,
}

impl Family {
    pub const ALL: [Self; 5] =
        [Self::Random, Self::Twos, Self::Ripple, Self::Alternating, Self::SparseTowers];

    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Twos => "all 2s",
            Self::Ripple => "`3 2 … 2 3`",
            Self::Alternating => "`1 0 1 0 … 1 1`",
            Self::SparseTowers => "sparse towers",
        }
    }

    /// SKO.IN for the squares from 0 to `width` − 1. The width must be even.
    pub fn board(self, width: u32) -> String {
        let mut random = Rng::with_seed(1997);
        board((0..width).map(|square| match self {
            Self::Random => random.u64(1..=TALLEST),
            Self::Twos => 2,
            Self::Ripple => 2 + u64::from(square % (width - 1) == 0),
            // The neighbours are at the left end, so that their merge carries across the board.
            Self::Alternating => u64::from(square == 0 || square % 2 == 1),
            Self::SparseTowers => TALLEST * u64::from(square % 80 == 0),
        }))
    }
}

pub fn largest_contest_board() -> String {
    board(std::iter::repeat_n(TALLEST, 10_000))
}

fn board(counts: impl Iterator<Item = u64>) -> String {
    let mut lines = String::new();
    let mut occupied = 0;
    for (square, count) in counts.enumerate().filter(|&(_, count)| count > 0) {
        writeln!(lines, "{square} {count}").expect("a string takes any text");
        occupied += 1;
    }
    format!("{occupied}\n{lines}")
}

/// A valid `neerc` plan of 9,000 rounds for N = 100. It takes the lower rows away a picture at a
/// time, and the rest a diagonal at a time, so every picture keeps its neighbour above or left.
pub fn long_plan() -> Plan {
    const SIZE: i64 = 100;
    const DIAGONALS: i64 = 109;
    const SINGLES: usize = 9_000 - DIAGONALS as usize;
    let diagonal = |picture: i64| (picture - 1) / SIZE + (picture - 1) % SIZE;

    let mut pictures: Vec<i64> = (1..=SIZE * SIZE).rev().collect();
    // Two of one colour, then two of the other, use up the odd and the even K equally fast.
    pictures.chunks_mut(4).for_each(|four| four.swap(1, 2));
    let (singles, rest) = pictures.split_at(SINGLES);
    let on_diagonal = |sum| rest.iter().copied().filter(|&p| diagonal(p) == sum).collect();
    let removals =
        singles.iter().map(|&picture| vec![picture]).chain((1..=DIAGONALS).rev().map(on_diagonal));

    let mut unused = [2 * SIZE, 2 * SIZE + 1];
    let mut total = 0;
    removals
        .map(|pictures: Vec<i64>| {
            // The finger has to end on the other colour.
            let parity = ((total + diagonal(pictures[0]) + 1) % 2) as usize;
            let moves = unused[parity];
            unused[parity] += 2;
            total += moves;
            Round { moves, pictures }
        })
        .collect()
}
