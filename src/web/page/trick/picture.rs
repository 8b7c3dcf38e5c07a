//! The picture of the grid, the view of it, and what lies under a point.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

use super::{TrickActivity, TrickModel};
use crate::draw::grid::{self, Fingers, GridExtras, GridView, Layout};
use crate::draw::{Motion, Point, RoundColours, Surface, Theme};
use crate::trick::{Picture, PlanLine, Timeline};
use crate::web::page::canvas::output;
use crate::web::page::{Thrown, from_js, to_js};

#[derive(Deserialize, Tsify)]
pub(crate) struct TrickFrame {
    motion: Motion,
    surface: Surface,
    view: GridView,
    extras: GridExtras,
}

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ViewChange {
    /// Moves the grid to the right and down, in CSS pixels.
    Pan(f64, f64),
    /// Zooms by a factor, keeping the point (x, y) still.
    Zoom(f64, f64, f64),
    Show(Picture),
}

/// The CSS colours of each round.
#[derive(Serialize, Tsify)]
pub(crate) struct PlanColours(Vec<RoundColour>);

#[derive(Serialize, Tsify)]
pub(crate) struct RoundColour {
    band: String,
    badge: String,
}

impl TrickModel {
    /// While a magician chooses, returns the timeline with the next round's moves, and the tick
    /// after those moves.
    pub(super) fn choosing(&self) -> Option<(&Timeline, u32)> {
        let next = self.next_round.as_ref().filter(|_| self.verdict().is_none())?;
        Some((next, next.tick(self.timeline.rounds().len(), u32::MAX)))
    }

    /// A growing plan's colours depend on the grid alone, so that none ever changes.
    fn sweep(&self) -> usize {
        match self.activity {
            TrickActivity::Magician => grid::sweep(self.timeline.size()),
            _ => self.timeline.plan().rounds().len(),
        }
    }

    /// Reads a frame from JavaScript, and clamps its view to the grid.
    fn read(&self, frame: &Ts<TrickFrame>) -> Thrown<TrickFrame> {
        let mut frame = from_js(frame)?;
        frame.extras.sweep = self.sweep();
        frame.view = self.changed(&frame, ViewChange::Pan(0.0, 0.0));
        Ok(frame)
    }

    fn changed(&self, frame: &TrickFrame, change: ViewChange) -> GridView {
        let TrickFrame { surface, view, extras, .. } = frame;
        let size = self.timeline.size();
        let (shift, factor, anchor) = match change {
            ViewChange::Pan(right, down) => (Point(right, down), 1.0, Point(0.0, 0.0)),
            ViewChange::Zoom(factor, x, y) => (Point(0.0, 0.0), factor, Point(x, y)),
            ViewChange::Show(picture) => return view.showing(*surface, size, extras, picture),
        };
        view.moved(*surface, size, extras, shift, factor, anchor)
    }
}

#[wasm_bindgen]
impl TrickModel {
    /// Paints the frame on `context`; without one, returns it as SVG.
    pub fn draw(&self, frame: Ts<TrickFrame>, context: Option<Context>) -> Thrown<Option<String>> {
        let TrickFrame { motion, surface, view, extras } = self.read(&frame)?;
        let is_at_end = motion.from >= self.timeline.last_tick().into();
        let (timeline, motion) = match self.choosing().filter(|_| is_at_end && extras.possible) {
            Some((next, tick)) => (next, Motion::at_rest(tick.into())),
            None => (&self.timeline, motion),
        };
        let fingers = (self.counterexample.as_ref())
            .map_or(Fingers::Spectators(&self.spectators), Fingers::Counterexample);
        let boards = &mut self.boards.borrow_mut();
        output(&grid::scene(timeline, fingers, motion, surface, view, &extras, boards), context)
    }

    /// Returns the pictures and holes on the line from one point to another.
    pub fn hit(&self, frame: Ts<TrickFrame>, way: &[f64]) -> Thrown<Vec<Picture>> {
        let TrickFrame { surface, view, extras, .. } = self.read(&frame)?;
        let &[x, y, to_x, to_y] = way else { return Ok(Vec::new()) };
        let layout = Layout::new(surface, view, self.timeline.size(), &extras);
        // A quick drag is sampled at every unit, so that it skips no picture.
        let samples = (to_x - x).hypot(to_y - y).ceil().max(1.0);
        let points = (0..=samples as u32)
            .map(|sample| Point(x, y).towards(Point(to_x, to_y), f64::from(sample) / samples));
        let mut pictures: Vec<Picture> = points.filter_map(|point| layout.hit(point)).collect();
        pictures.dedup();
        Ok(pictures)
    }

    pub fn viewport(&self, frame: Ts<TrickFrame>, change: Ts<ViewChange>) -> Thrown<Ts<GridView>> {
        to_js(&self.changed(&self.read(&frame)?, from_js(&change)?))
    }

    pub fn colours(&self, theme: Ts<Theme>) -> Thrown<Ts<PlanColours>> {
        let rounds = self.timeline.rounds_played();
        let colours = RoundColours::new(rounds, self.sweep(), from_js(&theme)?);
        let css = (1..=rounds).map(|round| colours.of(round)).map(|shades| RoundColour {
            band: shades.body.to_string(),
            badge: shades.line.to_string(),
        });
        to_js(&PlanColours(css.collect()))
    }

    /// The line of `round` in the table of the plan, as it is at `tick`, in `room` characters.
    pub fn line(&self, tick: u32, round: usize, room: usize) -> Thrown<Ts<PlanLine>> {
        to_js(&PlanLine::new(&self.timeline, self.timeline.moment(tick), round, room))
    }
}
