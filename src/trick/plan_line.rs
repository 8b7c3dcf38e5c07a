//! One line of a plan, as a table beside the grid shows it at some moment.

use super::{Fault, Moment, Timeline};

/// A shortened line leaves this many characters free for its count.
const COUNT_LENGTH: usize = 11;

/// How far a round has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(rename_all = "kebab-case"))]
pub(crate) enum Progress {
    Ahead,
    /// Its K has been named, and the finger is moving.
    Moving,
    /// The moves are over, and its pictures go next.
    Going,
    Gone,
    AtFault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(rename_all = "camelCase"))]
pub(crate) struct PlanLine {
    pub progress: Progress,
    /// K and then the pictures, as far as they are known by now. "…" stands for those left out.
    pub numbers: Vec<String>,
    /// The index of the number that breaks a rule.
    pub at_fault: Option<usize>,
    /// The number of pictures, if some are left out.
    pub count: Option<usize>,
}

impl PlanLine {
    /// The line of `round`, counted from 1. Its pictures take about `room` characters at most.
    pub(crate) fn new(timeline: &Timeline, moment: Moment, round: usize, room: usize) -> Self {
        let progress = match round - 1 {
            earlier if earlier < moment.rounds => Progress::Gone,
            earlier if earlier > moment.rounds => Progress::Ahead,
            _ if moment.at_fault => Progress::AtFault,
            _ if moment.moves == 0 => Progress::Ahead,
            _ if timeline.totals()[round] > moment.total => Progress::Moving,
            _ => Progress::Going,
        };
        let mut line = Self { progress, numbers: Vec::new(), at_fault: None, count: None };
        let written = timeline.plan().rounds().get(round - 1);
        let Some(written) = written.filter(|_| progress != Progress::Ahead) else { return line };
        line.numbers.push(written.moves.to_string());
        if progress == Progress::Moving {
            return line;
        }

        let pictures = &written.pictures;
        let fault = timeline.fault().filter(|_| progress == Progress::AtFault);
        let listed = |picture: i64, earlier_times: usize| {
            (0..pictures.len()).filter(|&index| pictures[index] == picture).nth(earlier_times)
        };
        let wrong = match fault {
            Some(Fault::NoSuchPicture { picture, .. }) => listed(picture, 0),
            Some(Fault::FingerRemoved { picture }) => listed(picture.into(), 0),
            Some(Fault::RemovedTwice { picture, earlier }) => {
                listed(picture.into(), usize::from(earlier == round))
            }
            _ => None,
        };
        if let Some(Fault::MovesOutOfRange { .. } | Fault::MovesRepeated { .. }) = fault {
            line.at_fault = Some(0);
        }

        let length = |index: usize| pictures[index].to_string().len() + 1;
        let fitting = |mut room: usize| {
            let mut fits = |&index: &usize| room.checked_sub(length(index)).map(|left| room = left);
            (0..pictures.len()).take_while(|index| fits(index).is_some()).count()
        };
        // The first pictures stay, and so do the last one and the one at fault.
        let mut shown = Vec::from_iter(0..fitting(room));
        if shown.len() < pictures.len() {
            let kept = [wrong, Some(pictures.len() - 1)].into_iter().flatten();
            let reserved: usize = kept.clone().map(|index| length(index) + 2).sum();
            shown = Vec::from_iter(0..fitting(room.saturating_sub(reserved + COUNT_LENGTH)).max(1));
            for index in kept {
                if shown.last() < Some(&index) {
                    shown.push(index);
                }
            }
            line.count = Some(pictures.len()).filter(|&count| count > shown.len());
        }
        for (place, &index) in shown.iter().enumerate() {
            if place > 0 && shown[place - 1] + 1 < index {
                line.numbers.push("…".to_owned());
            }
            if wrong == Some(index) {
                line.at_fault = Some(line.numbers.len());
            }
            line.numbers.push(pictures[index].to_string());
        }
        line
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trick::{Grid, Rules, Strategy};

    /// The line as text, with the number at fault in brackets.
    fn written(timeline: &Timeline, tick: u32, round: usize, room: usize) -> String {
        let mut line = PlanLine::new(timeline, timeline.moment(tick), round, room);
        line.at_fault.inspect(|&index| line.numbers[index] = format!("[{}]", line.numbers[index]));
        line.numbers.extend(line.count.map(|count| format!("({count})")));
        line.numbers.join(" ")
    }

    #[test]
    fn a_line_fills_in_as_its_round_passes_and_is_shortened_to_its_room() {
        let grid = Grid::new(6).unwrap();
        let timeline = Timeline::new(grid, Rules::Sgu, &Strategy::Diagonal.plan(grid, Rules::Sgu));
        let second = [7, 8, 13, 14, 15].map(|tick| written(&timeline, tick, 2, 40));
        assert_eq!(second, ["", "7", "7", "7 12 17 22 27 32", "7 12 17 22 27 32"]);
        assert_eq!(written(&timeline, 7, 1, 30), "6 18 23 24 28 29 30 33 34 35 36");
        assert_eq!(written(&timeline, 7, 1, 29), "6 18 23 24 28 … 36 (10)");
        assert_eq!(written(&timeline, 7, 1, 0), "6 18 … 36 (10)");
    }

    #[test]
    fn the_number_at_fault_is_marked_and_never_left_out() {
        for (plan, room, expected) in [
            ("3 1 1 3", 40, "3 1 [1] 3"),
            ("3 1 3 7 9/5 2 9 4", 40, "5 2 [9] 4"),
            ("3 1 3 7 9/3 2", 40, "[3] 2"),
            ("300 1", 40, "[300] 1"),
            ("3 1 -4 7", 40, "3 1 [-4] 7"),
            ("3 1 3 5 2 7 9", 0, "3 1 … [2] … 9 (6)"),
            ("3 1 3 5 7 9 2", 0, "3 1 … [2] (6)"),
            ("3", 40, "3"),
        ] {
            let plan = plan.replace('/', "\n").parse().unwrap();
            let timeline = Timeline::new(Grid::new(3).unwrap(), Rules::Sgu, &plan);
            let round = timeline.rounds_played();
            assert_eq!(written(&timeline, timeline.last_tick(), round, room), expected);
        }
    }
}
