//! The npm package. Everything exported here is public interface, and its comments become the
//! package's documentation.
//!
//! Every parameter is a `JsValue` or a `Number`, which arrive unchecked, because wasm-bindgen's own
//! conversions wrap a number that is out of range and trap on a string that is none.

mod argument;
mod jumps;
mod trick;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::text::Note;

type Thrown<T> = Result<T, JsError>;

#[wasm_bindgen(typescript_custom_section)]
const SHARED_TYPES: &str = "
/** A place on the strip. */
export type Square = number;

/** A number of pieces. */
export type Count = number;

/** A picture's number: from 1, row by row. */
export type Picture = number;

/** A text, or the bytes of a file in UTF-8, or in UTF-16 with a byte-order mark. */
export type TextInput = string | Uint8Array;";

fn to_js<T: Tsify + Serialize>(value: T) -> Thrown<Ts<T>> {
    Ok(value.into_ts()?)
}

fn in_english(notes: &[Note]) -> Vec<String> {
    notes.iter().map(Note::to_string).collect()
}
