//! The rules that explain why a solution makes a run of jumps.

use super::{Direction, Jump, Run, Square};

/// Why a run is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(rename_all = "kebab-case"))]
pub(crate) enum Rule {
    /// The by-hand method unloads a tower from its queue.
    Unload,
    /// The by-hand sweep merges two neighbours.
    Merge,
    /// The by-hand sweep unloads three pieces on one square.
    UnloadThree,
    /// The by-hand sweep splits two pieces on one square.
    Split,
    /// The left jumps of a route, such as the shortest solution.
    Spread,
    /// The right jumps of a route.
    Gather,
    /// A player's own move.
    Chosen,
}

/// Why a run is made, and where its rule applies.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reason {
    pub rule: Rule,
    pub square: Square,
    /// How many towers stand in the by-hand method's queue as the rule begins, its own included.
    pub queued: usize,
}

impl Reason {
    pub(super) fn alone(rule: Rule, run: Run) -> Self {
        Self { rule, square: run.jump.square, queued: 0 }
    }

    pub(super) fn shortest(run: Run) -> Self {
        match run.jump.direction {
            Direction::Left => Self::alone(Rule::Spread, run),
            Direction::Right => Self::alone(Rule::Gather, run),
        }
    }
}

impl Rule {
    /// The jumps of a local rule on square `p`.
    pub(crate) fn jumps(self, p: Square) -> impl Iterator<Item = Jump> {
        let parts = match self {
            Rule::Merge => 2..3,
            Rule::Split => 0..2,
            _ => 0..3,
        };
        parts.map(move |part| Jump::unloading(p)[part])
    }

    /// Whether `jump` is the first of this local rule on square `p`.
    pub(crate) fn opens_with(self, p: Square, jump: Jump) -> bool {
        self.jumps(p).next() == Some(jump)
    }

    /// The leftmost and rightmost squares that this rule of the by-hand method touches from `p`.
    pub(crate) fn span(self, p: Square) -> (Square, Square) {
        let squares = || self.jumps(p).flat_map(Jump::squares);
        (squares().fold(p, Square::min), squares().fold(p, Square::max))
    }
}

impl Jump {
    /// The jumps that turn three pieces on `p` into one on `p - 2` and one on `p + 2`. They are
    /// also all the jumps that use a piece on `p`.
    pub(crate) fn unloading(p: Square) -> [Self; 3] {
        [Self::left(p - 2), Self::right(p - 1), Self::right(p)]
    }
}
