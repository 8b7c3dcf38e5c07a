//! The program's indices: j along the top, and i down the side.

use std::ops::Range;

use super::Layout;
use crate::draw::{Anchor, Ink, Label, Paper, Point, Rect, Scene};

fn type_size(paper: Paper) -> f64 {
    (0.024 * paper.width.min(paper.height)).clamp(11.0, 17.0)
}

/// The room that they take at the left and at the top.
pub(super) fn room(paper: Paper) -> Point {
    Point(2.5 * type_size(paper), 1.3 * type_size(paper))
}

/// Draws over whatever a zoomed grid has put in their room, so it comes last.
pub(super) fn draw(scene: &mut Scene, layout: &Layout) {
    let (paper, palette, size) = (scene.paper, scene.palette, type_size(scene.paper));
    let (rows, columns) = layout.in_view();
    let grid = layout.block(rows.clone(), columns.clone());
    let (left, top) = (grid.x.max(layout.area.x), grid.y.max(layout.area.y));
    let (across, down) = (left - 3.0, top - 3.0);
    let covers = [
        (grid.x < across).then(|| Rect::new(0.0, 0.0, across, paper.height)),
        (grid.y < down).then(|| Rect::new(0.0, 0.0, paper.width, down)),
    ];
    for cover in covers.into_iter().flatten() {
        scene.add(super::level::AXES, Ink::fill(palette.background), cover.sharp());
    }
    scene.labels.retain(|label| {
        let Point(x, y) = label.at;
        let overhang = if label.anchor == Anchor::Start { 0.0 } else { label.size };
        (covers[0].is_none() || x - overhang >= across) && y - label.size / 2.0 >= down
    });

    let middle = |row: u32, column: u32| layout.block(row..row + 1, column..column + 1).centre();
    let along_top = |column| middle(0, column).0;
    for (text, x) in ticks("j", columns, layout.pitch / (2.6 * size), along_top, left..paper.width)
    {
        let half = text.len().min(4) as f64 * Label::DIGIT_WIDTH * size / 2.0;
        let at = Point(x.min(paper.width - half), top - 0.9 * size);
        scene.label(Label::new(text, at, size, palette.muted));
    }
    let down_side = |row| middle(row, 0).1;
    for (text, y) in
        ticks("i", rows, layout.pitch / (1.4 * size), down_side, top..paper.height - size / 2.0)
    {
        // A name and a long number take more than the room, unless they are smaller.
        let fitting = size.min((left - 8.0) / (0.55 * (text.len() as f64 - 1.0).max(1.0)));
        let at = Point(left - 7.0, y);
        scene.label(Label::new(text, at, fitting, palette.muted).anchored(Anchor::End));
    }
}

/// The first index in `span`, with its name, and then round ones that leave each other room.
/// `per_cell` labels fit along one cell.
fn ticks(
    name: &str,
    indices: Range<u32>,
    per_cell: f64,
    place: impl Fn(u32) -> f64,
    span: Range<f64>,
) -> Vec<(String, f64)> {
    let is_apart = |cells: u32| f64::from(cells) * per_cell >= 1.0;
    let stride = [1, 2, 5, 10, 20].into_iter().find(|&cells| is_apart(cells)).unwrap_or(50);
    let mut shown = indices.filter(|&index| span.contains(&place(index)));
    let Some(first) = shown.next() else { return Vec::new() };
    let later = shown
        .filter(|index| (index + 1) % stride == 0 && is_apart(index - first))
        .map(|index| ((index + 1).to_string(), place(index)));
    std::iter::once((format!("{name} = {}", first + 1), place(first))).chain(later).collect()
}
