//! A solution that can be read at any move.

use std::ops::RangeInclusive;

use thiserror::Error;

use super::rule::Reason;
use super::run_list::{RUNS_PER_UNLOAD, RunList};
use super::{Board, Count, Jump, Rule, Run, Square, Strategy};

/// This is over twice what the largest contest input takes (see `docs/mathematics.md`).
const MAX_BY_HAND_RUNS: usize = 2_000_000;
/// A shortest solution has a run for each square, and reaches a little past the board's ends.
const SPARE_RUNS: usize = 128;
/// Checkpoints lie this many runs apart for each square, so together they take two bytes a run.
const CHECKPOINT_RUNS_PER_SQUARE: usize = 4;
/// Passing this many runs takes too little time to be worth a checkpoint.
const FEWEST_CHECKPOINT_RUNS: usize = 4096;

/// The by-hand solution is too long to store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("the by-hand timeline passes its limit of {limit} runs; use the shortest strategy")]
#[non_exhaustive]
pub struct TooManyRuns {
    /// The most runs that a by-hand timeline holds.
    pub limit: usize,
}

/// A run in its place on a timeline.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(rename_all = "camelCase"))]
pub(crate) struct Step {
    pub index: usize,
    pub run: Run,
    /// The number of moves made before it.
    pub start: Count,
    pub rule: Rule,
    pub rule_square: Square,
}

/// The work that the by-hand method does, which is far less than its single jumps suggest.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct MethodCost {
    /// The pieces on the board at the start, and after each pass. A pass gives a turn to each tower
    /// that is in the queue when it begins.
    pub pieces: Vec<Count>,
    pub passes: usize,
    /// The number of times that a tower is lowered.
    pub towers: usize,
    /// The number of rules used while tidying up.
    pub rules: usize,
}

/// A solution as a list of runs, with a board that moves along it.
///
/// Jumps can be undone, so seeking costs at most one addition per run passed, however many moves
/// they hold.
#[derive(Clone, Debug)]
pub struct Timeline {
    runs: RunList,
    /// The board has storage for every square in this range.
    extent: Option<RangeInclusive<Square>>,
    board: Board,
    position: Count,
    /// Evenly spaced positions with their boards, as far as long seeks have needed them.
    checkpoints: Vec<(Count, Board)>,
}

impl Timeline {
    /// The solution of `board` by `strategy`, at move 0.
    ///
    /// # Errors
    /// If the by-hand solution has more than 2,000,000 runs. The largest contest input has 828,107.
    pub fn new(board: &Board, strategy: Strategy) -> Result<Self, TooManyRuns> {
        let squares = board.pieces().count();
        let runs = match strategy {
            Strategy::ByHand => {
                let towers = || board.pieces().map(|piece| piece.1).filter(|&count| count >= 3);
                // Every tower is unloaded at least once, so a wide board is refused before any work.
                strategy.has_room_for(RUNS_PER_UNLOAD * towers().count())?;
                // A tower is unloaded about once for each of its bits. Growing would copy the list.
                let ample: usize = towers().map(|count| 2 * count.ilog2() as usize).sum();
                RunList::with_capacity(ample.min(MAX_BY_HAND_RUNS / RUNS_PER_UNLOAD), squares)
            }
            Strategy::Shortest => RunList::with_capacity(0, squares + SPARE_RUNS),
        };
        let mut timeline = Self { runs, ..Self::empty(board) };
        let mut made = 0;
        strategy.explain(board, |run, reason| {
            made += 1;
            strategy.has_room_for(made).map(|()| timeline.push(run, reason))
        })?;
        Ok(timeline)
    }

    /// The number of single jumps.
    pub fn moves(&self) -> Count {
        self.runs.moves()
    }

