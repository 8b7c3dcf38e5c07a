//! The two jumps.

use std::ops::RangeInclusive;

use derive_more::Display;
use thiserror::Error;

use super::{Count, Square};

/// Which way a jump goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "web", serde(rename_all = "kebab-case"))]
pub enum Direction {
    /// One piece from `p + 2` becomes one on `p` and one on `p + 1`.
    Left,
    /// One piece each from `p` and `p + 1` become one on `p + 2`.
    Right,
}

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct Jump {
    /// Which way it goes.
    pub direction: Direction,
    /// The leftmost of its three squares, `p`, whichever way it goes.
    pub square: Square,
}

impl Jump {
    /// The jump left at `square`: it splits a piece on `square + 2`.
    pub fn left(square: Square) -> Self {
        Self { direction: Direction::Left, square }
    }

    /// The jump right at `square`: it merges pieces on `square` and `square + 1`.
    pub fn right(square: Square) -> Self {
        Self { direction: Direction::Right, square }
    }

    /// This jump made `times` in a row.
    pub fn times(self, times: Count) -> Run {
        Run { jump: self, times }
    }

    pub(crate) fn squares(self) -> RangeInclusive<Square> {
        self.square..=self.square + 2
    }

    /// The square of the piece that leaps over the middle square.
    pub(crate) fn leader(self) -> Square {
        *self.takes().start()
    }

    /// The squares that lose a piece.
    pub(crate) fn takes(self) -> RangeInclusive<Square> {
        match self.direction {
            Direction::Left => self.square + 2..=self.square + 2,
            Direction::Right => self.square..=self.square + 1,
        }
    }

    /// The squares that gain a piece.
    pub(crate) fn gives(self) -> RangeInclusive<Square> {
        match self.direction {
            Direction::Left => Self::right(self.square).takes(),
            Direction::Right => Self::left(self.square).takes(),
        }
    }
}

/// The same jump several times in a row. It displays as `L p k` or `R p k`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
#[display("{} {} {times}", self.letter(), jump.square)]
pub struct Run {
    /// The jump.
    pub jump: Jump,
    /// How often it is made.
    pub times: Count,
}

impl Run {
    /// Right jumps minus left jumps.
    pub(super) fn net_right(self) -> i64 {
        match self.jump.direction {
            Direction::Left => -(self.times as i64),
            Direction::Right => self.times as i64,
        }
    }

    pub(super) fn letter(self) -> char {
        match self.jump.direction {
            Direction::Left => 'L',
            Direction::Right => 'R',
        }
    }
}

/// Why a jump cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(tag = "kind", rename_all = "kebab-case"))]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum IllegalJump {
    #[error("square {square} holds {found}, and the jump needs {needed}")]
    TooFewPieces { square: Square, found: Count, needed: Count },
    #[error("the jump passes the limit on squares or counts")]
    PastLimit,
}
