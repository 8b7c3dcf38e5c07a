//! A still picture for one part of an argument: boards in rows, with the pieces that the words
//! speak of lit, and the weights of those pieces as two bars.

use super::arcs::Arc;
use super::bars::MARGIN;
use super::limits::{Meter, draw_wall};
use super::stacks::Stacks;
use super::{Framing, Layout, Proportions, StripExtras, StripView, level, squares};
use crate::draw::palette::Shades;
use crate::draw::{Anchor, Ink, Label, Palette, Point, Rect, Scene, Surface};
use crate::jumps::{Count, Square};

/// On a narrower stage, a row's name stands above it and not beside it.
const NARROWEST_WITH_GUTTER: f64 = 640.0;
/// The word before a weight is left out if it would need smaller type than this.
const SMALLEST_WITH_WORD: f64 = 13.0;

/// How a stack is drawn. Blue and orange match the phrases of the same colour in the words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(rename_all = "kebab-case"))]
pub(crate) enum Light {
    Plain,
    Faded,
    Blue,
    Orange,
    /// A dashed outline, for a piece that is not there.
    Missing,
}

impl Light {
    fn shades(self, palette: &Palette) -> Shades {
        match self {
            Self::Blue => palette.blue,
            Self::Orange => palette.orange,
            Self::Plain => palette.gold,
            Self::Faded | Self::Missing => Shades { line: palette.muted, ..palette.gold },
        }
    }
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
pub(crate) struct Row {
    pub name: String,
    /// The bars show these from the last to the first.
    pub stacks: Vec<(Square, Count, Light)>,
    /// The weights that are written under squares.
    pub weights: Vec<(Square, String)>,
    /// Each arrow goes from one square to another.
    pub arrows: Vec<(Square, Square)>,
}

impl Row {
    fn stack_on(&self, square: i64) -> (Count, Light) {
        let stack = self.stacks.iter().find(|stack| square == stack.0.into());
        stack.map_or((0, Light::Faded), |&(_, count, light)| (count, light))
    }
}

/// A bar for the blue pieces above a bar for the orange ones.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
pub(crate) struct Bars {
    /// Each square weighs this many times the one before.
    pub base: f64,
    /// The weight that would fill the width, unless a bar is heavier.
    pub full: f64,
    /// The words under the bars: on the left in orange, and on the right in blue.
    pub sums: [String; 2],
    /// The words under the gap between the ends of the bars.
    pub gap: String,
}

#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(default))]
pub(crate) struct Figure {
    /// The first and the last square that are drawn.
    pub(super) squares: (Square, Square),
    pub(super) rows: Vec<Row>,
    /// The word before each weight, as in "weighs 6.85".
    pub(super) weighs: String,
    /// A square that is framed in every row.
    pub(super) marked: Option<Square>,
    pub(super) bars: Option<Bars>,
    pub(super) wall: Option<(Square, String)>,
    pub(super) meter: Option<Meter>,
}

impl Figure {
    pub(crate) fn draw(&self, surface: Surface) -> Scene {
        let mut scene = Scene::new(surface);
        let top = self.meter.as_ref().map_or(0.0, |meter| meter.draw(&mut scene));
        let mut bottom = surface.height;
        if let Some(bars) = &self.bars {
            let share = if self.rows.len() > 1 { 0.29 } else { 0.42 };
            let height = (share * surface.height).min(0.36 * surface.width).min(190.0);
            bottom -= height;
            let width = (surface.width - 2.0 * MARGIN).max(0.0);
            self.draw_bars(&mut scene, bars, Rect::new(MARGIN, bottom, width, height));
        }

        let height = (bottom - top).max(0.0) / self.rows.len() as f64;
        let size = (0.14 * height).min(surface.width / 26.0).clamp(12.0, 22.0).round();
        let longest = self.rows.iter().map(|row| Label::ems(&row.name)).fold(0.0, f64::max);
        let (gutter, heading) = match (longest > 0.0, surface.width >= NARROWEST_WITH_GUTTER) {
            (false, _) => (0.0, 0.0),
            (true, true) => (MARGIN + longest * size, 0.0),
            (true, false) => (0.0, size.min(height)),
        };
        for (index, row) in self.rows.iter().enumerate() {
            let corner = Point(gutter, surface.snap(top + index as f64 * height + heading));
            let room =
                Surface { width: surface.width - gutter, height: height - heading, ..surface };
            let layout = self.layout(room);
            let beside = layout.floor + layout.square_height / 2.0;
            let y = corner.1 + if gutter > 0.0 { beside } else { -0.3 * heading };
            if !row.name.is_empty() {
                let name = Label::new(&row.name, Point(MARGIN, y), size, scene.palette.text);
                scene.label_if_free(name.bold().anchored(Anchor::Start));
            }
            scene.place(self.draw_row(row, &layout), corner);
        }
        scene
    }

