//! A thin picture of the whole strip: where the view is, and where the action is.

use super::skyline::columns;
use super::{Framing, Proportions, StripView, goal, level, shades_of};
use crate::draw::{Ink, Point, Rect, Scene, Shape};
use crate::jumps::{Board, Goal, Jump};

const MARGIN: f64 = 16.0;
/// How far above and below the frame a press still counts.
const SLACK: f64 = 10.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Overview {
    frame: Rect,
    view: StripView,
    proportions: Proportions,
}

impl Overview {
    /// Returns `None` for a small board that is all in view, which needs no overview.
    pub(crate) fn new(Framing { surface, view, proportions }: Framing) -> Option<Self> {
        let is_small = StripView::whole(proportions, surface.width).is_legible(surface.width);
        let height = surface.snap((0.07 * surface.height).clamp(10.0, 28.0));
        let top = surface.snap(0.4 * height);
        let frame = Rect::new(MARGIN, top, (surface.width - 2.0 * MARGIN).max(1.0), height);
        let is_needed =
            !(is_small && view.shows(proportions.first) && view.shows(proportions.last));
        is_needed.then_some(Self { frame, view, proportions })
    }

    pub(crate) fn contains(&self, point: Point) -> bool {
        (self.frame.y - SLACK..=self.bottom() + SLACK).contains(&point.1)
    }

    /// The place on the strip at `x`, for a drag that began on the overview.
    pub(crate) fn place_at(&self, x: f64) -> f64 {
        let along = (x - self.frame.x).clamp(0.0, self.frame.width);
        f64::from(self.proportions.first) - 0.5 + along / self.pitch()
    }

    pub(super) fn bottom(&self) -> f64 {
        self.frame.bottom()
    }

    fn pitch(&self) -> f64 {
        self.frame.width / self.proportions.squares()
    }

    fn x(&self, place: f64) -> f64 {
        let along = (place - f64::from(self.proportions.first) + 0.5) * self.pitch();
        self.frame.x + along.clamp(0.0, self.frame.width)
    }

    /// Draws the pieces, the part in view, the flag and the current jump.
    pub(super) fn draw(&self, scene: &mut Scene, board: &Board, action: Option<Jump>, goal: &Goal) {
        let palette = scene.palette;
        let surface = scene.surface;
        let Rect { y, height, .. } = self.frame;
        scene.add(level::GROUND, Ink::fill(palette.square), self.frame.inset(-2.0).rounded(5.0));
        let gold = Ink::fill(palette.gold.body.mix(palette.square, 0.3));
        for (square, squares, count) in
            columns(board, self.proportions.first, self.proportions.last, self.pitch())
        {
            let [left, right] =
                [square, square + squares].map(|edge| surface.snap(self.x(f64::from(edge) - 0.5)));
            let tall = surface.snap((height * self.proportions.log_share(count)).max(3.0));
            let bar = Rect::new(left, self.bottom() - tall, right - left, tall);
            scene.add(level::GROUND, gold, bar.sharp());
        }
        let [left, right] =
            [-0.5, 0.5].map(|side| self.x(self.view.centre + side * self.view.across));
        let width = (right - left).max(10.0);
        let window = Rect::new(left.midpoint(right) - width / 2.0, y - 2.0, width, height + 4.0);
        scene.add(level::ARCS, Ink::stroke(palette.text, 1.5), window.rounded(3.0));
        if let &Goal::Reach(square) = goal {
            goal::plant_flag(scene, Point(self.x(square.into()), self.bottom()), y, 0.5 * height);
        }
        if let Some(jump) = action {
            let dot =
                Shape::circle(Point(self.x(f64::from(jump.square) + 1.0), y + height / 2.0), 4.5);
            let ink = Ink::fill(shades_of(jump, palette).line).outlined(palette.background, 1.5);
            scene.add(level::FLYING, ink, dot);
        }
    }
}
