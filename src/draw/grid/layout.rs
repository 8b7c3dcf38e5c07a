//! Where the cells go.

use crate::draw::{Paper, Point, Rect, Shape};
use crate::trick::{Picture, Size};

const MARGIN: f64 = 14.0;
const LARGEST_PITCH: f64 = 150.0;
/// Smaller cells touch one another and have square corners.
const SMALLEST_WITH_GAPS: f64 = 12.0;

/// The part of the grid in view.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "page", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub(crate) struct GridView {
    /// 1 fits the whole grid.
    pub zoom: f64,
    /// The point in the middle of the stage, as shares of the grid's width and height.
    pub x: f64,
    pub y: f64,
}

impl GridView {
    pub(crate) const WHOLE: Self = Self { zoom: 1.0, x: 0.5, y: 0.5 };

    /// The view after a drag by `shift` and a zoom by `factor` about `anchor`, kept on the grid.
    pub(crate) fn moved(
        self,
        paper: Paper,
        grid: Size,
        shift: Point,
        factor: f64,
        anchor: Point,
    ) -> Self {
        let side = |view| Layout::new(paper, view, grid).side();
        let zoom = (self.zoom * factor).min(f64::from(grid.longer_side()) / 3.0).max(1.0);
        let (before, after) = (side(self), side(Self { zoom, ..self }));
        let centre = |share: f64, shift: f64, anchor: f64, length: f64| {
            let offset = anchor - length / 2.0;
            let edge = ((length / 2.0 - MARGIN) / after).min(0.5);
            (share + (offset - shift) / before - offset / after).min(1.0 - edge).max(edge)
        };
        let x = centre(self.x, shift.0, anchor.0, paper.width);
        Self { zoom, x, y: centre(self.y, shift.1, anchor.1, paper.height) }
    }

    /// The nearest view that shows `picture`.
    pub(crate) fn showing(self, paper: Paper, grid: Size, picture: Picture) -> Self {
        let layout = Layout::new(paper, self, grid);
        let (Point(x, y), edge) = (layout.centre(picture), MARGIN + layout.pitch / 2.0);
        let shift = Point(
            x.min(paper.width - edge).max(edge) - x,
            y.min(paper.height - edge).max(edge) - y,
        );
        self.moved(paper, grid, shift, 1.0, Point(x, y))
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    paper: Paper,
    grid: Size,
    corner: Point,
    /// The distance from one cell to the next: a whole number of device pixels, for crisp edges.
    pub(super) pitch: f64,
}

impl Layout {
    pub(crate) fn new(paper: Paper, view: GridView, grid: Size) -> Self {
        let size = f64::from(grid.longer_side());
        let fitting = ((paper.width.min(paper.height) - 2.0 * MARGIN) / size).min(LARGEST_PITCH);
        let pitch = (fitting * view.zoom / paper.pixel).floor().max(1.0) * paper.pixel;
        let edge = |length: f64, share: f64| paper.snap(length / 2.0 - share * size * pitch);
        Self {
            paper,
            grid,
            corner: Point(edge(paper.width, view.x), edge(paper.height, view.y)),
            pitch,
        }
    }

    /// The picture under `point`.
    pub(crate) fn hit(&self, point: Point) -> Option<Picture> {
        let index =
            |along: f64| (0.0..self.side()).contains(&along).then(|| (along / self.pitch) as u32);
        Some(self.grid.at(index(point.1 - self.corner.1)?, index(point.0 - self.corner.0)?))
    }

    fn side(&self) -> f64 {
        self.pitch * f64::from(self.grid.longer_side())
    }

    pub(super) fn frame(&self) -> Rect {
        Rect::new(self.corner.0, self.corner.1, self.side(), self.side())
    }

    pub(super) fn has_gaps(&self) -> bool {
        self.pitch >= SMALLEST_WITH_GAPS
    }

    pub(super) fn line_width(&self) -> f64 {
        (0.04 * self.pitch).clamp(1.0, 3.0)
    }

    pub(super) fn cell(&self, picture: Picture) -> Rect {
        let (row, column) = self.grid.row_and_column(picture);
        let Point(x, y) =
            self.corner.moved(f64::from(column) * self.pitch, f64::from(row) * self.pitch);
        let half_gap = if self.has_gaps() {
            self.paper.snap((0.03 * self.pitch).clamp(0.6, 3.0))
        } else {
            0.0
        };
        Rect::new(x, y, self.pitch, self.pitch).inset(half_gap)
    }

    pub(super) fn centre(&self, picture: Picture) -> Point {
        self.cell(picture).centre()
    }

    /// The cell's shape, grown by `spread`.
    pub(super) fn outline(&self, picture: Picture, spread: f64) -> Shape {
        let radius =
            if self.pitch >= 20.0 { (0.12 * self.pitch).min(12.0) + spread } else { spread };
        self.cell(picture).inset(-spread).rounded(radius)
    }

    /// The pictures that are at least partly on the paper.
    pub(super) fn visible(&self) -> impl Iterator<Item = Picture> + use<> {
        let grid = self.grid;
        let range = |corner: f64, length: f64, side: u32| {
            (-corner / self.pitch) as u32
                ..(((length - corner) / self.pitch).ceil() as u32).min(side)
        };
        let columns = range(self.corner.0, self.paper.width, grid.columns());
        range(self.corner.1, self.paper.height, grid.rows())
            .flat_map(move |row| columns.clone().map(move |column| grid.at(row, column)))
    }
}
