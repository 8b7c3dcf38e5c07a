//! The view of the strip: it follows the action until the user takes it over.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{JumpsActivity, JumpsModel};
use crate::draw::strip::{Proportions, StripView, comparison_view};
use crate::jumps::{Board, Fault, Game, Goal, Verdict};
use crate::web::page::{Thrown, from_js, to_js};

/// In Watch, the view moves once the action is this share of its width from the middle.
const CALM_ZONE: f64 = 0.36;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Aim {
    width: f64,
    /// The user's own view, and whether it still follows the action.
    own: Option<StripView>,
    follows: bool,
    /// The view so far, at this width.
    last: Option<StripView>,
    /// The first and last square that matter now, and whether they did for `last`.
    action: (f64, f64),
    has_moved: bool,
    shows_whole: bool,
    /// Under a pointer that edits, the squares must not slide away.
    is_editing: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Viewport {
    view: StripView,
    /// Whether all of the board is legible at once, so that it needs no zoom.
    is_small: bool,
}

/// A game has room for the next jumps, so that the view holds still.
pub(super) fn proportions(game: &mut Game, board: &Board, activity: JumpsActivity) -> Proportions {
    let mut all = Proportions::of(&mut game.timeline);
    if activity == JumpsActivity::Play {
        let start = board.extent().unwrap_or(0..=0);
        all.first = (all.first - 2).min(start.start() - 3);
        all.last = (all.last + 1).max(start.end() + 2);
    }
    if let Goal::Board(goal) = game.goal() {
        all = all.covering(goal);
    }
    if let Some(goal) = game.goal().extent() {
        (all.first, all.last) = (all.first.min(*goal.start()), all.last.max(*goal.end()));
    }
    all
}

/// Whether the squares from `first` to `last` lie within `share` of the width from the middle.
fn holds(view: StripView, (first, last): (f64, f64), share: f64) -> bool {
    (first - view.centre).abs().max((last - view.centre).abs()) <= share * view.across
}

impl JumpsModel {
    fn follow(&self, aim: &Aim, whole: StripView, is_small: bool) -> StripView {
        let own = aim.own.map(|own| own.bounded(self.proportions, aim.width));
        if let Some(own) = own.filter(|_| !aim.follows) {
            return own;
        }
        let middle = aim.action.0.midpoint(aim.action.1);
        let home = if aim.shows_whole {
            whole
        } else {
            StripView::home(self.proportions, aim.width, middle)
        };
        let usual = own.unwrap_or(home);
        let is_game = self.activity == JumpsActivity::Play;
        let all = (f64::from(self.proportions.first), f64::from(self.proportions.last));
        let is_calm =
            |view| !aim.has_moved || holds(view, aim.action, if is_game { 0.5 } else { CALM_ZONE });
        match aim.last {
            Some(last) if aim.is_editing && is_calm(last) => last,
            Some(last)
                if is_game
                    && own.is_none()
                    && is_small
                    && holds(last, all, 0.5)
                    && is_calm(last) =>
            {
                last
            }
            _ if holds(usual, all, 0.5) && holds(usual, aim.action, 0.5) => usual,
            last => {
                let last = last.filter(|last| last.across == usual.across).unwrap_or(usual);
                StripView {
                    centre: if is_calm(last) { last.centre } else { middle.round() },
                    ..last
                }
            }
        }
    }

    /// The square at which an answer goes wrong.
    fn place_of_fault(&self) -> Option<f64> {
        let Verdict::Wrong { fault, difference, .. } = self.verdict()? else { return None };
        let square = match (difference, fault) {
            (Some(difference), _) => difference.square,
            (_, Fault::NotRising { square, .. } | Fault::Neighbours { square }) => square,
            _ => return None,
        };
        Some(square as f64)
    }
}

#[wasm_bindgen]
impl JumpsModel {
    pub fn viewport(&self, aim: Ts<Aim>) -> Thrown<Ts<Viewport>> {
        let aim = from_js(&aim)?;
        if let Some([given, right]) = &self.compared {
            let home = comparison_view(aim.width, given, right, self.place_of_fault());
            let centre = aim.own.map_or(home.centre, |own| own.centre.clamp(-1e15, 1e15));
            return to_js(&Viewport { view: StripView { centre, ..home }, is_small: true });
        }
        let whole = StripView::whole(self.proportions, aim.width);
        let is_small = StripView::home(self.proportions, aim.width, f64::NAN) == whole;
        to_js(&Viewport { view: self.follow(&aim, whole, is_small), is_small })
    }
}
