//! Pictures of both puzzles: pure functions from a timeline, a position and a view to a [`Scene`].

pub(crate) mod chart;
pub(crate) mod grid;
#[cfg(any(feature = "cli", feature = "npm"))]
pub(crate) mod still;
pub(crate) mod strip;

mod colour;
mod lettering;
mod palette;
mod round_colours;
mod rows;
mod scene;
mod svg;

pub(crate) use colour::Colour;
pub(crate) use palette::{Palette, Theme};
pub(crate) use round_colours::RoundColours;
pub(crate) use scene::{
    Anchor, FONT_FAMILY, Ink, Label, Motion, Point, Rect, Scene, Segment, Shape, Stamp, Surface,
};

/// Starts and ends gently.
fn ease(fraction: f64) -> f64 {
    let t = fraction.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

fn lerp(from: f64, to: f64, fraction: f64) -> f64 {
    from + (to - from) * fraction
}

/// A whole number with a typographic minus.
pub(crate) fn signed(number: i64) -> String {
    number.to_string().replace('-', "−")
}

/// A count with thin spaces between its thousands, from five digits on.
fn grouped(count: u64) -> String {
    let mut text = count.to_string();
    for at in (1..text.len()).rev().skip(2).step_by(3).filter(|_| count >= 10_000) {
        text.insert(at, '\u{2009}');
    }
    text
}
