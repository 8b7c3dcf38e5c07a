//! The floor, and the pictures that stand on it: raised tiles, or one slab where they are small.

use super::cell::Cell;
use super::{Frame, Layout, level};
use crate::draw::{Colour, Ink, Point, Rect, Scene, Shape};

/// Below this pitch, lines between all the pictures would cover them, so every tenth is drawn.
const SMALLEST_RULED: f64 = 5.0;
const SMALLEST_CROSSED: f64 = 12.0;

pub(super) fn draw(scene: &mut Scene, frame: &Frame, cells: &[Cell]) {
    let layout = &frame.layout;
    let (rows, columns) = layout.in_view();
    let palette = scene.palette;
    let between_tiles = if frame.extras.performed { palette.background } else { palette.square };
    let between_tiles = layout.has_tiles().then_some(between_tiles);
    let colours = cells.iter().map(|cell| {
        let ground = between_tiles.unwrap_or(cell.face);
        match cell.gone {
            0.0 => ground,
            1.0 => cell.floor,
            // A sinking tile brings its own floor, so that this one stays the same throughout.
            _ if between_tiles.is_some() => cell.floor,
            gone => ground.mix(cell.floor, gone),
        }
    });
    let floor =
        Shape::Raster(layout.block(rows, columns.clone()), columns.len(), colours.collect());
    scene.add(level::FLOOR, Ink::fill(palette.background), floor);

    if let Some(ground) = between_tiles {
        cells.iter().for_each(|cell| draw_tile(scene, frame, cell, ground));
    } else {
        draw_slab_lines(scene, frame, cells);
    }
    if layout.pitch < SMALLEST_CROSSED {
        return;
    }
    for cell in cells {
        if let Some(colour) = cell.cross {
            let radius = if layout.is_roomy() { 0.15 } else { 0.22 } * layout.pitch;
            let ink = Ink::stroke(colour, layout.line_width() + 1.0);
            scene.cross(level::MARKS, ink, layout.spot(cell.picture), radius);
        }
    }
}

/// A tile that goes sinks into the floor; in a performance it shrinks away.
fn draw_tile(scene: &mut Scene, frame: &Frame, cell: &Cell, ground: Colour) {
    let layout = &frame.layout;
    if cell.is_hole && !frame.extras.performed {
        draw_hatching(scene, layout, layout.cell(cell.picture));
    }
    if cell.is_hole && frame.extras.editing {
        // The place where a picture can be put back.
        let ink = Ink::stroke(scene.palette.cell_edge, 0.6 * layout.line_width()).dashed();
        scene.add(level::FACES, ink, layout.outline(cell.picture, -1.0));
    }
    if cell.gone == 1.0 {
        return;
    }
    let (edges, faces) = if cell.gone > 0.0 {
        let floor = Ink::fill(ground.mix(cell.floor, cell.gone));
        scene.add(level::SINKING_FLOOR, floor, layout.cell(cell.picture).sharp());
        (level::SINKING_EDGES, level::SINKING_FACES)
    } else {
        (level::EDGES, level::FACES)
    };
    let shrinking = if frame.extras.performed { 0.3 * layout.pitch * cell.gone } else { 0.0 };
    let whole = layout.tile(cell.picture).inset(shrinking);
    let sunk = layout.lip() * cell.gone;
    let radius = layout.corner_radius();
    let body = Rect { y: whole.y + sunk, height: whole.height - sunk, ..whole };
    let rim = scene.surface.snap((0.02 * layout.pitch).clamp(1.0, 4.0)).max(scene.surface.pixel);
    let face = Rect { height: whole.height - layout.lip(), ..body }.inset(rim);
    let edge = cell.cross.unwrap_or(scene.palette.cell_edge);
    scene.add(edges, Ink::fill(edge.mix(cell.floor, cell.gone)), body.rounded(radius));
    let ink = Ink::fill(cell.face.mix(cell.floor, cell.gone));
    scene.add(faces, ink, face.rounded(radius - rim));
}

/// Slanting lines, which join those of the next hole.
fn draw_hatching(scene: &mut Scene, layout: &Layout, cell: Rect) {
    let ink = Ink::stroke(scene.palette.background.mix(scene.palette.cell_edge, 0.4), 1.5);
    let lines = (layout.pitch / 14.0).clamp(2.0, 8.0) as u32;
    let at =
        |across: f64, down: f64| Point(cell.x + across * cell.width, cell.y + down * cell.height);
    for index in 0..2 * lines {
        let reach = (f64::from(index) + 0.5) / f64::from(lines);
        let near = (reach - 1.0).max(0.0);
        let far = reach.min(1.0);
        scene.add(level::EDGES, ink, Shape::Line(vec![at(near, far), at(far, near)]));
    }
}

/// A rim round the pictures that remain, and thin lines between them, each as long as it can be.
fn draw_slab_lines(scene: &mut Scene, frame: &Frame, cells: &[Cell]) {
    let layout = &frame.layout;
    let palette = scene.palette;
    let surface = scene.surface;
    let (rows, columns) = layout.in_view();
    // With a border of cells that do not stand, every line has two sides.
    let stride = columns.len() + 2;
    let mut stands = vec![false; stride * (rows.len() + 2)];
    for (row, cells) in stands.chunks_mut(stride).skip(1).zip(cells.chunks(columns.len())) {
        row[1..].iter_mut().zip(cells).for_each(|(stands, cell)| *stands = cell.stands());
    }
    let spacing: u32 = if layout.pitch >= SMALLEST_RULED { 1 } else { 10 };
    let is_ruled = |line: u32| line.is_multiple_of(spacing) && !frame.extras.chessboard;
    let strength = (0.025 * layout.pitch * f64::from(spacing)).min(0.45);
    let rule = palette.light_cell.mix(palette.cell_edge, strength);
    let rim = surface.snap((0.2 * layout.pitch).clamp(1.0, 2.0)).max(surface.pixel);
    for is_level in [true, false] {
        let (lines, along) = if is_level { (&rows, &columns) } else { (&columns, &rows) };
        let (to_side, to_next) = if is_level { (stride, 1) } else { (1, stride) };
        for line in lines.start..=lines.end {
            let first = (line - lines.start) as usize * to_side + to_next;
            let sides = |at: u32| {
                let index = first + (at - along.start) as usize * to_next;
                (stands[index], stands[index + to_side])
            };
            let mut end = along.start;
            while end < along.end {
                let start = end;
                let kind = sides(end);
                end = (start + 1..along.end).find(|&at| sides(at) != kind).unwrap_or(along.end);
                let (level, colour, width) = match kind {
                    (true, true) if is_ruled(line) => (level::EDGES, rule, surface.pixel),
                    (true, false) | (false, true) => (level::FACES, palette.cell_edge, rim),
                    _ => continue,
                };
                let Rect { x, y, width: across, height: down } = if is_level {
                    layout.block(line..line, start..end)
                } else {
                    layout.block(start..end, line..line)
                };
                let back = surface.snap(0.49 * width);
                let stroke = Rect::new(x - back, y - back, across + width, down + width);
                scene.add(level, Ink::fill(colour), stroke.sharp());
            }
        }
    }
}
