//! Computes the position and size of each cell.

use std::ops::Range;

use super::GridExtras;
use crate::draw::{Point, Rect, Shape, Surface, lerp};
use crate::trick::{Picture, Size};

/// Room for a frame round a cell at the edge.
const MARGIN: f64 = 8.0;
/// Pictures smaller than this are drawn as one slab, with no gaps between them.
const SMALLEST_TILE: f64 = 20.0;
/// They also join if more than this many are in view, since drawing each would be slow.
const MOST_TILES: f64 = 600.0;
/// A tile this large has a number in its corner, and its middle free.
const SMALLEST_ROOMY: f64 = 40.0;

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

#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    surface: Surface,
    /// The part of the surface that the grid may fill.
    pub(super) area: Rect,
    size: Size,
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
        let Point(left, top) = if extras.sums { axis_margins(surface) } else { Point(0.0, 0.0) };
        let area = Rect::new(left, top, surface.width - left, surface.height - top).inset(MARGIN);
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

    pub(super) fn has_tiles(&self) -> bool {
        let Point(width, height) = self.extent();
        let in_view = width.min(self.surface.width) * height.min(self.surface.height);
        self.pitch >= SMALLEST_TILE && in_view <= MOST_TILES * self.pitch * self.pitch
    }

    pub(super) fn is_roomy(&self) -> bool {
        self.pitch >= SMALLEST_ROOMY && self.has_tiles()
    }

    pub(super) fn line_width(&self) -> f64 {
        (0.025 * self.pitch + 1.0).min(7.0)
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

    /// The part of its cell that a picture takes.
    pub(super) fn tile(&self, picture: Picture) -> Rect {
        let gap = if self.has_tiles() { (0.03 * self.pitch).min(6.0) } else { 0.0 };
        self.cell(picture).inset(self.surface.snap(gap))
    }

    /// The height of a tile's front, which makes it look raised.
    pub(super) fn lip(&self) -> f64 {
        if self.has_tiles() { self.surface.snap((0.05 * self.pitch).clamp(2.0, 14.0)) } else { 0.0 }
    }

    pub(super) fn corner_radius(&self) -> f64 {
        if self.has_tiles() { (0.12 * self.pitch).min(36.0) } else { 0.0 }
    }

    /// The middle of a picture's face.
    pub(super) fn centre(&self, picture: Picture) -> Point {
        self.cell(picture).centre().moved(0.0, -self.lip() / 2.0)
    }

    /// Where a ring or a little picture goes: clear of the number in a tile's corner.
    pub(super) fn spot(&self, picture: Picture) -> Point {
        let drop = if self.is_roomy() { (10.0 - 0.1 * self.pitch).max(0.0) } else { 0.0 };
        self.centre(picture).moved(0.0, drop)
    }

    /// The picture's shape, grown by `spread`.
    pub(super) fn outline(&self, picture: Picture, spread: f64) -> Shape {
        self.tile(picture).inset(-spread).rounded(self.corner_radius() + spread)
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

pub(super) fn axis_font_size(surface: Surface) -> f64 {
    (0.024 * surface.width.min(surface.height)).clamp(11.0, 17.0)
}

/// The room that the axes take at the left and at the top.
fn axis_margins(surface: Surface) -> Point {
    Point(2.5 * axis_font_size(surface), 1.3 * axis_font_size(surface))
}
