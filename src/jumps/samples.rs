//! Boards worth looking at: the example and the known traps.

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

pub(crate) fn within_limits(pieces: impl IntoIterator<Item = (Square, Count)>) -> Board {
    Board::from_pieces(pieces).expect("samples are within the limits")
}
