//! A few inputs, small ones first, that between them catch the classic faults. All are legal in
//! their contest.

use strum::EnumIter;

use crate::jumps::{Board, Preset, TALLEST, within_limits};

/// One input for a Jumps program. No answer has more than 50 squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(rename_all = "kebab-case"))]
pub(crate) enum JumpsRung {
    /// One piece, which is final already.
    Single,
    /// The contest's example, whose answer lies partly left of 0.
    Example,
    /// A merge that calls for another.
    Chain,
    /// `3 2 2 … 2 3`, where the rules undo each other's work.
    Ripple,
    /// The answer reaches -40, as far left as any does.
    FarLeft,
    /// The answer reaches 10040, as far right as any does.
    FarRight,
    /// More pieces in all than 32 bits count.
    Heavy,
    /// 10,000 lines, which merge into one piece.
    Longest,
}

impl JumpsRung {
    pub(crate) fn board(self) -> Board {
        let tower = |square| (square, TALLEST);
        match self {
            Self::Single => within_limits([(0, 1)]),
            Self::Example => Preset::Example.board(),
            Self::Chain => within_limits([(0, 1), (1, 1), (3, 1)]),
            Self::Ripple => Preset::Ripple.board(),
            Self::FarLeft => within_limits([0, 2, 4].map(tower)),
            Self::FarRight => within_limits((9_996..=10_000).map(tower).chain([(0, 1)])),
            Self::Heavy => within_limits((0..50).map(tower)),
            Self::Longest => within_limits((0..10_000).map(|square| (square, 1)).chain([(1, 1)])),
        }
    }
}

/// One input for a program that plans the trick. Its value is N.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(rename_all = "kebab-case"))]
pub(crate) enum TrickRung {
    /// After N moves nothing is out of reach, so the usual first round is empty.
    Smallest = 2,
    Example = 3,
    /// With an even N, the colours do not follow the pictures' numbers.
    Even = 4,
    Odd = 5,
    /// Picture numbers pass 255, so they no longer fit in a byte.
    Medium = 16,
    /// K passes 299 if it starts at 2N + 1 and every diagonal takes a round.
    Large = 51,
    LargestOdd = 99,
    Largest = 100,
}
