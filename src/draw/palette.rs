//! The colours of a picture, in both themes.

use std::fmt;

/// An opaque colour, as `0xRRGGBB`. It displays as CSS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(pub u32);

impl Colour {
    fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// This colour moved `fraction` of the way to `other`.
    pub(crate) fn mix(self, other: Self, fraction: f64) -> Self {
        let mixed = (self.channels().into_iter().zip(other.channels()))
            .map(|(from, to)| super::lerp(from.into(), to.into(), fraction).round() as u8);
        Self(mixed.fold(0, |packed, channel| packed << 8 | u32::from(channel)))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "#{:06x}", self.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(rename_all = "kebab-case"))]
pub(crate) enum Theme {
    #[default]
    Light,
    Dark,
}

/// A colour in three strengths.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shades {
    /// For outlines and text, against the background.
    pub line: Colour,
    pub body: Colour,
    /// For a tinted area behind text.
    pub wash: Colour,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Palette {
    pub background: Colour,
    pub text: Colour,
    pub muted: Colour,
    pub rule: Colour,
    pub square: Colour,
    pub light_cell: Colour,
    pub dark_cell: Colour,
    /// Text on a round's colour, which is the same in both themes.
    pub on_round: Colour,
    pub gold: Shades,
    /// Jumps right, and whatever is selected.
    pub blue: Shades,
    /// Jumps left, and the finger.
    pub orange: Shades,
    pub wrong: Shades,
    pub right: Shades,
}

const fn shades(line: u32, body: u32, wash: u32) -> Shades {
    Shades { line: Colour(line), body: Colour(body), wash: Colour(wash) }
}

const LIGHT: Palette = Palette {
    background: Colour(0xffffff),
    text: Colour(0x1c2433),
    muted: Colour(0x525c70),
    rule: Colour(0xd8d4c7),
    square: Colour(0xf1eee5),
    light_cell: Colour(0xffffff),
    dark_cell: Colour(0xc6cad2),
    on_round: Colour(0x141a26),
    gold: shades(0x86600a, 0xe9b13a, 0xfbeecb),
    blue: shades(0x1f5fbf, 0x6ea3f0, 0xe2ecfc),
    orange: shades(0xb4490a, 0xee9560, 0xfde5d3),
    wrong: shades(0xb3182f, 0xe8677a, 0xfde3e6),
    right: shades(0x0b6e55, 0x44bb99, 0xdcf4ec),
};

const DARK: Palette = Palette {
    background: Colour(0x1b202a),
    text: Colour(0xeceff5),
    muted: Colour(0xa9b2c3),
    rule: Colour(0x424b5c),
    square: Colour(0x2a313e),
    light_cell: Colour(0x566075),
    dark_cell: Colour(0x262c38),
    on_round: Colour(0x141a26),
    gold: shades(0xf3cf7c, 0xdda531, 0x453a1e),
    blue: shades(0x8ab8ff, 0x4f8be6, 0x23395c),
    orange: shades(0xffab73, 0xe07f42, 0x5c3520),
    wrong: shades(0xff8f9e, 0xd9536a, 0x57242e),
    right: shades(0x6fdcbb, 0x2fa383, 0x1c443a),
};

impl Theme {
    pub(crate) fn palette(self) -> &'static Palette {
        match self {
            Self::Light => &LIGHT,
            Self::Dark => &DARK,
        }
    }
}

/// Darker and lighter colours take turns, so neighbouring rounds differ for every kind of sight.
const ROUND_COLOURS: [u32; 8] =
    [0xb088d9, 0xa6dcff, 0x35b39b, 0xf3e07a, 0xea8158, 0xffd0dc, 0x6699e6, 0xc8e38c];

/// The colour of round `round`, counted from 1.
pub(crate) fn round_colour(round: usize) -> Colour {
    Colour(ROUND_COLOURS[round.saturating_sub(1) % ROUND_COLOURS.len()])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The contrast ratio of WCAG 2.
    fn contrast(first: Colour, second: Colour) -> f64 {
        let [first, second] = [first, second].map(|colour| {
            let [red, green, blue] =
                colour.channels().map(|channel| match f64::from(channel) / 255.0 {
                    low @ ..=0.04045 => low / 12.92,
                    high => ((high + 0.055) / 1.055).powf(2.4),
                });
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        });
        first.max(second) / first.min(second)
    }

    #[test]
    fn neighbouring_rounds_differ_in_lightness_alone() {
        for round in 1..=ROUND_COLOURS.len() {
            assert!(contrast(round_colour(round), round_colour(round + 1)) > 1.7, "round {round}");
        }
    }

    #[test]
    fn text_can_be_read_on_everything_that_it_is_drawn_on() {
        for palette in [LIGHT, DARK] {
            let shades = [palette.gold, palette.blue, palette.orange, palette.wrong, palette.right];
            let cells = [palette.square, palette.light_cell, palette.dark_cell];
            let pairs = (shades.map(|shades| shades.wash).into_iter().chain(cells))
                .map(|ground| (palette.text, ground))
                .chain(shades.map(|shades| (shades.line, palette.background)))
                .chain((1..=8).map(|round| (palette.on_round, round_colour(round))))
                .chain([(palette.muted, palette.background)]);
            for (text, ground) in pairs {
                assert!(contrast(text, ground) >= 4.5, "{text} on {ground}");
            }
        }
    }
}
