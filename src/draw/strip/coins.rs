//! Pieces as stacks of coins.

use std::f64::consts::PI;

use super::{Layout, level};
use crate::draw::palette::Shades;
use crate::draw::{Anchor, Colour, Ink, Label, Point, Rect, Scene, Shape, grouped};
use crate::jumps::Count;

/// A stack of more than this many is not drawn coin for coin.
const COUNTABLE: Count = 6;
const TALLEST_STACK: Count = 12;
const SMALL_TYPE: f64 = 13.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Coin {
    pub radius: f64,
    pub depth: f64,
    pub thickness: f64,
}

impl Coin {
    pub(super) fn of(layout: &Layout) -> Self {
        let radius = (0.34 * layout.unit).max(3.0);
        let tallest = coins_shown(layout.tallest).max(3) as f64;
        // A long count may stand on end above its stack.
        let count_height =
            Label::DIGIT_WIDTH * SMALL_TYPE * f64::from(layout.tallest.max(1).ilog10() + 4);
        let room = (layout.headroom() - count_height)
            .min(0.5 * layout.headroom())
            .max(0.2 * layout.headroom());
        let thickness = (0.44 * radius).min(room / tallest);
        Self { radius, depth: 0.36 * radius, thickness }
    }

    /// The middle of the underside of the next coin on a stack of `count`.
    pub(super) fn seat(self, layout: &Layout, square: i64, count: Count) -> Point {
        let height = if layout.shows_coins() {
            coins_shown(count) as f64 * self.thickness
        } else {
            super::skyline::height(layout, count)
        };
        Point(layout.x(square), layout.floor - 3.0 - self.depth - height)
    }

    /// A pile that stands for `count` coins, on the levels from `lowest` up.
    pub(super) fn draw_pile(
        self,
        scene: &mut Scene,
        lowest: u16,
        seat: Point,
        count: Count,
        shades: Shades,
    ) {
        // A coin is outlined in a darker shade of itself in both themes.
        let edge = shades.body.mix(Colour(0), 0.45);
        let side = Ink::fill(shades.body).outlined(edge, (0.055 * self.radius).max(1.0));
        let face = Ink { fill: Some(shades.body.mix(Colour(0xffffff), 0.35)), ..side };
        let coins = coins_shown(count);
        let top = |coin: Count| seat.moved(0.0, -(coin as f64) * self.thickness);
        for coin in 0..coins {
            let front = (0..=12).map(|step| {
                let (sine, cosine) = (PI * f64::from(step) / 12.0).sin_cos();
                top(coin).moved(self.radius * cosine, self.depth * sine)
            });
            let rim = [-self.radius, self.radius].map(|x| top(coin + 1).moved(x, 0.0));
            scene.add(lowest + 2 * coin as u16, side, Shape::Polygon(front.chain(rim).collect()));
        }
        if coins > 0 {
            scene.add(
                lowest + 2 * coins as u16 - 1,
                face,
                Shape::Ellipse(top(coins), self.radius, self.depth),
            );
        }
    }
}

/// Past what the eye counts, a stack grows by a coin for every thirtyfold.
fn coins_shown(count: Count) -> Count {
    match count {
        0..=COUNTABLE => count,
        _ => (COUNTABLE + 1 + Count::from(count.ilog(30))).min(TALLEST_STACK),
    }
}

pub(super) fn draw_stacks(scene: &mut Scene, layout: &Layout, count_on: &dyn Fn(i64) -> Count) {
    let coin = Coin::of(layout);
    let size = (0.25 * layout.unit).clamp(SMALL_TYPE, 24.0);
    for square in layout.visible() {
        let count = count_on(square);
        coin.draw_pile(
            scene,
            level::STACKS,
            coin.seat(layout, square, 0),
            count,
            scene.palette.gold,
        );
        if count < 2 {
            continue;
        }
        let (text, top) =
            (grouped(count), coin.seat(layout, square, count).moved(0.0, -coin.depth - 5.0));
        // A count is always exact, so one too wide for its square stands on end.
        // A thin space is about a quarter as wide as a digit.
        let digits: f64 =
            text.chars().map(|sign| if sign.is_ascii_digit() { 1.0 } else { 0.25 }).sum();
        let length = |size: f64| digits * Label::DIGIT_WIDTH * size;
        let (label, width, height) = match (0.94 * layout.pitch / length(1.0)).min(size) {
            size @ 11.0.. => (
                Label::new(&text, top.moved(0.0, -size / 2.0), size, scene.palette.text),
                length(size),
                size,
            ),
            _ => (
                Label::new(&text, top, SMALL_TYPE, scene.palette.text).anchored(Anchor::Foot),
                SMALL_TYPE,
                length(SMALL_TYPE),
            ),
        };
        scene.label(label);
        // Arcs pass behind it.
        let ground = Rect::new(top.0 - width / 2.0, top.1 - height, width, height);
        scene.add(level::BEHIND_COUNTS, Ink::fill(scene.palette.background), ground.sharp());
    }
}