    /// All rows share this layout, so that their squares line up.
    fn layout(&self, surface: Surface) -> Layout {
        let (first, last) = self.squares;
        let counts = self.rows.iter().flat_map(|row| &row.stacks).map(|stack| stack.1);
        let has_arrows = self.rows.iter().any(|row| !row.arrows.is_empty());
        // Arrows need the room above the coins that a stack of two does.
        let tallest = counts.fold(if has_arrows { 2 } else { 1 }, Count::max);
        let proportions = Proportions { first, last, tallest };
        let centre = f64::from(first).midpoint(last.into());
        let view = StripView { centre, across: proportions.squares() + 0.3 };
        let weights = self.rows.iter().any(|row| !row.weights.is_empty()).then(Vec::new);
        Layout::still(
            Framing { surface, view, proportions },
            &StripExtras { weights, ..Default::default() },
        )
    }

    fn draw_row(&self, row: &Row, layout: &Layout) -> Scene {
        let mut scene = Scene::new(layout.surface);
        let palette = scene.palette;
        squares::draw(&mut scene, layout, self.squares.0.into()..=self.squares.1.into());
        if let Some(marked) = self.marked {
            squares::draw_selection(&mut scene, layout, marked);
        }
        for &(square, count, light) in &row.stacks {
            draw_stack(&mut scene, layout, square.into(), count, light);
        }
        let count = |square| row.stack_on(square).0;
        let stacks = Stacks::new(layout, &count);
        for &(from, to) in &row.arrows {
            let [start, end] = [from, to].map(|square| stacks.summit(square.into()));
            let rise = 0.25 * layout.unit * f64::from((to - from).abs());
            let apex = (start.1.min(end.1) - rise).max(layout.ceiling);
            let colour = if to > from { palette.blue.line } else { palette.orange.line };
            Arc::over(start, end, apex).draw_arrow(&mut scene, layout, colour);
        }
        if let Some((square, word)) = &self.wall {
            draw_wall(&mut scene, layout, *square, word);
        }
        self.write_weights(&mut scene, row, layout);
        scene
    }

    /// The largest type in which no weight, with `word` before it, touches the next.
    fn weight_size(&self, layout: &Layout, word: &str) -> f64 {
        let ems = |weight: &str| Label::ems(word) + Label::ems(weight);
        let pairs = self.rows.iter().flat_map(|row| row.weights.windows(2));
        let fitting = pairs.map(|pair| {
            let apart = f64::from((pair[0].0 - pair[1].0).abs()) * layout.pitch;
            apart / (ems(&pair[0].1).midpoint(ems(&pair[1].1)) + 0.2)
        });
        fitting.fold((0.74 * layout.weights.height).min(0.4 * layout.pitch), f64::min).floor()
    }

    fn write_weights(&self, scene: &mut Scene, row: &Row, layout: &Layout) {
        let word = format!("{} ", self.weighs);
        let has_word =
            !self.weighs.is_empty() && self.weight_size(layout, &word) >= SMALLEST_WITH_WORD;
        let word = if has_word { &word } else { "" };
        let size = self.weight_size(layout, word).max(Label::SMALLEST);
        for (square, weight) in &row.weights {
            let (_, light) = row.stack_on((*square).into());
            let text = format!("{word}{weight}");
            // A weight at the edge moves inwards, so that it is not left out.
            let margin = Label::ems(&text) * size / 2.0 + 1.0;
            let Point(x, y) = layout.under((*square).into(), layout.weights);
            let at = Point(x.min(layout.surface.width - margin).max(margin), y + 2.0);
            let label = Label::new(text, at, size, light.shades(scene.palette).line);
            let is_lit = !matches!(light, Light::Faded | Light::Missing);
            scene.label_if_free(if is_lit { label.bold() } else { label });
        }
    }

