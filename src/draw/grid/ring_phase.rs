//! How far the rings have got in an animation.
//!
//! On a move the rings leave one colour before they reach the other. In a hurry the
//! moves come in pairs, which keep the colour and only add rings.

use super::passage::{Passage, part};
use crate::draw::{ease, lerp};
use crate::trick::{Moment, Picture};

/// The rings rest for this share of a move at each end of it, so that their colour can be seen.
const REST: f64 = 0.17;

/// The part of their animation that the rings are in.
#[derive(Clone, Copy, Debug)]
pub(super) enum Phase {
    /// The rings are a fraction of the way through the move that follows a moment.
    Sliding(Moment, f64),
    /// The rings keep a moment's colour, and have spread as far as a number of moves, which may
    /// be fractional.
    Spreading(Moment, f64),
}

impl Phase {
    pub(super) fn of(passage: &Passage) -> Self {
        let Passage { timeline, to, .. } = *passage;
        let (moves, way) = passage.stride();
        let after = |total| timeline.moment(timeline.tick_after(total));
        match moves.len() {
            0 => Self::Spreading(to, to.total.into()),
            1 => Self::Sliding(after(moves.start), ease(part(way, REST, 1.0 - REST))),
            _ => {
                let arrivals =
                    timeline.size().pictures().filter_map(|picture| timeline.reached_at(picture));
                let last = arrivals.filter(|&at| at <= moves.end).fold(moves.start, u32::max);
                Self::Spreading(after(moves.end), lerp(moves.start.into(), last.into(), way))
            }
        }
    }

    /// The opacity of the ring that rests on `picture`, from 0 to 1.
    pub(super) fn strength(self, passage: &Passage, picture: Picture) -> f64 {
        let (Self::Sliding(moment, _) | Self::Spreading(moment, _)) = self;
        match (self, passage.timeline.reached_at(picture)) {
            _ if !passage.timeline.is_possible(picture, moment) => 0.0,
            (Self::Spreading(_, reach), Some(moves)) => part(reach - f64::from(moves), -2.0, 0.0),
            _ => 1.0,
        }
    }

    /// This phase with a sliding ring at the nearer end of its move.
    pub(super) fn nearest(self) -> Self {
        match self {
            Self::Sliding(before, 0.5..) => {
                Self::Sliding(Moment { total: before.total + 1, ..before }, 0.0)
            }
            Self::Sliding(before, _) => Self::Sliding(before, 0.0),
            spreading => spreading,
        }
    }
}
