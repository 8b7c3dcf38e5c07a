//! The judge's findings, as data and in English.

use std::fmt;

use super::{Leg, Picture};
use crate::text::Flaw;

/// The judgement on a plan. It displays as `accepted: …` or `wrong: CODE: …`, with the walk below.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(
    feature = "web",
    tsify(rename = "TrickVerdict"),
    serde(tag = "kind", rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Verdict {
    /// The plan catches every finger.
    Accepted {
        /// The picture that is left.
        last: Picture,
        /// The plan's rounds.
        rounds: usize,
        /// The fewest rounds of any plan.
        fewest: usize,
    },
    /// A contest judge would reject the form. The values are right, but for [`Flaw::MixedLine`].
    Format {
        /// The first such thing.
        flaw: Flaw,
    },
    /// The plan fails.
    Wrong {
        /// The round of the first fault, counted from 1; 0 for a plan with no rounds.
        round: usize,
        /// The first fault.
        #[cfg_attr(feature = "web", tsify(type = "TrickFault"))]
        fault: Fault,
        /// For a finger that is removed or stuck, a legal walk that leads there; otherwise empty.
        walk: Vec<Leg>,
    },
}

/// What is wrong with a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(
    feature = "web",
    tsify(rename = "TrickFault"),
    serde(tag = "code", rename_all = "kebab-case")
)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields explain themselves")]
pub enum Fault {
    /// K is outside the rules.
    MovesOutOfRange { moves: i64, least: u32, most: u32 },
    /// K was used in the round `earlier`.
    MovesRepeated { moves: i64, earlier: usize },
    /// The finger can be on a picture that has no neighbour when the round begins.
    FingerStuck { picture: Picture },
    /// The round lists no picture.
    NothingRemoved,
    /// A number is outside 1 to `last`, which is rows × columns; or it is inside, and is a hole.
    NoSuchPicture { picture: i64, last: Picture },
    /// The picture went in the round `earlier`.
    RemovedTwice { picture: Picture, earlier: usize },
    /// The finger can be on a picture that is removed.
    FingerRemoved { picture: Picture },
    /// More than one picture remains after the last round.
    PicturesLeft { count: u32 },
}

impl Fault {
    /// The fault's name, such as `finger-stuck`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::MovesOutOfRange { .. } => "moves-out-of-range",
            Self::MovesRepeated { .. } => "moves-repeated",
            Self::FingerStuck { .. } => "finger-stuck",
            Self::NothingRemoved => "nothing-removed",
            Self::NoSuchPicture { .. } => "no-such-picture",
            Self::RemovedTwice { .. } => "removed-twice",
            Self::FingerRemoved { .. } => "finger-removed",
            Self::PicturesLeft { .. } => "pictures-left",
        }
    }

    /// The fault in English, as a fault of this round.
    pub(crate) fn in_round(&self, round: usize) -> String {
        match self {
            Self::RemovedTwice { picture, earlier } if *earlier == round => {
                format!("the round lists picture {picture} twice")
            }
            _ => self.to_string(),
        }
    }

    /// The picture at fault, if it is on the grid.
    pub(crate) fn picture(&self) -> Option<Picture> {
        match *self {
            Self::FingerStuck { picture }
            | Self::RemovedTwice { picture, .. }
            | Self::FingerRemoved { picture } => Some(picture),
            Self::NoSuchPicture { picture, last } => {
                Picture::try_from(picture).ok().filter(|hole| (1..=last).contains(hole))
            }
            _ => None,
        }
    }
}

impl Verdict {
    /// Whether a contest judge would accept the plan.
    pub fn is_accepted(&self) -> bool {
        matches!(self, Self::Accepted { .. })
    }

    /// The `CODE` of `wrong: CODE: …`, unless the plan is accepted.
    pub(crate) fn code(&self) -> Option<&'static str> {
        match self {
            Self::Accepted { .. } => None,
            Self::Format { flaw } => Some(flaw.code()),
            Self::Wrong { fault, .. } => Some(fault.code()),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Accepted { last, rounds, fewest } => write!(
                out,
                "accepted: ends on picture {last} after {rounds} rounds; the fewest possible is {fewest}"
            ),
            Self::Format { flaw } => write!(out, "wrong: {}: {flaw}", flaw.code()),
            Self::Wrong { round, fault, walk } => {
                write!(out, "wrong: {}: round {round}: {}", fault.code(), fault.in_round(*round))?;
                if !walk.is_empty() {
                    write!(out, "\na walk that beats the plan:")?;
                }
                (1..).zip(walk).try_for_each(|(round, leg)| write!(out, "\n  round {round}, {leg}"))
            }
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MovesOutOfRange { moves, least, most } => {
                write!(out, "K = {moves}, but the rules allow {least} to {most}")
            }
            Self::MovesRepeated { moves, earlier } => {
                write!(out, "K = {moves} was already used in round {earlier}")
            }
            Self::FingerStuck { picture } => {
                write!(out, "the finger can be on picture {picture}, which has no neighbour left")
            }
            Self::NothingRemoved => write!(out, "the round removes no picture"),
            Self::NoSuchPicture { picture, .. } if self.picture().is_some() => {
                write!(out, "there is no picture {picture}; it is a hole")
            }
            Self::NoSuchPicture { picture, last } => {
                write!(out, "there is no picture {picture}; pictures go from 1 to {last}")
            }
            Self::RemovedTwice { picture, earlier } => {
                write!(out, "picture {picture} was already removed in round {earlier}")
            }
            Self::FingerRemoved { picture } => {
                write!(out, "picture {picture} is removed, but the finger can be on it")
            }
            Self::PicturesLeft { count } => {
                write!(out, "{count} pictures are left at the end, not one")
            }
        }
    }
}
