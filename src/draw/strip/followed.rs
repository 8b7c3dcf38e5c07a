//! The pieces that the eye should follow: those of a whole rule, or else those of the latest run.

use super::stacks::Stacks;
use super::{StripExtras, level, shades_of};
use crate::draw::palette::Shades;
use crate::draw::{Motion, Palette, Scene};
use crate::jumps::{Count, RuleProgress, Square, Step};

pub(super) struct Followed {
    /// For each square, how many of them rest on it, and how many will end on it.
    squares: Vec<(i64, Count, Count)>,
    /// A rule's pieces keep the colour of its first jump.
    pub shades: Shades,
}

impl Followed {
    /// `lifted` gives the number of pieces that are in the air from a square.
    pub(super) fn new(
        step: Step,
        motion: Motion,
        extras: &StripExtras,
        palette: &Palette,
        lifted: impl Fn(Square) -> Count,
    ) -> Self {
        let [made, times] = [motion.from, motion.to].map(|moves| moves - step.start);
        let rule = RuleProgress::of(step, motion.from).filter(|_| extras.rule);
        let rule = rule.unwrap_or_else(|| RuleProgress::alone(step.run.jump, times, made));
        let first = rule.jumps[0];
        let squares = (first.square..first.square + 5)
            .map(|at| (at.into(), rule.pieces_on(at) - lifted(at), rule.ending_on(at)));
        Self { squares: squares.collect(), shades: shades_of(first, palette) }
    }

    pub(super) fn outline_ends(&self, scene: &mut Scene, stacks: &mut Stacks) {
        for &(square, resting, ending) in &self.squares {
            stacks.outline(scene, square, ending.saturating_sub(resting), self.shades, 1.0);
        }
    }

    /// Draws stripes and a tint over those that rest on a stack. A tower shows their share of it, and
    /// keeps a plain coin unless they are all of it.
    pub(super) fn tint(&self, scene: &mut Scene, stacks: &Stacks) {
        for &(square, pieces, _) in self.squares.iter().filter(|square| square.1 > 0) {
            let count = (stacks.count)(square);
            let (coin, coins) = stacks.coins(count);
            let share = (coins as f64 * pieces as f64 / count as f64).round() as Count;
            let tinted = share.min(coins - Count::from(pieces < count)).max(1);
            let below = (coins - tinted) as f64 * coin.thickness;
            let seat = stacks.seat_on(square, 0).moved(0.0, -below);
            scene.stamp(level::STACKS, seat, coin.striped(tinted, self.shades));
        }
    }
}
