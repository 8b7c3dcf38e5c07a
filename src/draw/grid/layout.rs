//! Computes the position and size of each cell.

use std::ops::Range;

use super::GridExtras;
use crate::draw::{Label, Point, Rect, Shape, Surface, lerp};
use crate::trick::{Picture, Size};

/// Room for a frame round a cell at the edge.
const MARGIN: f64 = 8.0;
/// Smaller cells have no room for a ring or a frame of their own.
const SMALLEST_DETAILED: f64 = 19.0;
/// A cell this large has room for an icon, with its number in the corner.
const SMALLEST_ROOMY: f64 = 40.0;
const SMALLEST_NUMBER: f64 = 8.0;

/// The part of the grid that is in view.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "page", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub(crate) struct GridView {
    /// At a zoom of 1, the whole grid fits.
    pub zoom: f64,
    /// The point in the middle of the stage, as shares of the grid's width and height.
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Layout {
    pub(super) surface: Surface,
    /// The part of the surface that the grid may fill.
    pub(super) area: Rect,
    pub(super) size: Size,
    /// Rows and columns past this many are left out.
    most_shown: u32,
    corner: Point,
    /// The distance from one cell to the next.
    pub(super) pitch: f64,
}

impl Layout {
    pub(crate) fn new(surface: Surface, view: GridView, size: Size, extras: &GridExtras) -> Self {
        let side = extras.spotlight.side.unwrap_or(f64::INFINITY);
        let rows = f64::from(size.rows()).min(side);
        let columns = f64::from(size.columns()).min(side);
        let width = if extras.legend.is_some() { surface.height } else { surface.width };
        let surface = Surface { width, ..surface };
        let area = Rect::new(0.0, 0.0, width, surface.height).inset(MARGIN);
        let fitting = (area.width / columns).min(area.height / rows);
        let exact = (fitting * view.zoom).max(surface.pixel);
        // Cells of whole pixels are all alike, which is worth a little of the room but not much.
        let whole = (exact / surface.pixel).floor() * surface.pixel;
        let pitch = if whole >= 0.97 * exact { whole } else { exact };
        let Point(x, y) = (area.centre()).moved(-view.x * columns * pitch, -view.y * rows * pitch);
        let corner = Point(surface.snap(x), surface.snap(y));
        Self { surface, area, size, most_shown: side.ceil() as u32, corner, pitch }
    }

    /// This layout, `fraction` of the way to one where `picture` has the stage to itself.
    pub(super) fn closing_in_on(self, picture: Picture, fraction: f64) -> Self {
        let pitch = lerp(self.pitch, 0.94 * self.area.width.min(self.area.height), fraction);
        let centre = self.centre(picture).towards(self.area.centre(), fraction);
        let Point(across, down) = Self { corner: Point(0.0, 0.0), pitch, ..self }.centre(picture);
        Self { corner: centre.moved(-across, -down), pitch, ..self }
    }

    /// The picture or the hole under `point`.
    pub(crate) fn hit(&self, point: Point) -> Option<Picture> {
        let index = |along: f64, count: u32| {
            let index = along / self.pitch;
            (0.0..f64::from(count)).contains(&index).then_some(index as u32)
        };
        let row = index(point.1 - self.corner.1, self.size.rows())?;
        Some(self.size.at(row, index(point.0 - self.corner.0, self.size.columns())?))
    }

    /// The whole grid's width and height.
    pub(super) fn extent(&self) -> Point {
        Point(self.pitch * f64::from(self.size.columns()), self.pitch * f64::from(self.size.rows()))
    }

    pub(super) fn is_detailed(&self) -> bool {
        self.pitch >= SMALLEST_DETAILED
    }

    pub(super) fn is_roomy(&self) -> bool {
        self.pitch >= SMALLEST_ROOMY
    }

    /// The width of the grid's longest number, in font sizes.
    fn number_ems(&self) -> f64 {
        f64::from(self.size.last_picture().ilog10() + 1) * Label::DIGIT_WIDTH
    }

    /// The font size of all the numbers, unless they would be too small to read.
    pub(super) fn number_size(&self) -> Option<f64> {
        let size = (0.27 * self.pitch + 2.5).min(0.74 * self.pitch / self.number_ems());
        (size >= SMALLEST_NUMBER && self.is_detailed()).then_some(size)
    }

