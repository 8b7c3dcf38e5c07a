//! The facts that only the lesson and the exercises need.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::TrickModel;
use crate::trick::{Exercise, Grid, Picture, Plan, Round, Rules, Strategy};
use crate::web::page::{Thrown, list_to_js};

#[wasm_bindgen]
impl TrickModel {
    /// Where a finger can be after `moves` moves of which one is diagonal, in increasing order.
    pub fn cheats(&self, moves: u32) -> Vec<Picture> {
        let grid = self.timeline.grid();
        let last = grid.cheating_moves(moves);
        grid.pictures().filter(|&picture| last.iter().any(|&[_, to]| to == picture)).collect()
    }

    /// A student's plan: every diagonal in turn, as under NEERC's rules, with the odd K from the
    /// least that these rules allow, whether or not they run out.
    #[wasm_bindgen(js_name = everyDiagonal)]
    pub fn every_diagonal(&self) -> String {
        let grid = self.timeline.grid();
        let diagonals = Strategy::Diagonal.plan(*grid, Rules::Neerc);
        let odd_moves = (i64::from(*self.timeline.rules().moves(*grid).start())..)
            .filter(|moves| moves % 2 == 1);
        let rounds = (diagonals.rounds().iter().zip(odd_moves))
            .map(|(round, moves)| Round { moves, pictures: round.pictures.clone() });
        Plan::from_iter(rounds).to_string()
    }

    /// Whether what is left at `tick` is in one piece with the start, as a small grid of its own is.
    #[wasm_bindgen(js_name = isConnected)]
    pub fn is_connected(&self, tick: u32) -> bool {
        let grid = self.timeline.grid();
        let rounds = self.timeline.moment(tick).rounds;
        let gone = grid.size().pictures().filter(|&at| !self.timeline.remains_after(at, rounds));
        Grid::custom(grid.size(), &Vec::from_iter(gone.map(i64::from)), grid.start().into()).is_ok()
    }

    /// The fewest moves from `from` to `to`, before any picture is removed.
    pub fn distance(&self, from: Picture, to: Picture) -> u32 {
        self.timeline.grid().distances_from(from).to(to)
    }

    /// The pictures that are from `least` to `most` moves away from `origin`, in increasing order.
    #[wasm_bindgen(js_name = picturesAway)]
    pub fn pictures_away(&self, origin: Picture, least: u32, most: u32) -> Vec<Picture> {
        let grid = self.timeline.grid();
        let distances = grid.distances_from(origin);
        grid.pictures().filter(|&picture| (least..=most).contains(&distances.to(picture))).collect()
    }

    /// The pictures of the colour that the finger is on after `moves` moves in all.
    #[wasm_bindgen(js_name = colourAfter)]
    pub fn colour_after(&self, moves: u32) -> Vec<Picture> {
        let grid = self.timeline.grid();
        grid.pictures().filter(|&picture| grid.has_colour_after(picture, moves)).collect()
    }

    /// Row + column + moves, with rows and columns counted from 1. No move changes its parity.
    #[wasm_bindgen(js_name = paritySum)]
    pub fn parity_sum(&self, picture: Picture, moves: u32) -> u32 {
        let (row, column) = self.timeline.size().row_and_column(picture);
        (row + 1) + (column + 1) + moves
    }

    /// The first spectator's picture after `moves` moves in all.
    #[wasm_bindgen(js_name = fingerAfter)]
    pub fn finger_after(&self, moves: u32) -> Picture {
        self.spectators.first().map_or(self.timeline.grid().start(), |finger| finger.at(moves))
    }
}

#[wasm_bindgen(js_name = trickExercises)]
pub fn trick_exercises(seed: u32) -> Thrown<Vec<Ts<Exercise>>> {
    list_to_js(Exercise::series(seed.into()))
}
