//! The facts that only the lesson needs.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::TrickModel;
use super::facts::ListedRounds;
use crate::trick::{Picture, Round, Rules, Strategy};
use crate::web::page::{Thrown, to_js};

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
    pub fn every_diagonal(&self) -> Thrown<Ts<ListedRounds>> {
        let grid = self.timeline.grid();
        let diagonals = Strategy::Diagonal.plan(*grid, Rules::Neerc);
        let odd_moves = (i64::from(*self.timeline.rules().moves(*grid).start())..)
            .filter(|moves| moves % 2 == 1);
        let rounds = (diagonals.rounds().iter().zip(odd_moves))
            .map(|(round, moves)| Round { moves, pictures: round.pictures.clone() });
        to_js(&ListedRounds::of(&rounds.collect()))
    }

    /// Whether every picture that is left at `tick` can be reached from the start.
    #[wasm_bindgen(js_name = isConnected)]
    pub fn is_connected(&self, tick: u32) -> bool {
        self.timeline.is_connected_after(self.timeline.moment(tick).rounds)
    }

    /// The fewest moves from the start to `picture`, before any picture is removed.
    #[wasm_bindgen(js_name = distanceFromStart)]
    pub fn distance_from_start(&self, picture: Picture) -> u32 {
        let grid = self.timeline.grid();
        grid.distances_from(grid.start()).to(picture)
    }

    /// The first spectator's distance from `picture`, at the start and after each round.
    pub fn distances(&self, picture: Picture) -> Vec<u32> {
        let Some(finger) = self.spectators.first() else { return Vec::new() };
        let distances = self.timeline.grid().distances_from(picture);
        self.timeline.totals().iter().map(|&total| distances.to(finger.at(total))).collect()
    }
}