    /// The runs, in order.
    pub fn runs(&self) -> impl ExactSizeIterator<Item = Run> + '_ {
        (0..self.runs.len()).map(|index| self.runs.step(index).run)
    }

    /// The jump that move number `number` makes, counted from 1.
    pub fn jump(&self, number: Count) -> Option<Jump> {
        self.step_of(number).map(|step| step.run.jump)
    }

    /// The board after `moves` single jumps; past the end, the final board.
    pub fn seek(&mut self, moves: Count) -> &Board {
        let squares = self.extent().count();
        let spacing = (CHECKPOINT_RUNS_PER_SQUARE * squares).max(FEWEST_CHECKPOINT_RUNS);
        let run = self.runs_done(moves);
        if run.abs_diff(self.runs_done(self.position)) > spacing {
            self.go_to_checkpoint(run / spacing, spacing);
        }
        self.walk_to(moves)
    }

    fn go_to_checkpoint(&mut self, index: usize, spacing: usize) {
        while self.checkpoints.len() <= index {
            let step = self.step(self.checkpoints.len() * spacing);
            let moves = step.map_or(self.moves(), |step| step.start);
            let board = self.walk_to(moves).clone();
            self.checkpoints.push((moves, board));
        }
        (self.position, self.board) = self.checkpoints[index].clone();
    }

    fn walk_to(&mut self, moves: Count) -> &Board {
        self.seek_reporting(moves, |_, _, _| {})
    }

    /// Seeks, and calls `report` with the board, a square and the change in its count, after each
    /// change. Going back, the counts on the way are not those of any move.
    pub(crate) fn seek_reporting(
        &mut self,
        moves: Count,
        mut report: impl FnMut(&Board, Square, i64),
    ) -> &Board {
        let target = moves.min(self.moves());
        let low = target.min(self.position);
        let high = target.max(self.position);
        let sign = if target < self.position { -1 } else { 1 };
        // Counts only add up, so the order of the runs does not matter, even going back.
        let mut start = low;
        let mut index = self.runs_done(low);
        while start < high {
            let entry = self.runs.entry(index);
            let run = entry.jump().times(entry.end.min(high) - start);
            let net_right = sign * run.net_right();
            self.board.shift(run.jump.square, net_right);
            for (offset, change) in [(0, -net_right), (1, -net_right), (2, net_right)] {
                report(&self.board, run.jump.square + offset, change);
            }
            (start, index) = (start + run.times, index + 1);
            // Most of a long seek is whole unloadings, which are applied in one step each.
            let next = self.runs.unloads.get(index / RUNS_PER_UNLOAD..);
            let next = next.filter(|_| index.is_multiple_of(RUNS_PER_UNLOAD)).unwrap_or_default();
            for unload in next.iter().take_while(|unload| unload.end <= high) {
                let times = sign * ((unload.end - start) / RUNS_PER_UNLOAD as Count) as i64;
                self.board.unload(unload.tower, times);
                for (offset, change) in [(-2, times), (0, -3 * times), (2, times)] {
                    report(&self.board, unload.tower + offset, change);
                }
                (start, index) = (unload.end, index + RUNS_PER_UNLOAD);
            }
        }
        self.position = target;
        &self.board
    }

    /// A timeline with no moves.
    pub(crate) fn empty(board: &Board) -> Self {
        Self {
            runs: RunList::default(),
            extent: board.extent(),
            board: board.clone(),
            position: 0,
            checkpoints: Vec::new(),
        }
    }

    /// A timeline with no moves, but room for the final board, as a solution's has.
    pub(crate) fn unplayed(board: &Board) -> Self {
        let end = board.solve();
        let mut timeline = Self::empty(board);
        if let (Some(&first), Some(&last)) = (end.squares().first(), end.squares().last()) {
            timeline.widen(first, last);
        }
        timeline
    }

    /// Appends a run that is legal at the end.
    #[inline]
    pub(super) fn push(&mut self, run: Run, reason: Reason) {
        self.runs.push(run, reason);
        let (first, last) = run.jump.squares().into_inner();
        if !self.extent.as_ref().is_some_and(|all| *all.start() <= first && last <= *all.end()) {
            self.widen(first, last);
        }
    }

    #[cold]
    fn widen(&mut self, first: Square, last: Square) {
        let extent = self.extent.get_or_insert(first..=last);
        *extent = first.min(*extent.start())..=last.max(*extent.end());
        self.board.cover(extent.clone());
        // Their boards lack the new storage.
        self.checkpoints.clear();
    }

    /// Forgets every move after the first `moves`.
    pub(super) fn truncate(&mut self, moves: Count) {
        self.seek(moves);
        self.runs.truncate(self.position);
        self.checkpoints.clear();
    }

    /// Every square that the solution touches.
    pub(crate) fn extent(&self) -> RangeInclusive<Square> {
        self.extent.clone().unwrap_or(0..=0)
    }

    /// The number of runs that are over after `moves` moves.
    pub(crate) fn runs_done(&self, moves: Count) -> usize {
        self.runs.done_after(moves)
    }

    pub(crate) fn step(&self, index: usize) -> Option<Step> {
        (index < self.runs.len()).then(|| self.runs.step(index))
    }

    /// The step that holds move number `number`, counted from 1.
    pub(crate) fn step_of(&self, number: Count) -> Option<Step> {
        self.step(self.runs_done(number.checked_sub(1)?))
    }

    /// The first step of a solution's second phase: the by-hand sweep, or a route's right jumps.
    pub(crate) fn second_phase(&self) -> Option<Step> {
        self.step(self.runs.first_phase_len())
    }

    /// The by-hand method's queue during move `number`, the tower being unloaded first.
    pub(crate) fn queue(&self, number: Count) -> impl ExactSizeIterator<Item = Square> + '_ {
        // The queue is first in, first out, so it holds just the towers that are unloaded next.
        let front = self.runs_done(number.saturating_sub(1)) / RUNS_PER_UNLOAD;
        let next = self.runs.unloads.get(front..).unwrap_or_default();
        let length = next.first().map_or(0, |unload| unload.queued as usize);
        next.iter().take(length).map(|unload| unload.tower)
    }

    /// Counts the work in the by-hand solution of `start`.
    pub(crate) fn cost(&self, start: &Board) -> MethodCost {
        let unloads = &self.runs.unloads;
        let mut pieces = vec![start.piece_count()];
        let mut lowered = 0;
        while let Some(first) = unloads.get(lowered) {
            lowered += first.queued as usize;
            // Each Three is three moves, and removes one piece.
            pieces.push(pieces[0] - unloads[lowered - 1].end / 3);
        }
        let tidying = (RUNS_PER_UNLOAD * lowered..).map_while(|index| self.step(index));
        let rules =
            tidying.filter(|step| step.rule.opens_with(step.rule_square, step.run.jump)).count();
        MethodCost { passes: pieces.len() - 1, pieces, towers: lowered, rules }
    }
}

