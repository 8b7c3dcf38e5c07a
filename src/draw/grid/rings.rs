//! Draws a ring round the number of each picture where the finger can be.
//!
//! On a move, the rings fade on one colour and then appear on the other. In between, a bead crosses
//! each side that the finger can cross, so no two rings ever touch and no number is covered.
//! In a hurry the moves come in pairs, which keep the colour and only add rings.

use super::passage::{Passage, part};
use super::{Frame, Layout, level};
use crate::draw::{Colour, Ink, Point, Rect, Scene, Shape, Stamp, ease, lerp};
use crate::trick::{Moment, Picture};

/// The rings rest for this share of a move at each end of it, so that their colour can be seen.
const REST: f64 = 0.17;
/// With more cells in view, beads on every side would be a blur, and slow to paint.
const MOST_CELLS_TO_SPLIT: usize = 81;
/// A bead's radius, as a share of a cell.
const BEAD_RADIUS: f64 = 0.075;

pub(super) fn draw(scene: &mut Scene, frame: &Frame) {
    let Frame { layout, passage, .. } = frame;
    let timeline = passage.timeline;
    let colour = scene.palette.orange.line;
    let after = |total| timeline.moment(timeline.tick_after(total));
    let (moves, way) = passage.stride();
    // A single move is shown as a slide, whose rings stand at the nearer end of it.
    let slide = (moves.len() == 1).then(|| (after(moves.start), ease(part(way, REST, 1.0 - REST))));
    let (moment, reach) = match slide {
        Some((before, way)) => {
            (Moment { total: before.total + u32::from(way >= 0.5), ..before }, f64::INFINITY)
        }
        None if moves.is_empty() => (passage.to, f64::INFINITY),
        None => (after(moves.end), spread(passage)),
    };
    let strength = |picture| {
        let arrival =
            timeline.reached_at(picture).filter(|_| timeline.is_possible(picture, moment));
        arrival.map_or(0.0, |moves| part(reach - f64::from(moves), -2.0, 0.0))
    };
    if !layout.is_detailed() {
        return draw_dots(scene, layout, |picture| strength(picture) > 0.5);
    }
    if let Some((before, way)) = slide.filter(|_| layout.pictures().count() <= MOST_CELLS_TO_SPLIT)
    {
        let starts = layout.pictures().filter(|&at| timeline.is_possible(at, before));
        let moves = starts.flat_map(|at| timeline.grid().neighbours(at).map(move |to| [at, to]));
        let moves = moves.filter(|&[_, to]| timeline.remains_after(to, before.rounds));
        draw_beads(scene, layout, moves, way, colour);
    }
    let radius = layout.ring_radius();
    let ring = sign(layout, Shape::circle(Point(0.0, 0.0), radius), radius, colour);
    for picture in layout.pictures() {
        let opacity = slide.map_or(1.0, |(_, way)| fading(way)) * strength(picture);
        scene.faded_stamp(level::RINGS, layout.centre(picture), ring.clone(), opacity);
    }
}

/// How many moves from the start the rings have spread during a hurry. It may be fractional.
fn spread(passage: &Passage) -> f64 {
    let timeline = passage.timeline;
    let (moves, way) = passage.stride();
    let arrivals = timeline.size().pictures().filter_map(|picture| timeline.reached_at(picture));
    let last = arrivals.filter(|&at| at <= moves.end).fold(moves.start, u32::max);
    lerp(moves.start.into(), last.into(), way)
}

/// Draws a diamond wherever a finger can be that has moved diagonally once. They move as the rings do.
pub(super) fn draw_cheats(scene: &mut Scene, frame: &Frame) {
    let Frame { layout, passage, .. } = frame;
    let colour = scene.palette.blue.line;
    let tip = 1.25 * layout.ring_radius();
    let corners = vec![Point(tip, 0.0), Point(0.0, tip), Point(-tip, 0.0), Point(0.0, -tip)];
    let diamond = sign(layout, Shape::Polygon(corners), tip, colour);
    let way = passage.walked;
    let cheats = |total| passage.timeline.grid().cheating_moves(total);
    draw_beads(scene, layout, cheats(passage.to.total).into_iter(), way, colour);
    let resting = cheats(if way < 0.5 { passage.from.total } else { passage.to.total });
    for picture in layout.pictures().filter(|&at| resting.iter().any(|&[_, to]| to == at)) {
        scene.faded_stamp(level::RINGS, layout.centre(picture), diamond.clone(), fading(way));
    }
}

/// The opacity of the resting rings, which have all gone in the middle of a move.
fn fading(way: f64) -> f64 {
    part((2.0 * way - 1.0).abs(), 0.0, 0.9)
}

fn sign(layout: &Layout, shape: Shape, radius: f64, colour: Colour) -> Stamp {
    let ink = Ink::stroke(colour, 1.15 * layout.line_width());
    let bounds = Rect::around(Point(0.0, 0.0), 2.0 * radius, 2.0 * radius).inset(-ink.width);
    Stamp { bounds, parts: vec![(ink, shape)] }
}

/// Each bead grows out of one ring, and shrinks into the next.
fn draw_beads(
    scene: &mut Scene,
    layout: &Layout,
    moves: impl Iterator<Item = [Picture; 2]>,
    way: f64,
    colour: Colour,
) {
    let radius = BEAD_RADIUS * layout.pitch * part(way.min(1.0 - way), 0.0, 0.12);
    let rim = 0.9 * layout.ring_radius() / layout.pitch;
    for [from, to] in moves.filter(|_| radius > 0.0) {
        let at = layout.centre(from).towards(layout.centre(to), lerp(rim, 1.0 - rim, way));
        scene.add(level::RINGS, Ink::fill(colour), Shape::circle(at, radius));
    }
}

/// Cells that are too small for a ring get a dot, round which their own colour still shows. The dots
/// are one image, in which every second row and column is clear.
fn draw_dots(scene: &mut Scene, layout: &Layout, has_dot: impl Fn(Picture) -> bool) {
    let (rows, columns) = layout.in_view();
    let across = 2 * columns.len();
    let mut image = vec![Colour::CLEAR; across * 2 * rows.len()];
    for (index, _) in layout.pictures().enumerate().filter(|&(_, picture)| has_dot(picture)) {
        image[2 * (index / columns.len() * across + index % columns.len())] = scene.palette.dot;
    }
    let inset = scene.surface.snap(layout.pitch / 4.0);
    let area = layout.block(rows, columns).moved(inset, inset);
    scene.add(level::RINGS, Ink::fill(scene.palette.dot), Shape::Raster(area, across, image));
}
