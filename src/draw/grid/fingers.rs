//! Where the finger can be, and where particular fingers are.

use super::cells::ROOMY;
use super::{Layout, Passage, level};
use crate::draw::{Ink, Point, Scene, Shape, lerp};
use crate::trick::{Finger, Picture, Walk};

/// More moves than this in one step would be a blur, so a finger glides straight to the end.
const MOST_MOVES_SHOWN: u32 = 40;

/// The particular fingers on the grid.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Fingers<'a> {
    Spectators(&'a [Finger]),
    /// The walk that beats the plan, with its trail.
    Counterexample(&'a Walk),
}

/// Rings grow outward as a wave. Many moves in one step do not blink, which could harm some viewers.
pub(super) fn draw_possible(scene: &mut Scene, layout: &Layout, passage: Passage) {
    let Passage { timeline, from, to, fraction } = passage;
    let arrivals = timeline.size().pictures().filter_map(|picture| timeline.reached_at(picture));
    let last_arrival = arrivals.filter(|&moves| moves <= to.total).max().unwrap_or(0);
    let wave = f64::from(last_arrival.saturating_sub(from.total)).max(1.0);
    let orange = scene.palette.orange;
    for picture in layout.visible() {
        let scale = match (timeline.is_possible(picture, from), timeline.is_possible(picture, to)) {
            (false, false) => continue,
            (true, true) => 1.0,
            (true, false) => 1.0 - fraction * wave.min(2.0),
            (false, true) => {
                match timeline.reached_at(picture).unwrap_or(0).saturating_sub(from.total) {
                    0 => fraction,
                    delay => fraction * wave + 1.0 - f64::from(delay),
                }
            }
        };
        let (centre, scale) = (layout.centre(picture), scale.min(1.0));
        if layout.has_gaps() && scale > 0.05 {
            let radius = if layout.pitch >= ROOMY { 0.2 } else { 0.34 } * layout.pitch * scale;
            let ink = Ink::fill(orange.wash).outlined(orange.line, layout.line_width().max(1.5));
            // In a cell that only just holds its number, the ring makes way for it.
            let drop = if (ROOMY..1.5 * ROOMY).contains(&layout.pitch) {
                0.12 * layout.pitch
            } else {
                0.0
            };
            scene.add(level::RINGS, ink, Shape::circle(centre.moved(0.0, drop), radius));
        } else if !layout.has_gaps() && scale >= 0.5 {
            let dot = layout.cell(picture).inset(scene.paper.snap(0.2 * layout.pitch));
            scene.add(level::RINGS, Ink::fill(orange.line), dot.sharp());
        }
    }
}

impl Fingers<'_> {
    pub(super) fn draw(self, scene: &mut Scene, layout: &Layout, passage: Passage) {
        let Passage { from, to, fraction, .. } = passage;
        match self {
            Self::Spectators(fingers) => {
                for (index, finger) in fingers.iter().enumerate() {
                    let at = if to.total - from.total > MOST_MOVES_SHOWN {
                        layout
                            .centre(finger.at(from.total))
                            .towards(layout.centre(finger.at(to.total)), fraction)
                    } else {
                        place(
                            layout,
                            |moves| finger.at(moves),
                            lerp(from.total.into(), to.total.into(), fraction),
                        )
                    };
                    draw_one_of(scene, layout, at, index, fingers.len());
                }
            }
            Self::Counterexample(walk) => {
                // Two trips back and forth stand for all of them.
                let shown = to.total.min(walk.path_end(from.total, to.total) + 4);
                let now = lerp(from.total.into(), shown.into(), fraction);
                let at = place(layout, |moves| walk.at(moves), now);
                // The trail is only the way there: the pacing may be towards a picture now gone.
                let visited = (0..=(now as u32).min(walk.arrival()))
                    .map(|moves| layout.centre(walk.at(moves)));
                let tip = (now < walk.arrival().into()).then_some(at);
                let ink = Ink::stroke(scene.palette.orange.line, layout.line_width() + 1.0);
                scene.add(level::TRAIL, ink, Shape::Line(visited.chain(tip).collect()));
                draw_one_of(scene, layout, at, 0, 1);
            }
        }
    }
}

/// The point that a finger has reached after `moves` moves, which need not be whole.
fn place(layout: &Layout, picture_after: impl Fn(u32) -> Picture, moves: f64) -> Point {
    let [before, after] =
        [moves.floor(), moves.ceil()].map(|moves| layout.centre(picture_after(moves as u32)));
    before.towards(after, moves.fract())
}

/// A crowd spreads like a sunflower's seeds, so that fingers on one picture can still be counted.
fn draw_one_of(scene: &mut Scene, layout: &Layout, centre: Point, index: usize, crowd: usize) {
    const GOLDEN_ANGLE: f64 = 2.399_963;
    let palette = scene.palette;
    let (radius, offset) = match crowd {
        1 => ((0.15 * layout.pitch).max(5.0), 0.0),
        _ => (
            ((0.22 / (crowd as f64).sqrt()).max(0.05) * layout.pitch).max(3.0),
            0.33 * layout.pitch * ((index as f64 + 0.5) / crowd as f64).sqrt(),
        ),
    };
    let (sine, cosine) = (GOLDEN_ANGLE * index as f64).sin_cos();
    let tip = Shape::circle(centre.moved(offset * cosine, offset * sine), radius);
    scene.add(
        level::FINGERS,
        Ink::fill(palette.text).outlined(palette.background, 0.25 * radius),
        tip,
    );
    if crowd == 1 {
        scene.add(
            level::FINGERS + 1,
            Ink::fill(palette.orange.body),
            Shape::circle(centre, 0.45 * radius),
        );
    }
}
