//! The plan as a table beside the grid, for a figure that must stand alone.

use super::bands::draw_badge;
use super::{Frame, Passage, level};
use crate::draw::palette::Shades;
use crate::draw::{Anchor, Colour, Ink, Label, Point, Rect, RoundColours, Scene};
use crate::trick::{Moment, PlanLine, Progress, Timeline};

/// A longer plan shows its first and its latest rounds.
const MOST_ROWS: usize = 24;
const MARGIN: f64 = 24.0;
/// Where the column of K ends, and where that of the pictures starts.
const MOVES_END: f64 = 140.0;
const PICTURES_START: f64 = 164.0;
const HEADING_HEIGHT: f64 = 108.0;
const NOTE_HEIGHT: f64 = 22.0;

/// The table's words, which the page translates.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
pub(crate) struct Legend {
    pub title: String,
    pub subtitle: String,
    /// The heads of the three columns.
    pub columns: Vec<String>,
    /// This follows a line that has been shortened, with its number of pictures in place of `#`.
    pub count: String,
    /// The lines below the table.
    pub notes: Vec<String>,
}

impl Legend {
    /// Fills the scene beside the grid's square, and covers any part of a zoomed grid that lies there.
    pub(super) fn draw(&self, scene: &mut Scene, frame: &Frame) {
        let Passage { timeline, to: moment, .. } = frame.passage;
        let left = scene.surface.height;
        let colours =
            RoundColours::new(timeline.rounds_played(), frame.extras.sweep, scene.surface.theme);
        let palette = scene.palette;
        let cover = Rect::new(left, 0.0, scene.surface.width - left, scene.surface.height);
        scene.add(level::LEGEND, Ink::fill(palette.background), cover.sharp());
        let area = cover.inset(MARGIN);
        let rounds = rows(timeline, moment);
        let fixed = HEADING_HEIGHT + NOTE_HEIGHT * (self.notes.len() + 1) as f64;
        let height = ((area.height - fixed) / rounds.len() as f64).min(44.0);
        let top = area.centre().1 - (fixed + height * rounds.len() as f64) / 2.0;
        let write = |scene: &mut Scene, text: &str, x: f64, y: f64, size: f64, colour, weight| {
            let label = Label::new(text, Point(area.x + x, top + y), size, colour);
            scene.label(Label { weight, ..label }.anchored(Anchor::Start));
        };
        write(scene, &self.title, 0.0, 16.0, 30.0, palette.text, 700);
        write(scene, &self.subtitle, 0.0, 52.0, 19.0, palette.muted, 400);
        for (head, x) in self.columns.iter().zip([0.0, 76.0, PICTURES_START]) {
            write(scene, head, x, HEADING_HEIGHT - 14.0, 15.0, palette.muted, 400);
        }
        let mut y = HEADING_HEIGHT;
        for round in rounds {
            let row = Rect::new(area.x, top + y, area.width, height);
            match round {
                Some(round) => self.draw_row(scene, frame, row, round, colours.of(round)),
                None => write(scene, "…", 8.0, y + height / 3.0, 19.0, palette.muted, 700),
            }
            y += height;
        }
        for note in &self.notes {
            y += NOTE_HEIGHT;
            write(scene, note, 0.0, y, 15.0, palette.muted, 400);
        }
    }

    fn draw_row(&self, scene: &mut Scene, frame: &Frame, row: Rect, round: usize, shades: Shades) {
        let palette = scene.palette;
        let size = (0.62 * row.height).min(21.0).floor();
        let digit = Label::DIGIT_WIDTH * size;
        let middle = row.centre().1;
        // A space is narrower than a digit, which leaves room for the ends of the band.
        let room = (row.width - PICTURES_START) / digit;
        let line = PlanLine::new(frame.passage.timeline, frame.passage.to, round, room as usize);
        let colour = match line.progress {
            Progress::Ahead => palette.muted.mix(palette.background, 0.5),
            Progress::AtFault => palette.wrong.line,
            _ => shades.line,
        };
        draw_badge(scene, round, Point(row.x + 16.0, middle), 0.72 * size, colour);

        // Each number has a place of its own, so the band fits them in any font.
        let number = |index: usize, text: &str, x: f64| {
            let label = Label::new(text, Point(x, middle), size, palette.text);
            let is_at_fault = line.at_fault == Some(index);
            if is_at_fault { Label { colour: palette.wrong.line, ..label }.bold() } else { label }
        };
        let Some((moves, pictures)) = line.numbers.split_first() else { return };
        scene.label(number(0, moves, row.x + MOVES_END).bold().anchored(Anchor::End));
        let start = row.x + PICTURES_START;
        let mut end = start + 0.5 * digit;
        for (index, text) in (1..).zip(pictures) {
            let width = (text.chars().count() as f64 + 0.7) * digit;
            scene.label(number(index, text, end + width / 2.0));
            end += width;
        }
        let band = Rect::new(start, middle - 0.75 * size, end - start + 0.5 * digit, 1.5 * size);
        let outlined = |colour: Colour| Ink::stroke(colour, 1.5).dashed();
        let ink = match line.progress {
            _ if pictures.is_empty() => return,
            Progress::Gone => Ink::fill(shades.body),
            Progress::AtFault => outlined(palette.wrong.line),
            _ => outlined(palette.blue.line),
        };
        scene.add(level::BADGES, ink, band.rounded(size));
        if let Some(count) = line.count {
            let text = self.count.replace('#', &count.to_string());
            let at = Point(band.right() + 0.6 * digit, middle);
            scene.label(Label::new(text, at, 0.85 * size, palette.muted).anchored(Anchor::Start));
        }
    }
}

/// The rounds that get a row. `None` stands for those that are left out.
fn rows(timeline: &Timeline, moment: Moment) -> Vec<Option<usize>> {
    let all = timeline.rounds_played();
    if all <= MOST_ROWS {
        return (1..=all).map(Some).collect();
    }
    let latest = (moment.rounds + 1).clamp(MOST_ROWS, all);
    let half = MOST_ROWS / 2;
    let gap = |is_needed: bool| is_needed.then_some(None);
    ((1..=half).map(Some).chain(gap(latest > MOST_ROWS)))
        .chain((latest - half + 1..=latest).map(Some))
        .chain(gap(latest < all))
        .collect()
}
