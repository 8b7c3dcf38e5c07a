//! A ring wherever the finger can be.
//!
//! On a move each ring splits and slides to its neighbours, so rings are never on both colours.
//! Many moves like that would blink, which can harm some viewers. So a step slides one move, or
//! two if its moves are even. The rest come in pairs, which keep the colour and only add rings.

use super::cell::Cell;
use super::passage::{Passage, part};
use super::{Frame, Layout, level};
use crate::draw::{Ink, Point, Scene, Shape, ease};
use crate::trick::{Moment, Picture};

/// In smaller cells, rings are too many and too small: the cells take their colour instead.
const SMALLEST_RINGED: f64 = 16.0;
/// The share of a step that slides, when there are rings to add after it.
const SLIDE_SHARE: f64 = 0.45;

pub(super) fn fit(layout: &Layout) -> bool {
    layout.pitch >= SMALLEST_RINGED
}

/// Which moves a passage is showing.
#[derive(Clone, Copy, Debug)]
pub(super) enum Phase {
    /// Part of the way through the move after a moment.
    Sliding(Moment, f64),
    /// On the colour of a moment, and as far out as a number of moves in all, whole or not.
    Spreading(Moment, f64),
}

impl Phase {
    pub(super) fn of(passage: &Passage) -> Self {
        let Passage { timeline, from, to, walked, .. } = *passage;
        if walked == 1.0 {
            return Self::Spreading(to, to.total.into());
        }
        let slides = 2 - passage.moves() % 2;
        let slid = from.total + slides;
        let arrivals =
            timeline.size().pictures().filter_map(|picture| timeline.reached_at(picture));
        let last = arrivals.filter(|&moves| moves <= to.total).fold(slid, u32::max);
        let share = if last > slid { SLIDE_SHARE } else { 1.0 };
        if walked < share {
            let made = f64::from(slides) * walked / share;
            let before = timeline.moment(timeline.tick_after(from.total + made as u32));
            Self::Sliding(before, ease(made.fract()))
        } else {
            Self::Spreading(to, f64::from(slid) + f64::from(last - slid) * part(walked, share, 1.0))
        }
    }

    /// The size of the ring that rests on `picture`, from 0 to 1.
    fn size(self, passage: &Passage, picture: Picture) -> f64 {
        let (Self::Sliding(moment, _) | Self::Spreading(moment, _)) = self;
        match (self, passage.timeline.reached_at(picture)) {
            _ if !passage.timeline.is_possible(picture, moment) => 0.0,
            (Self::Spreading(_, reach), Some(moves)) => part(reach - f64::from(moves), -2.0, 0.0),
            _ => 1.0,
        }
    }

    /// Whether a cell that is too small for a ring takes a ring's colour.
    pub(super) fn tints(self, passage: &Passage, picture: Picture) -> bool {
        let nearest = match self {
            Self::Sliding(before, 0.5..) => {
                Self::Sliding(Moment { total: before.total + 1, ..before }, 0.0)
            }
            _ => self,
        };
        nearest.size(passage, picture) > 0.5
    }
}

/// `beside_fingers` says that particular fingers are walking too.
pub(super) fn draw(scene: &mut Scene, frame: &Frame, cells: &[Cell], beside_fingers: bool) {
    let Frame { layout, passage, .. } = frame;
    let (timeline, orange) = (passage.timeline, scene.palette.orange);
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
                let neighbours = timeline.setting().neighbours(cell.picture);
                for to in neighbours.filter(|&to| timeline.remains_after(to, before.rounds)) {
                    ring(layout.spot(cell.picture).towards(layout.spot(to), way), size);
                }
            }
            _ if size > 0.0 => ring(layout.spot(cell.picture), size),
            _ => {}
        }
    }
}

/// A diamond wherever a finger can be that has moved diagonally once. They slide as the rings do.
pub(super) fn draw_cheats(scene: &mut Scene, frame: &Frame) {
    let Frame { layout, passage, .. } = frame;
    let (blue, way) = (scene.palette.blue, ease(passage.walked));
    let radius = 0.27 * layout.pitch * (1.0 - 1.2 * way * (1.0 - way));
    let moves = passage.timeline.setting().cheating_moves(passage.to.total);
    for (colour, radius) in [(blue.line, radius), (blue.wash, radius - 1.4 * layout.line_width())] {
        for &[from, to] in &moves {
            let centre = layout.spot(from).towards(layout.spot(to), way);
            let corners = [(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)];
            let diamond = Shape::Polygon(corners.map(|(x, y)| centre.moved(x, y)).to_vec());
            scene.add(level::RINGS, Ink::fill(colour), diamond);
        }
    }
}
