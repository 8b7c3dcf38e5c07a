//! Little drawings for the pictures. They are shapes, so they need no emoji font.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use super::{Layout, level};
use crate::draw::{Colour, Ink, Point, Scene, Shape};
use crate::trick::Picture;

/// The hue that suits each outline, in degrees.
const HUES: [f64; 12] =
    [15.0, 50.0, 150.0, 285.0, 90.0, 310.0, 350.0, 75.0, 245.0, 190.0, 65.0, 220.0];

/// Each dozen pictures have all the outlines, in another order, style and set of colours.
pub(super) fn draw(scene: &mut Scene, layout: &Layout, picture: Picture) {
    let index = picture - 1;
    let outlines = HUES.len() as u32;
    let dozen = index / outlines;
    let kind = (index + 5 * dozen) % outlines;
    let centre = layout
        .centre(picture)
        .moved(0.0, (10.0 - 0.1 * layout.pitch).clamp(0.0, 0.1 * layout.pitch));
    let radius = 0.235 * layout.pitch;
    let points =
        outline(kind, radius).into_iter().map(|Point(x, y)| centre.moved(x * radius, y * radius));
    let hue = HUES[kind as usize] + 137.5 * f64::from(dozen);
    let colour = Colour::oklch(0.79, 0.15, hue);
    let edge = Colour::oklch(0.4, 0.1, hue);
    let fill = if dozen % 3 == 2 { Colour::oklch(0.95, 0.04, hue) } else { colour };
    let ink = Ink::fill(fill).outlined(edge, 0.75 * layout.line_width());
    scene.add(level::ICONS, ink, Shape::Polygon(points.collect()));
    if dozen % 3 == 1 {
        scene.add(level::FRAMES, Ink::fill(edge), Shape::circle(centre, 0.16 * radius));
    }
}

/// An outline within the unit circle, give or take, with curves that are smooth at `radius`.
fn outline(kind: u32, radius: f64) -> Vec<Point> {
    let smooth = 12 * (2 + radius as u32 / 10);
    let curve = |steps: u32, at: &dyn Fn(f64) -> Point| -> Vec<Point> {
        (0..steps).map(|step| at(TAU * f64::from(step) / f64::from(steps))).collect()
    };
    let polar = |steps, radius: &dyn Fn(f64) -> f64| {
        curve(steps, &|angle| Point(radius(angle) * angle.sin(), -radius(angle) * angle.cos()))
    };
    let star = |tips: u32, inner: f64| {
        polar(2 * tips, &|angle| if (angle * f64::from(tips)).cos() > 0.0 { 1.1 } else { inner })
    };
    let corners = |tenths: &[(i8, i8)]| -> Vec<Point> {
        tenths.iter().map(|&(x, y)| Point(f64::from(x) / 10.0, f64::from(y) / 10.0)).collect()
    };
    match kind {
        // A heart.
        0 => curve(smooth, &|t| {
            let height =
                13.0 * t.cos() - 5.0 * (2.0 * t).cos() - 2.0 * (3.0 * t).cos() - (4.0 * t).cos();
            Point(t.sin().powi(3), -height / 16.0 - 0.1)
        }),
        // A house.
        1 => corners(&[(0, -10), (10, 0), (7, 0), (7, 9), (-7, 9), (-7, 0), (-10, 0)]),
        // A fir.
        2 => corners(&[
            (0, -11),
            (6, -2),
            (3, -2),
            (9, 7),
            (2, 7),
            (2, 10),
            (-2, 10),
            (-2, 7),
            (-9, 7),
            (-3, -2),
            (-6, -2),
        ]),
        // A moon: half a circle, and half an ellipse back.
        3 => curve(smooth, &|t| {
            Point(0.45 - t.sin().abs() * if t < PI { 1.1 } else { 0.45 }, -t.cos())
        }),
        4 => star(5, 0.48),
        // A bolt.
        5 => corners(&[(4, -11), (-7, 2), (-1, 2), (-4, 11), (7, -3), (1, -3)]),
        // A flower.
        6 => polar(2 * smooth, &|angle| 0.55 + 0.5 * (3.0 * angle).cos().abs()),
        // A crown.
        7 => corners(&[(-10, -6), (-5, 0), (0, -9), (5, 0), (10, -6), (8, 8), (-8, 8)]),
        // A drop.
        8 => curve(smooth, &|t| Point(0.95 * t.sin() * (t / 2.0).sin(), (t - FRAC_PI_2).sin())),
        // A gem.
        9 => corners(&[(-6, -8), (6, -8), (10, -2), (0, 10), (-10, -2)]),
        // A sun.
        10 => star(12, 0.75),
        // A fish.
        _ => corners(&[
            (-11, 0),
            (-6, -6),
            (0, -6),
            (6, -1),
            (11, -6),
            (11, 6),
            (6, 1),
            (0, 6),
            (-6, 6),
        ]),
    }
}
