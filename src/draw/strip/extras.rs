//! The options for a picture of the strip.

use crate::draw::Point;
use crate::jumps::{Board, Jump, Square};

/// Which weights are written under the squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Weights<'a> {
    #[default]
    Hidden,
    Powers,
    /// A lesson's own weights for these squares. An empty text is drawn as a question mark.
    Given(&'a [(Square, String)]),
}

/// What is drawn besides the pieces.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct StripExtras<'a> {
    pub weights: Weights<'a>,
    /// The pieces again, as bars of length φ^p, where they fit and can be seen to change.
    pub bars: bool,
    /// Marks under the squares that keep the board from being final.
    pub crowding: bool,
    pub selected: Option<Square>,
    /// A jump that is offered or hinted at.
    pub preview: Option<Jump>,
    /// A coin lifted from a square, and the point where it is held.
    pub held: Option<(Square, Point)>,
    /// The board to make. `Proportions::covering` makes room for it.
    pub goal: Option<&'a Board>,
    /// The square to get a piece to.
    pub reach: Option<Square>,
    /// Whether to mark the square that the by-hand sweep has come to.
    pub cursor: bool,
    /// Whether to follow the pieces of the by-hand method's whole rule, and not only of one jump.
    pub rule: bool,
    /// Whether the goal is met. A board at rest then shows no jump, and a final one has its squares
    /// marked.
    pub finish: bool,
    /// A count of the pieces, which takes the overview's place.
    pub meter: Option<&'a super::Meter>,
    /// Whether each square has an empty box under it, to write in on paper.
    pub worksheet: bool,
}

#[cfg(any(feature = "cli", feature = "npm"))]
impl StripExtras<'_> {
    /// A picture without words has only the finish, if `moves` end the timeline on a final board.
    pub(crate) fn still(timeline: &mut crate::jumps::Timeline, moves: u64) -> Self {
        let finish = moves >= timeline.moves() && timeline.seek(moves).is_final();
        Self { finish, ..Self::default() }
    }
}
