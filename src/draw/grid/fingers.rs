//! Draws individual fingers: the spectators', or the one that beats a plan.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use super::hand::Hand;
use super::passage::part;
use super::spotlight::draw_arrow;
use super::{Frame, Layout, level};
use crate::draw::{Ink, Point, Scene, Shape, ease, lerp};
use crate::trick::{Finger, Picture, Walk};

/// More moves than this in a hurry would be a blur, so a finger glides straight to its end.
const MOST_MOVES_SHOWN: usize = 14;
/// A hand comes from the lower right, away from a picture's number.
const TURN: f64 = -0.6;
const SHORTEST_HAND: f64 = 24.0;
/// A hand of this length can carry a number.
const SHORTEST_COUNTED: f64 = 26.0;

/// Draws the walk that beats the plan, with its trail, or else the `spectators`.
pub(super) fn draw(scene: &mut Scene, frame: &Frame, spectators: &[Finger]) {
    match frame.passage.timeline.counterexample() {
        _ if frame.extras.hide_fingers => draw_start(scene, frame),
        Some(walk) => draw_walk(scene, frame, &walk),
        None if spectators.is_empty() => draw_start(scene, frame),
        None => draw_spectators(scene, frame, spectators),
    }
}

/// Every finger starts on the same picture, so one hand stands for all until they move.
fn draw_start(scene: &mut Scene, frame: &Frame) {
    let Frame { layout, passage, .. } = frame;
    let size = if passage.to.total == 0 { 1.0 } else { part(passage.walked, 0.15, 0.0) };
    if passage.from.total > 0 || size == 0.0 {
        return;
    }
    let start = layout.centre(passage.timeline.grid().start());
    let hand = hand_on(scene, layout, start, SHORTEST_HAND);
    Hand { length: size * hand.length, ..hand }.draw(scene, 1);
}

/// Fingers that are in the same place share one hand, which counts them.
fn draw_spectators(scene: &mut Scene, frame: &Frame, fingers: &[Finger]) {
    let Frame { layout, passage, .. } = frame;
    let (stride, way) = passage.stride();
    if let Some((last, fraction @ 0.01..)) = frame.finale().filter(|_| fingers.len() > 1) {
        return draw_circle(scene, layout, last, fingers.len(), fraction);
    }
    let now = lerp(stride.start.into(), stride.end.into(), way);
    let mut hands: Vec<(Point, usize)> = Vec::new();
    for finger in fingers {
        let at = if stride.len() > MOST_MOVES_SHOWN {
            let [from, to] =
                [stride.start, stride.end].map(|moves| layout.centre(finger.at(moves)));
            from.towards(to, ease(way))
        } else {
            place(layout, |moves| finger.at(moves), now)
        };
        match hands.iter_mut().find(|hand| hand.0 == at) {
            Some((_, count)) => *count += 1,
            None => hands.push((at, 1)),
        }
    }
    let shortest = if fingers.len() > 1 { SHORTEST_COUNTED } else { SHORTEST_HAND };
    for (at, count) in hands {
        hand_on(scene, layout, at, shortest).draw(scene, count);
    }
}

/// At the end a crowd fans out, and all its hands point at the last picture.
fn draw_circle(scene: &mut Scene, layout: &Layout, last: Picture, crowd: usize, fraction: f64) {
    let centre = layout.centre(last);
    let reach = 0.3 * layout.pitch;
    let shared = hand_on(scene, layout, centre, SHORTEST_COUNTED);
    let length =
        lerp(shared.length, (TAU * reach / crowd as f64).min(0.16 * layout.pitch), fraction.sqrt());
    for index in 0..crowd {
        let turn = TAU * ((index as f64 + 0.5) / crowd as f64 - 0.5);
        let turn = lerp(shared.turn, turn, fraction);
        let tip =
            shared.tip.towards(centre.moved(-reach * turn.sin(), reach * turn.cos()), fraction);
        Hand { tip, length, turn }.draw(scene, 1);
    }
}

fn draw_walk(scene: &mut Scene, frame: &Frame, walk: &Walk) {
    let layout = &frame.layout;
    let (stride, way) = frame.passage.stride();
    // A hurry leaves out the trips back and forth.
    let now = lerp(stride.start.into(), walk.path_end(stride.start, stride.end).into(), way);
    let at = place(layout, |moves| walk.at(moves), now);
    // The trail is only the way there: the pacing may be towards a picture now gone.
    let visited =
        Vec::from_iter((0..=(now as u32).min(walk.arrival())).map(|moves| walk.at(moves)));
    let colour = scene.palette.orange.line;
    if layout.is_detailed() {
        visited.array_windows().for_each(|&ends| draw_arrow(scene, layout, ends, colour));
    } else {
        let line = Shape::Line(visited.iter().map(|&picture| layout.centre(picture)).collect());
        scene.add(level::TRAIL, Ink::stroke(scene.palette.text, 2.0), line);
    }
    hand_on(scene, layout, at, SHORTEST_HAND).draw(scene, 1);
}

/// The point that a finger has reached after `moves` moves, which need not be whole.
fn place(layout: &Layout, picture_after: impl Fn(u32) -> Picture, moves: f64) -> Point {
    let [before, after] =
        [moves.floor(), moves.ceil()].map(|moves| layout.centre(picture_after(moves as u32)));
    before.towards(after, ease(moves.fract()))
}

/// A hand that touches the picture at `centre` off its middle, so as not to hide it.
fn hand_on(scene: &mut Scene, layout: &Layout, centre: Point, shortest: f64) -> Hand {
    let length = (0.4 * layout.pitch).clamp(shortest, 0.2 * layout.pitch + 40.0);
    if layout.is_detailed() {
        let tip = centre.moved(0.16 * layout.pitch, 0.19 * layout.pitch);
        // At the surface's edge the hand moves up rather than being cut off.
        let Point(right, bottom) =
            Point(layout.surface.width - 0.93 * length, layout.surface.height - 0.85 * length);
        let is_on_surface = centre.0 < layout.surface.width && centre.1 < layout.surface.height;
        let tip = if is_on_surface { Point(tip.0.min(right), tip.1.min(bottom)) } else { tip };
        return Hand { tip, length, turn: TURN };
    }
    // A hand is larger than a small cell, so a dot says which one it means.
    let ink = Ink::fill(scene.palette.text).outlined(scene.palette.background, 1.0);
    scene.add(level::TRAIL, ink, Shape::circle(centre, (0.22 * layout.pitch).max(3.0)));
    let turn =
        match (centre.0 + length > layout.surface.width, centre.1 + length > layout.surface.height)
        {
            (false, false) => TURN,
            (true, false) => TURN + FRAC_PI_2,
            (false, true) => TURN - FRAC_PI_2,
            (true, true) => TURN + PI,
        };
    Hand { tip: centre.moved(-2.0 * turn.sin(), 2.0 * turn.cos()), length, turn }
}
