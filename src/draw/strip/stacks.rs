//! Pieces as stacks of coins, each with its count.

use super::coin::Coin;
use super::view::count_ems;
use super::{Layout, level, shades_of, skyline, squares};
use crate::draw::palette::Shades;
use crate::draw::{Anchor, Ink, Label, Point, Rect, Scene, grouped, signed};
use crate::jumps::{Board, Count, Jump};

/// What stands on the squares at one moment.
pub(super) struct Stacks<'a> {
    pub layout: &'a Layout,
    pub coin: Coin,
    pub count: &'a dyn Fn(i64) -> Count,
    /// The squares that have a ghost on top, each with its height. A ghost is a dashed outline that
    /// shows where pieces will land.
    ghosts: Vec<(i64, f64)>,
}

impl<'a> Stacks<'a> {
    pub(super) fn new(layout: &'a Layout, count: &'a dyn Fn(i64) -> Count) -> Self {
        Self { layout, coin: Coin::of(layout), count, ghosts: Vec::new() }
    }

    /// The coins of a stack of `count`: thinner ones, if play has piled it higher than planned.
    pub(super) fn coins(&self, count: Count) -> (Coin, Count) {
        let layout = self.layout;
        let coin = self.coin;
        let above = 2.0 * coin.depth + coin.thickness + layout.type_size() + 6.0;
        coin.stacked(count, (layout.headroom() - above).max(0.2 * layout.headroom()))
    }

    /// The middle of the underside of a coin that lies on `count` others.
    pub(super) fn seat_on(&self, square: i64, count: Count) -> Point {
        let height = if self.layout.shows_coins() {
            let (coin, coins) = self.coins(count);
            coins as f64 * coin.thickness
        } else {
            skyline::height(self.layout, count)
        };
        Point(self.layout.x(square), self.layout.floor - 1.0 - self.coin.depth - height)
    }

    /// Where the next coin on `square` would lie.
    pub(super) fn seat(&self, square: i64) -> Point {
        self.seat_on(square, (self.count)(square))
    }

    fn ghost_height(&self, square: i64) -> f64 {
        self.ghosts.iter().find(|ghost| ghost.0 == square).map_or(0.0, |ghost| ghost.1)
    }

    /// The highest point of the stack on `square`, with its ghost.
    fn top(&self, square: i64) -> Point {
        let ghost = self.ghost_height(square);
        let is_bare = ghost == 0.0 && (self.count)(square) == 0;
        self.seat(square).moved(0.0, if is_bare { 0.0 } else { -self.coin.depth - ghost })
    }

    /// The point just above everything on `square`, where an arrow starts or ends.
    pub(super) fn summit(&self, square: i64) -> Point {
        let Point(x, top) = self.top(square);
        let top = self.count_label(square).map_or(top, |label| label.bounds().y.min(top));
        Point(x, (top - 0.06 * self.layout.unit).max(self.layout.ceiling + 8.0))
    }

    /// Draws a ghost on each stack that `jump` adds to.
    pub(super) fn land(&mut self, scene: &mut Scene, jump: Jump, is_strong: bool) {
        let shades = shades_of(jump, scene.palette);
        for square in jump.gives() {
            self.outline(scene, square.into(), 1, shades, if is_strong { 1.0 } else { 0.6 });
        }
    }

    /// Draws the ghost of so many more `pieces` on `square`, and moves the count out of its way.
    pub(super) fn outline(
        &mut self,
        scene: &mut Scene,
        square: i64,
        pieces: Count,
        shades: Shades,
        strength: f64,
    ) {
        if pieces == 0 || !self.layout.shows_coins() {
            return;
        }
        let seat = self.seat(square);
        let taller = self.seat_on(square, (self.count)(square) + pieces);
        let coin = Coin { thickness: self.coin.thickness.max(seat.1 - taller.1), ..self.coin };
        let ghost = coin.ghost(shades, 0.75 * self.layout.line_width(), strength);
        scene.stamp(level::GHOSTS, seat, ghost);
        self.ghosts.push((square, coin.thickness));
    }