    /// A ring goes round the longest number, and stays inside its cell.
    pub(super) fn ring_radius(&self) -> f64 {
        let number = self.number_size().unwrap_or(0.0) * (self.number_ems() / 2.0).hypot(0.36);
        (number + self.line_width()).clamp(0.33 * self.pitch, 0.45 * self.pitch)
    }

    pub(super) fn line_width(&self) -> f64 {
        (0.025 * self.pitch + 0.9).min(7.0)
    }

    /// Some rows and columns, with their edges between device pixels.
    pub(super) fn block(&self, rows: Range<u32>, columns: Range<u32>) -> Rect {
        let edge =
            |start: f64, index: u32| self.surface.snap(start + f64::from(index) * self.pitch);
        let x = edge(self.corner.0, columns.start);
        let y = edge(self.corner.1, rows.start);
        Rect::new(x, y, edge(self.corner.0, columns.end) - x, edge(self.corner.1, rows.end) - y)
    }

    pub(super) fn cell(&self, picture: Picture) -> Rect {
        let (row, column) = self.size.row_and_column(picture);
        self.block(row..row + 1, column..column + 1)
    }

    /// The middle of a picture. It is not snapped to pixels, so that those of a diagonal are in line.
    pub(super) fn centre(&self, picture: Picture) -> Point {
        let (row, column) = self.size.row_and_column(picture);
        let [across, down] = [column, row].map(|index| (f64::from(index) + 0.5) * self.pitch);
        self.corner.moved(across, down)
    }

    /// The picture's shape with round corners, grown by `spread`.
    pub(super) fn outline(&self, picture: Picture, spread: f64) -> Shape {
        self.cell(picture).inset(-spread).rounded(0.08 * self.pitch + spread.max(0.0))
    }

    /// The pictures and holes that are in view, row by row.
    pub(super) fn pictures(&self) -> impl Iterator<Item = Picture> {
        let (rows, columns) = self.in_view();
        rows.flat_map(move |row| self.size.at(row, columns.start)..self.size.at(row, columns.end))
    }

    /// Lines of this width between the cells in view, each as long as it can be. `is_wanted` is given
    /// a line's index, and whether `is_inside` accepts the cells on its two sides.
    pub(super) fn lines(
        &self,
        width: f64,
        is_inside: impl Fn(Picture) -> bool,
        is_wanted: impl Fn(u32, bool, bool) -> bool,
    ) -> Vec<Rect> {
        let (rows, columns) = self.in_view();
        // With a border of cells that are outside, every line has two sides.
        let stride = columns.len() + 2;
        let mut inside = vec![false; stride * (rows.len() + 2)];
        let cells = inside.chunks_mut(stride).skip(1).flat_map(|row| &mut row[1..stride - 1]);
        cells.zip(self.pictures()).for_each(|(cell, picture)| *cell = is_inside(picture));
        let back = self.surface.snap(0.49 * width);
        let mut found = Vec::new();
        for is_level in [true, false] {
            let (lines, along) = if is_level { (&rows, &columns) } else { (&columns, &rows) };
            let (to_side, to_next) = if is_level { (stride, 1) } else { (1, stride) };
            for line in lines.start..=lines.end {
                let first = (line - lines.start) as usize * to_side + to_next;
                let wanted = |at: u32| {
                    let index = first + (at - along.start) as usize * to_next;
                    is_wanted(line, inside[index], inside[index + to_side])
                };
                let mut end = along.start;
                while let Some(start) = (end..along.end).find(|&at| wanted(at)) {
                    end = (start..along.end).find(|&at| !wanted(at)).unwrap_or(along.end);
                    let Rect { x, y, width: across, height: down } = if is_level {
                        self.block(line..line, start..end)
                    } else {
                        self.block(start..end, line..line)
                    };
                    found.push(Rect::new(x - back, y - back, across + width, down + width));
                }
            }
        }
        found
    }

    /// The rows and the columns that are at least partly on the surface.
    pub(super) fn in_view(&self) -> (Range<u32>, Range<u32>) {
        let range = |corner: f64, length: f64, count: u32| {
            (-corner / self.pitch) as u32
                ..(((length - corner) / self.pitch).ceil() as u32).min(count).min(self.most_shown)
        };
        (
            range(self.corner.1, self.surface.height, self.size.rows()),
            range(self.corner.0, self.surface.width, self.size.columns()),
        )
    }
}
