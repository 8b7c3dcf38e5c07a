//! Where things go on the strip.

use std::ops::RangeInclusive;

use super::view::NARROWEST_FOR_COINS;
use super::{Framing, Overview, Proportions, StripExtras, StripView};
use crate::draw::{Point, Rect, Surface};
use crate::jumps::{Goal, Square};

/// Bars are left out if they would leave the coins and squares less height than this.
const LOWEST_WITH_BARS: f64 = 100.0;
/// On a wider board, nearly every jump trades bars that are too short to see.
const WIDEST_WITH_BARS: f64 = 100.0;

/// The positions of the strip's rows. From the top they are the pieces, the squares, the marks, the
/// goal's counts, the weights, the boxes and the bars.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub(super) surface: Surface,
    pub(super) view: StripView,
    pub(super) proportions: Proportions,
    /// The distance from one square to the next.
    pub(super) pitch: f64,
    /// The size that coins and type are scaled by: the pitch, unless the stage is too low for it.
    pub(super) unit: f64,
    /// The highest point that pieces may reach.
    pub(super) ceiling: f64,
    /// The top of the squares, on which the pieces stand.
    pub(super) floor: f64,
    pub(super) square_height: f64,
    pub(super) marks: Rect,
    pub(super) goal: Rect,
    pub(super) weights: Rect,
    pub(super) boxes: Rect,
    pub(super) bars: Option<Rect>,
}

impl Layout {
    pub(crate) fn new(framing: Framing, extras: &StripExtras) -> Self {
        let top = Overview::new(framing).map_or(0.0, |overview| overview.bottom());
        Self::below(top, 1.9, framing, extras)
    }

    /// A strip on which nothing jumps, so that its coins can have the height that arcs would take.
    pub(super) fn still(framing: Framing, extras: &StripExtras) -> Self {
        let units_high = if framing.proportions.tallest > 1 { 1.9 } else { 1.15 };
        Self::below(0.0, units_high, framing, extras)
    }

    /// A strip below `top`, whose squares and pieces together are at least `units_high`.
    fn below(top: f64, units_high: f64, framing: Framing, extras: &StripExtras) -> Self {
        let Framing { surface, view, proportions } = framing;
        let room = (surface.height - top).max(0.0);
        let ceiling = top + (0.03 * room).min(8.0);
        let line = (0.115 * room).min(surface.width / 13.0).clamp(23.0, 42.0);
        let heights = [
            (extras.crowding || extras.cursor, 0.3 * line + 5.0),
            (matches!(*extras.goal, Goal::Board(_)), line),
            (extras.powers || extras.weights.is_some(), line),
            (extras.worksheet, 1.6 * line),
        ]
        .map(|(wanted, height)| if wanted { height } else { 0.0 });
        let rows: f64 = heights.iter().sum();
        let bars_height = (0.19 * room).min(0.16 * surface.width).clamp(42.0, 82.0);
        let has_bars = extras.bars
            && proportions.squares() <= WIDEST_WITH_BARS
            && room - rows - bars_height >= LOWEST_WITH_BARS;
        let bars = has_bars
            .then(|| Rect::new(0.0, surface.height - bars_height, surface.width, bars_height));
        // A tall stage keeps the strip off its lower edge.
        let margin = (0.16 * (room - 110.0)).clamp(4.0, 60.0);
        let under = if has_bars { rows + bars_height } else { (rows + 0.3 * margin).max(margin) };
        let bottom = surface.snap(surface.height - under);

        let height = (bottom - ceiling).max(0.0);
        let pitch = surface.width / view.across;
        let unit = pitch.min(height / units_high).min(132.0);
        let square_height =
            (0.54 * unit).min(0.4 * height / units_high).max((0.36 * height).min(34.0));
        let square_height = surface.snap(square_height);
        let mut next = bottom;
        let [marks, goal, weights, boxes] = heights.map(|height| {
            next += height;
            Rect::new(0.0, next - height, surface.width, height)
        });
        Self {
            surface,
            view,
            proportions,
            pitch,
            unit,
            ceiling,
            floor: bottom - square_height,
            square_height,
            marks,
            goal,
            weights,
            boxes,
            bars,
        }
    }

    /// The square under `x`.
    pub(crate) fn square_at(&self, x: f64) -> Square {
        (self.view.centre + (x - self.surface.width / 2.0) / self.pitch).round() as Square
    }

    /// The left, top, width and height of the place under `square` where its weight is written.
    pub(crate) fn weight_box(&self, square: Square) -> Vec<f64> {
        let centre = self.under(square.into(), self.weights).moved(0.0, 3.0);
        let area = Rect::around(centre, 0.86 * self.pitch, self.weights.height);
        vec![area.x, area.y, area.width, area.height]
    }

    pub(super) fn shows_coins(&self) -> bool {
        self.pitch >= NARROWEST_FOR_COINS
    }

    /// The middle of `square`.
    pub(super) fn x(&self, square: i64) -> f64 {
        self.surface
            .snap(self.surface.width / 2.0 + (square as f64 - self.view.centre) * self.pitch)
    }

    pub(super) fn visible(&self) -> RangeInclusive<i64> {
        let [first, last] =
            [-0.5, 0.5].map(|side| (self.view.centre + side * self.view.across).round() as i64);
        first..=last
    }

    pub(super) fn square_width(&self) -> f64 {
        self.pitch - (0.04 * self.pitch).clamp(2.0, 5.0)
    }

    /// The point in `row` under the middle of `square`.
    pub(super) fn under(&self, square: i64, row: Rect) -> Point {
        Point(self.x(square), row.centre().1)
    }

    pub(super) fn headroom(&self) -> f64 {
        (self.floor - self.ceiling).max(1.0)
    }

    /// The font size of a count when nothing limits its room.
    pub(super) fn type_size(&self) -> f64 {
        (0.28 * self.unit).max((0.2 * self.headroom()).clamp(12.0, 18.0)).round()
    }

    /// The width of arrows and of the outlines that stand out.
    pub(super) fn line_width(&self) -> f64 {
        (0.024 * self.unit).clamp(1.6, 2.8)
    }
}
