//! Pieces in the air.

use super::coins::Coin;
use super::{Layout, level, shades_of};
use crate::draw::{Anchor, Ink, Label, Point, Scene, Shape, grouped};
use crate::jumps::{Count, Direction, Jump, Run, Square};

/// Below this pitch, arcs are too small to follow.
const NARROWEST_FOR_ARCS: f64 = 5.0;

/// A run under way.
#[derive(Clone, Copy, Debug)]
pub(super) struct Flight {
    pub run: Run,
    pub fraction: f64,
}

/// A cubic curve that leaves and lands upright.
#[derive(Clone, Copy, Debug)]
struct Arc {
    from: Point,
    to: Point,
    handle_y: f64,
}

impl Arc {
    fn at(self, t: f64) -> Point {
        let handles = [Point(self.from.0, self.handle_y), Point(self.to.0, self.handle_y)];
        let middle = handles[0].towards(handles[1], t);
        let rising = self.from.towards(handles[0], t).towards(middle, t);
        rising.towards(middle.towards(handles[1].towards(self.to, t), t), t)
    }

    fn line(self) -> Shape {
        Shape::Line((0..=32).map(|step| self.at(f64::from(step) / 32.0)).collect())
    }
}

/// The long arc and the short one, between the tops of the stacks, lifted by `clearance`.
fn arcs(layout: &Layout, jump: Jump, count_on: &dyn Fn(i64) -> Count, clearance: f64) -> [Arc; 2] {
    let [far, near, single] = [0, 1, 2].map(|offset| {
        let square = i64::from(jump.square) + offset;
        Coin::of(layout).seat(layout, square, count_on(square)).moved(0.0, -clearance)
    });
    let highest = far.1.min(near.1).min(single.1);
    let rise =
        (1.7 * layout.unit).max(24.0).min(highest - layout.ceiling - 0.5 * layout.unit).max(8.0);
    [(far, rise), (near, 0.5 * rise)].map(|(pair, rise)| {
        // The curve's middle is an eighth of each end plus three quarters of the handles.
        let handle_y = (highest - rise - (pair.1 + single.1) / 8.0) / 0.75;
        match jump.direction {
            Direction::Right => Arc { from: pair, to: single, handle_y },
            Direction::Left => Arc { from: single, to: pair, handle_y },
        }
    })
}

impl Flight {
    pub(super) fn lifted_from(self, square: Square) -> Count {
        if self.run.jump.takes().contains(&square) { self.run.times } else { 0 }
    }

    pub(super) fn draw(self, scene: &mut Scene, layout: &Layout, count_on: &dyn Fn(i64) -> Count) {
        if layout.pitch < NARROWEST_FOR_ARCS {
            return;
        }
        let (coin, shades) = (Coin::of(layout), shades_of(self.run.jump, scene.palette));
        let dashes = Ink::stroke(shades.line, 2.0).dashed();
        let arcs = arcs(layout, self.run.jump, count_on, 0.0);
        let pile = self.run.times.min(3);
        for (arc, lowest) in arcs.into_iter().zip([level::FLYING + 10, level::FLYING]) {
            let seat = arc.at(self.fraction);
            scene.add(level::ARCS, dashes, arc.line());
            scene.add(level::ARCS, dashes, Shape::Ellipse(arc.to, coin.radius, coin.depth));
            coin.draw_pile(scene, lowest, seat, pile, shades);
            // Labels lie over all shapes, so a count gives way to the coin that passes it.
            let reach = coin.radius + 0.1 * layout.unit;
            let top = seat.1 - pile as f64 * coin.thickness - reach;
            scene.labels.retain(|label| {
                (label.at.0 - seat.0).abs() > reach
                    || !(top..seat.1 + 0.6 * reach).contains(&label.at.1)
            });
        }
        if self.run.times > 1 {
            let at = arcs[0].at(self.fraction).moved(coin.radius + 6.0, -1.5 * coin.thickness);
            let label = Label::new(
                format!("×{}", grouped(self.run.times)),
                at,
                (0.25 * layout.unit).max(13.0),
                shades.line,
            );
            scene.label(label.bold().anchored(Anchor::Start));
        }
    }
}

/// Arrows over the stacks, for a jump just made or about to be.
pub(super) fn draw_trace(
    scene: &mut Scene,
    layout: &Layout,
    jump: Jump,
    count_on: &dyn Fn(i64) -> Count,
) {
    if !layout.shows_coins() {
        return;
    }
    let colour = shades_of(jump, scene.palette).line;
    let above_counts = Coin::of(layout).depth + (0.25 * layout.unit).max(13.0) + 14.0;
    for arc in arcs(layout, jump, count_on, above_counts) {
        scene.add(level::ARCS, Ink::stroke(colour, 2.0).dashed(), arc.line());
        let head = vec![arc.to.moved(0.0, 5.0), arc.to.moved(-6.0, -6.0), arc.to.moved(6.0, -6.0)];
        scene.add(level::ARCS, Ink::fill(colour), Shape::Polygon(head));
    }
}
