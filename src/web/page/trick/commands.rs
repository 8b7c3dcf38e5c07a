//! What a player can do. Each command returns the new value of the link key that it changes.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{TrickModel, with_round};
use crate::trick::{Finger, Picture, Refusal};
use crate::web::page::{Thrown, to_js};

#[derive(Serialize, Tsify)]
pub(crate) struct FingerMove {
    walk: String,
    refusal: Option<Refusal>,
}

#[wasm_bindgen]
impl TrickModel {
    /// The spectator's walk, once the finger has moved to a picture at `tick`, or why it cannot.
    #[wasm_bindgen(js_name = moveFinger)]
    pub fn move_finger(&self, tick: u32, to: Picture) -> Thrown<Ts<FingerMove>> {
        let (mut finger, made) = self.finger_at(tick);
        let refusal = finger.step(&self.timeline, made, to).err();
        to_js(&FingerMove { walk: finger.to_link(&self.timeline), refusal })
    }

    /// The spectator's walk, with random moves from `tick` to the end of its round.
    pub fn wander(&self, tick: u32, seed: u32) -> String {
        let (mut finger, made) = self.finger_at(tick);
        let round_end = self.timeline.totals().iter().copied().find(|&total| total > made);
        finger.wander(&self.timeline, made, round_end.unwrap_or(made), seed.into());
        finger.to_link(&self.timeline)
    }

    /// The magician's game, with a next round that removes these pictures.
    pub fn remove(&self, pictures: Vec<Picture>) -> Option<String> {
        let moves = self.next_round.as_ref()?.plan().rounds().last()?.moves;
        let pictures = pictures.into_iter().map(i64::from).collect();
        Some(with_round(self.timeline.plan(), moves, pictures).to_string().trim_end().to_owned())
    }

    fn finger_at(&self, tick: u32) -> (Finger, u32) {
        let finger = self.player().cloned().unwrap_or_else(|| Finger::at_start(&self.timeline));
        (finger, self.timeline.moment(tick).total)
    }
}
