//! The map of a whole solution, under the strip: a column for each square, with time running down.

mod cells;
mod rows;
#[cfg(test)]
mod tests;

use super::skyline::NARROWEST_COLUMN;
use super::{Framing, level};
use crate::draw::{Anchor, Colour, Ink, Label, Motion, Point, Rect, Scene, Shape, Surface};
use crate::draw::{ease, lerp};
use crate::jumps::{Count, Square, Timeline};
pub(crate) use cells::MapCache;
use cells::{Request, SHADES};
use rows::Rows;

/// These limits keep the SVG of any map under 2 MB.
const MOST_COLUMNS: f64 = 640.0;
const MOST_ROWS: f64 = 280.0;
/// Columns at least this wide have gaps between them, like the squares above.
const NARROWEST_WITH_GAPS: f64 = 12.0;
/// The frame round the present moment is at least this high, so that its row shows through.
const LOWEST_MARKER: f64 = 7.0;

/// The words on a map, which the page passes in because it translates them.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
pub(crate) struct MapWords {
    pub phases: (String, String),
    /// How to read the map.
    pub key: String,
}

/// Where the map and its rows lie on a surface that it shares with the strip.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Map {
    surface: Surface,
    /// The strip has the surface above this line.
    top: f64,
    /// The area of the cells, with the gap that holds the name of the second phase.
    frame: Rect,
    gap: f64,
    type_size: f64,
    rows: Rows,
}

impl Map {
    pub(crate) fn new(surface: Surface, timeline: &Timeline) -> Self {
        let Surface { width, height, .. } = surface;
        let top = surface.snap(0.52 * height);
        let type_size = (width / 28.0).min(height / 20.0).clamp(11.0, 16.0).round();
        let line = surface.snap(1.5 * type_size);
        let rows = Rows::of(timeline);
        let gap = if rows.second_phase.is_some_and(|row| row > 0) { line } else { 0.0 };
        let cells_height = surface.snap(height - top - line - LOWEST_MARKER).max(gap + 1.0);
        let frame = Rect::new(0.0, top + line, width, cells_height);
        Self { surface, top, frame, gap, type_size, rows }
    }

    /// The part of the surface that is left for the strip.
    pub(crate) fn strip_surface(&self) -> Surface {
        Surface { height: self.top, ..self.surface }
    }

    pub(crate) fn contains(&self, point: Point) -> bool {
        point.1 >= self.top
    }

    /// The number of moves made in the row at `y`, or in the nearest row.
    pub(crate) fn moves_at(&self, timeline: &Timeline, y: f64) -> Count {
        let in_gap = (y - self.edge(self.gap_row())).clamp(0.0, self.gap);
        let share = (y - in_gap - self.frame.y) / (self.frame.height - self.gap);
        self.rows.moves(timeline, (share * self.rows.count as f64) as usize)
    }

    /// Extends a scene of the strip, which was drawn on [`Self::strip_surface`], by the map.
    pub(crate) fn draw(
        &self,
        scene: &mut Scene,
        timeline: &mut Timeline,
        cache: &mut MapCache,
        Framing { view, proportions, .. }: Framing,
    ) {
        scene.surface = self.surface;
        let pitch = self.frame.width / view.across;
        let narrowest = NARROWEST_COLUMN.max(self.frame.width / MOST_COLUMNS);
        let squares_per_column = (narrowest / pitch).ceil().max(1.0) as Square;
        let left_edge = view.centre - view.across / 2.0;
        let first = (left_edge.round() as Square).max(proportions.first);
        let last = ((left_edge + view.across).round() as Square).min(proportions.last);
        if first > last {
            return;
        }
        let request = Request {
            columns: first.div_euclid(squares_per_column)..last.div_euclid(squares_per_column) + 1,
            squares_per_column,
            rows: self.rows.count.min(self.frame.height.clamp(2.0, MOST_ROWS) as usize),
            tallest: proportions.tallest,
        };
        let x = |square: Square| self.surface.snap((f64::from(square) - 0.5 - left_edge) * pitch);
        let left = x(request.columns.start * squares_per_column);
        let right = x(request.columns.end * squares_per_column);

        let colours = shade_colours(scene);
        let mut cells = Vec::with_capacity(request.rows * request.columns.len());
        for row in cache.shades(timeline, self.rows, &request) {
            cells.extend(row.iter().map(|&shade| colours[usize::from(shade)]));
        }
        let background = Ink::fill(scene.palette.background);
        let columns = request.columns.len();
        let later =
            cells.split_off(columns * self.rows.samples_before(self.gap_row(), request.rows));
        let split = self.surface.snap(self.edge(self.gap_row()));
        let phases = [(cells, self.frame.y, split), (later, split + self.gap, self.frame.bottom())];
        for (cells, top, bottom) in phases.into_iter().filter(|phase| !phase.0.is_empty()) {
            let area = Rect::new(left, top, right - left, bottom - top);
            scene.add(level::BACKDROP, background, Shape::Raster(area, columns, cells));
        }
        if pitch >= NARROWEST_WITH_GAPS {
            let half = self.surface.snap((0.06 * pitch).max(1.0));
            for square in first..=last + 1 {
                let gap = Rect { x: x(square) - half, width: 2.0 * half, ..self.frame };
                scene.add(level::GROUND, background, gap.sharp());
            }
        }
    }

