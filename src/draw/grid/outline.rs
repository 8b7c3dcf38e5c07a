//! Ways to set some pictures apart that leave their numbers and their colour in view.

use super::{Layout, level};
use crate::draw::{Colour, Ink, Scene};
use crate::trick::Picture;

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
