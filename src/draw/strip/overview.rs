//! A thin map of the whole strip: where the view is, and where the action is.

use super::skyline::columns;
use super::{Layout, Proportions, StripView, level, shades_of};
use crate::draw::{Ink, Paper, Point, Rect, Scene, Shape};
use crate::jumps::{Board, Jump};

/// The page's zoom buttons take the top right corner.
const ROOM_FOR_BUTTONS: f64 = 190.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Overview {
    frame: Rect,
    view: StripView,
    proportions: Proportions,
}

impl Overview {
    /// There is none for a small board that is all in view.
    pub(crate) fn new(paper: Paper, view: StripView, proportions: Proportions) -> Option<Self> {
        let whole = StripView::whole(proportions, paper.width);
        let in_view = |square: i32| (f64::from(square) - view.centre).abs() <= view.across / 2.0;
        let is_small = StripView::home(proportions, paper.width, f64::NAN) == whole;
        let frame = Rect::new(14.0, 12.0, (paper.width - 14.0 - ROOM_FOR_BUTTONS).max(60.0), 32.0);
        (!is_small || !in_view(proportions.first) || !in_view(proportions.last)).then_some(Self {
            frame,
            view,
            proportions,
        })
    }

    /// The place on the strip under `point`, if that is on the overview.
    pub(crate) fn hit(&self, point: Point) -> Option<f64> {
        let along = (point.0 - self.frame.x).clamp(0.0, self.frame.width);
        (point.1 <= self.bottom() + 6.0)
            .then(|| f64::from(self.proportions.first) - 0.5 + along / self.pitch())
    }

    pub(super) fn bottom(&self) -> f64 {
        self.frame.y + self.frame.height
    }

    fn pitch(&self) -> f64 {
        self.frame.width / f64::from(self.proportions.last - self.proportions.first + 1)
    }

    fn x(&self, place: f64) -> f64 {
        let along = (place - f64::from(self.proportions.first) + 0.5) * self.pitch();
        self.frame.x + along.clamp(0.0, self.frame.width)
    }

    pub(super) fn draw(&self, scene: &mut Scene, board: &Board, action: Option<Jump>) {
        let (palette, paper, Rect { y, height, .. }) = (scene.palette, scene.paper, self.frame);
        scene.add(level::GROUND, Ink::fill(palette.square), self.frame.inset(-2.0).rounded(5.0));
        let scale = Layout::between(paper, self.view, y, self.bottom(), self.proportions.tallest);
        for (square, squares, count) in
            columns(board, self.proportions.first, self.proportions.last, self.pitch())
        {
            let [left, right] =
                [square, square + squares].map(|edge| paper.snap(self.x(f64::from(edge) - 0.5)));
            let tall = paper.snap((height * scale.log_share(count)).max(3.0));
            let bar = Rect::new(left, self.bottom() - tall, right - left, tall);
            scene.add(level::MARKS, Ink::fill(palette.gold.body), bar.sharp());
        }
        let [left, right] =
            [-0.5, 0.5].map(|side| self.x(self.view.centre + side * self.view.across));
        let width = (right - left).max(10.0);
        let window = Rect::new(left.midpoint(right) - width / 2.0, y - 2.0, width, height + 4.0);
        scene.add(level::ARCS, Ink::stroke(palette.text, 1.5), window.rounded(3.0));
        if let Some(jump) = action {
            let dot =
                Shape::circle(Point(self.x(f64::from(jump.square) + 1.0), y + height / 2.0), 4.5);
            let ink = Ink::fill(shades_of(jump, palette).line).outlined(palette.background, 1.5);
            scene.add(level::FLYING, ink, dot);
        }
    }
}
