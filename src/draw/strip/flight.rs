//! Draws the pieces that are in the air during a jump.
//!
//! In a jump right, two coins rise side by side, run together like drops of water, and come down as
//! one. A jump left is the same film, played backwards.

use super::arcs::Arc;
use super::stacks::Stacks;
use super::{Layout, level, shades_of};
use crate::draw::palette::Shades;
use crate::draw::{Ink, Label, Point, Rect, Scene, Shape, ease, grouped, lerp};
use crate::jumps::{Count, Direction, Run, Square};

/// Below this pitch, a flight is too small to follow.
const NARROWEST: f64 = 5.0;
/// At these shares of a jump right, the two coins are level with each other, and then they are one.
const LEVEL: f64 = 0.3;
const FUSED: f64 = 0.66;

/// A run of jumps that is being animated.
#[derive(Clone, Copy, Debug)]
pub(super) struct Flight {
    pub run: Run,
    pub fraction: f64,
}

impl Flight {
    pub(super) fn lifted_from(self, square: Square) -> Count {
        if self.run.jump.takes().contains(&square) { self.run.times } else { 0 }
    }

    /// How far the pieces have got from the pair's squares towards the single one's, from 0 to 1.
    pub(super) fn rightwards(self) -> f64 {
        match self.run.jump.direction {
            Direction::Right => self.fraction,
            Direction::Left => 1.0 - self.fraction,
        }
    }

    /// Returns the room that the piles would take at the top of their flight, if the flight can be seen.
    pub(super) fn draw(self, scene: &mut Scene, stacks: &Stacks, shades: Shades) -> Option<Rect> {
        let layout = stacks.layout;
        let Run { jump, times } = self.run;
        if layout.pitch < NARROWEST {
            return None;
        }
        let coins = times.min(3);
        let bounds = stacks.coin.bounds(coins);
        let [far, near, single] = [0, 1, 2].map(|at| stacks.seat(i64::from(jump.square) + at));
        let highest = far.1.min(near.1).min(single.1);
        let apex = (highest - 1.2 * layout.unit.max(48.0)).max(layout.ceiling - bounds.y);

        let along = self.rightwards();
        let own = [far, near].map(|from| Arc::over(from, single, apex).at(along));
        let middle = own[0].towards(own[1], 0.5);
        let apart = 0.5 * layout.pitch * (1.0 - ease((along - LEVEL) / (FUSED - LEVEL)));
        let seats = [(own[0], -apart), (own[1], apart)].map(|(seat, aside)| {
            Point(middle.0 + aside, lerp(seat.1, middle.1, ease(along / LEVEL)))
        });
        for layer in stacks.coin.fusing(coins, shades) {
            for seat in seats {
                scene.stamp(level::FLYING, seat, layer.clone());
            }
        }
        let [left, right] = seats.map(|seat| bounds.moved(seat.0, seat.1));
        scene.reserve(left);
        scene.reserve(right);
        self.draw_sparks(scene, layout, bounds.moved(middle.0, middle.1), shades);
        Some(Rect { y: apex + bounds.y, width: right.right() - left.x, ..left })
    }

    /// Short rays fly out from `pile` at the moment when two coins become one, or one becomes two.
    fn draw_sparks(self, scene: &mut Scene, layout: &Layout, pile: Rect, shades: Shades) {
        let start = if self.run.jump.direction == Direction::Right { FUSED - 0.1 } else { 0.4 };
        let age = (self.fraction - start) / 0.25;
        if !(0.0..1.0).contains(&age) {
            return;
        }
        let ink = Ink::stroke(shades.line, layout.line_width()).faded(1.0 - age * age);
        for degrees in [55.0_f64, 90.0, 125.0, 235.0, 270.0, 305.0] {
            let (down, right) = degrees.to_radians().sin_cos();
            let ray = [0.1, 0.24].map(|beyond| {
                let reach = 0.5 * pile.height + (beyond + 0.16 * age) * pile.width;
                pile.centre().moved(right * reach, down * reach)
            });
            scene.add(level::ARCS, ink, Shape::Line(ray.into()));
        }
    }

    /// Writes the number of jumps beside `piles`, where it stays clear of the stacks.
    pub(super) fn write_times(self, scene: &mut Scene, layout: &Layout, piles: Rect) {
        let text = format!("×{}", grouped(self.run.times));
        let size = (0.85 * layout.type_size()).round();
        let aside = (piles.width + Label::ems(&text) * size) / 2.0 + 6.0;
        let colour = shades_of(self.run.jump, scene.palette).line;
        let label =
            |aside| Label::new(&text, piles.centre().moved(aside, 0.0), size, colour).bold();
        if self.run.times > 1 && !scene.label_if_free(label(-aside)) {
            scene.label_if_free(label(aside));
        }
    }
}
