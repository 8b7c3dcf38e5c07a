//! The picture of Jumps.

mod arcs;
mod bars;
mod coin;
mod comparison;
mod figure;
mod flight;
mod followed;
mod goal;
mod held;
mod layout;
mod limits;
mod map;
mod overview;
mod proof;
mod skyline;
mod squares;
mod stacks;
#[cfg(test)]
mod tests;
mod variant;
mod view;
mod weights;

use std::rc::Rc;

pub(crate) use comparison::{comparison, comparison_view};
pub(crate) use figure::Figure;
pub(crate) use layout::Layout;
pub(crate) use limits::Meter;
pub(crate) use map::{Map, MapCache, MapWords};
pub(crate) use overview::Overview;
pub(crate) use proof::proof;
pub(crate) use variant::VariantPicture;
pub(crate) use view::{Framing, Proportions, StripView};

use super::palette::Shades;
use super::{Motion, Palette, Point, Scene};
use crate::jumps::{Direction, Goal, Jump, Rule, Square, Step, Timeline};
use flight::Flight;
use followed::Followed;
use held::Held;
use stacks::Stacks;

/// Levels in the scene, from the bottom up.
mod level {
    pub const BACKDROP: u16 = 0;
    pub const GROUND: u16 = 1;
    pub const MARKS: u16 = 2;
    pub const STACKS: u16 = 3;
    pub const GHOSTS: u16 = 4;
    pub const ARCS: u16 = 5;
    pub const BEHIND_LABELS: u16 = 6;
    pub const SHADOW: u16 = 7;
    pub const FLYING: u16 = 8;
}

/// What is drawn besides the pieces.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(default))]
pub(crate) struct StripExtras {
    /// Whether each square has its weight, φ^p, under it.
    pub powers: bool,
    /// A lesson's own weights for these squares instead. An empty text is drawn as a question mark.
    pub weights: Option<Vec<(Square, String)>>,
    /// The pieces again, as bars of length φ^p, where they fit and can be seen to change.
    pub bars: bool,
    /// Marks under the squares that keep the board from being final.
    pub crowding: bool,
    pub selected: Option<Square>,
    /// A jump that is offered or hinted at.
    pub preview: Option<Jump>,
    /// A coin lifted from a square, and the point where it is held.
    pub held: Option<(Square, Point)>,
    /// `Proportions::covering` makes room for a goal's board.
    #[cfg_attr(feature = "page", serde(skip))]
    pub goal: Rc<Goal>,
    /// Whether to mark the square that the by-hand sweep has come to.
    pub cursor: bool,
    /// Whether to follow the pieces of the by-hand method's whole rule, and not only of one jump.
    pub rule: bool,
    /// Whether the goal is met. A board at rest then shows no jump, and a final one has its squares
    /// marked.
    pub finish: bool,
    /// A count of the pieces, which takes the overview's place.
    pub meter: Option<Meter>,
    /// Whether each square has an empty box under it, to write in on paper.
    pub worksheet: bool,
}

fn shades_of(jump: Jump, palette: &Palette) -> Shades {
    match jump.direction {
        Direction::Left => palette.orange,
        Direction::Right => palette.blue,
    }
}

/// Draws the board at `motion`, whose two ends lie within one run.
pub(crate) fn scene(
    timeline: &mut Timeline,
    motion: Motion,
    framing: Framing,
    extras: &StripExtras,
) -> Scene {
    let mut scene = Scene::new(framing.surface);
    let layout = Layout::new(framing, extras);
    let step = timeline.step_of(motion.to);
    let flight = step
        .filter(|step| step.start <= motion.from && motion.from < motion.to)
        .map(|step| step.run.jump.times(motion.to - motion.from))
        .map(|run| Flight { run, fraction: motion.fraction });
    let board = timeline.seek(motion.from);
    let held = extras.held.filter(|_| flight.is_none());
    let held = held.and_then(|(from, at)| Held::new(&layout, board, from, at));
    let lifted = |square| {
        flight.map_or(0, |flight| flight.lifted_from(square))
            + held.map_or(0, |held| held.lifted_from(square))
    };
    let resting = |at: i64| Square::try_from(at).map_or(0, |at| board.count(at) - lifted(at));
    let mut stacks = Stacks::new(&layout, &resting);

    let is_still = motion.from == motion.to && held.is_none() && extras.preview.is_none();
    let is_finished = extras.finish && is_still;
    let shows_last_jump = is_still && !is_finished && extras.selected.is_none();
    let shown = step.filter(|_| flight.is_some() || shows_last_jump);
    let followed = shown.map(|step| Followed::new(step, motion, extras, scene.palette, lifted));

    // Moving things are drawn first, so that labels under them are left out.
    let flying = followed.as_ref().and_then(|followed| {
        followed.outline_ends(&mut scene, &mut stacks);
        flight?.draw(&mut scene, &stacks, followed.shades)
    });
    let marked = if let Some(flight) = flight {
        Some(flight.run.jump)
    } else if let Some(held) = held {
        held.draw(&mut scene, &mut stacks);
        held.jump
    } else {
        if let Some(jump) = extras.preview {
            stacks.land(&mut scene, jump, true);
        }
        let jump = extras.preview.or(shown.map(|step| step.run.jump));
        jump.inspect(|&jump| arcs::draw_arrows(&mut scene, &stacks, jump))
    };

    squares::draw(&mut scene, &layout, layout.visible());
    if let Some(jump) = marked {
        let shades = shades_of(jump, scene.palette);
        squares::highlight(&mut scene, &layout, jump.square.into(), 3, shades);
    }
    if let Some(square) = extras.selected.filter(|_| held.is_none()) {
        squares::draw_selection(&mut scene, &layout, square);
    }
    if is_finished
        && *extras.goal == Goal::Final
        && framing.view.shows_answer(framing.surface.width)
    {
        stacks.draw_answer(&mut scene);
    } else {
        let gold = scene.palette.gold;
        stacks.draw_board(&mut scene, board, gold);
    }
    if let Some(followed) = followed.filter(|_| layout.shows_coins()) {
        followed.tint(&mut scene, &stacks);
    }
    if let Some((flight, pile)) = flight.zip(flying) {
        flight.write_times(&mut scene, &layout, pile);
    }
    goal::draw(&mut scene, &stacks, &extras.goal);
    if layout.shows_coins() {
        weights::draw(&mut scene, &layout, extras);
        if extras.crowding && flight.is_none() && held.is_none() {
            squares::mark_crowding(&mut scene, &layout, &resting);
        }
    }
    let is_tidying =
        |step: &Step| matches!(step.rule, Rule::Merge | Rule::Split | Rule::UnloadThree);
    if let Some(step) = step.filter(|step| extras.cursor && !is_finished && is_tidying(step)) {
        squares::draw_cursor(&mut scene, &layout, step.rule_square);
    }
    if let Some(area) = layout.bars {
        bars::draw(&mut scene, area, board, flight);
    }
    if let Some(meter) = &extras.meter {
        meter.draw(&mut scene);
    } else if let Some(overview) = Overview::new(framing) {
        overview.draw(&mut scene, board, marked, &extras.goal);
    }
    scene
}
