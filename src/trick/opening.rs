//! A plan's first round, which settles how many rounds follow.

use super::grid::Distances;
use super::{Grid, Picture, Rules};

/// A first round's K, and where it can leave the finger.
pub(super) struct Opening {
    pub moves: u32,
    /// The odd K that are left for the later rounds, in increasing order.
    pub odd_moves: Vec<u32>,
    possible: Vec<Picture>,
}

impl Opening {
    /// The openings with the two smallest K. A larger K of the same parity only adds positions.
    pub(super) fn smallest(grid: Grid, rules: Rules) -> [Self; 2] {
        let least = *rules.moves(grid).start();
        let from_start = grid.distances_from(grid.start());
        [least, least + 1].map(|moves| Self {
            moves,
            odd_moves: rules.moves(grid).filter(|&odd| odd % 2 == 1 && odd != moves).collect(),
            possible: (grid.pictures())
                .filter(|&picture| from_start.to(picture) <= moves)
                .filter(|&picture| from_start.to(picture) % 2 == moves % 2)
                .collect(),
        })
    }

    /// The position that is farthest from the last picture.
    fn farthest(&self, from_end: &Distances) -> Picture {
        let farthest = self.possible.iter().max_by_key(|&&picture| from_end.to(picture));
        *farthest.expect("a finger that has a neighbour can make any number of moves")
    }

    /// How far from the last picture the finger can be, which is the number of rounds that follow.
    pub(super) fn radius(&self, from_end: &Distances) -> u32 {
        from_end.to(self.farthest(from_end))
    }

    /// Whether enough odd K are left to close in from `radius`.
    pub(super) fn can_close(&self, radius: u32) -> bool {
        radius as usize <= self.odd_moves.len()
    }
}

/// The last picture of a plan with the fewest rounds, and that number. Among equals it is the
/// middle, or else the lowest.
///
/// Measuring every picture's radius would take a search from each. But the distance from any one
/// position is a lower bound on every radius at once. So only the picture with the best bound is
/// measured. If it meets its bound it wins; if not, its farthest position tightens all the bounds.
pub(super) fn best_end(grid: Grid, rules: Rules) -> (Picture, usize) {
    let size = grid.size();
    let openings = Opening::smallest(grid, rules);
    let middle = size.at((size.rows() - 1) / 2, (size.columns() - 1) / 2);
    let mut candidates: Vec<(Picture, [u32; 2])> =
        grid.pictures().map(|picture| (picture, [0; 2])).collect();
    loop {
        let mut best = (u32::MAX, true, grid.start(), 0);
        for &(picture, bounds) in &candidates {
            for (which, bound) in bounds.into_iter().enumerate() {
                if bound <= best.0 && openings[which].can_close(bound) {
                    best = best.min((bound, picture != middle, picture, which));
                }
            }
        }
        let (bound, _, end, which) = best;
        let from_end = grid.distances_from(end);
        let farthest = openings[which].farthest(&from_end);
        if from_end.to(farthest) <= bound {
            return (end, bound as usize + 1);
        }
        let from_farthest = grid.distances_from(farthest);
        for (picture, bounds) in &mut candidates {
            bounds[which] = bounds[which].max(from_farthest.to(*picture));
        }
    }
}
