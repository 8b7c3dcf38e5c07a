//! Draws a game with other jumps.

use super::arcs::Arc;
use super::stacks::Stacks;
use super::{Framing, Layout, Proportions, StripExtras, StripView, goal, level, squares, weights};
use crate::draw::{Point, Scene, Surface, ease, signed};
use crate::jumps::{Count, Square, Trade, Variant, VariantGame};

#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
pub(crate) struct VariantPicture {
    pub surface: Surface,
    pub variant: Variant,
    /// The moves so far, as a link writes them.
    pub moves: Vec<String>,
    /// How far the last move has got, from 0 to 1.
    pub fraction: f64,
    /// The weights to write under the squares, if any.
    pub weights: Vec<i32>,
    /// The squares that an argument speaks of in blue, and those in orange.
    pub lit: [Vec<Square>; 2],
    /// Whether each square has an empty box under it, to write in on paper.
    pub worksheet: bool,
}

/// An arc for each piece on the larger side of `trade`. `end` gives the point where an arc meets a
/// square, and none rises above `limit`.
fn arcs_of(trade: &Trade, layout: &Layout, limit: f64, end: impl Fn(i64) -> Point) -> Vec<Arc> {
    let Trade { takes, gives } = trade;
    let pairs = takes.iter().cycle().zip(gives.iter().cycle()).take(takes.len().max(gives.len()));
    let arc = |(&from, &to): (&Square, &Square)| {
        let [from, to] = [from, to].map(|square| end(square.into()));
        Arc::over(from, to, (from.1.min(to.1) - 0.4 * layout.unit).max(limit))
    };
    pairs.map(arc).collect()
}

impl VariantPicture {
    /// There is a row for the weights before they appear, so that the strip stays put.
    fn extras(&self) -> StripExtras {
        let given = self.variant.squares().zip(&self.weights);
        let written = given.map(|(square, &weight)| (square, signed(weight.into())));
        let weights = (!self.worksheet).then(|| written.collect());
        StripExtras { weights, worksheet: self.worksheet, ..StripExtras::default() }
    }

    pub(crate) fn layout(&self) -> Layout {
        let (first, last) = self.variant.squares().into_inner();
        let proportions = Proportions { first, last, tallest: 0 }.covering(&self.variant.start());
        let centre = f64::from(first).midpoint(last.into());
        let view = StripView { centre, across: proportions.squares() };
        Layout::new(Framing { surface: self.surface, view, proportions }, &self.extras())
    }

    pub(crate) fn scene(&self, game: &VariantGame) -> Scene {
        let mut scene = Scene::new(self.surface);
        let palette = scene.palette;
        let layout = self.layout();
        let VariantGame { variant, board, last, .. } = game;
        let flying = last.as_ref().filter(|_| self.fraction < 1.0);
        let resting = |square: i64| {
            let square = square as Square;
            let landing = flying.iter().flat_map(|last| &last.trade.gives);
            board.count(square) - landing.filter(|&&to| to == square).count() as Count
        };
        let stacks = Stacks::new(&layout, &resting);

        // Moving things are drawn first, so that labels under them are left out.
        if let Some(last) = flying {
            let bounds = stacks.coin.bounds(1);
            let limit = layout.ceiling - bounds.y;
            for (index, arc) in
                arcs_of(&last.trade, &layout, limit, |at| stacks.seat(at)).iter().enumerate()
            {
                // One piece trails the other, so that both show when they take the same way.
                let seat = arc.at(ease(1.2 * self.fraction - 0.2 * index as f64));
                scene.stamp(level::FLYING, seat, stacks.coin.solid(1, palette.gold));
                scene.reserve(bounds.moved(seat.0, seat.1));
            }
        } else if let Some(last) = last.as_ref().filter(|_| !game.has_won) {
            for arc in arcs_of(&last.trade, &layout, layout.ceiling, |at| stacks.summit(at)) {
                arc.draw_arrow(&mut scene, &layout, palette.muted);
            }
        }

        squares::draw(&mut scene, &layout, layout.visible());
        goal::draw(&mut scene, &stacks, &game.goal());
        let [blue, orange] = &self.lit;
        for square in variant.squares() {
            let lights = [(blue, palette.blue), (orange, palette.orange)];
            let light = lights.into_iter().find(|(lit, _)| lit.contains(&square));
            if let Some((_, shades)) = light {
                squares::highlight(&mut scene, &layout, square.into(), 1, shades);
            }
            let alone = |at: i64| if at == square.into() { resting(at) } else { 0 };
            let shades = light.map_or(palette.gold, |(_, shades)| shades);
            Stacks::new(&layout, &alone).draw(&mut scene, shades);
        }
        weights::draw(&mut scene, &layout, &self.extras());
        scene
    }
}
