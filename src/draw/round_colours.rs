//! The colours of a plan's rounds. The hue shows their order, and the gaps between bands tell
//! neighbours apart.

use super::palette::Shades;
use super::{Colour, Theme};

/// The hues go from violet through blue, green and yellow to salmon. They are in degrees.
const FIRST_HUE: f64 = 290.0;
const HUE_RANGE: f64 = 260.0;
/// Longer steps would not read as a sequence.
const LONGEST_HUE_STEP: f64 = 48.0;
/// Where hues are closer than this, every second round is lighter.
const SHORTEST_CLEAR_STEP: f64 = 25.0;

pub(crate) struct RoundColours(Vec<Shades>);

impl RoundColours {
    /// The colours of `rounds` rounds, when the hues are spread over `sweep` rounds. Later rounds
    /// carry on round the colour wheel.
    pub(crate) fn new(rounds: usize, sweep: usize, theme: Theme) -> Self {
        let step = (HUE_RANGE / (sweep.max(2) - 1) as f64).min(LONGEST_HUE_STEP);
        // With whole degrees, thousands of rounds share a few hundred colours.
        let hue = |index: usize| (FIRST_HUE - step * index as f64).round();
        let swing = if step < SHORTEST_CLEAR_STEP { [0.03, -0.03] } else { [0.0; 2] };
        let mut all: Vec<Shades> = Vec::with_capacity(rounds);
        for index in 0..rounds {
            let same = index.checked_sub(2).filter(|&earlier| hue(earlier) == hue(index));
            all.push(
                same.map_or_else(|| shades(hue(index), swing[index % 2], theme), |at| all[at]),
            );
        }
        Self(all)
    }

    /// The `body` is the round's band, the `line` its badge, and the `wash` its cells. Rounds count from 1.
    pub(crate) fn of(&self, round: usize) -> Shades {
        self.0[round - 1]
    }
}

fn shades(hue: f64, lighter_by: f64, theme: Theme) -> Shades {
    let (line, body) = match theme {
        Theme::Light => {
            (Colour::oklch(0.42, 0.11, hue), Colour::oklch(0.79 + lighter_by, 0.13, hue))
        }
        Theme::Dark => (Colour::oklch(0.84, 0.1, hue), Colour::oklch(0.46 + lighter_by, 0.11, hue)),
    };
    Shades { line, body, wash: theme.palette().background.mix(body, 0.2) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::colour::sight;

    const THEMES: [Theme; 2] = [Theme::Light, Theme::Dark];

    #[test]
    fn numbers_and_badges_can_be_read_and_bands_stand_out_with_every_kind_of_sight() {
        for (theme, sweep) in THEMES
            .into_iter()
            .flat_map(|theme| (0..=30).chain([51, 101, 199, 450]).map(move |sweep| (theme, sweep)))
        {
            let palette = theme.palette();
            let colours = RoundColours::new(2 * sweep + 20, sweep, theme);
            for (Shades { line, body, wash }, kind) in
                colours.0.into_iter().flat_map(|shades| sight::KINDS.map(|kind| (shades, kind)))
            {
                let seen = |colour: Colour| colour.seen_with(kind);
                let case = format!("{theme:?}, {body} of {sweep}, {kind:?}");
                assert!(seen(palette.text).contrast(seen(body)) >= 4.5, "{case}");
                assert!(seen(palette.background).contrast(seen(line)) >= 4.5, "{case}");
                assert!(
                    (seen(body).in_oklch()[0] - seen(wash).in_oklch()[0]).abs() >= 0.1,
                    "{case}"
                );
            }
        }
    }

    #[test]
    fn hue_runs_one_way_and_does_not_come_back() {
        for (theme, sweep, stride) in THEMES.into_iter().flat_map(|t| [(t, 7, 1), (t, 101, 4)]) {
            let hues: Vec<f32> = ((1..=sweep).step_by(stride))
                .map(|round| RoundColours::new(sweep, sweep, theme).of(round).body.in_oklch()[2])
                .collect();
            assert!(hues.is_sorted_by(|first, second| first > second), "{hues:?}");
            assert!(hues[0] - hues[hues.len() - 1] > 240.0, "{hues:?}");
        }
    }
}
