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
        let heading = (1.5 * size).round();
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::Theme;

    #[test]
    fn each_picture_lands_under_its_name() {
        let mut scene =
            Scene::new(Paper { width: 400.0, height: 300.0, pixel: 1.0, theme: Theme::Dark });
        scene.place_rows(100.0..300.0, ["upper", "lower"], |row, paper| {
            let mut scene = Scene::new(paper);
            scene.add(
                1,
                Ink::fill(scene.palette.text),
                Rect::new(0.0, paper.height - 10.0, 9.0, 9.0).sharp(),
            );
            scene.label(Label::new(row.to_string(), Point(50.0, 5.0), 10.0, scene.palette.text));
            scene
        });
        let mut labels = scene.labels.clone();
        labels.sort_by(|first, second| first.at.1.total_cmp(&second.at.1));
        assert_eq!(
            Vec::from_iter(labels.iter().map(|label| &label.text)),
            ["upper", "0", "lower", "1"]
        );
        let expected = [190.0, 290.0].map(|y| Rect::new(0.0, y, 9.0, 9.0).sharp());
        assert_eq!(scene.layers[1].shapes, expected);
    }
}
