//! What only the lesson asks.

use wasm_bindgen::prelude::*;

use super::TrickModel;
use crate::trick::Picture;

#[wasm_bindgen]
impl TrickModel {
    /// Where a finger can be after `moves` moves of which one is diagonal, rising.
    pub fn cheats(&self, moves: u32) -> Vec<Picture> {
        let setting = self.timeline.setting();
        let last = setting.cheating_moves(moves);
        setting.pictures().filter(|&picture| last.iter().any(|&[_, to]| to == picture)).collect()
    }

    /// The first spectator's distance from `picture`, at the start and after each round.
    pub fn distances(&self, picture: Picture) -> Vec<u32> {
        let Some(finger) = self.spectators.first() else { return Vec::new() };
        let distances = self.timeline.setting().distances_from(picture);
        self.timeline.totals().iter().map(|&total| distances.to(finger.at(total))).collect()
    }
}
