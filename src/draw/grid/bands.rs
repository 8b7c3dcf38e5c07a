//! Draws each round as a band through the pictures that it removes, with a badge that numbers it.
//!
//! The cells of a diagonal touch only at their corners, so filling them would draw a chessboard. A band
//! is a thick stroke between the centres of touching cells, and the gaps between bands survive a
//! photocopy.

use std::f64::consts::FRAC_1_SQRT_2;

use super::{Frame, Layout, level};
use crate::draw::palette::Shades;
use crate::draw::{Colour, Ink, Label, Point, Rect, RoundColours, Scene, Shape};
use crate::trick::{Picture, Timeline};

/// A band's width, as a share of a cell's.
const WIDTH: f64 = 0.62;
/// Below this pitch a dot could not be made out, so a picture that goes alone fills its cell.
const SMALLEST_DOTTED: f64 = 12.0;
const SMALLEST_BADGE_RADIUS: f64 = 7.5;
/// How much of its colour a band has while the trick goes on, and on the map before its round.
const PALE: f64 = 0.55;
const AHEAD: f64 = 0.3;

/// A row and a column, or a step between two cells.
type Place = (i32, i32);
/// The slanting steps come first, because a badge belongs on a corner between two numbers.
const STEPS: [Place; 4] = [(1, -1), (1, 1), (0, 1), (1, 0)];

/// A straight stretch of a band, or a solid one between two rows. Both may be a single cell.
struct Piece {
    round: usize,
    from: Place,
    to: Place,
    is_solid: bool,
}

pub(super) struct Bands<'a> {
    timeline: &'a Timeline,
    colours: RoundColours,
    /// Each cell's round, inside a border of one cell. A hole or the border has 0, and a picture
    /// that is never removed has the highest number.
    rounds: Vec<usize>,
    pieces: Vec<Piece>,
    has_dots: bool,
}

impl<'a> Bands<'a> {
    /// Finds the bands of the rounds up to `last`.
    pub(super) fn new(scene: &Scene, frame: &Frame<'a>, last: usize) -> Self {
        let timeline = frame.passage.timeline;
        let size = timeline.size();
        let mut bands = Self {
            timeline,
            colours: RoundColours::new(last, frame.extras.sweep, scene.surface.theme),
            rounds: vec![0; ((size.rows() + 2) * (size.columns() + 2)) as usize],
            pieces: Vec::new(),
            has_dots: frame.layout.pitch >= SMALLEST_DOTTED,
        };
        for picture in timeline.grid().pictures() {
            let index = bands.index(bands.place(picture));
            bands.rounds[index] = timeline.removed_in(picture).unwrap_or(usize::MAX);
        }
        for picture in size.pictures() {
            let place = bands.place(picture);
            if (1..=last).contains(&bands.round(place)) {
                bands.add_pieces_from(place);
            }
        }
        bands
    }

    fn place(&self, picture: Picture) -> Place {
        let (row, column) = self.timeline.size().row_and_column(picture);
        (row as i32, column as i32)
    }

    fn index(&self, (row, column): Place) -> usize {
        ((row + 1) * (self.timeline.size().columns() as i32 + 2) + column + 1) as usize
    }

    fn round(&self, place: Place) -> usize {
        self.rounds[self.index(place)]
    }

    /// Whether this cell and the three to its right and below it all go in `round`.
    fn is_block(&self, (row, column): Place, round: usize) -> bool {
        [(0, 0), (0, 1), (1, 0), (1, 1)]
            .iter()
            .all(|(down, right)| self.round((row + down, column + right)) == round)
    }

    /// Whether a band joins this cell to the one a step away. It never passes between two pictures
    /// that outlast it, so bands do not cross, and a round that takes a whole colour is drawn as dots.
    fn joins(&self, (row, column): Place, (down, right): Place) -> bool {
        let round = self.round((row, column));
        let flanks = [(row + down, column), (row, column + right)];
        self.round((row + down, column + right)) == round
            && flanks.iter().any(|&flank| self.round(flank) <= round)
    }

    /// Whether the join needs a stroke, as it does not lie inside a solid area.
    fn is_stroked(&self, place @ (row, column): Place, step: Place) -> bool {
        let is_block = |corner| self.is_block(corner, self.round(place));
        self.joins(place, step)
            && !match step {
                (0, _) => is_block(place) && is_block((row - 1, column)),
                (_, 0) => is_block(place) && is_block((row, column - 1)),
                (_, right) => is_block((row, column + right.min(0))),
            }
    }

    fn is_alone(&self, place: Place) -> bool {
        !STEPS.iter().any(|&(y, x)| self.joins(place, (y, x)) || self.joins(place, (-y, -x)))
    }

    /// Adds the pieces that begin at `from`, each as long as it can be.
    fn add_pieces_from(&mut self, from @ (row, column): Place) {
        let round = self.round(from);
        for step @ (down, right) in STEPS {
            let before = (row - down, column - right);
            let mut to = from;
            if self.round(before) != round || !self.is_stroked(before, step) {
                while self.is_stroked(to, step) {
                    to = (to.0 + down, to.1 + right);
                }
            }
            if to != from {
                self.pieces.push(Piece { round, from, to, is_solid: false });
            }
        }
        if self.is_block(from, round) && !self.is_block((row, column - 1), round) {
            let blocks = (column..).take_while(|&at| self.is_block((row, at), round)).count();
            let to = (row + 1, column + blocks as i32);
            self.pieces.push(Piece { round, from, to, is_solid: true });
        } else if self.has_dots && self.is_alone(from) {
            self.pieces.push(Piece { round, from, to: from, is_solid: false });
        }
    }

