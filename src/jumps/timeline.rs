//! A solution that can be read at any move.

use std::ops::{ControlFlow, RangeInclusive};

use thiserror::Error;

use super::strategy::Reason;
use super::{Board, Count, Direction, Jump, Rule, Run, Square, Strategy};

/// Over twice what the largest contest input takes (see `docs/mathematics.md`), in 32 MB.
const MAX_BY_HAND_RUNS: usize = 2_000_000;
const RUNS_PER_UNLOAD: usize = 3;
/// A shortest solution has a run for each square, and reaches a little past the board's ends.
const SPARE_RUNS: usize = 128;

/// The by-hand solution is too long to store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("the by-hand timeline passes its limit of {limit} runs; use the shortest strategy")]
#[non_exhaustive]
pub struct TooManyRuns {
    /// The most runs that a by-hand timeline holds.
    pub limit: usize,
}

/// A run, packed into 16 bytes.
#[derive(Clone, Copy, Debug)]
struct Entry {
    /// The number of moves made once it is over.
    end: Count,
    square: Square,
    direction: Direction,
    rule: Rule,
    /// The rule's square, less the jump's.
    rule_offset: u8,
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

/// A solution as a list of runs, with a board that moves along it.
///
/// Jumps can be undone, so seeking costs one addition per run passed, however many moves they hold.
#[derive(Clone, Debug)]
pub struct Timeline {
    entries: Vec<Entry>,
    /// For each tower unloaded from the queue, the queue's length as that begins.
    queue_lengths: Vec<u32>,
    extent: Option<RangeInclusive<Square>>,
    board: Board,
    position: Count,
}

impl Timeline {
    /// The solution of `board` by `strategy`, at move 0.
    ///
    /// # Errors
    /// If the by-hand solution has more than 2,000,000 runs. The largest contest input has 828,107.
    pub fn new(board: &Board, strategy: Strategy) -> Result<Self, TooManyRuns> {
        // Every tower is unloaded at least once, so a wide board can be refused before any work.
        let fewest_runs = match strategy {
            Strategy::ByHand => {
                RUNS_PER_UNLOAD * board.pieces().filter(|&(_, count)| count >= 3).count()
            }
            Strategy::Shortest => 0,
        };
        strategy.has_room_after(fewest_runs.saturating_sub(1))?;
        let mut timeline = Self::empty(board);
        timeline.entries.reserve(fewest_runs.max(board.pieces().count() + SPARE_RUNS));
        let flow = strategy.explain(board, |run, reason| {
            if let Err(error) = strategy.has_room_after(timeline.entries.len()) {
                return ControlFlow::Break(error);
            }
            timeline.push(run, reason);
            ControlFlow::Continue(())
        });
        flow.break_value().map_or(Ok(timeline), Err)
    }

    /// The number of single jumps.
    pub fn moves(&self) -> Count {
        self.start_of(self.entries.len())
    }

    /// The runs, in order.
    pub fn runs(&self) -> impl ExactSizeIterator<Item = Run> + '_ {
        (0..self.entries.len()).map(|index| self.run(index))
    }

    /// The jump that move number `number` makes, counted from 1.
    pub fn jump(&self, number: Count) -> Option<Jump> {
        self.step_of(number).map(|step| step.run.jump)
    }

    /// The board after `moves` single jumps; past the end, the final board.
    pub fn seek(&mut self, moves: Count) -> &Board {
        let target = moves.min(self.moves());
        let (low, high) = (target.min(self.position), target.max(self.position));
        let sign = if target < self.position { -1 } else { 1 };
        // Counts only add up, so the order of the runs does not matter, even going back.
        let mut start = low;
        for entry in &self.entries[self.runs_done(low)..] {
            if start == high {
                break;
            }
            let end = entry.end.min(high);
            self.board.shift(entry.square, sign * entry.jump().times(end - start).net_right());
            start = end;
        }
        self.position = target;
        &self.board
    }

    /// A timeline with no moves.
    pub(crate) fn empty(board: &Board) -> Self {
        let (entries, queue_lengths) = (Vec::new(), Vec::new());
        Self { entries, queue_lengths, extent: board.extent(), board: board.clone(), position: 0 }
    }

