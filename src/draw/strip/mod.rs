//! The picture of Jumps.

mod bars;
mod coins;
mod comparison;
mod flight;
mod layout;
mod overview;
mod skyline;
mod squares;

pub(crate) use bars::weighing;
pub(crate) use comparison::{comparison, comparison_view};
pub(crate) use layout::{Layout, StripView};
pub(crate) use overview::Overview;

use super::palette::Shades;
use super::{Motion, Palette, Paper, Scene};
use crate::jumps::{Count, Direction, Jump, Rule, Square, Timeline};
use flight::Flight;

/// Levels in the scene, from the bottom up. Coins take one level each from `STACKS` on.
mod level {
    pub const GROUND: u16 = 0;
    pub const MARKS: u16 = 1;
    pub const STACKS: u16 = 2;
    pub const ARCS: u16 = 99;
    pub const BEHIND_COUNTS: u16 = 100;
    pub const FLYING: u16 = 101;
}

/// What is written under each square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(rename_all = "kebab-case"))]
pub(crate) enum Weights {
    #[default]
    Hidden,
    Powers,
    Fibonacci,
}

/// What is drawn besides the pieces.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(default, rename_all = "camelCase"))]
pub(crate) struct StripExtras {
    pub weights: Weights,
    /// The first square whose Fibonacci weight is a question mark.
    pub unknown_from: Option<Square>,
    /// The pieces again, as bars of length φ^p.
    pub bars: bool,
    /// Marks under the squares that keep the board from being final.
    pub crowding: bool,
    /// Whether to leave room for the page's buttons under the strip.
    pub buttons: bool,
    pub selected: Option<Square>,
    /// A jump that is offered or hinted at.
    pub preview: Option<Jump>,
}

/// The fixed facts of a timeline that a picture is scaled by, so that the scale never jumps.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Proportions {
    pub first: Square,
    pub last: Square,
    pub tallest: Count,
}

impl Proportions {
    pub(crate) fn of(timeline: &mut Timeline) -> Self {
        let extent = timeline.extent();
        let tallest = timeline.seek(0).counts_on(extent.clone()).iter().max().copied().unwrap_or(0);
        Self { first: *extent.start(), last: *extent.end(), tallest }
    }
}

fn shades_of(jump: Jump, palette: &Palette) -> Shades {
    match jump.direction {
        Direction::Left => palette.orange,
        Direction::Right => palette.blue,
    }
}

/// The board at `motion`, whose two ends lie within one run.
pub(crate) fn scene(
    timeline: &mut Timeline,
    proportions: Proportions,
    motion: Motion,
    paper: Paper,
    view: StripView,
    extras: StripExtras,
) -> Scene {
    let mut scene = Scene::new(paper);
    let overview = Overview::new(paper, view, proportions);
    let layout = Layout::new(paper, view, proportions, &extras);
    let step = timeline.step_of(motion.to);
    let flight =
        step.filter(|step| step.start <= motion.from && motion.from < motion.to).map(|step| {
            Flight {
                run: step.run.jump.times(motion.to - motion.from),
                fraction: super::ease(motion.fraction),
            }
        });
    let board = timeline.seek(motion.from);
    let resting = |square: i64| {
        let Ok(square) = Square::try_from(square) else { return 0 };
        board.count(square) - flight.map_or(0, |flight| flight.lifted_from(square))
    };
    let last_jump = step.map(|step| step.run.jump).filter(|_| extras.selected.is_none());
    let marked = flight.map(|flight| flight.run.jump).or(extras.preview).or(last_jump);

    squares::draw(&mut scene, &layout, marked, &extras);
    if layout.shows_coins() {
        coins::draw_stacks(&mut scene, &layout, &resting);
    } else {
        skyline::draw(&mut scene, &layout, board);
    }
    if let Some(flight) = flight {
        flight.draw(&mut scene, &layout, &resting);
    } else if let Some(jump) = marked {
        flight::draw_trace(&mut scene, &layout, jump, &resting);
    }
    if extras.crowding && flight.is_none() {
        squares::mark_crowding(&mut scene, &layout, &resting);
    }
    if let Some(step) =
        step.filter(|step| matches!(step.rule, Rule::Merge | Rule::Split | Rule::UnloadThree))
    {
        squares::draw_cursor(&mut scene, &layout, step.rule_square);
    }
    if extras.bars {
        bars::draw(&mut scene, &layout, board, flight);
    }
    if let Some(overview) = overview {
        overview.draw(&mut scene, board, marked);
    }
    scene
}
