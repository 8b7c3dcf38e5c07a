//! How a value is written in a link. `docs/links.md` gives the format.

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use crate::text::MAX_TEXT_BYTES;

pub(crate) const LONGEST_FRAGMENT: usize = 100_000;
const LONGEST_READABLE_VALUE: usize = 400;
/// Packing more than this takes long, and seldom makes it fit.
const LONGEST_WORTH_PACKING: usize = 1_500_000;
const COMPRESSION: u8 = 6;
const PACKED: &str = "~1";

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &URL_SAFE,
    GeneralPurposeConfig::new()
        .with_encode_padding(false)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent)
        .with_decode_allow_trailing_bits(true),
);

/// Why a value cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadValue {
    Garbled,
    /// It has the mark of an encoding that this release does not know.
    Newer,
    TooLong,
}

/// UTF-8 `text` as a link writes it, unless it is far too long for one.
pub(crate) fn encode(text: &[u8]) -> Option<String> {
    let mut readable = String::new();
    for &byte in text {
        match byte {
            b' ' => readable.push('+'),
            b'\n' => readable.push('/'),
            b'-' | b'_' | b'.' | b':' | b',' => readable.push(byte.into()),
            _ if byte.is_ascii_alphanumeric() => readable.push(byte.into()),
            _ => readable.push_str(&format!("%{byte:02X}")),
        }
        // A leading tilde, even escaped, marks an encoding.
        if readable.len() > LONGEST_READABLE_VALUE || text.starts_with(b"~") {
            return (text.len() <= LONGEST_WORTH_PACKING)
                .then(|| PACKED.to_owned() + &BASE64.encode(compress_to_vec(text, COMPRESSION)));
        }
    }
    Some(readable)
}

pub(crate) fn decode(written: &str) -> Result<String, BadValue> {
    let bytes = match written.strip_prefix(PACKED) {
        Some(packed) => {
            let deflated = BASE64.decode(packed).map_err(|_| BadValue::Garbled)?;
            decompress_to_vec_with_limit(&deflated, MAX_TEXT_BYTES).map_err(|error| match error
                .status
            {
                TINFLStatus::HasMoreOutput => BadValue::TooLong,
                _ => BadValue::Garbled,
            })?
        }
        None if written.starts_with('~') => return Err(BadValue::Newer),
        None => unescape(written).ok_or(BadValue::Garbled)?,
    };
    String::from_utf8(bytes).map_err(|_| BadValue::Garbled)
}

fn unescape(written: &str) -> Option<Vec<u8>> {
    let mut rest = written.bytes();
    let mut bytes = Vec::new();
    while let Some(byte) = rest.next() {
        let mut digit = || char::from(rest.next()?).to_digit(16);
        bytes.push(match byte {
            b'+' => b' ',
            b'/' => b'\n',
            b'%' => (digit()? * 16 + digit()?) as u8,
            _ => byte,
        });
    }
    Some(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_values_stay_readable() {
        assert_eq!(
            encode("a~_b.c/+&=%#\tφ".as_bytes()).unwrap(),
            "a%7E_b.c%2F%2B%26%3D%25%23%09%CF%86"
        );
        assert_eq!(encode(&b"1 2\n".repeat(100)).unwrap(), "1+2/".repeat(100));
    }

    #[test]
    fn a_long_value_or_one_with_a_leading_tilde_is_packed_and_comes_back() {
        for text in ["1 2\n".repeat(100) + "3", "φ".repeat(67), "~1".to_owned()] {
            let written = encode(text.as_bytes()).unwrap();
            assert!(written.starts_with("~1"), "{written}");
            assert_eq!(decode(&written).unwrap(), text);
        }
    }

    #[test]
    fn the_released_encodings_are_read_and_damage_is_named() {
        assert_eq!(decode("~1M7Ay1TG2MgYA").unwrap(), "0:5,3:3");
        assert_eq!(decode("2/0+5%2f%CF%86").unwrap(), "2\n0 5/φ");
        for garbled in ["~1M7Ay1TG", "~1!", "%4", "%+1", "%CF"] {
            assert_eq!(decode(garbled), Err(BadValue::Garbled), "{garbled}");
        }
        assert_eq!(decode("~2abc"), Err(BadValue::Newer));
    }
}
