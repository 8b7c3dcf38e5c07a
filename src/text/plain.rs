//! The fast path: numbers and lines as programs write them, read straight from the bytes.
//!
//! The page is compiled for size, which leaves even `strip_prefix` a call. So this path uses patterns,
//! and its helpers insist on being inlined.

/// Numbers stay below this, so that JavaScript holds every one of them exactly.
pub(super) const TOO_LARGE: i64 = 1_000_000_000_000_000;

/// The number at the front of `bytes`, and what follows, if it is plain digits and not too large.
#[inline]
pub(crate) fn plain_number(bytes: &[u8]) -> Option<(i64, &[u8])> {
    let (sign, digits) = match bytes {
        [b'0'..=b'9', ..] => (1, bytes),
        [b'-', digits @ ..] if matches!(digits, [b'0'..=b'9', ..]) => (-1, digits),
        _ => return None,
    };
    let (mut value, length) = digits.first_chunk().map_or((0, 0), leading_digits);
    let mut rest = &digits[length..];
    while let [digit @ b'0'..=b'9', after @ ..] = rest {
        (value, rest) = (value * 10 + i64::from(digit - b'0'), after);
        if value >= TOO_LARGE {
            return None;
        }
    }
    Some((sign * value, rest))
}

/// The value and the length of the digits that `bytes` begins with. There must be at least one.
/// They are read as one 64-bit word, because a loop would mispredict its end for most random counts.
#[inline]
fn leading_digits(bytes: &[u8; 8]) -> (i64, usize) {
    const EACH_BYTE: u64 = u64::MAX / 0xFF;
    let values = u64::from_le_bytes(*bytes) ^ (EACH_BYTE * b'0' as u64);
    // This sets the top bit of each byte that is not a digit.
    let past_nine = (values | values.wrapping_add(EACH_BYTE * (0x80 - 10))) & (EACH_BYTE * 0x80);
    let length = past_nine.trailing_zeros() / 8;
    // The shift drops what follows the digits and pads them with zeros. Each later step joins pairs
    // of neighbours: into numbers of two digits, then of four, then of eight.
    let ones = values << (64 - 8 * length);
    let twos = (ones * 10 + (ones >> 8)) & 0x00FF_00FF_00FF_00FF;
    let fours = (twos * 100 + (twos >> 16)) & 0x0000_FFFF_0000_FFFF;
    (((fours & 0xFFFF) * 10_000 + (fours >> 32)) as i64, length as usize)
}

/// What follows the common separators at the front of `bytes`.
#[inline(always)]
pub(crate) fn after_gap(mut bytes: &[u8]) -> &[u8] {
    while let [b' ' | b'\t' | b',' | b';' | b':', rest @ ..] = bytes {
        bytes = rest;
    }
    bytes
}

/// What follows the line end at the front of `bytes`. A carriage return at the very end does not
/// count, because its line feed may come in the next chunk.
#[inline(always)]
pub(crate) fn after_line_end(bytes: &[u8]) -> Option<&[u8]> {
    match bytes {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => Some(rest),
        [b'\r', rest @ ..] if !rest.is_empty() => Some(rest),
        _ => None,
    }
}
