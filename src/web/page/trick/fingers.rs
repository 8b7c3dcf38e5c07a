//! Particular fingers on a plan: random spectators, or a player's own.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::TrickStage;
use crate::trick::{Finger, Picture, Refusal};
use crate::web::page::{Thrown, to_js};

#[wasm_bindgen]
impl TrickStage {
    /// Puts `count` random spectators on the grid, in place of any others.
    pub fn invite(&mut self, count: u32, seed: u32) {
        let seeds = (0..count).map(|index| u64::from(seed) << 32 | u64::from(index));
        self.spectators = seeds.map(|seed| Finger::random(&self.timeline, seed)).collect();
    }

    /// Puts a player's finger on the grid, unless its walk is damaged.
    pub fn join(&mut self, walk: &str) -> bool {
        self.spectators = Finger::from_link(&self.timeline, walk).into_iter().collect();
        !self.spectators.is_empty()
    }

    /// The player's walk, as a link writes it: one letter to a move.
    pub fn walk(&self) -> String {
        self.spectators.first().map(|finger| finger.to_link(&self.timeline)).unwrap_or_default()
    }

    /// The last tick that the player's walk allows.
    #[wasm_bindgen(js_name = walkedTo)]
    pub fn walked_to(&self) -> u32 {
        self.spectators.first().map_or(0, |finger| self.timeline.tick_after(finger.moves()))
    }

    #[wasm_bindgen(js_name = fingerAt)]
    pub fn finger_at(&self, tick: u32) -> Option<Picture> {
        self.spectators.first().map(|finger| finger.at(self.timeline.moment(tick).total))
    }

    pub fn choices(&self, tick: u32) -> Vec<Picture> {
        let made = self.timeline.moment(tick).total;
        self.spectators
            .iter()
            .take(1)
            .flat_map(|finger| finger.choices(&self.timeline, made))
            .collect()
    }

    #[wasm_bindgen(js_name = moveFinger)]
    pub fn move_finger(&mut self, tick: u32, to: Picture) -> Thrown<Option<Ts<Refusal>>> {
        let made = self.timeline.moment(tick).total;
        let refusal = self
            .spectators
            .first_mut()
            .and_then(|finger| finger.step(&self.timeline, made, to).err());
        refusal.as_ref().map(to_js).transpose()
    }

    /// Walks the player's finger at random to the end of the round.
    pub fn wander(&mut self, tick: u32, seed: u32) {
        let made = self.timeline.moment(tick).total;
        let round_end = self.timeline.totals().iter().copied().find(|&total| total > made);
        if let (Some(finger), Some(total)) = (self.spectators.first_mut(), round_end) {
            finger.wander(&self.timeline, made, total, seed.into());
        }
    }
}
