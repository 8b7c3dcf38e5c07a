//! The colours of the pictures and of the page, in both themes.

use super::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(rename_all = "kebab-case"))]
pub(crate) enum Theme {
    Light,
    Dark,
}

/// A colour in three strengths.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shades {
    /// The shade for outlines and text on the background.
    pub line: Colour,
    pub body: Colour,
    /// The shade for a tinted area behind text.
    pub wash: Colour,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Palette {
    pub background: Colour,
    pub text: Colour,
    pub muted: Colour,
    pub rule: Colour,
    pub square: Colour,
    /// The background of a secondary card.
    pub panel: Colour,
    /// The colour of a picture, and the other colour of a chessboard.
    pub light_cell: Colour,
    pub dark_cell: Colour,
    /// This stands for a ring in a cell that is too small for one.
    pub dot: Colour,
    /// The line round the pictures that remain.
    pub cell_edge: Colour,
    pub hole: Colour,
    /// The colour of secondary text on a round's colour.
    pub on_round: Colour,
    /// A pointing hand, and its outline and number.
    pub hand: Colour,
    pub on_hand: Colour,
    pub gold: Shades,
    /// The colours of the lowest, a middling and the tallest tower on the map.
    pub heights: [Colour; 3],
    /// The colour of jumps to the right and of whatever is selected.
    pub blue: Shades,
    /// The colour of jumps to the left and of the finger.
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
    panel: Colour(0xf7f6f1),
    light_cell: Colour(0xffffff),
    dark_cell: Colour(0xc1c7d5),
    dot: Colour(0xd9560b),
    cell_edge: Colour(0x1c2433),
    hole: Colour(0x565e72),
    on_round: Colour(0x3d465a),
    hand: Colour(0xffc94d),
    on_hand: Colour(0x3d2606),
    gold: shades(0x86600a, 0xe9b13a, 0xfbeecb),
    heights: [Colour(0xf3d07c), Colour(0xdc7f1e), Colour(0x6e1e04)],
    blue: shades(0x1f5fbf, 0x6ea3f0, 0xe2ecfc),
    orange: shades(0xb04608, 0xee9560, 0xfde5d3),
    wrong: shades(0xb3182f, 0xe8677a, 0xfde3e6),
    right: shades(0x0b6e55, 0x44bb99, 0xdcf4ec),
};

const DARK: Palette = Palette {
    background: Colour(0x1b202a),
    text: Colour(0xeceff5),
    muted: Colour(0xa9b2c3),
    rule: Colour(0x424b5c),
    square: Colour(0x2a313e),
    panel: Colour(0x232935),
    light_cell: Colour(0x5f6b84),
    dark_cell: Colour(0x2c3445),
    dot: Colour(0xffab73),
    cell_edge: Colour(0xdbe1ee),
    hole: Colour(0x07090d),
    on_round: Colour(0xd0d6e2),
    hand: Colour(0xffc94d),
    on_hand: Colour(0x3d2606),
    gold: shades(0xf3cf7c, 0xdda531, 0x453a1e),
    heights: [Colour(0xecd08a), Colour(0xdc8426), Colour(0x96300e)],
    blue: shades(0x8ab8ff, 0x4f8be6, 0x23395c),
    orange: shades(0xffab73, 0xe07f42, 0x54311e),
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

impl Palette {
    /// The colours that the page shares, each with the name of its CSS custom property.
    pub(crate) fn css_properties(&self) -> Vec<(String, Colour)> {
        let plain = [
            ("background", self.background),
            ("text", self.text),
            ("muted", self.muted),
            ("rule", self.rule),
            ("square", self.square),
            ("panel", self.panel),
            ("light-cell", self.light_cell),
            ("dark-cell", self.dark_cell),
            ("cell-edge", self.cell_edge),
        ];
        let mut properties = Vec::from(plain.map(|(name, colour)| (format!("--{name}"), colour)));
        for (name, Shades { line, body, wash }) in self.accents() {
            let shades = [("", line), ("-body", body), ("-wash", wash)];
            properties.extend(shades.map(|(ending, shade)| (format!("--{name}{ending}"), shade)));
        }
        properties
    }

    fn accents(&self) -> [(&'static str, Shades); 5] {
        [
            ("gold", self.gold),
            ("blue", self.blue),
            ("orange", self.orange),
            ("wrong", self.wrong),
            ("right", self.right),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_can_be_read_on_everything_that_it_is_drawn_on() {
        for palette in [LIGHT, DARK] {
            let Palette { text, muted, background, panel, square, .. } = palette;
            let mut pairs = vec![
                (text, palette.light_cell),
                (text, palette.dark_cell),
                (palette.on_hand, palette.hand),
            ];
            for (_, Shades { line, wash, .. }) in palette.accents() {
                for ground in [background, panel, square, wash] {
                    pairs.extend([text, muted, line].map(|ink| (ink, ground)));
                }
            }
            for (ink, ground) in pairs {
                assert!(ink.contrast(ground) >= 4.5, "{ink} on {ground}");
            }
        }
    }

    #[test]
    fn the_page_gets_each_colour_under_its_own_name() {
        let properties = std::collections::HashMap::<_, _>::from_iter(DARK.css_properties());
        assert_eq!(properties.len(), 9 + 5 * 3);
        assert_eq!(
            ["--panel", "--blue", "--gold-body", "--wrong-wash"].map(|name| properties[name]),
            [DARK.panel, DARK.blue.line, DARK.gold.body, DARK.wrong.wash]
        );
    }
}
