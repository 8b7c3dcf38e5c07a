//! A single moment as SVG, at a fixed size and with no options, for the command line and the npm
//! package.

use super::grid::{self, Fingers, GridExtras, GridView};
use super::strip::{self, Proportions, StripExtras, StripView};
use super::{Motion, Surface, Theme};
use crate::jumps::{self, Count};
use crate::trick;

pub(crate) fn surface(width: f64, height: f64) -> Surface {
    Surface { width, height, pixel: 1.0, theme: Theme::Light }
}

/// The board after `moves` moves. If the whole strip would be too small to read, a solution that is
/// under way is shown around its latest jump.
pub(crate) fn strip_svg(timeline: &mut jumps::Timeline, moves: Count) -> String {
    let surface = surface(960.0, 460.0);
    let proportions = Proportions::of(timeline);
    let view = match timeline.jump(moves).filter(|_| moves < timeline.moves()) {
        Some(jump) => StripView::home(proportions, surface.width, f64::from(jump.square) + 1.0),
        None => StripView::whole(proportions, surface.width),
    };
    let motion = Motion::at_rest(moves);
    strip::scene(timeline, proportions, motion, surface, view, &StripExtras::default()).to_svg()
}

/// The grid at `tick`. A wrong plan is drawn with the finger that beats it.
pub(crate) fn grid_svg(timeline: &trick::Timeline, tick: u32) -> String {
    let walk = timeline.counterexample();
    let fingers = walk.as_ref().map_or(Fingers::Spectators(&[]), Fingers::Counterexample);
    let sweep = timeline.plan().rounds().len();
    let extras = GridExtras { numbers: true, possible: true, sweep, ..GridExtras::default() };
    let motion = Motion::at_rest(tick.into());
    grid::scene(timeline, fingers, motion, surface(728.0, 728.0), GridView::WHOLE, &extras).to_svg()
}
