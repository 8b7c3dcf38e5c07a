//! How much of the strip is in view.

use crate::draw::{Label, Surface, grouped};
use crate::jumps::{Board, Count, PHI, Square, Timeline};

/// Narrower squares than this hold a bar in place of coins.
pub(super) const NARROWEST_FOR_COINS: f64 = 22.0;
const NARROWEST_TO_FIT: f64 = 27.0;
const COMFORTABLE: f64 = 96.0;
const FEWEST_ACROSS: f64 = 4.0;
/// The ends of the next squares show at both edges, since the strip goes on.
const GLIMPSE: f64 = 0.3;

/// On the log scale, a single piece takes this share of the height.
const SHARE_OF_ONE: f64 = 0.16;
/// A close view widens its squares until the counts can be written at this size.
const COUNT_SIZE: f64 = 15.0;

/// The pitch that `count` needs, in font sizes. The gap between two counts is far wider than that
/// between the thousands of one.
pub(super) fn count_ems(count: Count) -> f64 {
    1.1 * Label::ems(&grouped(count)) + 0.3
}

/// The fixed facts of a timeline that a picture is scaled by, so that the scale never jumps.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Proportions {
    pub first: Square,
    pub last: Square,
    pub tallest: Count,
}

impl Proportions {
    pub(crate) fn of(timeline: &mut Timeline) -> Self {
        let (first, last) = timeline.extent().into_inner();
        Self { first, last, tallest: 0 }.covering(timeline.seek(0))
    }

    /// These proportions, widened to have room for `board` too.
    pub(crate) fn covering(self, board: &Board) -> Self {
        board.pieces().fold(self, |Self { first, last, tallest }, (square, count)| Self {
            first: first.min(square),
            last: last.max(square),
            tallest: tallest.max(count),
        })
    }

    pub(super) fn squares(self) -> f64 {
        f64::from(self.last) - f64::from(self.first) + 1.0
    }

    /// The share of the full height that `count` takes on the log scale.
    pub(super) fn log_share(self, count: Count) -> f64 {
        (SHARE_OF_ONE + (1.0 - SHARE_OF_ONE) * (count as f64).log(self.highest() as f64))
            .clamp(0.0, 1.0)
    }

    /// Jumps can pile a square up to about three times the tallest tower.
    pub(super) fn highest(self) -> Count {
        (3 * self.tallest).max(10)
    }
}

/// The part of the strip in view.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "page", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub(crate) struct StripView {
    /// The square in the middle.
    pub centre: f64,
    /// The number of squares from edge to edge.
    pub across: f64,
}

/// How a strip lies on a surface.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Framing {
    pub surface: Surface,
    pub view: StripView,
    pub proportions: Proportions,
}

impl StripView {
    /// A view of every square that the timeline touches.
    pub(crate) fn whole(proportions: Proportions, width: f64) -> Self {
        Self::spanning(proportions.first.into(), proportions.last.into(), width)
    }

    /// A view from `first` to `last`, with as many empty squares on each side as still leave the
    /// coins large.
    pub(super) fn spanning(first: f64, last: f64, width: f64) -> Self {
        let squares = last - first + 1.0;
        let margin = if width / (squares + GLIMPSE) < NARROWEST_FOR_COINS {
            // The log scale's labels need room at the sides.
            squares * 100.0 / (width - 100.0).max(100.0)
        } else {
            2.0 * (((width / COMFORTABLE).max(6.0) - squares) / 2.0).floor().max(0.0)
        };
        Self { centre: first.midpoint(last), across: squares + margin + GLIMPSE }
    }

    /// A view of the whole timeline with enough squares to write `board`'s final board on, if they
    /// stay legible. The margin depends only on the number of pieces, so it gives nothing away.
    pub(crate) fn to_write_on(proportions: Proportions, board: &Board, width: f64) -> Option<Self> {
        let margin = (board.piece_count() as f64).log(PHI).ceil() + 1.0;
        let extent = board.extent()?;
        let first = (f64::from(*extent.start()) - margin).min(proportions.first.into());
        let last = (f64::from(*extent.end()) + margin).max(proportions.last.into());
        Some(Self::spanning(first, last, width)).filter(|view| view.is_legible(width))
    }

    /// A close view around `centre`, with squares wide enough for counts up to `tallest`.
    pub(crate) fn close(centre: f64, width: f64, tallest: Count) -> Self {
        let usual = ((width / COMFORTABLE - 1.0) / 2.0).round().max(3.0);
        let for_counts =
            ((width / (COUNT_SIZE * count_ems(tallest)) - 1.0 - GLIMPSE) / 2.0).floor();
        // A jump needs five squares round it. On a narrower stage, long counts stand on end.
        let each_side = if for_counts >= 2.0 { usual.min(for_counts) } else { usual };
        Self { centre: centre.round(), across: 2.0 * each_side + 1.0 + GLIMPSE }
    }

    /// A view of the whole timeline if its pieces can still be told apart, or else a close view of
    /// `action`.
    pub(crate) fn home(proportions: Proportions, width: f64, action: f64) -> Self {
        let whole = Self::whole(proportions, width);
        if whole.is_legible(width) {
            whole
        } else {
            Self::close(action, width, proportions.tallest)
        }
    }

    pub(crate) fn is_legible(self, width: f64) -> bool {
        width / self.across >= NARROWEST_TO_FIT
    }

    /// Whether the pieces of a final board, which stand two squares apart at least, can be coins.
    pub(crate) fn shows_answer(self, width: f64) -> bool {
        2.0 * width / self.across >= NARROWEST_FOR_COINS
    }

    pub(super) fn shows(self, square: Square) -> bool {
        (f64::from(square) - self.centre).abs() <= self.across / 2.0
    }

    /// The nearest view that is neither absurdly close nor far from every piece.
    pub(crate) fn bounded(self, proportions: Proportions, width: f64) -> Self {
        let whole = Self::whole(proportions, width);
        let across = self.across.min((1.5 * whole.across).max(60.0)).max(FEWEST_ACROSS);
        let reach = whole.across / 2.0 + across + 1000.0;
        Self { centre: self.centre.min(whole.centre + reach).max(whole.centre - reach), across }
    }
}