impl Strategy {
    /// The moves on this strategy's timeline, if it fits in one, without storing it.
    pub(crate) fn timeline_moves(self, board: &Board) -> Option<Count> {
        let mut runs = 0;
        let mut moves = 0;
        let counted = self.for_each_run(board, |run| {
            (runs, moves) = (runs + 1, moves + run.times);
            self.has_room_for(runs)
        });
        counted.ok().map(|()| moves)
    }

    fn has_room_for(self, runs: usize) -> Result<(), TooManyRuns> {
        let full = self == Self::ByHand && runs > MAX_BY_HAND_RUNS;
        if full { Err(TooManyRuns { limit: MAX_BY_HAND_RUNS }) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_seeks_in_any_order_give_the_boards_of_a_replay() {
        let mut board = Board::from_pieces((0..300).map(|square| (square, 100_000_000))).unwrap();
        let mut timeline = Timeline::new(&board, Strategy::ByHand).unwrap();
        let mut moves = 0;
        let mut expected = vec![(0, board.clone())];
        for (index, run) in timeline.runs().enumerate() {
            board.apply(run).unwrap();
            moves += run.times;
            if index % 97 == 0 || moves == timeline.moves() {
                expected.push((moves, board.clone()));
            }
        }
        fastrand::Rng::with_seed(1).shuffle(&mut expected);
        for (moves, board) in &expected {
            assert_eq!(timeline.seek(*moves), board);
        }
        assert!(timeline.checkpoints.len() > 3);
    }

    #[test]
    fn a_timeline_cut_at_any_move_keeps_just_the_moves_before() {
        let whole = Timeline::new(&"0:20,1:7,4:9".parse().unwrap(), Strategy::ByHand).unwrap();
        for moves in 0..=whole.moves() {
            let mut cut = whole.clone();
            cut.truncate(moves);
            assert_eq!(cut.moves(), moves);
            assert_eq!(cut.runs().map(|run| run.times).sum::<Count>(), moves);
            assert!((1..=moves).all(|number| cut.jump(number) == whole.jump(number)));
            assert_eq!(cut.seek(0), whole.clone().seek(0));
        }
    }
}
