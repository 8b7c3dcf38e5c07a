//! Chooses the part of the strip in view. It follows the jumps until the user pans or zooms.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{JumpsActivity, JumpsModel};
use crate::draw::strip::{Proportions, StripView, comparison_view};
use crate::jumps::{Board, Fault, Game, Goal, Verdict};
use crate::web::page::{Thrown, from_js, to_js};

/// In Watch, the view moves once the action is this share of its width from the middle.
const DEAD_ZONE: f64 = 0.36;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ViewportRequest {
    width: f64,
    /// The view that the user chose, if any. `follows` says whether it still follows the jumps.
    user_view: Option<StripView>,
    follows: bool,
    /// The previous view, if it had the same width.
    last: Option<StripView>,
    /// The first and last square to keep in sight. `has_moved` says whether they have changed since
    /// `last`.
    action: (f64, f64),
    has_moved: bool,
    shows_whole: bool,
    /// A solution ends on a view of its whole answer, if that can be read.
    is_solved: bool,
    /// While the user edits, the squares must not slide away under the pointer.
    is_editing: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Viewport {
    view: StripView,
    /// Whether all of the board is legible at once, so that it needs no zoom.
    is_small: bool,
}

/// Measures what the picture must have room for. A game gets extra squares for the next jumps, so
/// that the view holds still.
pub(super) fn proportions(game: &mut Game, board: &Board, activity: JumpsActivity) -> Proportions {
    let mut all = Proportions::of(&mut game.timeline);
    if activity == JumpsActivity::Play {
        let start = board.extent().unwrap_or(0..=0);
        all.first = (all.first - 2).min(start.start() - 3);
        all.last = (all.last + 1).max(start.end() + 2);
    }
    match *game.goal {
        Goal::Final => all,
        Goal::Board(ref goal) => all.covering(goal),
        Goal::Reach(at) => Proportions { first: all.first.min(at), last: all.last.max(at), ..all },
    }
}

/// Whether the squares from `first` to `last` lie within `share` of the width from the middle.
fn fits_within(view: StripView, (first, last): (f64, f64), share: f64) -> bool {
    (first - view.centre).abs().max((last - view.centre).abs()) <= share * view.across
}

impl JumpsModel {
    fn follow(&self, request: &ViewportRequest, whole: StripView, is_small: bool) -> StripView {
        let own = request.user_view.map(|own| own.bounded(self.proportions, request.width));
        if let Some(own) = own.filter(|_| !request.follows) {
            return own;
        }
        let middle = request.action.0.midpoint(request.action.1);
        let home =
            if request.shows_whole || (request.is_solved && whole.shows_answer(request.width)) {
                whole
            } else {
                StripView::home(self.proportions, request.width, middle)
            };
        let usual = own.unwrap_or(home);
        let is_game = self.activity == JumpsActivity::Play;
        let all = (f64::from(self.proportions.first), f64::from(self.proportions.last));
        let can_stay = |view| {
            !request.has_moved
                || fits_within(view, request.action, if is_game { 0.5 } else { DEAD_ZONE })
        };
        match request.last {
            Some(last) if request.is_editing && can_stay(last) => last,
            Some(last)
                if is_game
                    && own.is_none()
                    && is_small
                    && fits_within(last, all, 0.5)
                    && can_stay(last) =>
            {
                last
            }
            _ if fits_within(usual, all, 0.5) && fits_within(usual, request.action, 0.5) => usual,
            last => {
                let last = last.filter(|last| last.across == usual.across).unwrap_or(usual);
                StripView {
                    centre: if can_stay(last) { last.centre } else { middle.round() },
                    ..last
                }
            }
        }
    }

    /// The square at which an answer goes wrong.
    fn faulty_square(&self) -> Option<f64> {
        let Some(Verdict::Wrong { fault, difference, .. }) = self.verdict else { return None };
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
    pub fn viewport(&self, request: Ts<ViewportRequest>) -> Thrown<Ts<Viewport>> {
        let request = from_js(&request)?;
        if let Some([given, right]) = &self.compared {
            let home = comparison_view(request.width, given, right, self.faulty_square());
            let centre = request.user_view.map_or(home.centre, |own| own.centre.clamp(-1e15, 1e15));
            return to_js(&Viewport { view: StripView { centre, ..home }, is_small: true });
        }
        let whole = StripView::whole(self.proportions, request.width);
        let is_small = whole.is_legible(request.width);
        to_js(&Viewport { view: self.follow(&request, whole, is_small), is_small })
    }
}
