//! Routes that never undo a jump. `docs/mathematics.md` proves them legal, and the ones to a board
//! shortest.

use std::ops::RangeInclusive;

use super::{Board, Count, Direction, FinalBoard, Jump, Run, Square};

/// For each square, right jumps minus left jumps: the same in every route between two boards.
#[derive(Clone, Debug, Default)]
pub(super) struct NetJumps {
    first: Square,
    net: Vec<i64>,
}

impl NetJumps {
    /// `end` must be the final board of `board`.
    pub(super) fn to_final(board: &Board, end: &FinalBoard) -> Self {
        let squares = end.squares();
        let extent = squares.first().zip(squares.last()).map(|(&left, &right)| left..=right);
        let mut wanted = squares.iter().peekable();
        Self::between(board, extent, |square| wanted.next_if_eq(&&square).is_some().into())
    }

    /// `goal` must weigh the same as `board`.
    pub(super) fn to_board(board: &Board, goal: &Board) -> Self {
        Self::between(board, goal.extent(), |square| goal.count(square))
    }

    /// `end` must be the final board of `board`, and have a piece on `wanted` or right of it.
    pub(super) fn to_square(board: &Board, end: &FinalBoard, wanted: Square) -> Self {
        let Some((nearest, _)) = board.pieces().find(|&(square, _)| square >= wanted) else {
            return Self::to_final(board, end).needed_for(board, wanted);
        };
        // The nearest piece jumps left, and then the left one of the two that it becomes.
        let jumps = nearest.abs_diff(wanted).div_ceil(2);
        Self { first: nearest - 2 * jumps as Square, net: [-1, 0].repeat(jumps as usize) }
    }

    /// `wanted` gives the goal's count on each square in turn, from left to right.
    fn between(
        board: &Board,
        goal_extent: Option<RangeInclusive<Square>>,
        mut wanted: impl FnMut(Square) -> Count,
    ) -> Self {
        let (Some(from), Some(to)) = (board.extent(), goal_extent) else { return Self::default() };
        let first = *from.start().min(to.start());
        let mut two_back = 0;
        let mut one_back = 0;
        let net = (first..=*from.end().max(to.end()))
            .map(|square| {
                // What enters a square, less what leaves it, is its change.
                let change = wanted(square) as i64 - board.count(square) as i64;
                (two_back, one_back) = (one_back, two_back - one_back - change);
                one_back
            })
            .collect();
        Self { first, net }
    }

    /// Goes through the runs backwards, and keeps of each only what a later one needs, so that one
    /// piece gets to `wanted`, right of all the pieces of `board`.
    fn needed_for(&self, board: &Board, wanted: Square) -> Self {
        let index = |square: Square| (square - self.first) as usize;
        let mut net = vec![0; self.net.len()];
        let mut lacking: Vec<i64> =
            (self.first..).take(net.len()).map(|square| -(board.count(square) as i64)).collect();
        lacking[index(wanted)] += 1;
        for Run { jump, times } in self.runs().rev() {
            let needed = match jump.direction {
                Direction::Left => lacking[index(jump.square)].max(lacking[index(jump.square + 1)]),
                // A right jump costs two pieces, so it brings only what the left jumps cannot.
                Direction::Right => {
                    let lefts = |square| (-self.net[index(square)]).max(0);
                    lacking[index(jump.square + 2)]
                        - lefts(jump.square + 1)
                        - lefts(jump.square + 2)
                }
            };
            let kept = needed.clamp(0, times as i64);
            jump.gives().for_each(|square| lacking[index(square)] -= kept);
            jump.takes().for_each(|square| lacking[index(square)] += kept);
            net[index(jump.square)] = jump.times(kept as Count).net_right();
        }
        Self { first: self.first, net }
    }

    pub(super) fn moves(&self) -> Count {
        self.net.iter().fold(0, |sum, net| sum.saturating_add(net.unsigned_abs()))
    }

    /// All the left jumps from right to left, then all the right jumps from left to right.
    pub(super) fn runs(&self) -> impl DoubleEndedIterator<Item = Run> + '_ {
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
        NetJumps::to_final(self, &self.solve()).moves()
    }
}
