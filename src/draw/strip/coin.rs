//! The shape of a coin, and of a pile of them.

use super::Layout;
use crate::draw::palette::Shades;
use crate::draw::{Colour, Ink, Point, Rect, Segment, Shape, Stamp};
use crate::jumps::Count;

/// A stack of more coins than this is drawn with fewer coins than it holds.
const COUNTABLE: Count = 10;
const TALLEST_STACK: Count = 14;
/// The seams of thinner coins blur together.
const THINNEST: f64 = 4.5;
/// The length of the handles with which a cubic curve follows a quarter of a circle.
const HANDLE: f64 = 0.5523;

#[derive(Clone, Copy, Debug)]
pub(super) struct Coin {
    pub radius: f64,
    /// Half the height of its face, which is seen at a slant.
    pub depth: f64,
    pub thickness: f64,
}

/// A stack that is too tall to count by eye grows by one coin for every factor of 100.
fn coins_shown(count: Count) -> Count {
    match count {
        0..=COUNTABLE => count,
        _ => (COUNTABLE + 1 + Count::from(count.ilog(100))).min(TALLEST_STACK),
    }
}

impl Coin {
    pub(super) fn with_radius(radius: f64) -> Self {
        Self {
            radius,
            depth: 0.34 * radius,
            thickness: (0.42 * radius).max(radius.min(15.0) * 0.55),
        }
    }

    /// The thickest coin for which the tallest stack, plus one coin, fits under its count and an
    /// arrow.
    pub(super) fn of(layout: &Layout) -> Self {
        let coin = Self::with_radius((0.41 * layout.unit).max(3.0));
        let room = 0.8 * layout.headroom() - 2.0 * coin.depth - 1.3 * layout.type_size();
        let tallest = coins_shown(layout.proportions.tallest) + 1;
        coin.squeezed(tallest, room.max(0.3 * layout.headroom()))
    }

    /// This coin, made thin enough for `coins` of them to be no taller than `room`.
    fn squeezed(self, coins: Count, room: f64) -> Self {
        Self { thickness: self.thickness.min(room.max(0.0) / coins.max(1) as f64), ..self }
    }

    /// The coin and the number of them that stand for `count`, no taller than `room`.
    pub(super) fn stacked(self, count: Count, room: f64) -> (Self, Count) {
        let coin = self.squeezed(coins_shown(count), room);
        let coins = coins_shown(count);
        if count <= COUNTABLE || coin.thickness >= THINNEST {
            return (coin, coins);
        }
        let height = coins as f64 * coin.thickness;
        let fewer = (height / THINNEST).floor().max(2.0);
        (Self { thickness: height / fewer, ..coin }, fewer as Count)
    }

    /// The room that a pile takes, if the middle of its underside is at the origin.
    pub(super) fn bounds(self, coins: Count) -> Rect {
        let height = coins as f64 * self.thickness + self.depth;
        Rect::new(-self.radius, -height, 2.0 * self.radius, height + self.depth)
    }

    pub(super) fn solid(self, coins: Count, shades: Shades) -> Stamp {
        // A coin is outlined in a darker shade of itself in both themes.
        let edge = shades.body.mix(Colour(0), 0.48);
        let width = (0.04 * self.radius).max(1.0).min(0.3 * self.thickness);
        let side = Ink::fill(shades.body).outlined(edge, width);
        self.pile(coins, side, shades.body.mix(Colour(0xffffff), 0.38))
    }

    /// Coins with stripes on their edges, which set them apart where colour does not.
    pub(super) fn striped(self, coins: Count, shades: Shades) -> Stamp {
        let mut pile = self.solid(coins, shades);
        let line = pile.parts[0].0.width;
        let foot = |x: f64| Point(x * self.radius, self.depth * (1.0 - x * x).sqrt() - line / 2.0);
        let top = |x| foot(x).moved(0.0, line - coins as f64 * self.thickness);
        let stripes = [(-0.76, -0.58), (-0.13, 0.13), (0.58, 0.76)].map(|(left, right)| {
            let stripe = Shape::Polygon(vec![foot(left), foot(right), top(right), top(left)]);
            (Ink::fill(shades.body.mix(Colour(0xffffff), 0.85)), stripe)
        });
        pile.parts.splice(1..1, stripes);
        pile
    }

