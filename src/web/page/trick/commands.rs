//! What a player can do, and the values that the page's state takes from it.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{TrickModel, with_round};
use crate::trick::{Finger, Picture, Refusal};
use crate::web::page::{Thrown, from_js, to_js};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum TrickCommand {
    /// Moves the spectator's finger to a picture.
    Move(Picture),
    /// Makes random moves from a seed, to the end of the round.
    Wander(u32),
    /// Plays the magician's next round, which removes these pictures.
    Remove(Vec<i64>),
    /// Keeps those of these pictures that are still there.
    KeepRemaining(Vec<i64>),
}

/// The link keys that a command changes, or the reason why the finger cannot move.
#[derive(Default, Serialize, Tsify)]
pub(crate) struct TrickChange {
    walk: Option<String>,
    game: Option<String>,
    picked: Option<Vec<Picture>>,
    refusal: Option<Refusal>,
}

#[wasm_bindgen]
impl TrickModel {
    /// The outcome of `command` at `tick`.
    pub fn apply(&self, tick: u32, command: Ts<TrickCommand>) -> Thrown<Ts<TrickChange>> {
        let timeline = &self.timeline;
        let made = self.timeline.moment(tick).total;
        let mut finger = self.player().cloned().unwrap_or_else(|| Finger::at_start(timeline));
        let mut change = TrickChange::default();
        match from_js(&command)? {
            TrickCommand::Move(to) => {
                change.refusal = finger.step(timeline, made, to).err();
                change.walk = Some(finger.to_link(timeline));
            }
            TrickCommand::Wander(seed) => {
                let round_end = timeline.totals().iter().copied().find(|&total| total > made);
                finger.wander(timeline, made, round_end.unwrap_or(made), seed.into());
                change.walk = Some(finger.to_link(timeline));
            }
            TrickCommand::KeepRemaining(numbers) => {
                let rounds = timeline.rounds().len();
                let pictures =
                    numbers.into_iter().filter_map(|number| timeline.size().picture(number));
                change.picked =
                    Some(pictures.filter(|&at| timeline.remains_after(at, rounds)).collect());
            }
            TrickCommand::Remove(pictures) => {
                let round = self.next_round.as_ref().and_then(|next| next.plan().rounds().last());
                let plan = round.map(|round| with_round(timeline.plan(), round.moves, pictures));
                change.game = plan.map(|plan| plan.to_string().trim_end().to_owned());
            }
        }
        to_js(&change)
    }
}
