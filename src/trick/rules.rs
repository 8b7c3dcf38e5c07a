//! The two judges' limits on K.

use std::ops::RangeInclusive;

use super::{Grid, Round};

/// Whose limits on K, the number of moves in a round, apply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "web", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Rules {
    /// SGU 109: K is from N to 299
    #[default]
    Sgu,
    /// NEERC 1997 and POJ 1710: K is from 2N to 10,000
    Neerc,
}

impl Rules {
    pub(crate) const ALL: [Self; 2] = [Self::Sgu, Self::Neerc];

    /// The K that a round may have.
    pub fn moves(self, grid: Grid) -> RangeInclusive<u32> {
        let side = grid.size().longer_side();
        match self {
            Self::Sgu => side..=299,
            Self::Neerc => 2 * side..=10_000,
        }
    }

    /// The K to offer a player after `rounds`. It is the least that is unused and, after round 1, odd.
    pub(crate) fn suggested_moves(self, grid: Grid, rounds: &[Round]) -> u32 {
        let is_unused = |&moves: &u32| rounds.iter().all(|round| round.moves != moves.into());
        let unused = self.moves(grid).filter(is_unused);
        let preferred = unused.clone().find(|moves| rounds.is_empty() || moves % 2 == 1);
        preferred.or_else(|| unused.min()).unwrap_or(*self.moves(grid).end())
    }
}
