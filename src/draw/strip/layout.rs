//! Where things go on the strip.

use std::ops::RangeInclusive;

use super::{Overview, Proportions, StripExtras, Weights};
use crate::draw::{Paper, Point, Rect};
use crate::jumps::{Count, Square};

/// The part of the strip in view.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub(crate) struct StripView {
    /// The square in the middle.
    pub centre: f64,
    /// The number of squares from edge to edge.
    pub across: f64,
}

/// Narrower squares than this hold a bar in place of coins.
const NARROWEST_FOR_COINS: f64 = 22.0;
pub(super) const NARROWEST_TO_FIT: f64 = 27.0;
const COMFORTABLE: f64 = 76.0;
const FEWEST_ACROSS: f64 = 4.0;

impl StripView {
    /// All of the timeline at once.
    pub(crate) fn whole(proportions: Proportions, width: f64) -> Self {
        let squares = f64::from(proportions.last - proportions.first + 1);
        let centre = f64::from(proportions.first).midpoint(proportions.last.into());
        // The log scale's labels need room at the sides.
        let margin =
            if width / squares < NARROWEST_FOR_COINS + 2.0 { squares * 90.0 / width } else { 1.2 };
        Self { centre, across: (squares + margin).max(Self::close(centre, width).across) }
    }

    /// Large squares round `centre`.
    pub(crate) fn close(centre: f64, width: f64) -> Self {
        Self { centre, across: (width / COMFORTABLE).max(7.0) }
    }

    /// All of the timeline if its pieces can still be told apart, or else a close view of `action`.
    pub(crate) fn home(proportions: Proportions, width: f64, action: f64) -> Self {
        let whole = Self::whole(proportions, width);
        if width / whole.across >= NARROWEST_TO_FIT { whole } else { Self::close(action, width) }
    }

    /// The nearest view that is neither absurdly close nor far from every piece.
    pub(crate) fn bounded(self, proportions: Proportions, width: f64) -> Self {
        let whole = Self::whole(proportions, width);
        let across = self.across.min((1.5 * whole.across).max(60.0)).max(FEWEST_ACROSS);
        let reach = whole.across / 2.0 + across + 1000.0;
        Self { centre: self.centre.min(whole.centre + reach).max(whole.centre - reach), across }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub(super) paper: Paper,
    pub(super) view: StripView,
    /// The distance from one square to the next.
    pub(super) pitch: f64,
    /// The size that coins and type are scaled by: the pitch, unless the stage is too low for it.
    pub(super) unit: f64,
    /// The highest point that pieces may reach.
    pub(super) ceiling: f64,
    /// The top of the squares, on which the pieces stand.
    pub(super) floor: f64,
    pub(super) square_height: f64,
    pub(super) bars_top: f64,
    pub(super) tallest: Count,
}

impl Layout {
    pub(crate) fn new(
        paper: Paper,
        view: StripView,
        proportions: Proportions,
        extras: &StripExtras,
    ) -> Self {
        let room_if = |wanted: bool, room: f64| if wanted { room } else { 0.0 };
        let ceiling = Overview::new(paper, view, proportions)
            .map_or(12.0, |overview| overview.bottom() + 12.0);
        let bottom = paper.height - room_if(extras.buttons, 52.0);
        let bars_top = bottom - room_if(extras.bars, 86.0);
        let labels = 26.0
            + room_if(extras.weights != Weights::Hidden || !extras.bars && !extras.buttons, 30.0);
        let slack = room_if(!extras.bars, 0.06 * paper.height);
        Self::between(paper, view, ceiling, bars_top - labels - slack, proportions.tallest)
            .with_bars_at(bars_top)
    }

    /// A strip whose pieces stay below `ceiling` and whose squares end at `bottom`.
    pub(super) fn between(
        paper: Paper,
        view: StripView,
        ceiling: f64,
        bottom: f64,
        tallest: Count,
    ) -> Self {
        let pitch = paper.width / view.across;
        let unit = pitch.min((bottom - ceiling) / 2.6).clamp(0.0, 120.0);
        let square_height = (0.56 * unit).max(26.0);
        let floor = paper.snap(bottom - square_height);
        Self { paper, view, pitch, unit, ceiling, floor, square_height, bars_top: bottom, tallest }
    }

    fn with_bars_at(self, bars_top: f64) -> Self {
        Self { bars_top, ..self }
    }

    /// The square under `x`.
    pub(crate) fn square_at(&self, x: f64) -> Square {
        (self.view.centre + (x - self.paper.width / 2.0) / self.pitch).round() as Square
    }

    pub(super) fn shows_coins(&self) -> bool {
        self.pitch >= NARROWEST_FOR_COINS
    }

    /// The middle of `square`.
    pub(super) fn x(&self, square: i64) -> f64 {
        self.paper.width / 2.0 + (square as f64 - self.view.centre) * self.pitch
    }

    pub(super) fn visible(&self) -> RangeInclusive<i64> {
        let half = self.view.across / 2.0;
        (self.view.centre - half).floor() as i64..=(self.view.centre + half).ceil() as i64
    }

    pub(super) fn square(&self, square: i64) -> Rect {
        let width = self.pitch - (0.06 * self.pitch).min(6.0);
        Rect::new(self.x(square) - width / 2.0, self.floor, width, self.square_height)
    }

    /// A point `distance` below the middle of `square`.
    pub(super) fn under(&self, square: i64, distance: f64) -> Point {
        Point(self.x(square), self.floor + self.square_height + distance)
    }

    pub(super) fn headroom(&self) -> f64 {
        (self.floor - self.ceiling).max(1.0)
    }

    /// The share of the full height that `count` takes on the log scale.
    pub(super) fn log_share(&self, count: Count) -> f64 {
        // Jumps can pile a square up to about three times the tallest tower.
        let top = (3.0 * self.tallest as f64).max(10.0);
        ((1.0 + (count as f64).ln()) / (1.0 + top.ln())).clamp(0.0, 1.0)
    }
}
