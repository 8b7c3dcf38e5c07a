//! Draws the frames and rings that highlight single pictures.

use super::{Frame, Layout, level, outline};
use crate::draw::{Colour, Ink, Scene, Shape, ease};
use crate::trick::Picture;

pub(super) fn draw(scene: &mut Scene, frame: &Frame) {
    let Frame { layout, passage, extras } = frame;
    let palette = scene.palette;
    let width = layout.line_width();
    // A learner's mark is wider than a ring, so that both can show on one picture.
    let radius = layout.ring_radius() + 2.0 * width;
    for &picture in &extras.marked {
        let ring = Shape::circle(layout.centre(picture), radius);
        scene.add(level::RINGS, Ink::stroke(palette.blue.line, width + 0.5), ring);
    }
    outline::dashed(scene, layout, &extras.choices, palette.orange.line);
    let at_fault =
        passage.timeline.fault().filter(|_| passage.to.at_fault && passage.walked == 1.0);
    if let Some(picture) = at_fault.and_then(|fault| fault.picture()) {
        single_out(scene, layout, picture, palette.wrong.line, ease(passage.settled));
    }
    // The line round what remains marks the last picture, unless that is too small to be found.
    let is_lost = !extras.performed && !layout.is_detailed();
    if let Some((last, fraction @ 0.01..)) = passage.finale().filter(|_| is_lost) {
        single_out(scene, layout, last, palette.cell_edge, fraction);
    }
    if let Some(picture) = extras.fault {
        single_out(scene, layout, picture, palette.wrong.line, 1.0);
    }
    if let Some(picture) = extras.cursor.filter(|_| frame.finale().is_none()) {
        let ink = Ink::stroke(palette.blue.line, width + 1.0);
        scene.add(level::FRAMES, ink, layout.outline(picture, 1.0));
    }
}

/// A frame that closes in as `fraction` goes to 1.
fn single_out(scene: &mut Scene, layout: &Layout, picture: Picture, colour: Colour, fraction: f64) {
    // On a large grid the frame is much larger than its cell, or nobody would find it.
    let spread = (7.5 - layout.pitch / 2.0).max(0.0) + 14.0 * (1.0 - fraction);
    let ink = Ink::stroke(colour, layout.line_width() + 2.0);
    scene.add(level::FRAMES, ink, layout.outline(picture, spread));
}
