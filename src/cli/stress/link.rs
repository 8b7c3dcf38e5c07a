//! Link fragments, as the page reads them.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;

pub(super) const LONGEST_FRAGMENT: usize = 100_000;
const LONGEST_READABLE_VALUE: usize = 400;
const BEST_COMPRESSION: u8 = 9;

/// The fragment that opens `puzzle` in Check mode with these keys, unless it is too long.
pub(super) fn check_fragment(puzzle: &str, keys: &[(&str, &str)]) -> Option<String> {
    let pairs = keys.iter().map(|(key, text)| format!("&{key}={}", encode(text)));
    let mut fragment = format!("#{puzzle}?mode=check{}", String::from_iter(pairs));
    // Chats take a link's last mark for punctuation, and cut it off. The page ignores this key.
    if !fragment.ends_with(|last: char| last.is_ascii_alphanumeric()) {
        fragment.push_str("&v=1");
    }
    (fragment.len() <= LONGEST_FRAGMENT).then_some(fragment)
}

fn encode(text: &str) -> String {
    let mut readable = String::new();
    for byte in text.bytes() {
        match byte {
            b' ' => readable.push('+'),
            b'\n' => readable.push('/'),
            b'-' | b'_' | b'.' | b':' | b',' => readable.push(byte.into()),
            _ if byte.is_ascii_alphanumeric() => readable.push(byte.into()),
            _ => readable.push_str(&format!("%{byte:02X}")),
        }
        // A leading tilde, even escaped, marks an encoding.
        if readable.len() > LONGEST_READABLE_VALUE || text.starts_with('~') {
            let deflated = compress_to_vec(text.as_bytes(), BEST_COMPRESSION);
            return format!("~1{}", URL_SAFE_NO_PAD.encode(deflated));
        }
    }
    readable
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_values_stay_readable() {
        let fragment = check_fragment("jumps", &[("board", "0:5,3:3"), ("answer", "-4 -1\n1")]);
        assert_eq!(fragment.unwrap(), "#jumps?mode=check&board=0:5,3:3&answer=-4+-1/1");
        assert_eq!(encode("a~_b.c/+&=%#\tφ"), "a%7E_b.c%2F%2B%26%3D%25%23%09%CF%86");
    }

    #[test]
    fn a_link_ends_in_a_letter_or_a_digit() {
        for (answer, end) in [("1.", "1.&v=1"), ("1_", "1_&v=1"), ("1 ", "1+&v=1"), ("", "&v=1")] {
            let fragment = check_fragment("jumps", &[("answer", answer)]).unwrap();
            assert_eq!(fragment, format!("#jumps?mode=check&answer={end}"));
        }
    }

    #[test]
    fn a_value_is_compressed_once_its_encoded_form_passes_400_characters_or_starts_with_a_tilde() {
        let longest = "1 2\n".repeat(100);
        assert_eq!(encode(&longest), "1+2/".repeat(100));
        for text in [longest + "3", "φ".repeat(67), "~1".to_owned()] {
            let encoded = encode(&text);
            let deflated = URL_SAFE_NO_PAD.decode(encoded.strip_prefix("~1").unwrap()).unwrap();
            let inflated = miniz_oxide::inflate::decompress_to_vec(&deflated).unwrap();
            assert_eq!(inflated, text.as_bytes());
        }
    }
}
