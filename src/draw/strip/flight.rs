//! Pieces in the air.

use super::arcs::Arc;
use super::stacks::Stacks;
use super::{level, shades_of};
use crate::draw::{Ink, Label, Point, Scene, grouped};
use crate::jumps::{Count, Run, Square};

/// Below this pitch, arcs are too small to follow.
const NARROWEST_FOR_ARCS: f64 = 5.0;

/// A run under way.
#[derive(Clone, Copy, Debug)]
pub(super) struct Flight {
    pub run: Run,
    pub fraction: f64,
}

impl Flight {
    pub(super) fn lifted_from(self, square: Square) -> Count {
        if self.run.jump.takes().contains(&square) { self.run.times } else { 0 }
    }

    pub(super) fn draw(self, scene: &mut Scene, stacks: &Stacks) {
        let (layout, Run { jump, times }) = (stacks.layout, self.run);
        if layout.pitch < NARROWEST_FOR_ARCS {
            return;
        }
        let (coins, shades) = (times.min(3), shades_of(jump, scene.palette));
        let bounds = stacks.coin.bounds(coins);
        let arcs = Arc::pair(layout, jump, layout.ceiling - bounds.y, |square| stacks.seat(square));
        let [high, low] = arcs.map(|arc| arc.at(self.fraction));
        stacks.draw_ghosts(scene, jump, true);
        for arc in arcs {
            arc.draw(scene, layout, shades.body);
        }
        for seat in [low, high] {
            scene.stamp(level::FLYING, seat, stacks.coin.solid(coins, scene.palette.gold));
            scene.reserve(bounds.moved(seat.0, seat.1));
        }
        if times == 1 {
            return;
        }
        // How many fly is written above the higher pile, or else beside it.
        let (text, pile) = (format!("×{}", grouped(times)), bounds.moved(high.0, high.1));
        let size = (0.85 * layout.type_size()).round();
        let aside = (pile.width + Label::ems(&text) * size) / 2.0 + 6.0;
        let above = Point(high.0, pile.y - 0.7 * size);
        let outwards = if high.0 < low.0 { -aside } else { aside };
        for at in [above, pile.centre().moved(outwards, 0.0), pile.centre().moved(-outwards, 0.0)] {
            let label = Label::new(&text, at, size, shades.line).bold();
            let plate = label.bounds();
            if plate.y >= layout.ceiling && scene.label_if_free(label) {
                let ink = Ink::fill(scene.palette.background);
                scene.add(level::BEHIND_LABELS, ink, plate.inset(-2.0).rounded(6.0));
                break;
            }
        }
    }
}
