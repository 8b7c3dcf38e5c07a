//! The shortest solution. `docs/mathematics.md` proves it legal and shortest.

use super::{Board, Count, FinalBoard, Jump, Run, Square};

/// For each square, right jumps minus left jumps: the same in every solution.
pub(super) struct NetJumps {
    first: Square,
    net: Vec<i64>,
}

impl NetJumps {
    /// `goal` must be the final board of `board`.
    pub(super) fn between(board: &Board, goal: &FinalBoard) -> Self {
        let (Some(extent), Some(&leftmost), Some(&rightmost)) =
            (board.extent(), goal.squares().first(), goal.squares().last())
        else {
            return Self { first: 0, net: Vec::new() };
        };
        let first = leftmost.min(*extent.start());
        let mut wanted = goal.squares().iter().peekable();
        let (mut two_back, mut one_back) = (0, 0);
        let net = (first..=rightmost.max(*extent.end()))
            .map(|square| {
                // What enters a square, less what leaves it, is its change.
                let change =
                    i64::from(wanted.next_if_eq(&&square).is_some()) - board.count(square) as i64;
                (two_back, one_back) = (one_back, two_back - one_back - change);
                one_back
            })
            .collect();
        Self { first, net }
    }

    pub(super) fn moves(&self) -> Count {
        self.net.iter().fold(0, |sum, net| sum.saturating_add(net.unsigned_abs()))
    }

    /// All the left jumps from right to left, then all the right jumps from left to right.
    pub(super) fn runs(&self) -> impl Iterator<Item = Run> + '_ {
        let squares = self.net.iter().enumerate().map(|(i, &net)| (self.first + i as Square, net));
        let lefts = squares.clone().rev().filter(|&(_, net)| net < 0);
        let rights = squares.filter(|&(_, net)| net > 0);
        lefts
            .map(|(square, net)| Jump::left(square).times(net.unsigned_abs()))
            .chain(rights.map(|(square, net)| Jump::right(square).times(net.unsigned_abs())))
    }
}

impl Board {
    /// The exact number of moves in the shortest solution.
    pub fn fewest_moves(&self) -> Count {
        NetJumps::between(self, &self.solve()).moves()
    }
}
