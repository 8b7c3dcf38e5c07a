//! Draws a ring wherever the finger can be.

use super::cell::Cell;
use super::passage::{Passage, part};
use super::ring_phase::Phase;
use super::{Frame, level};
use crate::draw::{Ink, Point, Scene, Shape, ease};

/// Draws the rings. `beside_fingers` says that individual fingers are being drawn too.
pub(super) fn draw(scene: &mut Scene, frame: &Frame, cells: &[Cell], beside_fingers: bool) {
    let Frame { layout, passage, .. } = frame;
    let timeline = passage.timeline;
    let orange = scene.palette.orange;
    // A finger that shows every move would be seen off the rings, so they wait out a long walk.
    let (phase, scale) = match passage.walked {
        _ if !beside_fingers || passage.moves() <= 2 => (Phase::of(passage), 1.0),
        walked @ ..0.5 => {
            (Phase::of(&Passage { walked: 0.0, ..*passage }), part(walked, 0.08, 0.0))
        }
        walked => (Phase::of(&Passage { walked: 1.0, ..*passage }), part(walked, 0.92, 1.0)),
    };
    let share = match (layout.is_roomy(), layout.has_tiles()) {
        (true, _) => 0.22,
        (_, true) => 0.41,
        _ => 0.27,
    };
    // All the outsides lie under all the insides, so that rings which overlap join into one shape.
    let mut ring = |centre: Point, size: f64| {
        let radius = share * layout.pitch * size * scale;
        let inside = radius - layout.line_width();
        if inside > 0.0 {
            scene.add(level::RINGS, Ink::fill(orange.line), Shape::circle(centre, radius));
        }
        if inside > 0.0 && layout.has_tiles() {
            scene.add(level::RINGS, Ink::fill(orange.wash), Shape::circle(centre, inside));
        }
    };
    for cell in cells {
        let size = phase.size(passage, cell.picture);
        match phase {
            Phase::Sliding(before, way) if way > 0.0 && size > 0.0 => {
                // The parts are smallest between two tiles.
                let size =
                    size * (1.0 - if layout.is_roomy() { 1.2 } else { 2.2 } * way * (1.0 - way));
                let neighbours = timeline.grid().neighbours(cell.picture);
                for to in neighbours.filter(|&to| timeline.remains_after(to, before.rounds)) {
                    ring(layout.spot(cell.picture).towards(layout.spot(to), way), size);
                }
            }
            _ if size > 0.0 => ring(layout.spot(cell.picture), size),
            _ => {}
        }
    }
}

/// Draws a diamond wherever a finger can be that has moved diagonally once. They slide as the rings do.
pub(super) fn draw_cheats(scene: &mut Scene, frame: &Frame) {
    let Frame { layout, passage, .. } = frame;
    let blue = scene.palette.blue;
    let way = ease(passage.walked);
    let radius = 0.27 * layout.pitch * (1.0 - 1.2 * way * (1.0 - way));
    let moves = passage.timeline.grid().cheating_moves(passage.to.total);
    for (colour, radius) in [(blue.line, radius), (blue.wash, radius - 1.4 * layout.line_width())] {
        for &[from, to] in &moves {
            let centre = layout.spot(from).towards(layout.spot(to), way);
            let corners = [(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)];
            let diamond = Shape::Polygon(corners.map(|(x, y)| centre.moved(x, y)).to_vec());
            scene.add(level::RINGS, Ink::fill(colour), diamond);
        }
    }
}
