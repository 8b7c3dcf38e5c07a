//! The invariant as length: each piece is a bar of length φ^p, and the bars lie end to end.

use std::ops::RangeInclusive;

use super::flight::Flight;
use super::{level, shades_of, weights};
use crate::draw::palette::Shades;
use crate::draw::{Ink, Label, Point, Rect, Scene, ease, grouped, lerp};
use crate::jumps::{Board, Count, PHI, Square};

/// Bars further left of the rightmost piece than this are thinner than a pixel, however many pieces
/// they stand for.
const VISIBLE_SQUARES: Square = 100;
/// Shorter bars than this cannot be told apart.
const SHORTEST: f64 = 5.0;
pub(super) const MARGIN: f64 = 16.0;

/// The scale that turns weights into lengths of bars.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scale {
    /// No piece lies further right, except in flight.
    top: Square,
    /// The length of a piece on `top`.
    length: f64,
    pub height: f64,
}

impl Scale {
    /// The scale on which the heaviest of `boards` is `length` long, if any has a piece.
    pub(super) fn fitting(boards: &[&Board], length: f64, height: f64) -> Option<Self> {
        let top = boards.iter().filter_map(|board| Some(*board.extent()?.end())).max()?;
        let unit = Self { top, length: 1.0, height };
        let heaviest = boards.iter().map(|board| unit.total(board)).fold(0.0, f64::max);
        Some(Self { length: length / heaviest, ..unit })
    }

    pub(super) fn total(self, board: &Board) -> f64 {
        self.squares().map(|square| self.of(square, board.count(square))).sum()
    }

    fn squares(self) -> RangeInclusive<Square> {
        self.top - VISIBLE_SQUARES..=self.top + 2
    }

    /// The length of `count` pieces on `square`.
    fn of(self, square: Square, count: Count) -> f64 {
        count as f64 * self.length * PHI.powi(square - self.top)
    }

    /// Draws the bars of all of `board`, from `corner` to the right.
    pub(super) fn draw_board(
        self,
        scene: &mut Scene,
        mut corner: Point,
        board: &Board,
        shades: Shades,
    ) {
        for square in self.squares() {
            self.draw(scene, level::STACKS, corner, (square, board.count(square)), shades);
            corner.0 += self.of(square, board.count(square));
        }
    }

    /// Draws the bars of one square side by side.
    fn draw(
        self,
        scene: &mut Scene,
        level: u16,
        corner: Point,
        (square, count): (Square, Count),
        shades: Shades,
    ) {
        let all = Rect::new(corner.0, corner.1, self.of(square, count), self.height);
        if all.width < 0.25 {
            return;
        }
        let (bars, times) = match self.of(square, 1) {
            SHORTEST.. => (count, String::new()),
            _ => (1, format!("{} × ", grouped(count))),
        };
        let base = format!("{times}φ");
        let decimal = weights::decimal(square.into()).map(|weight| format!("{times}{weight}"));
        let colour = scene.palette.text;
        let ink = Ink::fill(shades.wash.mix(shades.body, 0.25)).outlined(shades.line, 1.5);
        let width = all.width / bars as f64;
        let size = (0.5 * self.height).min((width - 4.0) / Label::power_ems(&base, square.into()));
        for bar in 0..bars {
            let bar = Rect { x: all.x + bar as f64 * width, width, ..all };
            scene.add(level, ink, bar.rounded(0.12 * self.height));
            if let Some(text) = &decimal {
                let label = Label::new(text, bar.centre(), (0.44 * self.height).round(), colour);
                scene.number_if_free(label.bold(), width - 4.0);
            } else if size >= Label::SMALLEST {
                scene.power(Label::new(&base, bar.centre(), size.floor(), colour), square.into());
            }
        }
        scene.reserve(all);
    }
}

pub(super) fn draw(scene: &mut Scene, area: Rect, board: &Board, flight: Option<Flight>) {
    let length = area.width - 2.0 * MARGIN;
    let Some(scale) = Scale::fitting(&[board], length, 0.66 * area.height) else { return };
    let corner = Point(MARGIN, area.y + 0.22 * area.height);
    match flight {
        Some(flight) => draw_trade(scene, scale, corner, board, flight),
        None => scale.draw_board(scene, corner, board, scene.palette.gold),
    }
}

/// The bars that are traded rise, change places with those that stay on the middle square, and come
/// down. They fuse or split half way.
fn draw_trade(scene: &mut Scene, scale: Scale, corner: Point, board: &Board, flight: Flight) {
    let jump = flight.run.jump;
    let times = flight.run.times;
    let fused = ease(flight.rightwards());
    let slide = ease((fused - 0.2) / 0.6);
    let middle = jump.square + 1;
    let staying = |square| board.count(square) - flight.lifted_from(square);
    let length = |square| scale.of(square, staying(square));
    let traded = scale.of(middle + 1, times);

    let before: f64 = scale.squares().take_while(|&square| square < middle).map(length).sum();
    let lift = 0.3 * scale.height * ease(fused.min(1.0 - fused) / 0.2);
    let mut at = corner.moved(before + slide * length(middle), -lift);
    for square in if fused < 0.5 { jump.square..=middle } else { middle + 1..=middle + 1 } {
        scale.draw(scene, level::FLYING, at, (square, times), shades_of(jump, scene.palette));
        at.0 += scale.of(square, times);
    }

    let mut at = corner;
    for square in scale.squares() {
        let aside = match square.cmp(&middle) {
            std::cmp::Ordering::Less => 0.0,
            std::cmp::Ordering::Equal => lerp(traded, 0.0, slide),
            std::cmp::Ordering::Greater => traded,
        };
        let pieces = (square, staying(square));
        scale.draw(scene, level::STACKS, at.moved(aside, 0.0), pieces, scene.palette.gold);
        at.0 += length(square);
    }
}
