//! Shares out the time of a step among its moves.
//!
//! The rings change colour with every move, and quick blinking can harm some viewers. So a step shows
//! only as many moves as it has time for: its first and its last. It hurries through an even number
//! of moves between them, which leave the rings on one colour.

use std::ops::Range;

/// The least time between two changes of colour. It keeps them below three a second.
const MOVE_SECONDS: f64 = 0.34;
/// At normal speed, a step has time for this many moves.
const MOST_BEATS: u32 = 7;
/// The hurry takes the time of at least this many moves, so that the rings are seen to spread.
const HURRY_BEATS: u32 = 2;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pace {
    moves: u32,
    /// The number of moves that the step has time for.
    beats: u32,
    /// The moves that are shown one by one, before the hurry and after it.
    first: u32,
    last: u32,
}

impl Pace {
    /// The time that `moves` moves take at normal speed.
    pub(crate) fn seconds(moves: u32) -> f64 {
        MOVE_SECONDS * f64::from(moves.min(MOST_BEATS))
    }

    /// The pace of `moves` moves that must fit into `seconds`. Without them, it is the normal one.
    pub(crate) fn new(moves: u32, seconds: Option<f64>) -> Self {
        // The allowance keeps a rounding error from costing a whole beat.
        let fitting = seconds.map_or(MOST_BEATS, |seconds| (seconds / MOVE_SECONDS + 1e-6) as u32);
        let beats = fitting.clamp(1, MOST_BEATS).min(moves);
        let odd = moves % 2;
        let shown = if moves == beats {
            moves
        } else {
            odd + beats.saturating_sub(HURRY_BEATS + odd) / 2 * 2
        };
        // Even the shortest step leaves a moment for its hurry.
        let beats = if shown < moves { beats.max(shown + 1) } else { beats };
        Self { moves, beats, first: shown.div_ceil(2), last: shown / 2 }
    }

    /// The moves that are hurried through. The range is empty if all are shown.
    pub(crate) fn hurry(self) -> Range<u32> {
        self.first..self.moves - self.last
    }

    /// The moves that are under way at `fraction` of the time, and how far they have got. They are a
    /// single move, or the hurry, or none once the time is over.
    pub(crate) fn at(self, fraction: f64) -> (Range<u32>, f64) {
        let beat = fraction * f64::from(self.beats);
        let whole = beat as u32;
        let hurry_ends = self.beats - self.last;
        if whole >= self.beats {
            (self.moves..self.moves, 1.0)
        } else if whole < self.first {
            (whole..whole + 1, beat.fract())
        } else if whole < hurry_ends {
            (self.hurry(), (beat - f64::from(self.first)) / f64::from(hurry_ends - self.first))
        } else {
            let made = self.moves - (self.beats - whole);
            (made..made + 1, beat.fract())
        }
    }
}
