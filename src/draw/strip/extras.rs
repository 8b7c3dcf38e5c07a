//! The options for a picture of the strip.

use super::Meter;
use crate::draw::Point;
use crate::jumps::{Goal, Jump, Square};

/// What is drawn besides the pieces.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(default))]
pub(crate) struct StripExtras {
    /// Whether each square has its weight, φ^p, under it.
    pub powers: bool,
    /// A lesson's own weights for these squares instead. An empty text is drawn as a question mark.
    pub weights: Option<Vec<(Square, String)>>,
    /// The pieces again, as bars of length φ^p, where they fit and can be seen to change.
    pub bars: bool,
    /// Marks under the squares that keep the board from being final.
    pub crowding: bool,
    pub selected: Option<Square>,
    /// A jump that is offered or hinted at.
    pub preview: Option<Jump>,
    /// A coin lifted from a square, and the point where it is held.
    pub held: Option<(Square, Point)>,
    /// `Proportions::covering` makes room for a goal's board.
    #[cfg_attr(feature = "page", serde(skip))]
    pub goal: Goal,
    /// Whether to mark the square that the by-hand sweep has come to.
    pub cursor: bool,
    /// Whether to follow the pieces of the by-hand method's whole rule, and not only of one jump.
    pub rule: bool,
    /// Whether the goal is met. A board at rest then shows no jump, and a final one has its squares
    /// marked.
    pub finish: bool,
    /// A count of the pieces, which takes the overview's place.
    pub meter: Option<Meter>,
    /// Whether each square has an empty box under it, to write in on paper.
    pub worksheet: bool,
}
