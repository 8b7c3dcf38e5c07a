//! What the judge notes down while it plays a plan.

use super::{Grid, Picture, Rules};

/// What the search knows about one picture.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cell {
    /// The fewest moves, over all rounds, that lead here.
    pub reached_at: Option<u32>,
    pub came_from: Picture,
    pub removed_in: Option<u32>,
}

/// Everything that happened up to the first fault.
#[derive(Clone, Debug)]
pub(super) struct Record {
    pub grid: Grid,
    pub rules: Rules,
    /// This is indexed by picture, so index 0 is unused.
    pub cells: Vec<Cell>,
    /// The moves made in all after each round whose moves were legal, beginning with 0.
    pub totals: Vec<u32>,
    /// The number of rounds without a fault.
    pub completed: usize,
}

impl Record {
    pub(super) fn cell(&self, picture: Picture) -> Cell {
        self.cells[picture as usize]
    }

    pub(super) fn total(&self) -> u32 {
        self.totals.last().copied().unwrap_or(0)
    }

    pub(super) fn remains_after(&self, picture: Picture, rounds: usize) -> bool {
        !self.grid.is_hole(picture)
            && self.cell(picture).removed_in.is_none_or(|round| round as usize > rounds)
    }

    /// Whether the finger can be on `picture`, if that remains, after `moves` moves in all.
    pub(super) fn is_possible(&self, picture: Picture, moves: u32) -> bool {
        // Every move changes colour, so the finger can return only after an even number of moves.
        let spare = self.cell(picture).reached_at.and_then(|first| moves.checked_sub(first));
        spare.is_some_and(|spare| spare.is_multiple_of(2))
    }
}
