//! Draws the overview: the pieces, the part in view, the flag and the current jump.

use super::skyline::columns;
use super::{Overview, goal, level, shades_of};
use crate::draw::{Ink, Point, Rect, Scene, Shape};
use crate::jumps::{Board, Jump, Square};

impl Overview {
    pub(super) fn draw(
        &self,
        scene: &mut Scene,
        board: &Board,
        action: Option<Jump>,
        reach: Option<Square>,
    ) {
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
        if let Some(square) = reach {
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
