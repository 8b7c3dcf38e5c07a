//! A thin picture of the whole strip: where the view is, and where the action is.

use super::{Proportions, StripView};
use crate::draw::{Point, Rect, Surface};

const MARGIN: f64 = 16.0;
/// How far above and below the frame a press still counts.
const SLACK: f64 = 10.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Overview {
    pub(super) frame: Rect,
    pub(super) view: StripView,
    pub(super) proportions: Proportions,
}

impl Overview {
    /// Returns `None` for a small board that is all in view, which needs no overview.
    pub(crate) fn new(surface: Surface, view: StripView, proportions: Proportions) -> Option<Self> {
        let is_small = StripView::whole(proportions, surface.width).is_legible(surface.width);
        let height = surface.snap((0.07 * surface.height).clamp(10.0, 28.0));
        let top = surface.snap(0.4 * height);
        let frame = Rect::new(MARGIN, top, (surface.width - 2.0 * MARGIN).max(1.0), height);
        let is_needed =
            !(is_small && view.shows(proportions.first) && view.shows(proportions.last));
        is_needed.then_some(Self { frame, view, proportions })
    }

    /// The place on the strip under `point`, if that is on the overview.
    pub(crate) fn hit(&self, point: Point) -> Option<f64> {
        let is_on = (self.frame.y - SLACK..=self.bottom() + SLACK).contains(&point.1);
        is_on.then(|| self.place_at(point.0))
    }

    /// The place on the strip at `x`, for a drag that began on the overview.
    pub(crate) fn place_at(&self, x: f64) -> f64 {
        let along = (x - self.frame.x).clamp(0.0, self.frame.width);
        f64::from(self.proportions.first) - 0.5 + along / self.pitch()
    }

    pub(super) fn bottom(&self) -> f64 {
        self.frame.bottom()
    }

    pub(super) fn pitch(&self) -> f64 {
        self.frame.width / self.proportions.squares()
    }

    pub(super) fn x(&self, place: f64) -> f64 {
        let along = (place - f64::from(self.proportions.first) + 0.5) * self.pitch();
        self.frame.x + along.clamp(0.0, self.frame.width)
    }
}
