//! Panning and zooming.

use super::{GridView, Layout};
use crate::draw::Point;
use crate::trick::Picture;

#[derive(Clone, Copy)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(rename_all = "kebab-case"))]
pub(crate) enum ViewChange {
    /// Moves the grid to the right and down.
    Pan(f64, f64),
    /// Zooms by a factor, keeping the point (x, y) still.
    Zoom(f64, f64, f64),
    /// Pans as little as it takes to show a picture.
    Show(Picture),
}

impl GridView {
    pub(crate) const WHOLE: Self = Self { zoom: 1.0, x: 0.5, y: 0.5 };

    /// The view after `change`, kept on the grid.
    pub(crate) fn changed(self, change: ViewChange, layout_of: impl Fn(Self) -> Layout) -> Self {
        let layout = layout_of(self);
        let area = layout.area;
        let middle = area.centre();
        let (shift, factor, anchor) = match change {
            ViewChange::Pan(right, down) => (Point(right, down), 1.0, middle),
            ViewChange::Zoom(factor, x, y) => (Point(0.0, 0.0), factor, Point(x, y)),
            ViewChange::Show(picture) => {
                let Point(x, y) = layout.cell(picture).centre();
                let room = area.inset(layout.pitch / 2.0);
                let nearest =
                    Point(x.min(room.right()).max(room.x), y.min(room.bottom()).max(room.y));
                (nearest.moved(-x, -y), 1.0, middle)
            }
        };
        let zoom = (self.zoom * factor).min(f64::from(layout.size.longer_side()) / 3.0).max(1.0);
        let [before, after] = [layout, layout_of(Self { zoom, ..self })].map(|at| at.extent());
        let centre = |share: f64, shift: f64, offset: f64, room: f64, before: f64, after: f64| {
            let edge = (room / 2.0 / after).min(0.5);
            (share + (offset - shift) / before - offset / after).min(1.0 - edge).max(edge)
        };
        Self {
            zoom,
            x: centre(self.x, shift.0, anchor.0 - middle.0, area.width, before.0, after.0),
            y: centre(self.y, shift.1, anchor.1 - middle.1, area.height, before.1, after.1),
        }
    }
}
