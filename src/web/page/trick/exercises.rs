//! The exercises on the grid trick, for the page to put into words.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::trick::Exercise;
use crate::web::page::{Thrown, to_js};

#[derive(Serialize, Tsify)]
pub(crate) struct TrickExercises(#[tsify(type = "TrickExercise[]")] Vec<Exercise>);

#[wasm_bindgen(js_name = trickExercises)]
pub fn trick_exercises(seed: u32) -> Thrown<Ts<TrickExercises>> {
    to_js(&TrickExercises(Exercise::series(seed.into())))
}