    /// Draws the stacks, or `board` as a skyline if the squares are too narrow for coins.
    pub(super) fn draw_board(&self, scene: &mut Scene, board: &Board, shades: Shades) {
        if self.layout.shows_coins() {
            self.draw(scene, shades);
        } else {
            skyline::draw(scene, self.layout, board, shades);
        }
    }

    /// Draws a final board with its squares marked. Its pieces have no neighbours, so on narrow
    /// squares each can be nearly two squares wide, and carry its square's number.
    pub(super) fn draw_answer(&self, scene: &mut Scene) {
        let (layout, palette) = (self.layout, scene.palette);
        let wide = Coin::with_radius(0.85 * layout.pitch);
        let coin = if layout.shows_coins() { self.coins(1).0 } else { wide };
        for square in layout.visible().filter(|&square| (self.count)(square) > 0) {
            squares::mark_answer(scene, layout, square);
            let seat = Point(layout.x(square), layout.floor - 1.0 - coin.depth);
            scene.stamp(level::STACKS, seat, coin.solid(1, palette.gold));
            if !layout.shows_coins() {
                let at = seat.moved(0.0, coin.bounds(1).y - 12.0);
                let number = Label::new(signed(square), at, 16.0, palette.right.line).bold();
                scene.number_if_free(number, 2.0 * layout.pitch);
            }
        }
    }

    pub(super) fn draw(&self, scene: &mut Scene, shades: Shades) {
        for square in self.layout.visible().filter(|&square| (self.count)(square) > 0) {
            let (coin, coins) = self.coins((self.count)(square));
            scene.stamp(level::STACKS, self.seat_on(square, 0), coin.solid(coins, shades));
            let Some(label) = self.count_label(square) else { continue };
            // The plate hides the arcs or the coins behind the count.
            let bounds = label.bounds();
            let (plate, colour) = if bounds.bottom() > self.seat(square).1 - self.coin.depth {
                let area = Rect::around(bounds.centre(), 1.25 * bounds.width, bounds.height + 4.0);
                (area.rounded(4.0), shades.wash)
            } else {
                (bounds.sharp(), scene.palette.background)
            };
            if scene.label_if_free(label) {
                scene.add(level::BEHIND_LABELS, Ink::fill(colour), plate);
            }
        }
    }

    /// A count is never shortened, so one that is too wide for its square is written vertically.
    fn count_label(&self, square: i64) -> Option<Label> {
        let layout = self.layout;
        let count = (self.count)(square);
        if count < 2 || !layout.shows_coins() {
            return None;
        }
        let text = grouped(count);
        let usual = layout.type_size();
        // A count stays on its own coins, inside their ghost, if that is tall enough to hold it.
        let ghost = self.ghost_height(square);
        let is_inside = ghost > 1.4 * usual + 2.0 * self.coin.depth;
        let top = self.top(square).moved(0.0, if is_inside { ghost } else { 0.0 });
        let ems = Label::ems(&text);
        let label =
            |at, size| Label::new(&text, at, size, layout.surface.theme.palette().text).bold();
        let level = (layout.pitch / count_ems(count)).min(usual).floor();
        let tower = layout.floor - top.1 - 2.4 * self.coin.depth;
        let longest = (tower / ems).max(15.0).min((layout.headroom() - 6.0) / ems);
        let upright = longest.min(0.8 * usual).max(Label::SMALLEST).floor();
        if level >= (0.75 * upright).max(Label::SMALLEST) {
            return Some(label(top.moved(0.0, -0.5 * level - (0.2 * level).min(6.0)), level));
        }
        // It is written up the side of a tower that is large enough, or else above, if there is room.
        let length = ems * upright;
        let foot = if length <= tower && upright < self.coin.radius {
            layout.floor - 0.4 * self.coin.depth - (tower - length) / 2.0
        } else {
            (top.1 - 4.0).max(layout.ceiling + length).min(layout.floor - 2.0)
        };
        Some(label(Point(top.0, foot), upright).anchored(Anchor::Foot))
    }
}
