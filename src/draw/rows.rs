//! Two pictures on one paper.

use std::ops::Range;

use super::{Anchor, Ink, Label, Paper, Point, Rect, Scene};

const MARGIN: f64 = 16.0;

impl Scene {
    /// Shares `heights` between two pictures, one above the other, each under its name. `draw` is
    /// given a row's index and paper.
    pub(crate) fn place_rows(
        &mut self,
        heights: Range<f64>,
        names: [&str; 2],
        mut draw: impl FnMut(usize, Paper) -> Self,
    ) {
        let row = (heights.end - heights.start).max(0.0) / 2.0;
        let size = (0.11 * row).min(self.paper.width / 22.0).clamp(13.0, 24.0).round();
        let heading = 1.5 * size;
        let between = Rect::new(0.0, self.paper.snap(heights.start + row), self.paper.width, 1.0);
        self.add(0, Ink::fill(self.palette.rule), between.sharp());
        for (index, name) in names.into_iter().enumerate() {
            let top = heights.start + index as f64 * row;
            let name = Label::new(name, Point(MARGIN, top + 0.95 * size), size, self.palette.text);
            self.label_if_free(
                name.bold().anchored(Anchor::Start).fitted(self.paper.width - 2.0 * MARGIN),
            );
            let paper = Paper { height: (row - heading).max(0.0), ..self.paper };
            self.place(draw(index, paper), Point(0.0, self.paper.snap(top + heading)));
        }
    }
}
