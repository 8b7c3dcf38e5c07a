//! The built-in plans. Both peel rings off the grid, from the outside in to the last picture.

use thiserror::Error;

use super::{Grid, Picture, Plan, Round, Rules};

/// A way to write a plan.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "web", tsify(rename = "TrickStrategy"), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Strategy {
    /// One diagonal after another, ending on picture 1
    #[default]
    Diagonal,
    /// The fewest rounds, ending in the middle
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
}

impl Strategy {
    /// This strategy's plan. It exists for every grid, under both rules.
    pub fn plan(self, grid: Grid, rules: Rules) -> Plan {
        match self {
            Self::Diagonal => diagonal(grid, rules),
            Self::Fewest => Opening::best(grid, rules, middle(grid)).plan(grid, rules),
        }
    }
}

/// The plan with the fewest rounds among those that end on `picture`.
///
/// # Errors
/// If the grid has no such picture, or the rules allow too few odd K to get there.
pub fn fewest_ending_on(grid: Grid, rules: Rules, picture: i64) -> Result<Plan, NoPlan> {
    let last = grid.last_picture();
    let end = grid.picture(picture).ok_or(NoPlan::NoSuchPicture { picture, last })?;
    let opening = Opening::best(grid, rules, end);
    let available = rules.odd_moves(grid, opening.moves).count() as u32;
    if opening.radius > available {
        return Err(NoPlan::OddMovesRunOut { picture: end, needed: opening.radius, available });
    }
    Ok(opening.plan(grid, rules))
}

/// The fewest rounds of any plan.
pub(super) fn fewest_rounds(grid: Grid, rules: Rules) -> usize {
    Opening::best(grid, rules, middle(grid)).radius as usize + 1
}

fn middle(grid: Grid) -> Picture {
    let half = grid.size().div_ceil(2) - 1;
    grid.at(half, half)
}

/// Diagonals are the rings round picture 1. The smallest K opens if it leaves a triangle out of
/// reach; otherwise the plan opens with an odd K and the far corner.
fn diagonal(grid: Grid, rules: Rules) -> Plan {
    let least = *rules.moves(grid).start();
    let corner = grid.distance(1, grid.last_picture());
    Opening::new(grid, 1, if least < corner { least } else { least + 1 }).plan(grid, rules)
}

/// A first round, and how far from the last picture it can leave the finger.
struct Opening {
    end: Picture,
    moves: u32,
    radius: u32,
}

impl Opening {
    fn new(grid: Grid, end: Picture, moves: u32) -> Self {
        let possible = (grid.pictures()).filter(|&picture| {
            grid.distance(1, picture) <= moves && grid.has_colour_after(picture, moves)
        });
        let radius = possible.map(|picture| grid.distance(picture, end)).max().unwrap_or(0);
        Self { end, moves, radius }
    }

    /// A larger K of the same parity only adds positions, so the two smallest are the candidates.
    /// Their radii differ, and one odd K spared never makes up for a larger radius.
    fn best(grid: Grid, rules: Rules, end: Picture) -> Self {
        let least = *rules.moves(grid).start();
        let [first, second] = [least, least + 1].map(|moves| Self::new(grid, end, moves));
        if first.radius < second.radius { first } else { second }
    }

    fn plan(&self, grid: Grid, rules: Rules) -> Plan {
        let all_moves = std::iter::once(self.moves).chain(rules.odd_moves(grid, self.moves));
        let mut rounds: Vec<Round> = (all_moves.take(self.radius as usize + 1))
            .map(|moves| Round { moves: moves.into(), pictures: Vec::new() })
            .collect();
        for picture in grid.pictures().filter(|&picture| picture != self.end) {
            let round = (self.radius + 1).saturating_sub(grid.distance(picture, self.end));
            rounds[round as usize].pictures.push(picture.into());
        }
        rounds.into_iter().collect()
    }
}