    /// A timeline with no moves, but room for the final board, as a solution's has.
    pub(crate) fn unplayed(board: &Board) -> Self {
        let end = board.solve();
        let extent = board.extent().map(|start| {
            let squares = end.squares().iter();
            squares.fold(start, |all, &square| square.min(*all.start())..=square.max(*all.end()))
        });
        Self { extent, ..Self::empty(board) }
    }

    /// Appends a run that is legal at the end.
    pub(super) fn push(&mut self, run: Run, reason: Reason) {
        let Jump { direction, square } = run.jump;
        if reason.rule == Rule::Unload && direction == Direction::Left {
            self.queue_lengths.push(reason.queued as u32);
        }
        self.entries.push(Entry {
            end: self.moves().saturating_add(run.times),
            square,
            direction,
            rule: reason.rule,
            rule_offset: (reason.square - square) as u8,
        });
        self.board.cover(run.jump.squares());
        let extent = self.extent.get_or_insert(run.jump.squares());
        *extent = square.min(*extent.start())..=(square + 2).max(*extent.end());
    }

    /// Forgets every move after the first `moves`.
    pub(super) fn truncate(&mut self, moves: Count) {
        self.seek(moves);
        let kept = self.step_of(self.position).map_or(0, |step| step.index + 1);
        self.entries.truncate(kept);
        if let Some(last) = self.entries.last_mut() {
            last.end = self.position;
        }
    }

    /// Every square that the solution touches.
    pub(crate) fn extent(&self) -> RangeInclusive<Square> {
        self.extent.clone().unwrap_or(0..=0)
    }

    /// The number of runs that are over after `moves` moves.
    pub(crate) fn runs_done(&self, moves: Count) -> usize {
        self.entries.partition_point(|entry| entry.end <= moves)
    }

    /// The number of moves in the first `runs` runs.
    pub(crate) fn start_of(&self, runs: usize) -> Count {
        self.entries[..runs.min(self.entries.len())].last().map_or(0, |entry| entry.end)
    }

    pub(crate) fn step(&self, index: usize) -> Option<Step> {
        let entry = self.entries.get(index)?;
        Some(Step {
            index,
            run: self.run(index),
            start: self.start_of(index),
            rule: entry.rule,
            rule_square: entry.square + Square::from(entry.rule_offset),
        })
    }

    /// The step that holds move number `number`, counted from 1.
    pub(crate) fn step_of(&self, number: Count) -> Option<Step> {
        self.step(self.runs_done(number.checked_sub(1)?))
    }

    /// The by-hand method's queue during move `number`, the tower being unloaded first.
    pub(crate) fn queue(&self, number: Count) -> impl ExactSizeIterator<Item = Square> + '_ {
        // The queue is first in, first out, so it holds just the towers that are unloaded next.
        let front = self.runs_done(number.saturating_sub(1)) / RUNS_PER_UNLOAD;
        let length = self.queue_lengths.get(front).map_or(0, |&length| length as usize);
        (front..front + length).map(|tower| self.entries[tower * RUNS_PER_UNLOAD].square + 2)
    }

    fn run(&self, index: usize) -> Run {
        let entry = self.entries[index];
        entry.jump().times(entry.end - self.start_of(index))
    }
}

impl Strategy {
    /// The moves on this strategy's timeline, if it fits in one, without storing it.
    pub(crate) fn timeline_moves(self, board: &Board) -> Option<Count> {
        let (mut runs, mut moves) = (0, 0);
        let counted = self.for_each_run(board, |run| {
            self.has_room_after(runs)?;
            (runs, moves) = (runs + 1, moves + run.times);
            Ok::<_, TooManyRuns>(())
        });
        counted.ok().map(|()| moves)
    }

    fn has_room_after(self, runs: usize) -> Result<(), TooManyRuns> {
        let full = self == Self::ByHand && runs >= MAX_BY_HAND_RUNS;
        if full { Err(TooManyRuns { limit: MAX_BY_HAND_RUNS }) } else { Ok(()) }
    }
}

impl Entry {
    fn jump(&self) -> Jump {
        Jump { direction: self.direction, square: self.square }
    }
}