    /// The colour of the cell of a picture that has gone in `round`.
    pub(super) fn tint(&self, picture: Picture, round: usize) -> Colour {
        let Shades { body, wash, .. } = self.colours.of(round);
        if self.has_dots || !self.is_alone(self.place(picture)) { wash } else { body }
    }

    /// Draws the bands. Those after the first `gone` rounds are still to come, and belong to a map.
    pub(super) fn draw(&self, scene: &mut Scene, frame: &Frame, gone: usize) {
        let Frame { layout, passage, extras } = frame;
        // On a large grid the bands get narrower, to keep a pixel between them.
        let width = (WIDTH * layout.pitch).min(FRAC_1_SQRT_2 * layout.pitch - scene.surface.pixel);
        let width = width.max(layout.pitch / 2.0);
        for piece in &self.pieces {
            let Shades { line, body, .. } = self.colours.of(piece.round);
            let is_lit = extras.lit == Some(piece.round);
            let strength = match piece.round {
                _ if is_lit || passage.is_over_after(gone) => 1.0,
                round if round <= gone => PALE,
                _ => AHEAD,
            };
            if is_lit {
                let rim = width + 2.0 * layout.line_width();
                piece.draw(scene, layout, level::LIT_RIM, line, rim);
            }
            let level = if is_lit { level::LIT_BAND } else { level::BANDS };
            piece.draw(scene, layout, level, scene.palette.background.mix(body, strength), width);
        }
        // Of a round's pieces, the first with the most room gets its badge.
        let mut best: Vec<Option<(f64, Point)>> = vec![None; self.timeline.rounds().len() + 1];
        for piece in &self.pieces {
            let (room, at) = self.badge_spot(layout, piece);
            if best[piece.round].is_none_or(|(most, _)| room > most) {
                best[piece.round] = Some((room, at));
            }
        }
        let radius = (0.135 * layout.pitch).clamp(SMALLEST_BADGE_RADIUS, 24.0);
        for (round, (room, at)) in (0..).zip(best).filter_map(|(round, at)| Some((round, at?))) {
            if room * layout.pitch >= badge_width(round, radius) + 1.0 {
                draw_badge(scene, round, at, radius, self.colours.of(round).line);
            }
        }
    }

    /// Where a piece would wear a badge, and the room that it has there, in cells.
    fn badge_spot(&self, layout: &Layout, piece: &Piece) -> (f64, Point) {
        let Piece { round, from: (row, column), to, is_solid } = *piece;
        let start = centre(layout, piece.from);
        let by = |right: f64, down: f64| start.moved(right * layout.pitch, down * layout.pitch);
        if is_solid && !layout.is_detailed() {
            let across = to.1 - column;
            let middle = column + across / 2;
            let depth = |step: i32| {
                (0..).take_while(|rows| self.round((row + step * rows, middle)) == round).count()
            };
            let room = (across as usize).min(2 * depth(-1)).min(2 * depth(1));
            return (room as f64, by(f64::from(across) / 2.0, 0.5));
        }
        match (to.0 - row, to.1 - column) {
            (1.., right) if right != 0 => (1.0, by(0.5 * f64::from(right.signum()), 0.5)),
            _ => (0.99, by(0.31, -0.31)),
        }
    }
}

impl Piece {
    fn draw(&self, scene: &mut Scene, layout: &Layout, level: u16, colour: Colour, width: f64) {
        let [from, to] = [self.from, self.to].map(|place| centre(layout, place));
        if self.is_solid {
            // Solid pieces overlap, which leaves no seams. The strokes at their edges cover the excess.
            let area = Rect::new(from.0, from.1, to.0 - from.0, to.1 - from.1).inset(-width / 4.0);
            scene.add(level, Ink::fill(colour), area.sharp());
        } else if from == to {
            scene.add(level, Ink::fill(colour), Shape::circle(from, width / 2.0));
        } else {
            scene.add(level, Ink::stroke(colour, width), Shape::Line(vec![from, to]));
        }
    }
}

fn centre(layout: &Layout, (row, column): Place) -> Point {
    layout.centre(layout.size.at(row as u32, column as u32))
}

fn badge_width(round: usize, radius: f64) -> f64 {
    (0.75 * f64::from(round.ilog10() + 1) + 0.5).max(2.0) * radius
}

/// A round's number on a disc, which keeps it from being taken for a picture's.
pub(super) fn draw_badge(scene: &mut Scene, round: usize, at: Point, radius: f64, colour: Colour) {
    let disc = Rect::around(at, badge_width(round, radius), 2.0 * radius).rounded(radius);
    scene.add(level::BADGES, Ink::fill(colour), disc);
    scene.label(Label::new(round.to_string(), at, 1.2 * radius, scene.palette.background).bold());
}
