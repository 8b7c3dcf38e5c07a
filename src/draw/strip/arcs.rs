//! The curves along which pieces jump.

use super::stacks::Stacks;
use super::{Layout, level, shades_of};
use crate::draw::{Colour, Ink, Point, Scene, Segment, Shape};
use crate::jumps::{Direction, Jump};

/// A cubic curve.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arc(pub [Point; 4]);

impl Arc {
    /// A curve that starts and ends vertically, and whose highest point is at `apex`.
    pub(super) fn over(from: Point, to: Point, apex: f64) -> Self {
        let apex = apex.min(from.1).min(to.1);
        // With its ends a² and b² below the handles, the curve turns (ab / (a + b))² below them.
        let y = (0..5).fold(apex - 1.0, |y, _| {
            let [a, b] = [from.1 - y, to.1 - y].map(f64::sqrt);
            apex - (a * b / (a + b)).powi(2).max(0.01)
        });
        Self([from, Point(from.0, y), Point(to.0, y), to])
    }

    pub(super) fn at(self, t: f64) -> Point {
        let [from, first, second, to] = self.0;
        let middle = first.towards(second, t);
        let rising = from.towards(first, t).towards(middle, t);
        rising.towards(middle.towards(second.towards(to, t), t), t)
    }

    /// Draws the curve as an arrow whose head points down at its end.
    pub(super) fn draw_arrow(self, scene: &mut Scene, layout: &Layout, colour: Colour) {
        let [from, first, second, end] = self.0;
        let path = Shape::Path(vec![Segment::Move(from), Segment::Curve([first, second, end])]);
        scene.add(level::ARCS, Ink::stroke(colour, layout.line_width()).dashed(), path);
        let size = 3.0 * layout.line_width();
        let head = [(0.0, 0.6), (-1.0, -1.0), (1.0, -1.0)];
        let head = head.map(|(right, down)| end.moved(right * size, down * size));
        scene.add(level::ARCS, Ink::fill(colour), Shape::Polygon(head.into()));
    }
}

/// Draws arrows over the stacks for a jump that was just made or is about to be.
pub(super) fn draw_arrows(scene: &mut Scene, stacks: &Stacks, jump: Jump) {
    let layout = stacks.layout;
    if !layout.shows_coins() {
        return;
    }
    let [far, near, single] = [0, 1, 2].map(|at| stacks.summit(i64::from(jump.square) + at));
    let highest = far.1.min(near.1).min(single.1);
    let rise = layout.pitch.clamp(56.0, 110.0).min(highest - layout.ceiling).max(0.0);
    for (pair, apex) in [(far, highest - rise), (near, near.1.min(single.1) - 0.5 * rise)] {
        let arc = match jump.direction {
            Direction::Right => Arc::over(pair, single, apex),
            Direction::Left => Arc::over(single, pair, apex),
        };
        arc.draw_arrow(scene, layout, shades_of(jump, scene.palette).line);
    }
}
