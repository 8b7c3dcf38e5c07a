//! Whole numbers as people write them: `-4`, `−4`, `５`, `1e8`, `10^8`, `2×10⁸`, `5.0`.

use super::{ReadFault, excerpt};

/// Numbers stay below this, so that JavaScript holds every one of them exactly.
const TOO_LARGE: i64 = 1_000_000_000_000_000;

/// The number at the front of `bytes`, and its length, if it is plain digits and not too large.
#[inline]
pub(crate) fn plain_number(bytes: &[u8]) -> Option<(i64, usize)> {
    let sign = usize::from(bytes.first() == Some(&b'-'));
    let (mut value, mut end) = (0, sign);
    while let Some(digit @ b'0'..=b'9') = bytes.get(end) {
        value = value * 10 + i64::from(digit - b'0');
        end += 1;
        if value >= TOO_LARGE {
            return None;
        }
    }
    (end > sign).then_some((if sign == 1 { -value } else { value }, end))
}

pub(crate) fn parse_number(text: &str) -> Result<i64, ReadFault> {
    if let Some((value, length)) = plain_number(text.as_bytes())
        && length == text.len()
    {
        return Ok(value);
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
    let ascii = to_ascii(text);
    let unsigned = ascii.trim_start_matches(['-', '+', '.']);
    unsigned.starts_with(|first: char| first.is_ascii_digit())
        || !unsigned.is_empty()
            && unsigned.chars().all(|c| c.is_ascii_digit() || "OoIl".contains(c))
}

fn to_ascii(text: &str) -> String {
    const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
    let mut ascii = String::new();
    let mut raised = false;
    for character in text.chars() {
        let superscript = (!character.is_ascii())
            .then(|| SUPERSCRIPTS.chars().position(|digit| digit == character))
            .flatten();
        if superscript.is_some() != raised {
            // A second mark, after `10²`, makes `10²3` no number at all.
            ascii.push('^');
            raised = !raised;
        }
        ascii.push(match (character, superscript) {
            (_, Some(digit)) => char::from(b'0' + digit as u8),
            ('−' | '‐'..='—' | '﹣', _) => '-',
            ('×', _) => '*',
            ('！'..='～', _) => char::from((character as u32 - FULL_WIDTH_OFFSET) as u8),
            _ => character,
        });
    }
    ascii
}

enum Miss {
    Fraction,
    Other,
}

/// The value of an unsigned number; it saturates.
fn magnitude(text: &str) -> Result<i64, Miss> {
    if let Some((factor, exponent)) = text.split_once(['e', 'E']).or(text.split_once("*10^")) {
        let size = digits(exponent.strip_prefix(['+', '-']).unwrap_or(exponent))?;
        return scaled(factor, if exponent.starts_with('-') { -size } else { size });
    }
    if let Some((base, exponent)) = text.split_once('^') {
        return Ok(digits(base)?.saturating_pow(digits(exponent)?.min(64) as u32));
    }
    // `5.000` is five in one country and five thousand in the next.
    if is_grouped(text) { Err(Miss::Other) } else { scaled(text, 0) }
}

/// `decimal` times ten to the `exponent`, if that is whole.
fn scaled(decimal: &str, exponent: i64) -> Result<i64, Miss> {
    let (whole, fraction) = decimal.split_once('.').unwrap_or((decimal, "0"));
    digits(whole).and(digits(fraction))?;
    let joined = [whole, fraction].concat();
    let significant = joined.trim_end_matches('0');
    if significant.is_empty() {
        return Ok(0);
    }
    match exponent.saturating_add(whole.len() as i64 - significant.len() as i64) {
        ..0 => Err(Miss::Fraction),
        zeros => {
            Ok(digits(significant)?.saturating_mul(10_i64.saturating_pow(zeros.min(64) as u32)))
        }
    }
}

fn digits(text: &str) -> Result<i64, Miss> {
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Miss::Other);
    }
    Ok(text.parse().unwrap_or(i64::MAX))
}

/// `1,000`, `1.000.000`, `1'000` and the like.
fn is_grouped(text: &str) -> bool {
    let mut groups = text.split(|c: char| c.is_whitespace() || ",.'’_".contains(c));
    let has_length =
        |group: &str, least| (least..=3).contains(&group.len()) && digits(group).is_ok();
    groups.next().is_some_and(|first| has_length(first, 1) && first.len() < text.len())
        && groups.all(|group| has_length(group, 3))
}
