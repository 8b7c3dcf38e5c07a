//! How far the rings have got in an animation.
//!
//! On a move each ring splits and slides to its neighbours, so rings are never on both colours.
//! Many moves like that would blink, which can harm some viewers. So a step slides one move, or
//! two if its moves are even. The rest come in pairs, which keep the colour and only add rings.

use super::passage::{Passage, part};
use crate::draw::ease;
use crate::trick::{Moment, Picture};

/// The share of a step that slides, when there are rings to add after it.
const SLIDE_SHARE: f64 = 0.45;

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
        let Passage { timeline, from, to, walked, .. } = *passage;
        if walked == 1.0 {
            return Self::Spreading(to, to.total.into());
        }
        let slides = 2 - passage.moves() % 2;
        let slid = from.total + slides;
        let arrivals =
            timeline.size().pictures().filter_map(|picture| timeline.reached_at(picture));
        let last = arrivals.filter(|&moves| moves <= to.total).fold(slid, u32::max);
        let share = if last > slid { SLIDE_SHARE } else { 1.0 };
        if walked < share {
            let made = f64::from(slides) * walked / share;
            let before = timeline.moment(timeline.tick_after(from.total + made as u32));
            Self::Sliding(before, ease(made.fract()))
        } else {
            Self::Spreading(to, f64::from(slid) + f64::from(last - slid) * part(walked, share, 1.0))
        }
    }

    /// The size of the ring that rests on `picture`, from 0 to 1.
    pub(super) fn size(self, passage: &Passage, picture: Picture) -> f64 {
        let (Self::Sliding(moment, _) | Self::Spreading(moment, _)) = self;
        match (self, passage.timeline.reached_at(picture)) {
            _ if !passage.timeline.is_possible(picture, moment) => 0.0,
            (Self::Spreading(_, reach), Some(moves)) => part(reach - f64::from(moves), -2.0, 0.0),
            _ => 1.0,
        }
    }

    /// Whether a cell that is too small for a ring takes a ring's colour.
    pub(super) fn tints(self, passage: &Passage, picture: Picture) -> bool {
        let nearest = match self {
            Self::Sliding(before, 0.5..) => {
                Self::Sliding(Moment { total: before.total + 1, ..before }, 0.0)
            }
            _ => self,
        };
        nearest.size(passage, picture) > 0.5
    }
}
