//! What the page calls. None of it is public interface: it ships inside the page and changes with it.
//!
//! A fault is thrown as data, for the page to word in the reader's language.

mod board;
mod canvas;
mod jumps;
mod reading;
mod trick;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const ALIASES: &str = "type Square = number; type Count = number; type Picture = number;";

type Thrown<T> = Result<T, JsValue>;

fn to_js<T: Tsify + Serialize>(value: &T) -> Thrown<Ts<T>> {
    Ok(value.into_ts().map_err(JsError::from)?)
}

fn from_js<T: Tsify<JsType: Clone> + DeserializeOwned>(value: &Ts<T>) -> Thrown<T> {
    Ok(value.to_rust().map_err(JsError::from)?)
}

fn thrown<T: Tsify + Serialize>(fault: T) -> JsValue {
    to_js(&fault).map_or_else(|error| error, JsValue::from)
}
