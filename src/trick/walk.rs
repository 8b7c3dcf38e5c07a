//! The walk that beats a plan.

use std::fmt;

use super::record::Record;
use super::{Fault, Picture};

/// A finger that takes the quickest way to the picture at fault, and then steps back and forth.
#[derive(Clone, Debug)]
pub(crate) struct Walk {
    /// The picture after each move, beginning with the start.
    pub path: Vec<Picture>,
    partner: Picture,
}

impl Walk {
    pub(super) fn to_fault(record: &Record, fault: Fault) -> Option<Self> {
        let (Fault::FingerStuck { picture } | Fault::FingerRemoved { picture }) = fault else {
            return None;
        };
        let back = |&at: &Picture| (at != record.grid.start()).then(|| record.cell(at).came_from);
        let mut path: Vec<Picture> = std::iter::successors(Some(picture), back).collect();
        path.reverse();
        // A neighbour that is there during the last round walked was there in all the earlier ones.
        let rounds_before_last = record.totals.len().checked_sub(2)?;
        let mut neighbours = record.grid.neighbours(picture);
        let partner =
            neighbours.find(|&beside| record.remains_after(beside, rounds_before_last))?;
        Some(Self { path, partner })
    }

    /// The moves before the finger starts going back and forth.
    pub(crate) fn arrival(&self) -> u32 {
        self.path.len() as u32 - 1
    }

    /// The picture after `moves` moves in all.
    pub(crate) fn at(&self, moves: u32) -> Picture {
        match moves.checked_sub(self.arrival()) {
            Some(extra) if extra % 2 == 1 => self.partner,
            _ => self.path[moves.min(self.arrival()) as usize],
        }
    }

    /// The last move of `start..=end` after which only there-and-back pairs remain.
    pub(crate) fn path_end(&self, start: u32, end: u32) -> u32 {
        let arrived = self.arrival().clamp(start, end);
        arrived + (end - arrived) % 2
    }

    pub(super) fn legs(&self, totals: &[u32]) -> Vec<Leg> {
        let leg = |round: &[u32]| {
            let turn = self.path_end(round[0], round[1]);
            let times = (round[1] - turn) / 2;
            Leg {
                path: (round[0]..=turn).map(|moves| self.at(moves)).collect(),
                padding: (times > 0).then(|| Padding { via: self.at(turn + 1), times }),
            }
        };
        totals.windows(2).map(leg).collect()
    }
}

/// One round of a walk: along `path`, then back and forth to use up the round's moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct Leg {
    /// The pictures visited, beginning with the one that the round starts on.
    pub path: Vec<Picture>,
    /// The rest of the round, if the path is shorter than K.
    pub padding: Option<Padding>,
}

/// Steps to a neighbour and back, over and over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct Padding {
    /// The neighbour.
    pub via: Picture,
    /// How often the finger goes there and back: two moves each time.
    pub times: u32,
}

impl fmt::Display for Leg {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves =
            self.path.len() as u32 - 1 + self.padding.map_or(0, |padding| 2 * padding.times);
        let path: Vec<String> = self.path.iter().map(Picture::to_string).collect();
        write!(out, "{moves} moves: {}", path.join(" → "))?;
        match (self.padding, self.path.last()) {
            (Some(Padding { via, times }), Some(end)) => {
                write!(out, " (→ {via} → {end}) × {times}")
            }
            _ => Ok(()),
        }
    }
}
