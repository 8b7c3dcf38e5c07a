//! What only the lesson asks.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::TrickModel;
use super::facts::ListedRounds;
use crate::trick::{Picture, Round, Rules, Setting, Strategy};
use crate::web::page::{Cause, Thrown, to_js};

#[wasm_bindgen]
impl TrickModel {
    /// Where a finger can be after `moves` moves of which one is diagonal, rising.
    pub fn cheats(&self, moves: u32) -> Vec<Picture> {
        let setting = self.timeline.setting();
        let last = setting.cheating_moves(moves);
        setting.pictures().filter(|&picture| last.iter().any(|&[_, to]| to == picture)).collect()
    }

    /// A student's plan: every diagonal in turn, as under NEERC's rules, with the odd K from the
    /// least that these rules allow, whether or not they run out.
    #[wasm_bindgen(js_name = everyDiagonal)]
    pub fn every_diagonal(&self) -> Thrown<Ts<ListedRounds>> {
        let setting = self.timeline.setting();
        let neerc = Setting::new(setting.size(), &[], 1, Rules::Neerc)
            .map_err(|bad| Cause::Grid(bad).thrown())?;
        let diagonals = Strategy::Diagonal.plan_for(&neerc);
        let odd_moves = (i64::from(*setting.moves().start())..).filter(|moves| moves % 2 == 1);
        let rounds = (diagonals.rounds().iter().zip(odd_moves))
            .map(|(round, moves)| Round { moves, pictures: round.pictures.clone() });
        to_js(&ListedRounds::of(&rounds.collect()))
    }

    /// The first spectator's distance from `picture`, at the start and after each round.
    pub fn distances(&self, picture: Picture) -> Vec<u32> {
        let Some(finger) = self.spectators.first() else { return Vec::new() };
        let distances = self.timeline.setting().distances_from(picture);
        self.timeline.totals().iter().map(|&total| distances.to(finger.at(total))).collect()
    }
}
