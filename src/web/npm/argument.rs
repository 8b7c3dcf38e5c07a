//! Checks on what JavaScript passes in. Each error names the argument and the cause.

use std::fmt::Display;
use std::ops::RangeInclusive;

use js_sys::{Array, JsString, Number, Object, Reflect, Uint8Array};
use serde::de::value::{Error, StrDeserializer};
use serde::de::{DeserializeOwned, IntoDeserializer};
use wasm_bindgen::prelude::*;

use super::Thrown;
use crate::text::{Parsed, ReadError, check_length, excerpt};

/// The numbers that a text may hold, too.
const FIFTEEN_DIGITS: RangeInclusive<i64> = -999_999_999_999_999..=999_999_999_999_999;

#[wasm_bindgen]
extern "C" {
    type TextDecoder;

    #[wasm_bindgen(constructor)]
    fn new(encoding: &str) -> TextDecoder;

    #[wasm_bindgen(method)]
    fn decode(this: &TextDecoder, bytes: &Uint8Array) -> String;
}

/// A file's bytes as UTF-8. `TextDecoder` must be told what the byte-order mark says.
fn to_utf8(bytes: &Uint8Array) -> Vec<u8> {
    let encoding = match bytes.subarray(0, 2).to_vec()[..] {
        [0xFF, 0xFE] => "utf-16le",
        [0xFE, 0xFF] => "utf-16be",
        _ => return bytes.to_vec(),
    };
    TextDecoder::new(encoding).decode(bytes).into_bytes()
}

/// Where a value was found. It is put into words only for an error.
#[derive(Clone, Copy, derive_more::Display)]
enum Place<'a> {
    Parameter(&'a str),
    #[display("{_0}[{_1}]")]
    Item(&'a Place<'a>, u32),
    #[display("{_0}.{_1}")]
    Field(&'a Place<'a>, &'a str),
}

pub(super) struct Argument<'a> {
    place: Place<'a>,
    value: JsValue,
}

impl<'a> Argument<'a> {
    pub(super) fn new(name: &'a str, value: impl Into<JsValue>) -> Self {
        Self { place: Place::Parameter(name), value: value.into() }
    }

    pub(super) fn refuse(&self, cause: impl Display) -> JsError {
        JsError::new(&format!("{}: {cause}", self.place))
    }

    pub(super) fn expected(&self, what: impl Display) -> JsError {
        let value = &self.value;
        let found = if let Some(number) = value.dyn_ref::<Number>() {
            number.to_string_with_radix(10).map(String::from).unwrap_or_default()
        } else if let Some(text) = value.dyn_ref::<JsString>() {
            format!("\"{}\"", excerpt(&String::from(text.slice(0, 100))))
        } else if let Some(array) = value.dyn_ref::<Array>() {
            format!("an array of length {}", array.length())
        } else if value.is_null() {
            "null".to_owned()
        } else {
            value.js_typeof().as_string().unwrap_or_default()
        };
        self.refuse(format_args!("expected {what}, found {found}"))
    }

    pub(super) fn integer(&self) -> Thrown<i64> {
        self.exact_in(FIFTEEN_DIGITS)
            .ok_or_else(|| self.expected("a whole number of at most 15 digits"))
    }

    pub(super) fn integer_in(&self, range: RangeInclusive<i64>) -> Thrown<i64> {
        let least = *range.start();
        let most = *range.end();
        self.exact_in(range)
            .ok_or_else(|| self.expected(format_args!("a whole number from {least} to {most}")))
    }

    pub(super) fn boolean(&self) -> Thrown<bool> {
        self.value.as_bool().ok_or_else(|| self.expected("true or false"))
    }

    fn exact_in(&self, range: RangeInclusive<i64>) -> Option<i64> {
        let whole = self.value.as_f64().filter(|number| number.fract() == 0.0)?;
        Some(whole as i64).filter(|number| range.contains(number))
    }

    /// Reads the name of one of an enum's variants.
    pub(super) fn choice<T: DeserializeOwned>(&self) -> Thrown<T> {
        let name = self.value.as_string().ok_or_else(|| self.expected("a string"))?;
        let name: StrDeserializer<Error> = name.as_str().into_deserializer();
        T::deserialize(name).map_err(|error| self.refuse(error))
    }

    /// Whether the value is an array of this length.
    pub(super) fn has_length(&self, length: u32) -> bool {
        self.value.dyn_ref::<Array>().is_some_and(|array| array.length() == length)
    }

    pub(super) fn is_array(&self) -> bool {
        self.value.is_array()
    }

    pub(super) fn items(&self) -> Thrown<impl Iterator<Item = Argument<'_>>> {
        let array = self.value.dyn_ref::<Array>().ok_or_else(|| self.expected("an array"))?;
        Ok((0..array.length()).map(|index| self.item(index)))
    }

    pub(super) fn item(&self, index: u32) -> Argument<'_> {
        let value = Reflect::get_u32(&self.value, index).unwrap_or_default();
        Argument { place: Place::Item(&self.place, index), value }
    }

    /// The fields `keys` of an object that has no others. An omitted object has none at all.
    pub(super) fn fields<const N: usize>(
        &self,
        keys: [&'static str; N],
    ) -> Thrown<[Argument<'_>; N]> {
        if !self.value.is_undefined() {
            if !self.value.is_object() || self.is_array() {
                return Err(self.expected("an object"));
            }
            let present = Object::keys(self.value.unchecked_ref::<Object>());
            let mut present = present.iter().filter_map(|key| key.as_string());
            if let Some(unknown) = present.find(|key| !keys.contains(&key.as_str())) {
                let unknown = excerpt(&unknown);
                let known = keys.join(", ");
                return Err(
                    self.refuse(format_args!("unknown key \"{unknown}\"; expected {known}"))
                );
            }
        }
        Ok(keys.map(|key| Argument {
            place: Place::Field(&self.place, key),
            value: Reflect::get(&self.value, &key.into()).unwrap_or_default(),
        }))
    }

    /// Reads the value with `read`, or returns `None` if it is omitted.
    pub(super) fn optional<T>(&self, read: impl FnOnce(&Self) -> Thrown<T>) -> Thrown<Option<T>> {
        (!self.value.is_undefined()).then(|| read(self)).transpose()
    }

    /// Hands a string or a file's bytes to `reader`. Its length is checked before it is copied.
    pub(super) fn read_text<T>(
        &self,
        reader: impl FnOnce(&[u8]) -> Result<Parsed<T>, ReadError>,
    ) -> Thrown<Parsed<T>> {
        let parsed = if let Some(text) = self.value.dyn_ref::<JsString>() {
            check_length(text.length().into()).and_then(|()| reader(String::from(text).as_bytes()))
        } else if let Some(bytes) = self.value.dyn_ref::<Uint8Array>() {
            check_length(bytes.length().into()).and_then(|()| reader(&to_utf8(bytes)))
        } else {
            return Err(self.expected("a string, a Uint8Array or an array"));
        };
        parsed.map_err(|error| self.refuse(error))
    }
}
