//! Whole numbers as people write them: `-4`, `−4`, `５`, `1e8`, `10^8`, `2×10⁸`, `5.0`.

use std::borrow::Cow;

use super::plain::{TOO_LARGE, plain_number};
use super::{ReadFault, excerpt};

/// Nobody types a longer number, so a longer field is refused without a closer look.
const MAX_NUMBER_BYTES: usize = 1000;

pub(crate) fn parse_number(text: &str) -> Result<i64, ReadFault> {
    if let Some((value, [])) = plain_number(text.as_bytes()) {
        return Ok(value);
    }
    if text.len() > MAX_NUMBER_BYTES && parse_digits(text.trim_start_matches('-')).is_err() {
        return Err(ReadFault::NotANumber { found: excerpt(text) });
    }
    let ascii = to_ascii(text);
    let unsigned = ascii.strip_prefix(['-', '+']).unwrap_or(&ascii);
    let found = || excerpt(text);
    match magnitude(unsigned) {
        Ok(value) if value >= TOO_LARGE => Err(ReadFault::TooLarge { found: found() }),
        Ok(value) => Ok(if ascii.starts_with('-') { -value } else { value }),
        Err(_) if is_grouped(unsigned) => Err(ReadFault::GroupedDigits { found: found() }),
        Err(NumberFault::NotWhole) => Err(ReadFault::NotWhole { found: found() }),
        Err(NumberFault::Malformed) => Err(ReadFault::NotANumber { found: found() }),
    }
}

/// Whether `text` was surely meant as a number, even if mistyped: `12`, `5x`, `O`, `l0`.
pub(crate) fn looks_like_number(text: &str) -> bool {
    let mut unsigned =
        text.chars().map(ascii_equivalent).skip_while(|c| matches!(c, '-' | '+' | '.'));
    unsigned.next().is_some_and(|first| {
        first.is_numeric()
            || resembles_digit(first) && unsigned.all(|c| c.is_ascii_digit() || resembles_digit(c))
    })
}

pub(super) fn resembles_digit(letter: char) -> bool {
    matches!(letter, 'O' | 'o' | 'I' | 'l')
}

/// The ASCII character that a typographic or full-width one stands for.
pub(super) fn ascii_equivalent(character: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
    match character {
        '−' | '‐'..='—' | '﹣' => '-',
        '×' => '*',
        '！'..='～' => char::from((character as u32 - FULL_WIDTH_OFFSET) as u8),
        _ => character,
    }
}

/// Writes a number in ASCII, with `^` before a raised exponent.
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
            // `10²3` becomes `10^2^3`, which is then refused.
            ascii.push('^');
            raised = !raised;
        }
        ascii.push(
            superscript.map_or(ascii_equivalent(character), |digit| char::from(b'0' + digit as u8)),
        );
    }
    Cow::Owned(ascii)
}

enum NumberFault {
    NotWhole,
    Malformed,
}

/// The value of an unsigned number, clamped to `i64::MAX`.
fn magnitude(text: &str) -> Result<i64, NumberFault> {
    let Some(mark) = text.bytes().position(|byte| !byte.is_ascii_digit() && byte != b'.') else {
        // `5.000` is five in one country and five thousand in the next.
        return parse_digits(text).or_else(|fault| {
            if is_grouped(text) { Err(fault) } else { times_power_of_ten(text, 0) }
        });
    };
    let (front, back) = text.split_at(mark);
    if let Some(exponent) = back.strip_prefix('^') {
        return Ok(parse_digits(front)?.saturating_pow(parse_digits(exponent)?.min(64) as u32));
    }
    let exponent = back
        .strip_prefix(['e', 'E'])
        .or(back.strip_prefix("*10^"))
        .ok_or(NumberFault::Malformed)?;
    let size = parse_digits(exponent.strip_prefix(['+', '-']).unwrap_or(exponent))?;
    times_power_of_ten(front, if exponent.starts_with('-') { -size } else { size })
}

/// `decimal` times ten to the `exponent`, if that is whole.
fn times_power_of_ten(decimal: &str, exponent: i64) -> Result<i64, NumberFault> {
    let point = decimal.bytes().position(|byte| byte == b'.');
    let (whole, fraction) = point.map_or((decimal, "0"), |at| (&decimal[..at], &decimal[at + 1..]));
    parse_digits(whole).and(parse_digits(fraction))?;
    // This is the power of ten that a digit is worth. It falls by one for each digit.
    let mut power = exponent.saturating_add(whole.len() as i64);
    whole.bytes().chain(fraction.bytes()).try_fold(0_i64, |sum, digit| {
        power = power.saturating_sub(1);
        match (i64::from(digit - b'0'), power) {
            (0, _) => Ok(sum),
            (_, ..0) => Err(NumberFault::NotWhole),
            (digit, _) => {
                let unit = 10_i64.saturating_pow(power.min(64) as u32);
                Ok(sum.saturating_add(digit.saturating_mul(unit)))
            }
        }
    })
}

/// The value of a run of ASCII digits, clamped to `i64::MAX`.
fn parse_digits(text: &str) -> Result<i64, NumberFault> {
    if text.is_empty() {
        return Err(NumberFault::Malformed);
    }
    text.bytes().try_fold(0_i64, |value, byte| match byte {
        b'0'..=b'9' => Ok(value.saturating_mul(10).saturating_add(i64::from(byte - b'0'))),
        _ => Err(NumberFault::Malformed),
    })
}

/// Whether `text` has thousands separators, like `1,000`, `1.000.000` or `1'000`.
fn is_grouped(text: &str) -> bool {
    let mut groups = text.split(|c: char| c.is_whitespace() || ",.'’_".contains(c));
    let has_length =
        |group: &str, least| (least..=3).contains(&group.len()) && parse_digits(group).is_ok();
    groups.next().is_some_and(|first| has_length(first, 1) && first.len() < text.len())
        && groups.all(|group| has_length(group, 3))
}
