//! The judge's findings, as data and in English.

use derive_more::Display;
use strum::IntoStaticStr;

use super::{Leg, Picture};
use crate::text::Flaw;

/// The judgement on a plan. It displays as `accepted: …` or `wrong: CODE: …`, with the walk below.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(
    feature = "web",
    tsify(rename = "TrickVerdict"),
    serde(tag = "kind", rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Verdict {
    /// The plan catches every finger.
    #[display(
        "accepted: ends on picture {last} after {rounds} rounds; the fewest possible is {fewest}"
    )]
    Accepted {
        /// The picture that is left.
        last: Picture,
        /// The plan's rounds.
        rounds: usize,
        /// The fewest rounds of any plan.
        fewest: usize,
    },
    /// A contest judge would reject the form. The values are right, but for [`Flaw::MixedLine`].
    #[display("wrong: {}: {flaw}", flaw.code())]
    Format {
        /// The first such thing.
        flaw: Flaw,
    },
    /// The plan fails.
    #[display("wrong: {}: round {round}: {}{}", fault.code(), fault.in_round(*round), walk_lines(walk))]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(
    feature = "web",
    tsify(rename = "TrickFault"),
    serde(tag = "code", rename_all = "kebab-case")
)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields explain themselves")]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    /// K is outside the rules.
    #[display("K = {moves}, but the rules allow {least} to {most}")]
    MovesOutOfRange { moves: i64, least: u32, most: u32 },
    /// K was used in the round `earlier`.
    #[display("K = {moves} was already used in round {earlier}")]
    MovesRepeated { moves: i64, earlier: usize },
    /// The finger can be on a picture that has no neighbour when the round begins.
    #[display("the finger can be on picture {picture}, which has no neighbour left")]
    FingerStuck { picture: Picture },
    /// The round lists no picture.
    #[display("the round removes no picture")]
    NothingRemoved,
    /// A number is outside 1 to `last`, which is rows × columns; or it is inside, and is a hole.
    #[display(
        "there is no picture {picture}; {}",
        self.picture().map_or(format!("pictures go from 1 to {last}"), |_| "it is a hole".into())
    )]
    NoSuchPicture { picture: i64, last: Picture },
    /// The picture went in the round `earlier`.
    #[display("picture {picture} was already removed in round {earlier}")]
    RemovedTwice { picture: Picture, earlier: usize },
    /// The finger can be on a picture that is removed.
    #[display("picture {picture} is removed, but the finger can be on it")]
    FingerRemoved { picture: Picture },
    /// More than one picture remains after the last round.
    #[display("{count} pictures are left at the end, not one")]
    PicturesLeft { count: u32 },
}

impl Fault {
    /// The fault's name, such as `finger-stuck`.
    pub fn code(&self) -> &'static str {
        self.into()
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

fn walk_lines(walk: &[Leg]) -> String {
    let heading = walk.first().map(|_| "\na walk that beats the plan:".to_owned());
    let legs = (1..).zip(walk).map(|(round, leg)| format!("\n  round {round}, {leg}"));
    heading.into_iter().chain(legs).collect()
}
