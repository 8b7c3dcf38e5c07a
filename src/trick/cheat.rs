//! A finger that breaks the rules once, by a diagonal move, which keeps its colour.

use super::{Grid, Picture};

impl Grid {
    /// Takes every walk of `moves` moves in which just one move is diagonal, and returns the last
    /// move of each as `[from, to]`.
    pub(crate) fn cheating_moves(&self, moves: u32) -> Vec<[Picture; 2]> {
        let from_start = self.distances_from(self.start());
        let mut last: Vec<[Picture; 2]> = Vec::new();
        for made in 0..moves {
            let mut next = Vec::new();
            for from in self.pictures() {
                if from_start.to(from) <= made && self.has_colour_after(from, made) {
                    next.extend(self.diagonal_neighbours(from).map(|to| [from, to]));
                }
                if last.iter().any(|&[_, at]| at == from) {
                    next.extend(self.neighbours(from).map(|to| [from, to]));
                }
            }
            last = next;
        }
        last
    }

    fn diagonal_neighbours(&self, picture: Picture) -> impl Iterator<Item = Picture> {
        let size = self.size();
        let [up, _, _, down] = size.beside(picture);
        let sideways = move |between| {
            let [_, left, right, _] = size.beside(between);
            [left, right].into_iter().flatten()
        };
        ([up, down].into_iter().flatten().flat_map(sideways)).filter(|&to| !self.is_hole(to))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::trick::Size;

    /// Tries every walk of a chess king, and keeps the last moves of those with one diagonal.
    fn by_every_walk(grid: &Grid, moves: u32) -> BTreeSet<[Picture; 2]> {
        let mut walks = vec![(0, grid.start(), 0)];
        for _ in 0..moves {
            let onward = |&(_, from, diagonals): &(Picture, Picture, u32)| {
                grid.pictures().filter_map(move |to| {
                    let [here, there] = [from, to].map(|at| grid.size().row_and_column(at));
                    let down = here.0.abs_diff(there.0);
                    let across = here.1.abs_diff(there.1);
                    (down.max(across) == 1).then_some((from, to, diagonals + down * across))
                })
            };
            walks = walks.iter().flat_map(onward).collect();
        }
        walks.into_iter().filter(|walk| walk.2 == 1).map(|(from, to, _)| [from, to]).collect()
    }

    #[test]
    fn the_moves_are_those_of_every_walk_with_one_diagonal() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut tried = 0;
        while tried < 60 {
            let size = Size::new(random.i64(1..=4), random.i64(1..=4)).unwrap();
            let mut picture = || i64::from(random.u32(size.pictures()));
            let holes: Vec<i64> = (0..tried % 3).map(|_| picture()).collect();
            let Ok(grid) = Grid::custom(size, &holes, picture()) else { continue };
            for moves in 0..=4 {
                let found = BTreeSet::from_iter(grid.cheating_moves(moves));
                assert_eq!(found, by_every_walk(&grid, moves), "{grid:?}, {moves} moves");
            }
            tried += 1;
        }
    }

    #[test]
    fn on_three_by_three_no_picture_is_safe_after_three_moves_or_more() {
        let grid = Grid::custom("3".parse().unwrap(), &[], 1).unwrap();
        for moves in 3..10 {
            let ends: BTreeSet<_> = grid.cheating_moves(moves).iter().map(|to| to[1]).collect();
            let is_honest = |picture| grid.has_colour_after(picture, moves);
            assert!(grid.pictures().all(|at| is_honest(at) != ends.contains(&at)));
        }
    }
}
