//! Lights up what a sentence of the lesson speaks of: pictures, moves, and notes on pictures.

use super::{Frame, Layout, level, marks};
use crate::draw::{Colour, Ink, Label, Point, Rect, Scene, Shape};
use crate::trick::Picture;

#[derive(Clone, Debug, Default, PartialEq)]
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
    /// How far the chessboard has faded in, from 0 to 1.
    pub shading: Option<f64>,
    /// Shows only this many rows and columns, while a grid grows or shrinks.
    pub side: Option<f64>,
}

pub(super) fn draw(scene: &mut Scene, frame: &Frame) {
    let layout = &frame.layout;
    let Spotlight { blue, orange, arrows, tags, .. } = &frame.extras.spotlight;
    let palette = scene.palette;
    marks::solid(scene, layout, blue, palette.blue.line);
    marks::dashed(scene, layout, orange, palette.orange.line);
    if !layout.is_detailed() {
        marks::tint(scene, layout, blue, palette.blue.line);
        marks::tint(scene, layout, orange, palette.orange.line);
    }
    for &(from, to) in arrows {
        draw_arrow(scene, layout, [from, to], palette.blue.line);
    }
    for (picture, text) in tags {
        draw_tag(scene, layout, *picture, text);
    }
}

/// An arrow from one picture to the next, clear of both numbers.
pub(super) fn draw_arrow(scene: &mut Scene, layout: &Layout, ends: [Picture; 2], colour: Colour) {
    let [start, end] = ends.map(|picture| layout.centre(picture));
    let length = (end.0 - start.0).hypot(end.1 - start.1);
    let unit = 0.09 * layout.pitch / length;
    let Point(right, down) = Point(unit * (end.0 - start.0), unit * (end.1 - start.1));
    // An arrow keeps to one side of its way, so that a move and its return both show.
    let [tail, tip] = [0.32, 0.68].map(|share| start.towards(end, share).moved(-down, right));
    let barb = |side: f64| tip.moved(-right + side * down, -down - side * right);
    let ink = Ink::stroke(colour, layout.line_width() + 1.0);
    scene.add(level::TRAIL, ink, Shape::Line(vec![tail, tip]));
    scene.add(level::TRAIL, ink, Shape::Line(vec![barb(0.8), tip, barb(-0.8)]));
}

fn draw_tag(scene: &mut Scene, layout: &Layout, picture: Picture, text: &str) {
    let palette = scene.palette;
    let cell = layout.cell(picture).inset(layout.line_width());
    let fitting = 0.85 * cell.width / (text.len() as f64 * Label::DIGIT_WIDTH);
    let size = (0.16 * layout.pitch).max(11.0).min(fitting);
    let height = 1.3 * size;
    let width = ((Label::ems(text) + 0.6) * size).max(height);
    // The hand points in from the right, so the tag keeps to the left.
    let centre = Point(cell.x + width / 2.0, cell.bottom() - height / 2.0);
    let pill = Rect::around(centre, width, height).rounded(height / 2.0);
    scene.add(level::TRAIL, Ink::fill(palette.text), pill);
    scene.label(Label::new(text, centre, size, palette.background).bold());
}
