//! Draws the pieces that are in the air during a jump.

use super::arcs::Arc;
use super::stacks::Stacks;
use super::{Layout, level, shades_of};
use crate::draw::{Ink, Label, Point, Rect, Scene, grouped};
use crate::jumps::{Count, Run, Square};

/// Below this pitch, arcs are too small to follow.
const NARROWEST_FOR_ARCS: f64 = 5.0;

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

    /// Returns the room that the higher pile takes, if the flight can be seen.
    pub(super) fn draw(self, scene: &mut Scene, stacks: &mut Stacks) -> Option<Rect> {
        let layout = stacks.layout;
        let Run { jump, times } = self.run;
        if layout.pitch < NARROWEST_FOR_ARCS {
            return None;
        }
        let coins = times.min(3);
        let shades = shades_of(jump, scene.palette);
        let bounds = stacks.coin.bounds(coins);
        let arcs = Arc::pair(layout, jump, layout.ceiling - bounds.y, |square| stacks.seat(square));
        stacks.land(scene, jump, true);
        for arc in arcs {
            arc.draw(scene, level::MARKS, layout, shades.line);
        }
        let [high, low] = arcs.map(|arc| arc.at(self.fraction));
        for seat in [low, high] {
            scene.stamp(level::FLYING, seat, stacks.coin.solid(coins, scene.palette.gold));
            scene.reserve(bounds.moved(seat.0, seat.1));
        }
        Some(bounds.moved(high.0, high.1))
    }

    /// Writes the number of flying pieces above `pile`, or beside it if there is no room.
    pub(super) fn write_times(self, scene: &mut Scene, layout: &Layout, pile: Rect) {
        if self.run.times == 1 {
            return;
        }
        let text = format!("×{}", grouped(self.run.times));
        let size = (0.85 * layout.type_size()).round();
        let aside = (pile.width + Label::ems(&text) * size) / 2.0 + 6.0;
        let above = Point(pile.centre().0, pile.y - 0.7 * size);
        let level_with_top = |aside| Point(above.0 + aside, pile.y + 0.5 * size + 1.0);
        for at in [above, level_with_top(-aside), level_with_top(aside)] {
            let label =
                Label::new(&text, at, size, shades_of(self.run.jump, scene.palette).line).bold();
            let plate = label.bounds();
            if plate.y >= layout.ceiling && scene.label_if_free(label) {
                let ink = Ink::fill(scene.palette.background);
                scene.add(level::BEHIND_LABELS, ink, plate.inset(-2.0).rounded(6.0));
                break;
            }
        }
    }
}
