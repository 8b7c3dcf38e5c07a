//! The functions that the page calls. They are not a public interface, because they ship inside the
//! page and change with it.
//!
//! Each puzzle has one model, built from the part of the page's state that it depends on. A model
//! never changes: a command returns the value that the state should take. An error is thrown as a
//! [`Refused`], which the page words in the user's language.

mod canvas;
mod catalogue;
mod find_bug;
mod jumps;
mod reading;
mod trick;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::text::{ReadError, ReadFault};
use crate::trick::BadGrid;

#[wasm_bindgen(typescript_custom_section)]
const ALIASES: &str = "type Square = number; type Count = number; type Picture = number;";

type Thrown<T> = Result<T, JsValue>;

#[derive(Serialize, Tsify)]
pub(crate) struct Refused {
    /// The link key that caused the error, if there is one.
    key: Option<String>,
    cause: Cause,
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub(crate) enum Cause {
    Text(ReadError),
    Grid(BadGrid),
    Other(Objection),
}

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Objection {
    Garbled,
    NewerEncoding,
    IllegalMove,
    GoalWithReach,
    EndWithDiagonal,
    NoRoute,
}

impl Cause {
    fn thrown(self) -> JsValue {
        throw(Refused { key: None, cause: self })
    }

    fn at(self, key: &str) -> JsValue {
        throw(Refused { key: Some(key.to_owned()), cause: self })
    }
}

impl From<ReadFault> for Cause {
    fn from(fault: ReadFault) -> Self {
        Self::Text(fault.into())
    }
}

fn throw(refused: Refused) -> JsValue {
    to_js(&refused).map_or_else(|error| error, JsValue::from)
}

fn to_js<T: Tsify + Serialize>(value: &T) -> Thrown<Ts<T>> {
    Ok(value.into_ts().map_err(JsError::from)?)
}

fn list_to_js<T: Tsify + Serialize>(items: impl IntoIterator<Item = T>) -> Thrown<Vec<Ts<T>>> {
    items.into_iter().map(|item| to_js(&item)).collect()
}

fn from_js<T: Tsify<JsType: Clone> + DeserializeOwned>(value: &Ts<T>) -> Thrown<T> {
    Ok(value.to_rust().map_err(JsError::from)?)
}