    /// The weight of each piece that has `light`.
    fn weights_lit(&self, light: Light, base: f64) -> Vec<f64> {
        let stacks = self.rows.iter().flat_map(|row| row.stacks.iter().rev());
        let lit = stacks.filter(|stack| stack.2 == light);
        lit.flat_map(|&(square, count, _)| vec![base.powi(square); count as usize]).collect()
    }

    fn draw_bars(&self, scene: &mut Scene, bars: &Bars, area: Rect) {
        let palette = scene.palette;
        let lights = [Light::Blue, Light::Orange];
        let weights = lights.map(|light| self.weights_lit(light, bars.base));
        let totals = [0, 1].map(|row| weights[row].iter().sum::<f64>());
        let unit = area.width / bars.full.max(totals[0]).max(totals[1]);
        let height = 0.31 * area.height;
        let size = (0.56 * height).clamp(12.0, 30.0).round();
        let piece = |row: usize, before: f64, weight: f64| {
            let y = area.y + (0.1 + 1.12 * row as f64) * height;
            Rect::new(area.x + unit * before, y, unit * weight, height)
        };
        for (row, light) in lights.into_iter().enumerate() {
            let shades = light.shades(palette);
            let ink = Ink::fill(shades.wash.mix(shades.body, 0.45)).outlined(shades.line, 1.5);
            let mut before = 0.0;
            for &weight in &weights[row] {
                let bar = piece(row, before, weight);
                scene.add(level::STACKS, ink, bar.rounded(0.14 * height));
                let label = Label::new(format!("{weight:.2}"), bar.centre(), size, palette.text);
                scene.number_if_free(label.bold(), bar.width - 2.0);
                before += weight;
            }
        }

        let shorter = usize::from(totals[1] < totals[0]);
        let gap = piece(shorter, totals[shorter], (totals[0] - totals[1]).abs());
        // Two sums that agree to two decimals count as equal, as they do in the words.
        if gap.width > 0.005 * unit {
            let ink = Ink::stroke(palette.text, 1.5).dashed();
            scene.add(level::MARKS, ink, gap.rounded(0.14 * height));
        }
        let y = area.y + 2.72 * height;
        let notes = [
            (&bars.sums[0], area.x, Anchor::Start, palette.orange.line),
            (&bars.sums[1], area.right(), Anchor::End, palette.blue.line),
            (&bars.gap, gap.right(), Anchor::End, palette.text),
        ];
        let ems: f64 = notes.iter().map(|note| Label::ems(note.0)).sum();
        let size = size.min((area.width / (ems + 1.0)).floor()).max(Label::SMALLEST);
        for (text, x, anchor, colour) in notes.into_iter().filter(|note| !note.0.is_empty()) {
            scene
                .label_if_free(Label::new(text, Point(x, y), size, colour).bold().anchored(anchor));
        }
    }
}

fn draw_stack(scene: &mut Scene, layout: &Layout, square: i64, count: Count, light: Light) {
    let palette = scene.palette;
    let shades = light.shades(palette);
    let only_this = |other| if other == square { count } else { 0 };
    let stacks = Stacks::new(layout, &only_this);
    let (coin, coins) = stacks.coins(count);
    let stamp = match light {
        Light::Missing => coin.ghost(shades, 1.5, 1.0),
        Light::Faded => {
            let pale = |share| shades.body.mix(palette.background, share);
            coin.pile(coins, Ink::fill(pale(0.72)).outlined(pale(0.4), 1.0), pale(0.84))
        }
        Light::Plain | Light::Blue | Light::Orange => return stacks.draw(scene, shades),
    };
    scene.stamp(level::STACKS, stacks.seat_on(square, 0), stamp);
}
