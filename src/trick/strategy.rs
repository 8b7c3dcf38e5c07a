//! The built-in plans. Both peel rings off the grid, from the outside in to the last picture.

use thiserror::Error;

use super::grid::Distances;
use super::opening::{Opening, best_end};
use super::{Grid, Picture, Plan, Round, Rules};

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
}

impl Strategy {
    pub(crate) const ALL: [Self; 2] = [Self::Diagonal, Self::Fewest];

    /// This strategy's plan. It exists for every grid, under both rules.
    pub fn plan(self, grid: Grid, rules: Rules) -> Plan {
        match self {
            Self::Diagonal => diagonal(grid, rules),
            Self::Fewest => fewest_ending_on(grid, rules, best_end(grid, rules).0.into())
                .expect("`best_end` passes over a picture for which the odd K run out"),
        }
    }

    /// The strategy for a user's options. A chosen `end` implies `Fewest`, so this returns `None`
    /// if the user also asked for `Diagonal`.
    pub(crate) fn resolve(asked: Option<Self>, end: Option<i64>) -> Option<Self> {
        match (asked, end) {
            (Some(Self::Diagonal), Some(_)) => None,
            (_, Some(_)) => Some(Self::Fewest),
            (_, None) => Some(asked.unwrap_or_default()),
        }
    }
}

/// The plan for a user's options, once [`Strategy::resolve`] has found no conflict in them.
pub(crate) fn requested_plan(
    grid: Grid,
    rules: Rules,
    strategy: Strategy,
    end: Option<i64>,
) -> Result<Plan, NoPlan> {
    match end {
        Some(picture) => fewest_ending_on(grid, rules, picture),
        None => Ok(strategy.plan(grid, rules)),
    }
}

/// The plan with the fewest rounds among those that end on `picture`.
///
/// # Errors
/// If the grid has no such picture, or the rules allow too few odd K to get there.
pub fn fewest_ending_on(grid: Grid, rules: Rules, picture: i64) -> Result<Plan, NoPlan> {
    let last = grid.size().last_picture();
    let picture = grid.size().picture(picture).ok_or(NoPlan::NoSuchPicture { picture, last })?;
    if grid.is_hole(picture) {
        return Err(NoPlan::EndOnHole { picture });
    }
    let from_end = grid.distances_from(picture);
    // The two openings' radii differ, so the smaller leaves a ring to remove in round 1. One odd K
    // spared never makes up for the larger.
    let [first, second] = Opening::smallest(grid, rules);
    let opening = if first.radius(&from_end) < second.radius(&from_end) { first } else { second };
    let needed = opening.radius(&from_end);
    if !opening.can_close(needed) {
        let available = opening.odd_moves.len() as u32;
        return Err(NoPlan::OddMovesRunOut { picture, needed, available });
    }
    Ok(peel_rings(grid, &from_end, &opening))
}

/// Diagonals are the rings around a corner. The smallest K opens if it leaves a ring beyond the
/// finger; otherwise the next K does, because the outermost ring then has the wrong colour. After
/// either, the odd K suffice to close in on the start.
fn diagonal(grid: Grid, rules: Rules) -> Plan {
    let from_end = grid.distances_from(grid.start());
    let [first, second] = Opening::smallest(grid, rules);
    let radius = first.radius(&from_end);
    let leaves_a_ring = grid.pictures().any(|picture| from_end.to(picture) > radius);
    peel_rings(grid, &from_end, if leaves_a_ring { &first } else { &second })
}

/// Round 1 removes all that lies beyond the finger, and each later round one more ring.
fn peel_rings(grid: Grid, from_end: &Distances, opening: &Opening) -> Plan {
    let radius = opening.radius(from_end);
    let all_moves = std::iter::once(&opening.moves).chain(&opening.odd_moves);
    let mut rounds: Vec<Round> = (all_moves.take(radius as usize + 1))
        .map(|&moves| Round { moves: moves.into(), pictures: Vec::new() })
        .collect();
    for picture in grid.pictures().filter(|&picture| from_end.to(picture) > 0) {
        let round = (radius + 1).saturating_sub(from_end.to(picture));
        rounds[round as usize].pictures.push(picture.into());
    }
    rounds.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chosen_end_implies_the_fewest_rounds_and_conflicts_with_diagonals() {
        assert_eq!(Strategy::resolve(None, None), Some(Strategy::Diagonal));
        assert_eq!(Strategy::resolve(None, Some(6)), Some(Strategy::Fewest));
        assert_eq!(Strategy::resolve(Some(Strategy::Diagonal), Some(6)), None);
    }
}
