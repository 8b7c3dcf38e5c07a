//! The program's indices: j along the top, and i down the side.

use super::layout::axis_font_size;
use super::{Layout, level, numbers};
use crate::draw::{Anchor, Ink, Label, Point, Rect, Scene};

/// This paints over any part of a zoomed grid that lies under the axes, so it must come last.
pub(super) fn draw(scene: &mut Scene, layout: &Layout) {
    let surface = scene.surface;
    let palette = scene.palette;
    let size = axis_font_size(scene.surface);
    let (rows, columns) = layout.in_view();
    let grid = layout.block(rows.clone(), columns.clone());
    let left = grid.x.max(layout.area.x);
    let top = grid.y.max(layout.area.y);
    let across = left - 3.0;
    let down = top - 3.0;
    let covers = [
        (grid.x < across).then(|| Rect::new(0.0, 0.0, across, surface.height)),
        (grid.y < down).then(|| Rect::new(0.0, 0.0, surface.width, down)),
    ];
    for cover in covers.into_iter().flatten() {
        scene.add(level::AXES, Ink::fill(palette.background), cover.sharp());
    }
    numbers::keep_within(scene, Point(across, down));

    let digits = |number: u32| f64::from(number.ilog10() + 1) * Label::DIGIT_WIDTH * size;
    let least_apart = digits(rows.end.max(columns.end)) + 0.6 * size;
    let middle = |row: u32, column: u32| layout.block(row..row + 1, column..column + 1).centre();
    let mut write = |text: String, end: Point| {
        // A name with a long number is set smaller, to stay on the surface.
        let size = size.min(Label::size_to_fit(&text.replace(' ', ""), end.0 - 0.3 * size));
        scene.label(Label::new(text, end, size, palette.muted).anchored(Anchor::End));
    };
    let along_top = left..surface.width - digits(columns.end) / 2.0 + 2.0;
    let columns = columns.filter(|&column| along_top.contains(&middle(0, column).0));
    for (text, column) in ticks("j", columns, least_apart / layout.pitch) {
        let end = (middle(0, column).0 + digits(column + 1) / 2.0).min(surface.width);
        write(text, Point(end, top - 0.9 * size));
    }
    let down_side = top..surface.height - size / 2.0;
    let rows = rows.filter(|&row| down_side.contains(&middle(row, 0).1));
    for (text, row) in ticks("i", rows, least_apart / layout.pitch) {
        write(text, Point(left - 7.0, middle(row, 0).1.max(top + 0.3 * size)));
    }
}

/// The first index with its name, and then round ones that are at least `apart` cells apart.
fn ticks(name: &str, mut indices: impl Iterator<Item = u32>, apart: f64) -> Vec<(String, u32)> {
    let stride = [1, 5, 10, 20].into_iter().find(|&cells| f64::from(cells) >= apart).unwrap_or(50);
    let Some(first) = indices.next() else { return Vec::new() };
    let later = indices
        .filter(|index| (index + 1) % stride == 0 && f64::from(index - first) >= apart)
        .map(|index| ((index + 1).to_string(), index));
    std::iter::once((format!("{name} = {}", first + 1), first)).chain(later).collect()
}
