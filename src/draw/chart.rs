//! A bar chart on a log scale.

use super::{Anchor, Ink, Label, Point, Rect, Scene, Surface};

#[derive(Clone, Debug)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
pub(crate) struct LogChart {
    surface: Surface,
    title: String,
    /// The names of the lines at a thousand, a million and so on. The bars stand on the first.
    lines: Vec<String>,
    /// What the numbers under the bars count.
    axis: String,
    values: Vec<f64>,
    /// The index of the last bar that is drawn, which stands out, and the words above it.
    lit: (usize, String),
}

impl LogChart {
    pub(crate) fn scene(&self) -> Scene {
        let mut scene = Scene::new(self.surface);
        let palette = scene.palette;
        let Surface { width, height, .. } = self.surface;
        let size = (width / 46.0).min(height / 16.0).clamp(11.0, 19.0).round();
        let text = |text: &str, at| Label::new(text, at, size, palette.muted);
        let title = Label::new(&self.title, Point(16.0, 1.1 * size), 1.15 * size, palette.text);
        scene.label_if_free(title.bold().anchored(Anchor::Start).fitted(width - 32.0));

        let widest = self.lines.iter().map(|name| Label::ems(name)).fold(0.0, f64::max);
        let left = size * (widest + 0.8);
        let plot = Rect::new(left, 3.0 * size, width - left - size, (height - 6.0 * size).max(1.0));
        let thousands = self.lines.len() as f64 - 1.0;
        let y = |level: f64| self.surface.snap(plot.bottom() - plot.height * level / thousands);
        for (level, name) in (0..).map(f64::from).zip(&self.lines) {
            let line = Rect { y: y(level), height: 1.0, ..plot };
            scene.add(0, Ink::fill(palette.rule), line.sharp());
            scene.label(text(name, Point(left - 0.4 * size, line.y)).anchored(Anchor::End));
        }

        let under = plot.bottom() + size;
        scene.label(text(&self.axis, Point(plot.centre().0, under + 1.2 * size)));
        let pitch = plot.width / self.values.len() as f64;
        let bar = |index: usize| {
            let top = y(self.values[index].log(1000.0) - 1.0);
            Rect::new(left + pitch * (index as f64 + 0.1), top, 0.8 * pitch, plot.bottom() - top)
        };
        let (lit, note) = (self.lit.0, &self.lit.1);
        let number = |index: usize| text(&index.to_string(), Point(bar(index).centre().0, under));
        scene.label_if_free(Label { colour: palette.blue.line, ..number(lit).bold() });
        for index in 0..=lit {
            let colour = if index == lit { palette.blue.line } else { palette.gold.body };
            scene.add(1, Ink::fill(colour), bar(index).rounded(2.0));
            if index % 10 == 0 {
                scene.label_if_free(number(index));
            }
        }
        // The note stands in the empty room right of its bar, or else above all the bars that it spans.
        let right = bar(lit).right();
        let (anchor, at) = if bar(lit).x < 0.5 * width {
            (Anchor::Start, Point(right + 0.5 * size, bar(lit).y + 0.9 * size))
        } else {
            let first = (right - left - Label::ems(note) * size) / pitch;
            (Anchor::End, Point(right, bar(first as usize).y - 0.7 * size))
        };
        scene.label(Label::new(note, at, size, palette.blue.line).bold().anchored(anchor));
        scene
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::Shape;

    #[test]
    fn the_note_covers_no_bar() {
        for (width, lit) in [375.0, 800.0].into_iter().flat_map(|at| [(at, 10), (at, 43)]) {
            let chart = LogChart {
                surface: Surface::plain(width, 0.45 * width),
                title: String::new(),
                lines: vec!["a thousand".into(); 4],
                axis: String::new(),
                values: (0..44).map(|pass| 1e12 / 2_f64.powi(pass) + 2e4).collect(),
                lit: (lit, "after 43 passes: 20,036".into()),
            };
            let scene = chart.scene();
            let note = scene.labels.last().unwrap().bounds();
            let mut bars = scene.layers[1..].iter().flat_map(|layer| &layer.shapes);
            assert!(!bars.any(|bar| matches!(bar, Shape::Rect(bar, _) if bar.overlaps(note))));
        }
    }
}
