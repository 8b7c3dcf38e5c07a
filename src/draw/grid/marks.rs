//! Frames, rings and tints, which set pictures apart and leave their numbers and colour in view.

use super::{Frame, Layout, level};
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
    dashed(scene, layout, &extras.choices, palette.orange.line);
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

/// A line round all the pictures that `is_inside` accepts.
pub(super) fn border(
    scene: &mut Scene,
    layout: &Layout,
    is_inside: impl Fn(Picture) -> bool,
    colour: Colour,
    width: f64,
) {
    let width = scene.surface.snap(width).max(scene.surface.pixel);
    for line in layout.lines(width, is_inside, |_, one, other| one != other) {
        scene.add(level::BORDERS, Ink::fill(colour), line.sharp());
    }
}

pub(super) fn solid(scene: &mut Scene, layout: &Layout, pictures: &[Picture], colour: Colour) {
    each(scene, layout, pictures, Ink::stroke(colour, layout.line_width() + 1.0), colour);
}

pub(super) fn dashed(scene: &mut Scene, layout: &Layout, pictures: &[Picture], colour: Colour) {
    each(scene, layout, pictures, Ink::stroke(colour, layout.line_width()).dashed(), colour);
}

/// Pictures that are too small for a frame each share one border.
fn each(scene: &mut Scene, layout: &Layout, pictures: &[Picture], ink: Ink, colour: Colour) {
    if layout.is_detailed() {
        for &picture in pictures {
            scene.add(level::FRAMES, ink, layout.outline(picture, -1.3 * layout.line_width()));
        }
    } else if !pictures.is_empty() {
        let mut is_listed = vec![false; layout.size.last_picture() as usize + 1];
        pictures.iter().for_each(|&picture| is_listed[picture as usize] = true);
        let width = (0.25 * layout.pitch).min(2.0);
        border(scene, layout, |picture| is_listed[picture as usize], colour, width);
    }
}

pub(super) fn tint(scene: &mut Scene, layout: &Layout, pictures: &[Picture], colour: Colour) {
    for &picture in pictures {
        scene.add(level::TINTS, Ink::fill(colour).faded(0.35), layout.cell(picture).sharp());
    }
}
