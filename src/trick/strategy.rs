//! The built-in plans. Both peel rings off the grid, from the outside in to the last picture.

use thiserror::Error;

use super::opening::{Opening, best_end};
use super::setting::Distances;
use super::{Grid, Picture, Plan, Round, Rules, Setting};

/// A way to write a plan.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "web", tsify(rename = "TrickStrategy"), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Strategy {
    /// One diagonal after another, ending on the start
    #[default]
    Diagonal,
    /// The fewest rounds, ending in or near the middle
    Fewest,
}

/// Why no plan ends on a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "web", serde(tag = "kind", rename_all = "kebab-case"))]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum NoPlan {
    #[error("there is no picture {picture}: pictures go from 1 to {last}")]
    NoSuchPicture { picture: i64, last: Picture },
    #[error(
        "no plan ends on picture {picture}: after round 1 the finger can be {needed} moves from it, \
         which takes {needed} more rounds with odd K, but only {available} odd K are left"
    )]
    OddMovesRunOut { picture: Picture, needed: u32, available: u32 },
    #[error("no plan ends on picture {picture}, which is a hole")]
    EndOnHole { picture: Picture },
    #[error("a chosen last picture conflicts with the diagonal plan, which ends on the start")]
    EndWithDiagonal,
}

impl Strategy {
    pub(crate) const ALL: [Self; 2] = [Self::Diagonal, Self::Fewest];

    /// This strategy's plan. It exists for every grid, under both rules.
    pub fn plan(self, grid: Grid, rules: Rules) -> Plan {
        self.plan_for(&Setting::contest(grid, rules))
    }

    /// The strategy that applies: a chosen `end` implies `Fewest`, and conflicts with `Diagonal`.
    pub(crate) fn resolve(asked: Option<Self>, end: Option<i64>) -> Result<Self, NoPlan> {
        match (asked, end) {
            (Some(Self::Diagonal), Some(_)) => Err(NoPlan::EndWithDiagonal),
            (_, Some(_)) => Ok(Self::Fewest),
            (_, None) => Ok(asked.unwrap_or_default()),
        }
    }

    /// The odd K never run out here: they suffice to close in on the start from any opening that
    /// `Diagonal` takes, and `best_end` passes over a picture for which they do not.
    pub(crate) fn plan_for(self, setting: &Setting) -> Plan {
        match self {
            Self::Diagonal => Rings::round_start(setting),
            Self::Fewest => Rings::fewest(setting, best_end(setting).0),
        }
        .plan(setting)
    }
}

/// The plan with the fewest rounds among those that end on `picture`.
///
/// # Errors
/// If the grid has no such picture, or the rules allow too few odd K to get there.
pub fn fewest_ending_on(grid: Grid, rules: Rules, picture: i64) -> Result<Plan, NoPlan> {
    Setting::contest(grid, rules).plan(None, Some(picture))
}

impl Setting {
    /// The plan of `strategy`, by default the diagonal one. With an `end`, it is the plan with the
    /// fewest rounds among those that end on that picture.
    ///
    /// # Errors
    /// Only with an `end`: if the strategy is [`Strategy::Diagonal`], the grid has no such picture,
    /// or the rules allow too few odd K to get there.
    pub fn plan(&self, strategy: Option<Strategy>, end: Option<i64>) -> Result<Plan, NoPlan> {
        let strategy = Strategy::resolve(strategy, end)?;
        let Some(picture) = end else { return Ok(strategy.plan_for(self)) };
        let last = self.size().last_picture();
        let picture =
            self.size().picture(picture).ok_or(NoPlan::NoSuchPicture { picture, last })?;
        if self.is_hole(picture) {
            return Err(NoPlan::EndOnHole { picture });
        }
        let rings = Rings::fewest(self, picture);
        let needed = rings.opening.radius(&rings.from_end);
        if !rings.opening.can_close(needed) {
            let available = rings.opening.odd_moves.len() as u32;
            return Err(NoPlan::OddMovesRunOut { picture, needed, available });
        }
        Ok(rings.plan(self))
    }
}

/// The rings round a last picture, and the first round that peels them.
struct Rings {
    from_end: Distances,
    opening: Opening,
}

impl Rings {
    /// Diagonals are the rings round a corner. The smallest K opens if it leaves a ring beyond the
    /// finger; otherwise the next K does, because the outermost ring then has the wrong colour.
    fn round_start(setting: &Setting) -> Self {
        let from_end = setting.distances_from(setting.start());
        let [first, second] = Opening::smallest(setting);
        let radius = first.radius(&from_end);
        let leaves_a_ring = setting.pictures().any(|picture| from_end.to(picture) > radius);
        Self { from_end, opening: if leaves_a_ring { first } else { second } }
    }

    /// The two openings' radii differ, so the smaller leaves a ring to remove in round 1. One odd K
    /// spared never makes up for the larger.
    fn fewest(setting: &Setting, end: Picture) -> Self {
        let from_end = setting.distances_from(end);
        let [first, second] = Opening::smallest(setting);
        let first_is_better = first.radius(&from_end) < second.radius(&from_end);
        Self { from_end, opening: if first_is_better { first } else { second } }
    }

    fn plan(&self, setting: &Setting) -> Plan {
        let Self { from_end, opening } = self;
        let radius = opening.radius(from_end);
        let all_moves = std::iter::once(&opening.moves).chain(&opening.odd_moves);
        let mut rounds: Vec<Round> = (all_moves.take(radius as usize + 1))
            .map(|&moves| Round { moves: moves.into(), pictures: Vec::new() })
            .collect();
        for picture in setting.pictures().filter(|&picture| from_end.to(picture) > 0) {
            let round = (radius + 1).saturating_sub(from_end.to(picture));
            rounds[round as usize].pictures.push(picture.into());
        }
        rounds.into_iter().collect()
    }
}