    /// A striped pile, cut into layers. If each layer is drawn for two piles before the next is,
    /// then piles that overlap share one outline.
    pub(super) fn fusing(self, coins: Count, shades: Shades) -> Vec<Stamp> {
        let Stamp { bounds, parts } = self.striped(coins, shades);
        let layers = parts.into_iter().flat_map(|(ink, shape)| {
            // The fill covers the inner half of the outline.
            let outline = Ink { width: 2.0 * ink.width, ..ink };
            let inks = match (ink.fill, ink.stroke) {
                (Some(fill), Some(_)) => vec![outline, Ink::fill(fill)],
                _ => vec![ink],
            };
            inks.into_iter().map(move |ink| vec![(ink, shape.clone())])
        });
        layers.map(|parts| Stamp { bounds: bounds.inset(-1.0), parts }).collect()
    }

    /// One dashed coin, through which the stack under it shows.
    pub(super) fn ghost(self, shades: Shades, line_width: f64, strength: f64) -> Stamp {
        let dashes = Ink::stroke(shades.line, line_width).dashed().faded(strength);
        let mut silhouette = self.side(1);
        silhouette.extend(half_ellipse(-self.thickness, -self.radius, -self.depth));
        let parts = vec![
            (Ink::fill(shades.body).faded(0.1 * strength), Shape::Path(silhouette)),
            (dashes, Shape::Path(self.side(1))),
            (dashes, self.face(1)),
        ];
        Stamp { bounds: self.bounds(1).inset(-line_width), parts }
    }

    /// Faint layers stand in for a blur, which is slow without a graphics processor.
    pub(super) fn shadow(self) -> Stamp {
        let spread = 0.3 * self.radius;
        let parts = (-8..=8).map(|layer| {
            let extra = spread * f64::from(layer) / 8.0;
            let oval =
                Shape::Ellipse(Point(0.0, 0.0), 0.95 * self.radius + extra, self.depth + extra);
            (Ink::fill(Colour(0)).faded(0.01 + 0.0015 * f64::from(8 - i32::abs(layer))), oval)
        });
        Stamp { bounds: self.bounds(0).inset(-spread), parts: parts.collect() }
    }

    /// A pile with its sides in `ink`, and its top in the colour `face`.
    pub(super) fn pile(self, coins: Count, ink: Ink, face: Colour) -> Stamp {
        let mut seams = Vec::new();
        for y in (1..coins).map(|coin| -(coin as f64) * self.thickness) {
            seams.push(Segment::Move(Point(-self.radius, y)));
            seams.extend(half_ellipse(y, self.radius, self.depth));
        }
        let mut parts = vec![(ink, Shape::Path(self.side(coins)))];
        if coins > 1 {
            parts.push((Ink { fill: None, ..ink }, Shape::Path(seams)));
        }
        parts.push((Ink { fill: Some(face), ..ink }, self.face(coins)));
        Stamp { bounds: self.bounds(coins).inset(-ink.width), parts }
    }

    /// The outline of a pile: down its left side, round its foot and up its right side.
    fn side(self, coins: Count) -> Vec<Segment> {
        let radius = self.radius;
        let top = -(coins as f64) * self.thickness;
        let mut side = vec![Segment::Move(Point(-radius, top)), Segment::Line(Point(-radius, 0.0))];
        side.extend(half_ellipse(0.0, radius, self.depth));
        side.push(Segment::Line(Point(radius, top)));
        side
    }

    fn face(self, coins: Count) -> Shape {
        Shape::Ellipse(Point(0.0, -(coins as f64) * self.thickness), self.radius, self.depth)
    }
}

/// A curve from `-radius` to `radius` at the height `y`, which bulges down by `depth`.
fn half_ellipse(y: f64, radius: f64, depth: f64) -> [Segment; 2] {
    let across = HANDLE * radius;
    let down = y + HANDLE * depth;
    let low = y + depth;
    [
        Segment::Curve([Point(-radius, down), Point(-across, low), Point(0.0, low)]),
        Segment::Curve([Point(across, low), Point(radius, down), Point(radius, y)]),
    ]
}
