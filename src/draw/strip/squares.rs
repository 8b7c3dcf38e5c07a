//! The squares, their numbers, and the marks under them.

use std::ops::RangeInclusive;

use super::{Layout, level};
use crate::draw::palette::Shades;
use crate::draw::{Ink, Label, Point, Rect, Scene, Shape, Stamp, lerp, signed};
use crate::jumps::{Count, Square};

/// The share of their height that squares keep when the numbers go under them, as on an axis.
const AXIS: f64 = 0.3;

impl Layout {
    /// The width of the longest number in view, in font sizes.
    fn number_ems(&self) -> f64 {
        let (first, last) = self.visible().into_inner();
        Label::ems(&signed(first)).max(Label::ems(&signed(last)))
    }

    /// The size of the numbers, if each fits on its square.
    fn number_size(&self) -> Option<f64> {
        let fitting = (self.square_width() / (self.number_ems() + 0.3)).floor();
        let size = fitting.min(
            (0.64 * self.square_height).min(0.3 * self.square_height + 12.0).round().max(12.0),
        );
        (self.shows_coins() && fitting >= Label::SMALLEST).then_some(size)
    }

    fn tile(&self, square: i64) -> Rect {
        let width = self.square_width();
        let height = self.square_height * if self.number_size().is_some() { 1.0 } else { AXIS };
        Rect::new(self.x(square) - width / 2.0, self.floor, width, height)
    }

    pub(super) fn corner_radius(&self) -> f64 {
        (0.09 * self.unit).max(4.0)
    }
}

/// Draws numbered squares, or an axis with ticks if the squares are too narrow.
pub(super) fn draw(scene: &mut Scene, layout: &Layout, all: RangeInclusive<i64>) {
    let palette = scene.palette;
    let ink = Ink::fill(palette.square).outlined(palette.rule, 1.0);
    let height = layout.tile(0).height;
    if layout.shows_coins() {
        stamp_tiles(scene, layout, level::GROUND, ink, all.clone());
    } else {
        let band = Rect::new(0.0, layout.floor, layout.surface.width, height);
        scene.add(level::GROUND, Ink::fill(palette.rule), band.sharp());
    }
    let number = |square, y, size| {
        Label::new(signed(square), Point(layout.x(square), y), size, palette.text).bold()
    };
    if let Some(size) = layout.number_size() {
        for square in all {
            scene.label_if_free(number(square, layout.floor + height / 2.0, size));
        }
        return;
    }
    let size = (0.5 * layout.square_height).clamp(Label::SMALLEST, 18.0).round();
    let step = round_step((layout.number_ems() + 1.5) * size / layout.pitch);
    let (first, last) = all.into_inner();
    for square in (first / step..=last / step).map(|tick| tick * step) {
        let tick = Rect::new(layout.x(square) - 1.0, layout.floor, 2.0, height + 3.0);
        if scene.label_if_free(number(square, tick.bottom() + 0.65 * size, size)) {
            scene.add(level::MARKS, Ink::fill(palette.muted), tick.sharp());
        }
    }
}

fn stamp_tiles(scene: &mut Scene, layout: &Layout, level: u16, ink: Ink, all: RangeInclusive<i64>) {
    let Rect { width, height, .. } = layout.tile(0);
    let tile = Rect::new(-width / 2.0, 0.0, width, height);
    let parts = vec![(ink, tile.rounded(layout.corner_radius()))];
    let stamp = Stamp { bounds: tile.inset(-ink.width), parts };
    for square in all {
        scene.stamp(level, Point(layout.x(square), layout.floor), stamp.clone());
    }
}

/// The smallest of 1, 2, 5, 10, 20, … that is not below `at_least`.
fn round_step(at_least: f64) -> i64 {
    let mut steps = (0..15).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    steps.find(|&step| step as f64 >= at_least).unwrap_or(i64::MAX)
}

/// Colours so many `squares` from `first` on. In a skyline, they get a column and a pointer.
pub(super) fn highlight(
    scene: &mut Scene,
    layout: &Layout,
    first: i64,
    squares: i64,
    shades: Shades,
) {
    if layout.shows_coins() {
        let ink = Ink::fill(shades.wash).outlined(shades.line, 0.8 * layout.line_width());
        return stamp_tiles(scene, layout, level::MARKS, ink, first..=first + squares - 1);
    }
    let x = layout.x(first).midpoint(layout.x(first + squares - 1));
    let width = (squares as f64 * layout.pitch).max(12.0);
    let column = Rect::new(x - width / 2.0, layout.ceiling, width, layout.headroom());
    scene.add(level::BACKDROP, Ink::fill(shades.wash), column.sharp());
    let foot = Rect { y: layout.floor, height: AXIS * layout.square_height, ..column };
    scene.add(level::ARCS, Ink::fill(shades.line), foot.sharp());
    let tip = Point(x, layout.ceiling + 11.0);
    let pointer = vec![tip, tip.moved(-7.0, -11.0), tip.moved(7.0, -11.0)];
    scene.add(level::ARCS, Ink::fill(shades.line), Shape::Polygon(pointer));
}

/// Fills `square`, which is one of the answer's, and writes its number in reverse.
pub(super) fn mark_answer(scene: &mut Scene, layout: &Layout, square: i64) {
    let palette = scene.palette;
    stamp_tiles(scene, layout, level::MARKS, Ink::fill(palette.right.line), square..=square);
    let middle = Point(layout.x(square), layout.floor + layout.tile(square).height / 2.0);
    if let Some(number) = scene.labels.iter_mut().find(|label| label.at == middle) {
        number.colour = palette.background;
    }
}

pub(super) fn draw_selection(scene: &mut Scene, layout: &Layout, square: Square) {
    let frame = layout.tile(square.into());
    let frame = Rect::around(frame.centre(), frame.width.max(4.0), frame.height);
    let ink = Ink::stroke(scene.palette.text, 3.0);
    scene.add(level::ARCS, ink, frame.rounded(layout.corner_radius()));
}

/// Underlines each square with two or more pieces, and each group of occupied neighbours.
pub(super) fn mark_crowding(scene: &mut Scene, layout: &Layout, count: &dyn Fn(i64) -> Count) {
    let ink = Ink::fill(scene.palette.wrong.line);
    let surface = scene.surface;
    let y = surface.snap(layout.marks.y + 4.0);
    let height = surface.snap(1.4 * layout.line_width());
    for square in layout.visible().filter(|&square| count(square) > 0) {
        let [left, right] = [-1, 1].map(|side| {
            let share = if count(square + side) > 0 { 0.5 } else { 0.38 };
            surface.snap(lerp(layout.x(square), layout.x(square + side), share))
        });
        if count(square - 1) + count(square) + count(square + 1) > 1 {
            scene.add(level::MARKS, ink, Rect::new(left, y, right - left, height).sharp());
        }
    }
}

/// Draws the cursor of the by-hand sweep.
pub(super) fn draw_cursor(scene: &mut Scene, layout: &Layout, square: Square) {
    let tip = Point(layout.x(square.into()), layout.marks.y + 2.0);
    let size = layout.marks.height;
    let arrow = vec![tip, tip.moved(-0.7 * size, size), tip.moved(0.7 * size, size)];
    scene.add(level::ARCS, Ink::fill(scene.palette.text), Shape::Polygon(arrow));
}
