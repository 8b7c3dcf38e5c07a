//! The row of squares that counts a round's moves, and the time that the moves take.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::TrickModel;
use crate::draw::Motion;
use crate::draw::grid::{Pace, Passage};
use crate::web::page::{Thrown, from_js, list_to_js};

/// The colour under the finger after some of a round's moves.
#[derive(Serialize, Tsify)]
pub(crate) struct CountingSquare {
    /// The moves made in the round. One square without a number stands for the middle of a long one.
    moves: Option<u32>,
    light: bool,
    #[tsify(type = r#""past" | "now" | "ahead""#)]
    time: &'static str,
}

#[wasm_bindgen]
impl TrickModel {
    /// The seconds that the moves between two ticks take at normal speed.
    #[wasm_bindgen(js_name = walkSeconds)]
    pub fn walk_seconds(&self, from: u32, to: u32) -> f64 {
        Pace::seconds(self.timeline.moment(to).total.abs_diff(self.timeline.moment(from).total))
    }

    /// The moves in all that the picture has shown, part of the way through a step of `seconds`.
    pub fn counted(&self, motion: Ts<Motion>, seconds: Option<f64>) -> Thrown<u32> {
        Ok(Passage::new(&self.timeline, from_js(&motion)?, seconds).counted())
    }

    /// The row for the round that `tick` belongs to, once `counted` moves in all have been shown. It
    /// is empty before the first move, and for a round whose moves cannot be made.
    #[wasm_bindgen(js_name = countingRow)]
    pub fn counting_row(&self, tick: u32, counted: Option<u32>) -> Thrown<Vec<Ts<CountingSquare>>> {
        let moment = self.timeline.moment(tick);
        let round = self.round(tick);
        let totals = round.checked_sub(1).and_then(|index| self.timeline.totals().get(index..));
        let Some(&[start, end, ..]) = totals else { return Ok(Vec::new()) };
        let made = counted.unwrap_or(moment.total).clamp(start, end) - start;
        let square = |moves: u32| CountingSquare {
            moves: Some(moves),
            light: self.keeps_colour(start + moves),
            time: match moves.cmp(&made) {
                std::cmp::Ordering::Less => "past",
                std::cmp::Ordering::Equal => "now",
                std::cmp::Ordering::Greater => "ahead",
            },
        };
        let hurry = Pace::new(end - start, None).hurry();
        let middle = (!hurry.is_empty()).then(|| {
            let nearest = made.clamp(hurry.start + 1, hurry.end - 1);
            CountingSquare { moves: (nearest == made).then_some(made), ..square(nearest) }
        });
        let last = hurry.end.max(hurry.start + 1)..=end - start;
        list_to_js((0..=hurry.start).map(square).chain(middle).chain(last.map(square)))
    }
}
