//! Boards worth looking at: the known traps, and random ones to play.

use std::ops::RangeInclusive;

use fastrand::Rng;
use strum::EnumIter;

use super::{Board, Count, Square};

/// The most pieces that the contest puts on a square.
pub(crate) const TALLEST: Count = 100_000_000;

/// A named board. All are legal in the contest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
#[cfg_attr(feature = "page", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(rename_all = "kebab-case"))]
pub(crate) enum Preset {
    Example,
    Pair,
    Ten,
    Tower,
    Fibonacci,
    Ripple,
    LongRipple,
    Largest,
}

impl Preset {
    pub(crate) fn board(self) -> Board {
        let ripple =
            |last| within_limits((0..=last).map(|p| (p, if p % last == 0 { 3 } else { 2 })));
        match self {
            Self::Example => within_limits([(0, 5), (3, 3)]),
            Self::Pair => within_limits([(0, 2)]),
            Self::Ten => within_limits([(0, 10)]),
            Self::Tower => within_limits([(0, TALLEST)]),
            Self::Fibonacci => within_limits([(0, 24_157_817), (1, 39_088_169)]),
            Self::Ripple => ripple(9),
            Self::LongRipple => ripple(9_999),
            Self::Largest => within_limits((0..10_000).map(|square| (square, TALLEST))),
        }
    }
}

/// How hard a random board is to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
#[cfg_attr(feature = "page", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(rename_all = "kebab-case"))]
pub(crate) enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub(crate) fn board(self, seed: u64) -> Board {
        let mut random = Rng::with_seed(seed);
        loop {
            let board = self.scatter(&mut random);
            if self.par().contains(&board.fewest_moves()) {
                return board;
            }
        }
    }

    /// The fewest moves that a game of this level takes.
    pub(super) fn par(self) -> RangeInclusive<Count> {
        match self {
            Self::Easy => 2..=4,
            Self::Medium => 6..=10,
            Self::Hard => 14..=24,
        }
    }

    /// A few pieces on the first squares from 0.
    pub(super) fn scatter(self, random: &mut Rng) -> Board {
        let (width, pieces) = match self {
            Self::Easy => (5, 3..=5),
            Self::Medium => (6, 6..=9),
            Self::Hard => (8, 11..=16),
        };
        within_limits((0..random.u32(pieces)).map(|_| (random.i32(0..width), 1)))
    }
}

pub(crate) fn within_limits(pieces: impl IntoIterator<Item = (Square, Count)>) -> Board {
    Board::from_pieces(pieces).expect("samples are within the limits")
}
