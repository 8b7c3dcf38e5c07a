//! Draws a ring wherever the finger can be.

use super::cell::Cell;
use super::ring_phase::Phase;
use super::{Frame, level};
use crate::draw::{Ink, Point, Rect, Scene, Segment, Shape, Stamp, ease};
use crate::trick::Safety;

/// With more cells in view, rings that split four ways would be a blur, and slow to paint. They
/// shrink away instead, and grow on the other colour.
const MOST_CELLS_TO_SPLIT: usize = 81;

pub(super) fn draw(scene: &mut Scene, frame: &Frame, cells: &[Cell]) {
    let Frame { layout, passage, .. } = frame;
    let timeline = passage.timeline;
    let orange = scene.palette.orange;
    let (phase, scale) = match Phase::of(passage) {
        phase @ Phase::Sliding(_, way) if cells.len() > MOST_CELLS_TO_SPLIT => {
            (phase.nearest(), (2.0 * way - 1.0).abs().sqrt())
        }
        phase => (phase, 1.0),
    };
    let share = if layout.is_roomy() { 0.22 } else { 0.41 };
    // All the outsides lie under all the insides, so that rings which overlap join into one shape.
    let mut ring = |centre: Point, size: f64| {
        // Whole pixels make few sizes, and the canvas keeps an image of each.
        let radius = scene.surface.snap(share * layout.pitch * size * scale);
        let inside = radius - layout.line_width();
        if inside <= 0.0 {
            return;
        }
        if !layout.is_roomy() {
            // Such a ring fills its tile, so the tile's colour has to show through it.
            let origin = Point(0.0, 0.0);
            let circle = Shape::circle(origin, radius.midpoint(inside));
            let parts = vec![
                (Ink::fill(orange.wash).faded(0.25), circle.clone()),
                (Ink::stroke(orange.line, radius - inside + 0.5), circle),
            ];
            let bounds = Rect::around(origin, 2.0 * radius, 2.0 * radius).inset(-1.0);
            return scene.stamp(level::RINGS, centre, Stamp { bounds, parts });
        }
        scene.add(level::RINGS, Ink::fill(orange.line), Shape::circle(centre, radius));
        scene.add(level::RINGS, Ink::fill(orange.wash), Shape::circle(centre, inside));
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

/// Once a round's moves are made, draws a line where the rings stop short, if pictures beyond it go.
pub(super) fn draw_reach(scene: &mut Scene, frame: &Frame, cells: &[Cell]) {
    let Frame { layout, passage, .. } = frame;
    let timeline = passage.timeline;
    let safety = passage.round_on_show().and_then(|round| timeline.round_safety(round));
    if passage.to.moves == 0 || !matches!(safety, Some(Safety::TooFar | Safety::Mixed)) {
        return;
    }
    let is_reached =
        |picture| timeline.reached_at(picture).is_some_and(|at| at <= passage.to.total);
    let mut line = Vec::new();
    for cell in cells.iter().filter(|cell| cell.stands() && !is_reached(cell.picture)) {
        for near in timeline.grid().neighbours(cell.picture).filter(|&near| is_reached(near)) {
            let [one, other]: [Rect; 2] = [cell.picture, near].map(|picture| layout.cell(picture));
            line.push(Segment::Move(Point(one.x.max(other.x), one.y.max(other.y))));
            let end = Point(one.right().min(other.right()), one.bottom().min(other.bottom()));
            line.push(Segment::Line(end));
        }
    }
    let ink = Ink::stroke(scene.palette.orange.line, 2.0 * layout.line_width());
    scene.add(level::FRAMES, ink, Shape::Path(line));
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
