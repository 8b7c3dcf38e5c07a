//! The goal of a game, and the proof when it cannot be reached.

use derive_more::Display;
use strum::EnumDiscriminants;
use thiserror::Error;

use super::board::square_within_limits;
use super::{Board, FinalBoard, Square};
use crate::text::{Note, Parsed, ReadFault};

/// What the jumps should bring about.
#[derive(Clone, Debug, Default, PartialEq, Eq, EnumDiscriminants)]
#[strum_discriminants(name(GoalKind), doc = "A [`Goal`] without its board or square.")]
#[cfg_attr(
    feature = "page",
    strum_discriminants(derive(serde::Serialize, serde::Deserialize, tsify::Tsify)),
    strum_discriminants(serde(rename_all = "kebab-case"))
)]
pub(crate) enum Goal {
    /// The final board.
    #[default]
    Final,
    /// Exactly this board.
    Board(Board),
    /// Any board with a piece on this square.
    Reach(Square),
}

/// One end of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "web", serde(rename_all = "kebab-case"))]
#[display(rename_all = "lowercase")]
pub enum RouteEnd {
    /// The board that the jumps start from.
    Start,
    /// The board that they should lead to.
    Goal,
}

/// The proof that no jumps lead to a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "web", serde(tag = "kind", rename_all = "kebab-case"))]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum Impossible {
    #[error(
        "the {heavier} is heavier, and no jump changes the weight: the rightmost square on which \
         the two final boards differ is {square}, where the {heavier}'s has a piece"
    )]
    DifferentWeight { square: Square, heavier: RouteEnd },
    #[error(
        "one piece on square {square} outweighs the whole board; \
         the furthest square that a piece can get to is {furthest}"
    )]
    TooFar { square: Square, furthest: Square },
    #[error("the board is empty, so no piece can get to square {square}")]
    NoPieces { square: Square },
}

/// Whether a goal can be met. No jump changes it.
#[derive(Clone, Debug)]
pub(crate) struct Decision {
    /// The final board of the start.
    pub start: FinalBoard,
    /// The final board of the goal; for a square to reach, one piece on that square.
    pub goal: FinalBoard,
    /// The proof that the goal cannot be met, if it cannot.
    pub impossible: Option<Impossible>,
}

impl Goal {
    /// A piece on `square`, within the limits on input.
    pub(crate) fn reach(square: i64) -> Result<Self, ReadFault> {
        square_within_limits(square).map(Self::Reach)
    }

    pub(crate) fn kind(&self) -> GoalKind {
        self.into()
    }

    pub(crate) fn is_met(&self, board: &Board) -> bool {
        match self {
            Self::Final => board.is_final(),
            Self::Board(goal) => board == goal,
            Self::Reach(square) => board.count(*square) > 0,
        }
    }

    /// Compares final boards and never rounded weights, so the smallest difference counts.
    pub(crate) fn decide(&self, board: &Board) -> Decision {
        let start = board.solve();
        let (goal, impossible) = match self {
            Self::Final => (start.clone(), None),
            Self::Board(goal) => {
                let goal = goal.solve();
                let impossible = different_weight(&start, &goal);
                (goal, impossible)
            }
            &Self::Reach(square) => {
                let impossible = match start.squares().last() {
                    None => Some(Impossible::NoPieces { square }),
                    Some(&furthest) => {
                        (square > furthest).then_some(Impossible::TooFar { square, furthest })
                    }
                };
                (FinalBoard { squares: vec![square] }, impossible)
            }
        };
        Decision { start, goal, impossible }
    }
}

impl Decision {
    /// Which side is heavier, and why, if the weights differ by less than their decimals show.
    pub(crate) fn hidden_difference(&self) -> Option<Impossible> {
        let difference = different_weight(&self.start, &self.goal)?;
        let [start, goal] =
            [&self.start, &self.goal].map(|side| Board::of(side.squares()).decimal_weight());
        start.looks_like(&goal).then_some(difference)
    }
}

fn different_weight(start: &FinalBoard, goal: &FinalBoard) -> Option<Impossible> {
    let from_the_right = start.squares().iter().rev().zip(goal.squares().iter().rev());
    let shared = from_the_right.take_while(|(ours, theirs)| ours == theirs).count();
    let next = |board: &FinalBoard| board.squares().iter().rev().nth(shared).copied();
    let heavier = if next(start) > next(goal) { RouteEnd::Start } else { RouteEnd::Goal };
    let square = next(start).max(next(goal))?;
    Some(Impossible::DifferentWeight { square, heavier })
}

impl Board {
    /// The rightmost square that a piece can get to, unless the board is empty. A piece can also
    /// get to every square left of it.
    pub fn furthest_square(&self) -> Option<Square> {
        self.solve().squares().last().copied()
    }
}

impl Parsed<Board> {
    /// Uses a parsed board as a goal. The contest's limits do not apply to a goal.
    pub(crate) fn without_contest_notes(mut self) -> Self {
        self.notes.retain(|note| !matches!(note, Note::OutsideContest { .. }));
        self
    }
}
