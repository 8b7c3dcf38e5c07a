//! The colours of a plan's rounds. The hue shows their order, and the lightness tells neighbours
//! apart.

use super::{Colour, Theme, lerp};

/// The hues go from violet through blue, green and yellow to salmon. They are in degrees.
const FIRST_HUE: f64 = 302.0;
const HUE_RANGE: f64 = 262.0;
/// Longer steps would not read as a sequence.
const LONGEST_HUE_STEP: f64 = 48.0;
/// A longer sweep has small cells, where two alternating lightnesses would draw a chessboard.
const LONGEST_ALTERNATING: usize = 24;

/// The colour of round `round`, counted from 1, when the hues are spread over `sweep` rounds. Later
/// rounds carry on round the colour wheel.
pub(crate) fn round_colour(round: usize, sweep: usize, theme: Theme) -> Colour {
    let index = round.saturating_sub(1);
    let step = (HUE_RANGE / (sweep.max(2) - 1) as f64).min(LONGEST_HUE_STEP);
    let hue = FIRST_HUE - step * index as f64;
    let strengths: &[f64] =
        if sweep <= LONGEST_ALTERNATING { &[0.55, 0.1] } else { &[1.0, 0.0, 0.33, 0.67] };
    let strength = strengths[index % strengths.len()];
    // The weakest colour is the nearest to the background.
    let (lightness, chroma) = match theme {
        Theme::Light => (lerp(0.95, 0.83, strength), lerp(0.035, 0.075, strength)),
        Theme::Dark => (lerp(0.29, 0.4, strength), lerp(0.035, 0.055, strength)),
    };
    Colour::oklch(lightness, chroma, hue)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::colour::sight;

    const THEMES: [Theme; 2] = [Theme::Light, Theme::Dark];

    /// Each round's colour and the next one's, to well past the sweep, for every kind of sight.
    fn for_every_round(check: impl Fn([Colour; 2], Colour, &str)) {
        for (theme, sweep) in THEMES
            .into_iter()
            .flat_map(|theme| (0..=30).chain([51, 101, 199, 450]).map(move |sweep| (theme, sweep)))
        {
            for (round, kind) in
                (1..2 * sweep + 20).flat_map(|round| (0..4).map(move |k| (round, k)))
            {
                let seen = |colour: Colour| colour.seen_with(sight::KINDS[kind]);
                check(
                    [round, round + 1].map(|round| seen(round_colour(round, sweep, theme))),
                    seen(theme.palette().on_round),
                    &format!("{theme:?}, round {round} of {sweep}, sight {kind}"),
                );
            }
        }
    }

    #[test]
    fn neighbouring_rounds_differ_in_lightness_for_every_kind_of_sight() {
        for_every_round(|[this, next], _, case| {
            let difference = (this.oklab()[0] - next.oklab()[0]).abs();
            assert!(difference >= 0.025, "{case}: {difference}");
        });
    }

    #[test]
    fn a_round_s_number_can_be_read_with_every_kind_of_sight() {
        for_every_round(|[ground, _], text, case| assert!(text.contrast(ground) >= 4.5, "{case}"));
    }

    #[test]
    fn hue_runs_one_way_and_does_not_come_back() {
        for (theme, sweep, stride) in THEMES.into_iter().flat_map(|t| [(t, 7, 1), (t, 101, 4)]) {
            let hues: Vec<f64> = ((1..=sweep).step_by(stride))
                .map(|round| round_colour(round, sweep, theme).oklab())
                .map(|[_, a, b]| b.atan2(a).to_degrees().rem_euclid(360.0))
                .collect();
            assert!(hues.is_sorted_by(|first, second| first > second), "{hues:?}");
            assert!(hues[0] - hues[hues.len() - 1] > 240.0, "{hues:?}");
        }
    }
}
