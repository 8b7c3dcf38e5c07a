//! The choices that the lesson's step on the sweep asks for.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::JumpsModel;
use crate::jumps::Sweep;
use crate::web::page::{Thrown, to_js};

#[wasm_bindgen]
impl JumpsModel {
    pub fn sweep(&self) -> Thrown<Ts<Sweep>> {
        to_js(&Sweep::of(&self.board))
    }
}
