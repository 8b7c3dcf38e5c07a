//! Which moment of a timeline each row of the map shows.

use crate::jumps::{Count, Timeline};

/// A solution of up to this many moves has a row for each move. A longer one has one for each run.
const MOST_SINGLE_MOVES: Count = 150;

/// Row 0 is the starting board, and the last row is the board at the end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rows {
    pub count: usize,
    is_by_move: bool,
    /// The first row of the second phase, if there is one. It is 0 if there is no first phase.
    pub second_phase: Option<usize>,
}

impl Rows {
    pub(super) fn of(timeline: &Timeline) -> Self {
        let is_by_move = timeline.moves() <= MOST_SINGLE_MOVES;
        let steps = if is_by_move { timeline.moves() as usize } else { timeline.runs().len() };
        let second_phase = timeline.second_phase().map(|step| match step.index {
            0 => 0,
            _ if is_by_move => step.start as usize + 1,
            index => index + 1,
        });
        Self { count: steps + 1, is_by_move, second_phase }
    }

    /// The number of moves made in `row`. Past the last row, it is all of them.
    pub(super) fn moves(self, timeline: &Timeline, row: usize) -> Count {
        if self.is_by_move {
            timeline.moves().min(row as Count)
        } else {
            timeline.step(row).map_or(timeline.moves(), |step| step.start)
        }
    }

    /// The row after `moves` moves. Part of the way through a run, it lies between two rows.
    pub(super) fn place(self, timeline: &Timeline, moves: Count) -> f64 {
        if self.is_by_move {
            return moves as f64;
        }
        let done = timeline.runs_done(moves);
        let part =
            timeline.step(done).map(|step| (moves - step.start) as f64 / step.run.times as f64);
        done as f64 + part.unwrap_or(0.0)
    }

    /// How many of the `shown` rows that [`Self::sample`] picks lie above `row`.
    pub(super) fn samples_before(self, row: usize, shown: usize) -> usize {
        (row as u64 * (shown as u64 - 1)).div_ceil((self.count as u64 - 1).max(1)) as usize
    }

    /// The number of moves made in row `index` of a picture with room for only `shown` rows. They
    /// are evenly spread, and include the first and the last.
    pub(super) fn sample(self, timeline: &Timeline, index: usize, shown: usize) -> Count {
        let row = index as u64 * (self.count as u64 - 1) / (shown as u64 - 1).max(1);
        self.moves(timeline, row as usize)
    }
}
