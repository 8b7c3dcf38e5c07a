//! The core's readers, for what is typed, dropped or linked.

use std::hash::{DefaultHasher, Hash, Hasher};

use wasm_bindgen::prelude::*;

use super::{Cause, Objection, Thrown};
use crate::link::{self, BadValue};
use crate::text::{MAX_TEXT_BYTES, ReadFault, check_length, parse_number};

/// One number. Standing alone, it may have the separators that the page itself writes.
#[wasm_bindgen(js_name = readNumber)]
pub fn read_number(text: &str) -> Thrown<f64> {
    let number = match parse_number(text.trim()) {
        Err(ReadFault::GroupedDigits { .. }) if !text.contains('.') => {
            parse_number(&text.replace(|mark: char| mark == ',' || mark.is_whitespace(), ""))
        }
        other => other,
    };
    Ok(number.map_err(|fault| Cause::from(fault).thrown())? as f64)
}

#[wasm_bindgen(js_name = encodeValue)]
pub fn encode_value(text: &[u8]) -> Option<String> {
    link::encode(text)
}

#[wasm_bindgen(js_name = decodeValue)]
pub fn decode_value(written: &str) -> Thrown<String> {
    link::decode(written).or_else(|bad| {
        if bad == BadValue::TooLong {
            check_file_size(MAX_TEXT_BYTES as f64 + 1.0)?;
        }
        let is_newer = bad == BadValue::Newer;
        Err(Cause::Other(if is_newer { Objection::NewerEncoding } else { Objection::Garbled })
            .thrown())
    })
}

/// A name to store `text` under, so that opening one file twice stores it once.
#[wasm_bindgen(js_name = nameOfText)]
pub fn name_of_text(text: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    format!("{}-{:x}", text.len(), hasher.finish())
}

/// Refuses a file that is past the limit, so that the page need not read it first.
#[wasm_bindgen(js_name = checkFileSize)]
pub fn check_file_size(bytes: f64) -> Thrown<()> {
    check_length(bytes as u64).map_err(|error| Cause::Text(error).thrown())
}
