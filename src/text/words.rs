//! Finds the numbers in a line that has words too: a prompt, a label or debug output.

use super::fields::{is_cell_separator, is_space};
use super::number::{ascii_equivalent, resembles_digit};
use super::parse_number;
use super::plain::TOO_LARGE;

/// A number, and the text between it and the number before.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NumberInText<'a> {
    pub before: &'a str,
    /// A number that is not whole, such as `0.25`, gets a value that no right output holds.
    pub value: i64,
}

impl NumberInText<'_> {
    /// Whether anything but separators and quotes stands between it and the number before.
    pub(crate) fn starts_a_list(&self) -> bool {
        !self.before.chars().all(|c| is_space(c) || is_cell_separator(c) || c == '"' || c == '\'')
    }
}

/// Every number in `text`, even one that touches a word, as in `5Press any key`.
pub(crate) fn numbers_in(mut text: &str) -> impl Iterator<Item = NumberInText<'_>> {
    let is_digit = |character| ascii_equivalent(character).is_ascii_digit();
    let skip_digits = move |text| str::trim_start_matches(text, is_digit);
    std::iter::from_fn(move || {
        let (before, digits) = text.split_at(text.find(is_digit)?);
        let before = before.strip_suffix(|sign| ascii_equivalent(sign) == '-').unwrap_or(before);
        let mut rest = skip_digits(digits);
        if let Some(fraction) = rest.strip_prefix('.').filter(|rest| rest.starts_with(is_digit)) {
            rest = skip_digits(fraction);
        }
        let number = &text[before.len()..text.len() - rest.len()];
        text = rest;
        Some(NumberInText { before, value: parse_number(number).unwrap_or(TOO_LARGE) })
    })
}

/// Whether `character` is a letter. Bytes that could not be decoded count too, because they are
/// nearly always letters in another code page.
pub(crate) fn is_letter(character: char) -> bool {
    character.is_alphabetic() || character == char::REPLACEMENT_CHARACTER
}

/// Whether `field` has two letters in a row, and so is more than a mistyped number such as `8x`.
pub(super) fn holds_a_word(field: &str) -> bool {
    field.chars().zip(field.chars().skip(1)).any(|(letter, next)| {
        is_letter(letter) && is_letter(next) && !(resembles_digit(letter) && resembles_digit(next))
    })
}
