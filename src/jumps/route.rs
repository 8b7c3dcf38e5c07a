//! The jumps that meet a goal.

use thiserror::Error;

use super::board::{MAX_EXACT, MAX_SQUARE};
use super::rule::Reason;
use super::shortest::NetJumps;
use super::{Board, Count, Decision, Goal, Impossible, Run, Square, Timeline};

/// Jumps that lead from a board to a goal, with one run at most for each square.
#[derive(Clone, Debug)]
pub struct Route {
    start: Board,
    jumps: NetJumps,
}

/// Why there is no [`Route`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum NoRoute {
    /// No jumps lead to the goal.
    #[error("no route exists: {0}")]
    Impossible(Impossible),
    /// The square wanted is left of −1,000,000, or the moves and the tallest count add up to 2^53
    /// or more. Boards and squares within the limits on input never do that.
    #[error("the route passes the limit on squares or counts")]
    PastLimit,
}

impl Board {
    /// The shortest route to `goal`.
    ///
    /// # Errors
    /// If the two boards differ in weight, however little, or the route passes a limit.
    pub fn route_to(&self, goal: &Board) -> Result<Route, NoRoute> {
        Goal::Board(goal.clone()).route(self)
    }

    /// A route that ends as soon as a piece stands on `square`. It need not be the shortest.
    ///
    /// # Errors
    /// If `square` is past the [furthest](Self::furthest_square), or the route passes a limit.
    pub fn route_to_square(&self, square: Square) -> Result<Route, NoRoute> {
        Goal::Reach(square).route(self)
    }
}

impl Goal {
    pub(crate) fn route(&self, start: &Board) -> Result<Route, NoRoute> {
        let jumps = self.jumps(start, &self.decide(start))?;
        // A move adds at most one piece to a square, so this keeps every count exact as well.
        let tallest = start.pieces().map(|(_, count)| count).max().unwrap_or(0);
        if jumps.moves().saturating_add(tallest) > MAX_EXACT {
            return Err(NoRoute::PastLimit);
        }
        Ok(Route { start: start.clone(), jumps })
    }

    /// `decision` must be this goal's, for a board of the same weight as `board`.
    pub(super) fn jumps(&self, board: &Board, decision: &Decision) -> Result<NetJumps, NoRoute> {
        // Between unequal weights the net jumps grow without bound.
        if let Some(proof) = decision.impossible {
            return Err(NoRoute::Impossible(proof));
        }
        Ok(match self {
            Self::Final => NetJumps::to_final(board, &decision.start),
            Self::Board(goal) => NetJumps::to_board(board, goal),
            Self::Reach(square) if *square < -MAX_SQUARE => return Err(NoRoute::PastLimit),
            Self::Reach(square) => NetJumps::to_square(board, &decision.start, *square),
        })
    }
}

impl Route {
    /// The number of single jumps.
    pub fn moves(&self) -> Count {
        self.jumps.moves()
    }

    /// The runs, in order.
    pub fn runs(&self) -> impl Iterator<Item = Run> + '_ {
        self.jumps.runs()
    }

    /// The route as a timeline, at move 0.
    pub fn timeline(&self) -> Timeline {
        let mut timeline = Timeline::empty(&self.start);
        self.runs().for_each(|run| timeline.push(run, Reason::shortest(run)));
        timeline
    }
}
