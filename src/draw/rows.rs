//! Several pictures on one surface.

use std::ops::Range;

use super::{Anchor, Ink, Label, Point, Rect, Scene, Surface};

const MARGIN: f64 = 16.0;

impl Scene {
    /// Shares `heights` between pictures, one above another, each under its name. `draw` is
    /// given a row's index and surface.
    pub(crate) fn place_rows(
        &mut self,
        heights: Range<f64>,
        names: &[&str],
        mut draw: impl FnMut(usize, Surface) -> Self,
    ) {
        let row = (heights.end - heights.start).max(0.0) / names.len() as f64;
        let size = (0.11 * row).min(self.surface.width / 22.0).clamp(13.0, 24.0).round();
        let heading = (1.5 * size).round();
        for (index, &name) in names.iter().enumerate() {
            let top = heights.start + index as f64 * row;
            if index > 0 {
                let between = Rect::new(0.0, self.surface.snap(top), self.surface.width, 1.0);
                self.add(0, Ink::fill(self.palette.rule), between.sharp());
            }
            let name = Label::new(name, Point(MARGIN, top + 0.95 * size), size, self.palette.text);
            self.label_if_free(
                name.bold().anchored(Anchor::Start).fitted(self.surface.width - 2.0 * MARGIN),
            );
            let surface = Surface { height: (row - heading).max(0.0), ..self.surface };
            self.place(draw(index, surface), Point(0.0, self.surface.snap(top + heading)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_picture_lands_under_its_name() {
        let mut scene = Scene::new(Surface::plain(400.0, 300.0));
        scene.place_rows(100.0..300.0, &["upper", "lower"], |row, surface| {
            let mut scene = Scene::new(surface);
            let foot = Rect::new(0.0, surface.height - 10.0, 9.0, 9.0);
            scene.add(1, Ink::fill(scene.palette.text), foot.sharp());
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
