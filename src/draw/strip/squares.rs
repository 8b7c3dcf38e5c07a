//! The squares, their numbers, and the marks under them.

use super::{Layout, StripExtras, Weights, level, shades_of};
use crate::draw::palette::Shades;
use crate::draw::{Ink, Label, Point, Rect, Scene, Shape, signed};
use crate::jumps::{Count, Jump, Square, fibonacci_weight};

pub(super) fn draw(scene: &mut Scene, layout: &Layout, marked: Option<Jump>, extras: &StripExtras) {
    draw_ground(scene, layout);
    if let Some(jump) = marked {
        let shades = shades_of(jump, scene.palette);
        if layout.shows_coins() {
            jump.squares().for_each(|square| highlight(scene, layout, square.into(), shades));
        } else {
            let width = (3.0 * layout.pitch).max(3.0);
            let x = layout.x(i64::from(jump.square) + 1) - width / 2.0;
            let column = Rect::new(x, layout.ceiling, width, layout.headroom());
            scene.add(level::GROUND, Ink::fill(shades.wash), column.sharp());
            scene.add(
                level::ARCS,
                Ink::fill(shades.line),
                Rect::new(x, layout.floor, width, 9.0).sharp(),
            );
            let tip = Point(column.centre().0, layout.ceiling + 8.0);
            let pointer = vec![tip, tip.moved(-7.0, -11.0), tip.moved(7.0, -11.0)];
            scene.add(level::ARCS, Ink::fill(shades.line), Shape::Polygon(pointer));
        }
    }
    if let Some(square) = extras.selected {
        let frame = layout.square(square.into()).inset(-2.0);
        scene.add(
            level::ARCS,
            Ink::stroke(scene.palette.text, 3.0),
            frame.rounded(0.1 * layout.unit + 2.0),
        );
    }
    if layout.shows_coins() {
        draw_weights(scene, layout, extras);
    }
}

pub(super) fn highlight(scene: &mut Scene, layout: &Layout, square: i64, shades: Shades) {
    let ink = Ink::fill(shades.wash).outlined(shades.line, 2.0);
    scene.add(level::MARKS, ink, layout.square(square).rounded(0.1 * layout.unit));
}

/// Numbered squares, or an axis with ticks where they are too narrow.
pub(super) fn draw_ground(scene: &mut Scene, layout: &Layout) {
    let palette = scene.palette;
    let ground = Ink::fill(palette.square).outlined(palette.rule, 1.0);
    let (first, last) = layout.visible().into_inner();
    let widest = std::cmp::max_by_key(signed(first), signed(last), |text| text.chars().count());
    let fitting =
        Label::size_to_fit(&widest, 0.84 * layout.pitch).min((0.28 * layout.unit).max(14.0));
    if layout.shows_coins() {
        for square in layout.visible() {
            scene.add(level::GROUND, ground, layout.square(square).rounded(0.1 * layout.unit));
        }
    } else {
        let band = Rect::new(-1.0, layout.floor, layout.paper.width + 2.0, 9.0);
        scene.add(level::GROUND, ground, band.sharp());
    }
    if layout.shows_coins() && fitting >= 10.0 {
        for square in layout.visible() {
            scene.label(
                Label::new(signed(square), layout.square(square).centre(), fitting, palette.text)
                    .bold(),
            );
        }
        return;
    }
    let size = 14.0;
    let step = round_step(
        (widest.chars().count() as f64 * Label::DIGIT_WIDTH * size + 24.0) / layout.pitch,
    );
    for square in (first / step..=last / step).map(|tick| tick * step) {
        let foot = if layout.shows_coins() {
            layout.under(square, 0.0)
        } else {
            Point(layout.x(square), layout.floor + 9.0)
        };
        scene.add(
            level::MARKS,
            Ink::stroke(palette.muted, 1.0),
            Shape::Line(vec![foot, foot.moved(0.0, 5.0)]),
        );
        scene.label(Label::new(signed(square), foot.moved(0.0, 16.0), size, palette.text));
    }
}

/// The least of 1, 2, 5, 10, 20, … that is `at_least`.
fn round_step(at_least: f64) -> i64 {
    let mut steps = (0..15).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    steps.find(|&step| step as f64 >= at_least).unwrap_or(i64::MAX)
}

fn draw_weights(scene: &mut Scene, layout: &Layout, extras: &StripExtras) {
    let size = (0.25 * layout.unit).clamp(12.0, 22.0);
    for square in layout.visible() {
        let at = layout.under(square, 38.0);
        match extras.weights {
            Weights::Powers
                if Label::size_to_fit(&signed(square), layout.pitch - size) >= 0.7 * size =>
            {
                scene.power("φ", square, at, size, scene.palette.muted);
            }
            Weights::Fibonacci => {
                let Some(weight) = fibonacci_weight(square).map(signed) else { continue };
                let is_unknown = extras.unknown_from.is_some_and(|first| square >= first.into());
                let weight = if is_unknown { "?".to_owned() } else { weight };
                let size = Label::size_to_fit(&weight, 0.9 * layout.pitch).min(1.15 * size);
                scene.label(Label::new(weight, at, size, scene.palette.blue.line).bold());
            }
            _ => {}
        }
    }
}

/// A bracket under each two occupied neighbours, and a stroke under each square with two or more.
pub(super) fn mark_crowding(scene: &mut Scene, layout: &Layout, count: &dyn Fn(i64) -> Count) {
    if !layout.shows_coins() {
        return;
    }
    let ink = Ink::stroke(scene.palette.wrong.line, 2.5);
    let side = 0.2 * layout.pitch;
    for square in layout.visible() {
        let here = layout.under(square, 7.0);
        if count(square) > 1 {
            scene.add(
                level::MARKS,
                ink,
                Shape::Line(vec![here.moved(-side / 2.0, 0.0), here.moved(side / 2.0, 0.0)]),
            );
        }
        if count(square) > 0 && count(square + 1) > 0 {
            let (left, right) = (here.moved(side, 0.0), here.moved(layout.pitch - side, 0.0));
            scene.add(
                level::MARKS,
                ink,
                Shape::Line(vec![left, left.moved(0.0, 7.0), right.moved(0.0, 7.0), right]),
            );
        }
    }
}

/// The by-hand sweep's cursor.
pub(super) fn draw_cursor(scene: &mut Scene, layout: &Layout, square: Square) {
    let tip = layout.under(square.into(), 11.0);
    let arrow = vec![tip, tip.moved(-8.0, 12.0), tip.moved(8.0, 12.0)];
    scene.add(level::ARCS, Ink::fill(scene.palette.text), Shape::Polygon(arrow));
}
