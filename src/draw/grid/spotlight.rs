//! Lights up what a sentence of the lesson speaks of: pictures, moves, and notes on the tiles.

use super::cell::Cell;
use super::{Frame, Layout, level};
use crate::draw::{Ink, Label, Point, Rect, Scene, Shape, ease, lerp};
use crate::trick::Picture;

#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(default))]
pub(crate) struct Spotlight {
    /// Pictures in a solid blue frame.
    pub blue: Vec<Picture>,
    /// Pictures in a dashed orange frame.
    pub orange: Vec<Picture>,
    /// Moves, each from one picture to another.
    pub arrows: Vec<(Picture, Picture)>,
    /// A few characters at the foot of a picture.
    pub tags: Vec<(Picture, String)>,
    /// How far a mark on each dark picture has spread over its tile, from 0 to 1.
    pub shading: Option<f64>,
    /// Shows only this many rows and columns, while a grid grows or shrinks.
    pub side: Option<f64>,
}

pub(super) fn draw(scene: &mut Scene, frame: &Frame, cells: &[Cell]) {
    let Frame { layout, passage, extras } = frame;
    let Spotlight { blue, orange, arrows, tags, shading, .. } = &extras.spotlight;
    let palette = scene.palette;
    if let Some(fraction) = *shading {
        let grid = passage.timeline.grid();
        for cell in cells.iter().filter(|cell| !grid.has_colour_after(cell.picture, 0)) {
            draw_spreading_mark(scene, layout, cell.picture, ease(fraction));
        }
    }
    let width = layout.line_width() + 1.5;
    for (pictures, ink, colour) in [
        (blue, Ink::stroke(palette.blue.line, width), palette.blue.line),
        (orange, Ink::stroke(palette.orange.line, width).dashed(), palette.orange.line),
    ] {
        if layout.has_tiles() {
            for &picture in pictures {
                scene.add(level::FRAMES, ink, layout.outline(picture, 0.0));
            }
        } else {
            draw_area(scene, frame, pictures, Ink::fill(colour).faded(0.55));
        }
    }
    for &(from, to) in arrows {
        draw_arrow(scene, layout, from, to);
    }
    for (picture, text) in tags {
        draw_tag(scene, layout, *picture, text);
    }
}

/// A learner's blue ring fills with the dark colour, and grows until it is the tile's face.
fn draw_spreading_mark(scene: &mut Scene, layout: &Layout, picture: Picture, fraction: f64) {
    let palette = scene.palette;
    let tile = layout.tile(picture);
    let face = Rect { height: tile.height - layout.lip(), ..tile }.inset(0.02 * layout.pitch);
    let ring = 0.58 * layout.pitch;
    let centre = layout.spot(picture).towards(face.centre(), fraction);
    let [width, height] = [face.width, face.height].map(|side| lerp(ring, side, fraction));
    let radius = lerp(ring / 2.0, layout.corner_radius(), fraction);
    let fill = palette.light_cell.mix(palette.dark_cell, (3.0 * fraction).min(1.0));
    let edge = palette.blue.line.mix(palette.dark_cell, fraction);
    let ink = Ink::fill(fill).outlined(edge, layout.line_width());
    scene.add(level::RINGS, ink, Rect::around(centre, width, height).rounded(radius));
}

/// Pictures too small for frames are tinted, with one rectangle for each run in a row.
fn draw_area(scene: &mut Scene, frame: &Frame, pictures: &[Picture], ink: Ink) {
    let place = |picture| frame.passage.timeline.size().row_and_column(picture);
    for run in pictures.chunk_by(|&one, &next| next == one + 1 && place(next).1 > 0) {
        let (row, column) = place(run[0]);
        let block = frame.layout.block(row..row + 1, column..column + run.len() as u32);
        scene.add(level::MARKS, ink, block.sharp());
    }
}

fn draw_arrow(scene: &mut Scene, layout: &Layout, from: Picture, to: Picture) {
    let [start, end] = [from, to].map(|picture| layout.centre(picture));
    let length = (end.0 - start.0).hypot(end.1 - start.1);
    let unit = 0.09 * layout.pitch / length;
    let Point(right, down) = Point(unit * (end.0 - start.0), unit * (end.1 - start.1));
    // An arrow keeps to one side of its way, so that a move and its return both show.
    let [tail, tip] = [0.28, 0.72].map(|share| start.towards(end, share).moved(-down, right));
    let barb = |side: f64| tip.moved(-right + side * down, -down - side * right);
    let ink = Ink::stroke(scene.palette.blue.line, layout.line_width() + 1.5);
    scene.add(level::TRAIL, ink, Shape::Line(vec![tail, tip]));
    scene.add(level::TRAIL, ink, Shape::Line(vec![barb(0.8), tip, barb(-0.8)]));
}

fn draw_tag(scene: &mut Scene, layout: &Layout, picture: Picture, text: &str) {
    let palette = scene.palette;
    let tile = layout.tile(picture);
    let size = (0.16 * layout.pitch).max(11.0).min(Label::size_to_fit(text, 0.85 * tile.width));
    let bare = Label::new(text, Point(0.0, 0.0), size, palette.background).bold();
    let height = 1.3 * size;
    let width = (bare.bounds().width + 0.6 * size).max(height);
    // The hand points in from the right, so the tag keeps to the left.
    let centre = Point(tile.x + width / 2.0, tile.bottom() - height / 2.0);
    let pill = Rect::around(centre, width, height).rounded(height / 2.0);
    scene.add(level::TRAIL, Ink::fill(palette.text), pill);
    scene.label(Label::new(text, centre, size, palette.background).bold());
}
