//! Handles a dragged coin: picking it up, drawing it and dropping it.

use super::arcs::Arc;
use super::coin::Coin;
use super::stacks::Stacks;
use super::{Layout, level, shades_of};
use crate::draw::{Point, Scene};
use crate::jumps::{Board, Count, Jump, Square};

/// The least width and height of a target for a finger.
const FINGER: f64 = 44.0;

impl Layout {
    /// The square whose stack is at `point`, or near enough for a finger.
    pub(crate) fn coin_at(&self, point: Point, board: &Board) -> Option<Square> {
        let count = |square: i64| board.count_in_view(square);
        let stacks = Stacks::new(self, &count);
        let is_hit = |&square: &Square| {
            let top = (stacks.summit(square.into()).1 - 6.0).min(self.floor - FINGER);
            board.count(square) > 0 && (top..self.floor).contains(&point.1)
        };
        let spare = (FINGER - self.pitch).max(0.0) / 2.0;
        let near = [0.0, -spare, spare].map(|aside| self.square_at(point.0 + aside));
        near.into_iter().find(is_hit).filter(|_| self.shows_coins())
    }

    /// The jump, legal or not, that a coin from the square `from` makes if it is let go at `at`.
    pub(crate) fn drop(&self, from: Square, at: Point) -> Option<Jump> {
        let to = self.square_at(at.0);
        Jump::unloading(from).into_iter().find(|jump| jump.gives().contains(&to))
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Held<'a> {
    board: &'a Board,
    from: Square,
    at: Point,
    /// The legal jump that letting go would make.
    pub jump: Option<Jump>,
}

impl<'a> Held<'a> {
    /// Returns `None` if the square `from` is empty.
    pub(super) fn new(layout: &Layout, board: &'a Board, from: Square, at: Point) -> Option<Self> {
        let jump = layout.drop(from, at).filter(|jump| board.permits(jump.times(1)).is_ok());
        (board.count(from) > 0).then_some(Self { board, from, at, jump })
    }

    pub(super) fn lifted_from(self, square: Square) -> Count {
        (square == self.from).into()
    }

    pub(super) fn draw(self, scene: &mut Scene, stacks: &mut Stacks) {
        for jump in Jump::unloading(self.from) {
            if self.board.permits(jump.times(1)).is_ok() {
                stacks.land(scene, jump, self.jump == Some(jump));
            }
        }
        if let Some(jump) = self.jump {
            self.draw_arrows(scene, stacks, jump);
        }
        // The dragged coin is drawn larger, so that it looks lifted and shows around a finger.
        let coin = Coin::with_radius((1.08 * stacks.coin.radius).max(24.0));
        let seat = self.at.moved(0.0, coin.thickness / 2.0);
        scene.stamp(level::SHADOW, seat.moved(2.0, 0.5 * coin.depth), coin.shadow());
        scene.stamp(level::FLYING, seat, coin.solid(1, scene.palette.gold));
        scene.reserve(coin.bounds(1).moved(seat.0, seat.1));
    }

    /// Draws arrows from the dragged coin to each ghost (a dashed coin where one will land), and
    /// from the stack that gives the second coin.
    fn draw_arrows(self, scene: &mut Scene, stacks: &Stacks, jump: Jump) {
        let layout = stacks.layout;
        let colour = shades_of(jump, scene.palette).line;
        let apex = |y: f64| (y - (0.6 * layout.unit).max(30.0)).max(layout.ceiling);
        for to in jump.gives().map(|square| stacks.summit(square.into())) {
            // A coin that already lies on its ghost needs no arrow.
            let reach = stacks.coin.radius;
            if (to.0 - self.at.0).abs() > reach || to.1 - self.at.1 > reach {
                let y = apex(to.1).min(self.at.1);
                let handles = [Point(self.at.0.midpoint(to.0), y), Point(to.0, y)];
                Arc([self.at, handles[0], handles[1], to]).draw_arrow(scene, layout, colour);
            }
            for partner in jump.takes().filter(|&square| square != self.from) {
                let from = stacks.summit(partner.into());
                let own = stacks.summit(self.from.into());
                Arc::over(from, to, apex(from.1.min(to.1).min(own.1)))
                    .draw_arrow(scene, layout, colour);
            }
        }
    }
}
