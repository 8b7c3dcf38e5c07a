//! A pointing hand.

use super::level;
use crate::draw::{Ink, Label, Point, Scene, Shape};

/// The outline in hundredths of the hand's length, from the fingertip, with the finger upwards.
#[rustfmt::skip]
const OUTLINE: [(i8, i8); 27] = [
    (-9, -1), (9, -1), (9, 18), (9, 43), (9, 43),
    (10, 31), (24, 32), (24, 46), (24, 46),
    (26, 36), (38, 38), (38, 50), (38, 50),
    (41, 42), (52, 45), (52, 66), (50, 82), (43, 92), (43, 101), (0, 101), (0, 92),
    (-14, 78), (-35, 55), (-23, 44), (-9, 62), (-9, 62), (-9, 18),
];
const PALM: Point = Point(0.21, 0.72);

#[derive(Clone, Copy, Debug)]
pub(super) struct Hand {
    pub tip: Point,
    pub length: f64,
    /// The angle in radians, clockwise from pointing up.
    pub turn: f64,
}

impl Hand {
    /// Where a point of the upright hand, in lengths from its tip, is on the surface.
    fn place(self, Point(x, y): Point) -> Point {
        let (sine, cosine) = self.turn.sin_cos();
        self.tip.moved(self.length * (x * cosine - y * sine), self.length * (x * sine + y * cosine))
    }

    /// A hand that stands for several has their number on its back.
    pub(super) fn draw(self, scene: &mut Scene, count: usize) {
        let corners =
            OUTLINE.map(|(x, y)| self.place(Point(f64::from(x) / 100.0, f64::from(y) / 100.0)));
        let skin = scene.palette.hand;
        let line = scene.palette.on_hand;
        let ink = Ink::fill(skin).outlined(line, (0.035 * self.length).clamp(1.25, 3.0));
        scene.add(level::FINGERS, ink, Shape::Polygon(rounded(&rounded(&corners))));
        let palm = self.place(PALM);
        if count > 1 {
            scene.label(Label::new(count.to_string(), palm, 0.38 * self.length, line).bold());
        }
    }
}

/// Cuts every corner off, as Chaikin did. A corner that is listed twice stays sharp.
fn rounded(corners: &[Point]) -> Vec<Point> {
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    sides.flat_map(|(&from, &to)| [0.25, 0.75].map(|way| from.towards(to, way))).collect()
}
