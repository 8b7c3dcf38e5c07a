//! Whole numbers as people write them: `-4`, `−4`, `５`, `1e8`, `10^8`, `2×10⁸`, `5.0`.

use std::borrow::Cow;

use super::plain::{TOO_LARGE, plain_number};
use super::{ReadFault, excerpt};

/// A field of more bytes is no number that anyone typed, and is not worth a closer look.
const LONGEST: usize = 1000;

pub(crate) fn parse_number(text: &str) -> Result<i64, ReadFault> {
    if let Some((value, [])) = plain_number(text.as_bytes()) {
        return Ok(value);
    }
    if text.len() > LONGEST && digits(text.trim_start_matches('-')).is_err() {
        return Err(ReadFault::NotANumber { found: excerpt(text) });
    }
    let ascii = to_ascii(text);
    let unsigned = ascii.strip_prefix(['-', '+']).unwrap_or(&ascii);
    let found = || excerpt(text);
    match magnitude(unsigned) {
        Ok(value) if value >= TOO_LARGE => Err(ReadFault::TooLarge { found: found() }),
        Ok(value) => Ok(if ascii.starts_with('-') { -value } else { value }),
        Err(_) if is_grouped(unsigned) => Err(ReadFault::GroupedDigits { found: found() }),
        Err(Miss::Fraction) => Err(ReadFault::NotWhole { found: found() }),
        Err(Miss::Other) => Err(ReadFault::NotANumber { found: found() }),
    }
}

/// Whether `text` was surely meant as a number, even if mistyped: `12`, `5x`, `O`, `l0`.
pub(crate) fn looks_like_number(text: &str) -> bool {
    let mut unsigned = text.chars().map(narrow).skip_while(|c| matches!(c, '-' | '+' | '.'));
    unsigned.next().is_some_and(|first| {
        first.is_numeric()
            || resembles_digit(first) && unsigned.all(|c| c.is_ascii_digit() || resembles_digit(c))
    })
}

pub(super) fn resembles_digit(letter: char) -> bool {
    matches!(letter, 'O' | 'o' | 'I' | 'l')
}

/// The ASCII character that a typographic or full-width one stands for.
pub(super) fn narrow(character: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
    match character {
        '−' | '‐'..='—' | '﹣' => '-',
        '×' => '*',
        '！'..='～' => char::from((character as u32 - FULL_WIDTH_OFFSET) as u8),
        _ => character,
    }
}

fn to_ascii(text: &str) -> Cow<'_, str> {
    const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let mut ascii = String::with_capacity(text.len());
    let mut raised = false;
    for character in text.chars() {
        let superscript = SUPERSCRIPTS.iter().position(|&digit| digit == character);
        if superscript.is_some() != raised {
            // A second mark, after `10²`, makes `10²3` no number at all.
            ascii.push('^');
            raised = !raised;
        }
        ascii.push(superscript.map_or(narrow(character), |digit| char::from(b'0' + digit as u8)));
    }
    Cow::Owned(ascii)
}

enum Miss {
    Fraction,
    Other,
}

/// The value of an unsigned number; it saturates.
fn magnitude(text: &str) -> Result<i64, Miss> {
    let Some(mark) = text.bytes().position(|byte| !byte.is_ascii_digit() && byte != b'.') else {
        // `5.000` is five in one country and five thousand in the next.
        return digits(text)
            .or_else(|miss| if is_grouped(text) { Err(miss) } else { scaled(text, 0) });
    };
    let (front, back) = text.split_at(mark);
    if let Some(exponent) = back.strip_prefix('^') {
        return Ok(digits(front)?.saturating_pow(digits(exponent)?.min(64) as u32));
    }
    let exponent =
        back.strip_prefix(['e', 'E']).or(back.strip_prefix("*10^")).ok_or(Miss::Other)?;
    let size = digits(exponent.strip_prefix(['+', '-']).unwrap_or(exponent))?;
    scaled(front, if exponent.starts_with('-') { -size } else { size })
}

/// `decimal` times ten to the `exponent`, if that is whole.
fn scaled(decimal: &str, exponent: i64) -> Result<i64, Miss> {
    let point = decimal.bytes().position(|byte| byte == b'.');
    let (whole, fraction) = point.map_or((decimal, "0"), |at| (&decimal[..at], &decimal[at + 1..]));
    digits(whole).and(digits(fraction))?;
    // Each digit is worth ten to this power, which falls by one a digit.
    let mut power = exponent.saturating_add(whole.len() as i64);
    whole.bytes().chain(fraction.bytes()).try_fold(0_i64, |sum, digit| {
        power = power.saturating_sub(1);
        match (i64::from(digit - b'0'), power) {
            (0, _) => Ok(sum),
            (_, ..0) => Err(Miss::Fraction),
            (digit, _) => {
                let unit = 10_i64.saturating_pow(power.min(64) as u32);
                Ok(sum.saturating_add(digit.saturating_mul(unit)))
            }
        }
    })
}

fn digits(text: &str) -> Result<i64, Miss> {
    if text.is_empty() {
        return Err(Miss::Other);
    }
    text.bytes().try_fold(0_i64, |value, byte| match byte {
        b'0'..=b'9' => Ok(value.saturating_mul(10).saturating_add(i64::from(byte - b'0'))),
        _ => Err(Miss::Other),
    })
}

/// `1,000`, `1.000.000`, `1'000` and the like.
fn is_grouped(text: &str) -> bool {
    let mut groups = text.split(|c: char| c.is_whitespace() || ",.'’_".contains(c));
    let has_length =
        |group: &str, least| (least..=3).contains(&group.len()) && digits(group).is_ok();
    groups.next().is_some_and(|first| has_length(first, 1) && first.len() < text.len())
        && groups.all(|group| has_length(group, 3))
}