    /// Names the phases, and frames the row of the present moment.
    pub(crate) fn annotate(
        &self,
        scene: &mut Scene,
        timeline: &Timeline,
        motion: Motion,
        words: &MapWords,
    ) {
        let palette = scene.palette;
        let size = self.type_size;
        let margin = 0.5 * size;
        let name = |text: &str, y: f64| {
            let label = Label::new(text, Point(margin, y), size, palette.muted);
            label.bold().anchored(Anchor::Start).fitted(self.frame.width - 2.0 * margin)
        };
        let heading = self.frame.y - 0.75 * size;
        let (first, second) = &words.phases;
        let opening = name(if self.rows.second_phase == Some(0) { second } else { first }, heading);
        // `bounds` allows for the widest font, and ordinary words are narrower by a fifth or more.
        let room = (self.frame.width - 3.0 * margin) / 0.8 - opening.bounds().width;
        let key_at = Point(self.frame.right() - margin, heading);
        let key = Label::new(&words.key, key_at, size, palette.muted).anchored(Anchor::End);
        scene.label(opening);
        scene.labels.extend(key.shrunk(room));

        if self.gap > 0.0 {
            scene.label(name(second, self.edge(self.gap_row()) + self.gap / 2.0));
        }

        let [from, to] = [motion.from, motion.to].map(|moves| self.middle(timeline, moves));
        let centre = Point(self.frame.centre().0, lerp(from, to, ease(motion.fraction)));
        let height = (self.edge(1) - self.edge(0)).max(LOWEST_MARKER);
        let marker = Rect::around(centre, self.frame.width - 4.0, height);
        // The wider stroke sets the marker off from dark cells.
        scene.add(level::ARCS, Ink::stroke(palette.background, 4.0), marker.sharp());
        scene.add(level::ARCS, Ink::stroke(palette.blue.line, 2.0), marker.sharp());
    }

    /// The first row under the gap.
    fn gap_row(&self) -> usize {
        self.rows.second_phase.unwrap_or(0)
    }

    /// Where the top of a row would be if there were no gap.
    fn edge(&self, row: usize) -> f64 {
        self.frame.y + (self.frame.height - self.gap) * row as f64 / self.rows.count as f64
    }

    /// The height of the middle of the row that shows the board after `moves` moves.
    fn middle(&self, timeline: &Timeline, moves: Count) -> f64 {
        let row = self.rows.place(timeline, moves);
        let gap = if row + 1.0 > self.gap_row() as f64 { self.gap } else { 0.0 };
        lerp(self.edge(0), self.edge(1), row + 0.5) + gap
    }
}

/// The colour of each shade. Shade 0 is an empty square.
fn shade_colours(scene: &Scene) -> [Colour; SHADES] {
    let [low, middle, high] = scene.palette.heights;
    std::array::from_fn(|shade| {
        let along = 2.0 * (shade as f64 - 1.0) / (SHADES - 2) as f64;
        match shade {
            0 => scene.palette.background,
            _ if along <= 1.0 => low.mix(middle, along),
            _ => middle.mix(high, along - 1.0),
        }
    })
}
