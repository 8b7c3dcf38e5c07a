//! Panning and zooming.

use super::{GridExtras, GridView, Layout};
use crate::draw::{Point, Surface};
use crate::trick::{Picture, Size};

impl GridView {
    pub(crate) const WHOLE: Self = Self { zoom: 1.0, x: 0.5, y: 0.5 };

    /// The view after a drag by `shift` and a zoom by `factor` about `anchor`, kept on the grid.
    pub(crate) fn moved(
        self,
        surface: Surface,
        size: Size,
        extras: &GridExtras,
        shift: Point,
        factor: f64,
        anchor: Point,
    ) -> Self {
        let layout = Layout::new(surface, self, size, extras);
        let zoom = (self.zoom * factor).min(f64::from(size.longer_side()) / 3.0).max(1.0);
        let before = layout.extent();
        let after = Layout::new(surface, Self { zoom, ..self }, size, extras).extent();
        let centre = |share: f64, shift: f64, offset: f64, room: f64, before: f64, after: f64| {
            let edge = (room / 2.0 / after).min(0.5);
            (share + (offset - shift) / before - offset / after).min(1.0 - edge).max(edge)
        };
        let area = layout.area;
        let middle = layout.area.centre();
        Self {
            zoom,
            x: centre(self.x, shift.0, anchor.0 - middle.0, area.width, before.0, after.0),
            y: centre(self.y, shift.1, anchor.1 - middle.1, area.height, before.1, after.1),
        }
    }

    /// The nearest view that shows `picture`.
    pub(crate) fn showing(
        self,
        surface: Surface,
        size: Size,
        extras: &GridExtras,
        picture: Picture,
    ) -> Self {
        let layout = Layout::new(surface, self, size, extras);
        let Point(x, y) = layout.cell(picture).centre();
        let room = layout.area.inset(layout.pitch / 2.0);
        let shift =
            Point(x.min(room.right()).max(room.x) - x, y.min(room.bottom()).max(room.y) - y);
        self.moved(surface, size, extras, shift, 1.0, Point(x, y))
    }
}
