//! The ways to reach the final board.

use super::rule::Reason;
use super::shortest::NetJumps;
use super::{Board, Count, Run, by_hand};

/// A way to reach the final board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "web", tsify(rename = "JumpsStrategy"), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Strategy {
    /// What a contestant would code: lower the towers, then tidy up from right to left
    #[default]
    ByHand,
    /// The provably shortest solution
    Shortest,
}

impl Strategy {
    pub(crate) const ALL: [Self; 2] = [Self::ByHand, Self::Shortest];

    /// Hands each run of the solution to `visit`, without storing any.
    ///
    /// # Errors
    /// The first error from `visit`, which ends the solution there.
    pub fn for_each_run<E>(
        self,
        board: &Board,
        mut visit: impl FnMut(Run) -> Result<(), E>,
    ) -> Result<(), E> {
        self.explain(board, |run, _| visit(run))
    }

    /// The number of single jumps in the solution.
    pub fn moves(self, board: &Board) -> Count {
        let mut moves: Count = 0;
        let Ok(()) = self.for_each_run::<std::convert::Infallible>(board, |run| {
            moves = moves.saturating_add(run.times);
            Ok(())
        });
        moves
    }

    pub(super) fn explain<E>(
        self,
        board: &Board,
        mut visit: impl FnMut(Run, Reason) -> Result<(), E>,
    ) -> Result<(), E> {
        match self {
            Self::ByHand => by_hand::solve(board, visit),
            Self::Shortest => NetJumps::to_final(board, &board.solve())
                .runs()
                .try_for_each(|run| visit(run, Reason::shortest(run))),
        }
    }
}
