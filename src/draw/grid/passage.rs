//! A passage is the animation of a timeline from one moment to another.

use std::ops::Range;

use super::Pace;
use crate::draw::{Motion, ease};
use crate::trick::{Moment, Picture, Timeline, Verdict};

/// The share of a step that its moves take, when a removal follows them.
const WALK_SHARE: f64 = 0.6;
/// The share of the last removal that passes before the last picture starts to grow.
const FINALE_DELAY: f64 = 0.35;
/// The count changes at most this often during a hurry. A quicker one could not be read.
const HURRY_COUNTS: f64 = 5.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Passage<'a> {
    pub timeline: &'a Timeline,
    pub from: Moment,
    pub to: Moment,
    /// How much of the time for the moves has passed, from 0 to 1.
    pub walked: f64,
    /// The same for what follows them: a removal, or the showing of a fault.
    pub settled: f64,
    pace: Pace,
}

impl<'a> Passage<'a> {
    /// `seconds` is the time that the step has, if it is not played at normal speed.
    pub(crate) fn new(timeline: &'a Timeline, motion: Motion, seconds: Option<f64>) -> Self {
        let [from, to] =
            [motion.from, motion.to].map(|tick| timeline.moment(tick.min(u32::MAX.into()) as u32));
        let fraction = if from == to { 1.0 } else { motion.fraction.clamp(0.0, 1.0) };
        let (walked, settled, walk_share) = if from.total == to.total {
            (1.0, fraction, 0.0)
        } else if (from.rounds, from.at_fault) == (to.rounds, to.at_fault) {
            (fraction, 1.0, 1.0)
        } else {
            (part(fraction, 0.0, WALK_SHARE), part(fraction, WALK_SHARE, 1.0), WALK_SHARE)
        };
        let pace = Pace::new(to.total - from.total, seconds.map(|all| walk_share * all));
        Self { timeline, from, to, walked, settled, pace }
    }

    /// The moves that are under way, counted over all rounds, and how far they have got.
    pub(super) fn stride(&self) -> (Range<u32>, f64) {
        let (moves, way) = self.pace.at(self.walked);
        (self.from.total + moves.start..self.from.total + moves.end, way)
    }

    /// The moves that a viewer has counted in all. A hurry counts in twos, like its rings.
    pub(crate) fn counted(&self) -> u32 {
        let (moves, way) = self.stride();
        let way = if moves.len() > 1 { (way * HURRY_COUNTS).round() / HURRY_COUNTS } else { way };
        let unit = if moves.len() == 1 { 1 } else { 2 };
        moves.start + unit * (way * moves.len() as f64 / f64::from(unit)).round() as u32
    }

    /// Whether a plan that works is complete after `rounds` rounds.
    pub(super) fn is_over_after(&self, rounds: usize) -> bool {
        self.timeline.verdict().is_accepted() && rounds == self.timeline.rounds().len()
    }

    /// The last picture of a plan that works, once it is being left alone, and how far that is.
    pub(super) fn finale(&self) -> Option<(Picture, f64)> {
        let &Verdict::Accepted { last, rounds, .. } = self.timeline.verdict() else { return None };
        let fraction = ease(part(self.settled, FINALE_DELAY, 1.0));
        (self.to.rounds == rounds).then_some((last, fraction))
    }
}

/// How far `fraction` is on its way from `start` to `end`, from 0 to 1.
pub(super) fn part(fraction: f64, start: f64, end: f64) -> f64 {
    ((fraction - start) / (end - start)).clamp(0.0, 1.0)
}
