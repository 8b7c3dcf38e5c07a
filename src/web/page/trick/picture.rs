//! The picture of the grid, the view of it, and what lies under a point.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

use super::{TrickActivity, TrickModel};
use crate::draw::grid::{self, GridFrame, GridView, Layout, ViewChange};
use crate::draw::{Motion, Point, RoundColours, Theme};
use crate::trick::{Picture, PlanLine, Timeline};
use crate::web::page::canvas::output;
use crate::web::page::{Thrown, from_js, list_to_js, to_js};

/// The CSS colours of a round.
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

    /// The rounds for the hue to run over. A growing plan takes the length of the diagonal plan on a
    /// full square, which depends on the grid alone, so that no round changes colour.
    fn sweep(&self) -> usize {
        match self.activity {
            TrickActivity::Magician => self.timeline.size().longer_side() as usize + 1,
            _ => self.timeline.plan().rounds().len(),
        }
    }

    /// Reads a frame from JavaScript, and clamps its view to the grid.
    fn read(&self, frame: &Ts<GridFrame>) -> Thrown<GridFrame> {
        let mut frame = from_js(frame)?;
        frame.extras.sweep = self.sweep();
        frame.view = self.changed(&frame, ViewChange::Pan(0.0, 0.0));
        Ok(frame)
    }

    fn changed(&self, frame: &GridFrame, change: ViewChange) -> GridView {
        let layout_of =
            |view| Layout::new(frame.surface, view, self.timeline.size(), &frame.extras);
        frame.view.changed(change, layout_of)
    }
}

#[wasm_bindgen]
impl TrickModel {
    /// Paints the frame on `context`; without one, returns it as SVG.
    pub fn draw(&self, frame: Ts<GridFrame>, context: Option<Context>) -> Thrown<Option<String>> {
        let mut frame = self.read(&frame)?;
        let mut timeline = &self.timeline;
        let is_at_end = frame.motion.from >= timeline.last_tick().into();
        if let Some((next, tick)) = self.choosing().filter(|_| is_at_end && frame.extras.possible) {
            (timeline, frame.motion) = (next, Motion::at_rest(tick.into()));
        }
        let boards = &mut self.boards.borrow_mut();
        output(&grid::scene(timeline, &self.spectators, &frame, boards), context)
    }

    /// Returns the pictures and holes on the line from one point to another.
    pub fn hit(&self, frame: Ts<GridFrame>, way: &[f64]) -> Thrown<Vec<Picture>> {
        let GridFrame { surface, view, extras, .. } = self.read(&frame)?;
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

    pub fn viewport(&self, frame: Ts<GridFrame>, change: Ts<ViewChange>) -> Thrown<Ts<GridView>> {
        to_js(&self.changed(&self.read(&frame)?, from_js(&change)?))
    }

    pub fn colours(&self, theme: Ts<Theme>) -> Thrown<Vec<Ts<RoundColour>>> {
        let rounds = self.timeline.rounds_played();
        let colours = RoundColours::new(rounds, self.sweep(), from_js(&theme)?);
        list_to_js((1..=rounds).map(|round| colours.of(round)).map(|shades| RoundColour {
            band: shades.body.to_string(),
            badge: shades.line.to_string(),
        }))
    }

    /// The line of `round` in the table of the plan, as it is at `tick`, in `room` characters.
    pub fn line(&self, tick: u32, round: usize, room: usize) -> Thrown<Ts<PlanLine>> {
        to_js(&PlanLine::new(&self.timeline, self.timeline.moment(tick), round, room))
    }
}
