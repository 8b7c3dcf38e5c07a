//! Pictures of both puzzles: pure functions from a timeline, a position and a view to a [`Scene`].

pub(crate) mod grid;
pub(crate) mod strip;

mod palette;
mod scene;
mod svg;

pub(crate) use palette::{Colour, Palette, Theme, round_colour};
pub(crate) use scene::{Anchor, FONT_FAMILY, Ink, Label, Motion, Paper, Point, Rect, Scene, Shape};

/// Starts and ends gently.
fn ease(fraction: f64) -> f64 {
    let t = fraction.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

fn lerp(from: f64, to: f64, fraction: f64) -> f64 {
    from + (to - from) * fraction
}

/// A whole number with a typographic minus.
fn signed(number: i64) -> String {
    number.to_string().replace('-', "−")
}
