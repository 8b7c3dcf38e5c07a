//! Builds the link that opens a case on the page.

use crate::link::{LONGEST_FRAGMENT, encode};

/// The fragment that opens `puzzle` in Check mode with these keys, unless it is too long.
pub(super) fn check_fragment(puzzle: &str, keys: &[(&str, &str)]) -> Option<String> {
    let pairs = keys.iter().map(|(key, text)| Some(format!("&{key}={}", encode(text.as_bytes())?)));
    let mut fragment = format!("#{puzzle}?mode=check{}", pairs.collect::<Option<String>>()?);
    // Chat programs cut punctuation off the end of a link, so add a key that the page ignores.
    if !fragment.ends_with(|last: char| last.is_ascii_alphanumeric()) {
        fragment.push_str("&v=1");
    }
    (fragment.len() <= LONGEST_FRAGMENT).then_some(fragment)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_ends_in_a_letter_or_a_digit() {
        for (answer, end) in [("1.", "1.&v=1"), ("1_", "1_&v=1"), ("1 ", "1+&v=1"), ("", "&v=1")] {
            let fragment = check_fragment("jumps", &[("answer", answer)]).unwrap();
            assert_eq!(fragment, format!("#jumps?mode=check&answer={end}"));
        }
    }
}
