//! The inputs that find a program's bug, and the judge of one output for every N.

use serde::Serialize;
use strum::IntoEnumIterator;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Cause, Thrown, from_js, list_to_js, to_js};
use crate::find_bug::{self, JumpsRung, SizeResult, TrickRung};
use crate::trick::Rules;

/// Each rung's name, and its board or N as a link writes it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Ladders {
    jumps: Vec<(JumpsRung, String)>,
    trick: Vec<(TrickRung, String)>,
    /// The input for a program that reads N until its input ends.
    every_size: String,
}

#[wasm_bindgen]
pub fn ladders() -> Thrown<Ts<Ladders>> {
    to_js(&Ladders {
        jumps: JumpsRung::iter().map(|rung| (rung, rung.board().to_link())).collect(),
        trick: TrickRung::iter().map(|rung| (rung, (rung as u32).to_string())).collect(),
        every_size: find_bug::every_size_input(),
    })
}

#[wasm_bindgen(js_name = judgeEverySize)]
pub fn judge_every_size(text: &str, rules: Ts<Rules>) -> Thrown<Vec<Ts<SizeResult>>> {
    let results = find_bug::judge_every_size(text, from_js(&rules)?);
    list_to_js(results.map_err(|error| Cause::Text(error).thrown())?)
}

/// The name of the language, if `text` is a program.
#[wasm_bindgen(js_name = sourceLanguage)]
pub fn source_language(text: &str) -> Option<String> {
    find_bug::source_language(text).map(str::to_owned)
}
