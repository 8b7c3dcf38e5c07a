//! The model of Jumps holds a board, a goal and one timeline. Move numbers pass to and from
//! JavaScript as `f64`, which holds every one of them exactly.

mod commands;
mod facts;
mod lesson;
mod picture;
mod variant;
mod viewport;

use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Cause, Objection, Thrown, from_js};
use crate::draw::strip::{MapCache, Proportions};
use crate::jumps::{
    Answer, Board, Game, Goal, Preset, Strategy, Timeline, TooManyRuns, Verdict, judge,
};
use crate::text::{Note, Parsed, ReadError};

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum JumpsActivity {
    Watch,
    Play,
    Check,
}

#[derive(Deserialize, Tsify)]
pub(crate) struct JumpsSetup {
    activity: JumpsActivity,
    /// The preset is used when no board is given.
    preset: Preset,
    goal: Option<String>,
    reach: Option<i64>,
    #[tsify(type = "JumpsStrategy")]
    strategy: Strategy,
    game: String,
    answer: Option<String>,
}

#[wasm_bindgen]
pub(crate) struct JumpsModel {
    activity: JumpsActivity,
    board: Board,
    notes: Vec<Note>,
    /// In Watch mode, the game's timeline is a solution.
    game: Game,
    /// The strategy of the timeline, or the reason why the requested one could not be used.
    strategy: Result<Strategy, TooManyRuns>,
    /// In Check, the reader's notes on the answer, or why it has none.
    reading: Option<Result<Vec<Note>, ReadError>>,
    verdict: Option<Verdict>,
    /// In Check, the answer's squares and the right ones, both sorted.
    compared: Option<[Vec<i64>; 2]>,
    proportions: Proportions,
    map_cache: MapCache,
}

#[wasm_bindgen]
impl JumpsModel {
    /// Every part of the setup is checked, whether or not the activity uses it.
    #[wasm_bindgen(constructor)]
    pub fn new(setup: Ts<JumpsSetup>, board: Option<Vec<u8>>) -> Thrown<Self> {
        let setup = from_js(&setup)?;
        let (board, notes) = match board {
            Some(text) => read_board(&text, "board").map(|read| (read.value, read.notes))?,
            None => (setup.preset.board(), Vec::new()),
        };
        let goal = setup.goal()?;
        let activity = setup.activity;
        let played = |goal| {
            Game::from_link(&board, goal, &setup.game)
                .ok_or_else(|| Cause::Other(Objection::IllegalMove).at("game"))
        };
        if activity != JumpsActivity::Play && !setup.game.is_empty() {
            played(goal.clone())?;
        }

        let (mut game, strategy) = match activity {
            JumpsActivity::Play => (played(goal)?, Ok(setup.strategy)),
            JumpsActivity::Watch => solved(&board, goal, setup.strategy),
            JumpsActivity::Check => (Game::new(&board, Goal::Final), Ok(setup.strategy)),
        };
        let read = (setup.answer.filter(|_| activity == JumpsActivity::Check))
            .map(|text| Answer::read(text.as_bytes()));
        let answer = read.iter().flatten().next().map(|parsed| &parsed.value);
        let verdict = answer.map(|answer| judge(&board, answer));
        let compared = answer.and_then(|answer| comparison(answer, verdict.as_ref()?, &game));
        let proportions = viewport::proportions(&mut game, &board, activity);
        Ok(Self {
            activity,
            board,
            notes,
            game,
            strategy,
            reading: read.map(|read| read.map(|parsed| parsed.notes)),
            verdict,
            compared,
            proportions,
            map_cache: MapCache::default(),
        })
    }
}

impl JumpsSetup {
    fn goal(&self) -> Thrown<Goal> {
        match (&self.goal, self.reach) {
            (Some(_), Some(_)) => Err(Cause::Other(Objection::GoalWithReach).at("reach")),
            (Some(text), None) => Ok(Goal::Board(read_board(text.as_bytes(), "goal")?.value)),
            (None, Some(square)) => {
                Goal::reach(square).map_err(|fault| Cause::from(fault).at("reach"))
            }
            (None, None) => Ok(Goal::Final),
        }
    }
}

fn read_board(text: &[u8], key: &str) -> Thrown<Parsed<Board>> {
    Board::read_bytes(text).map_err(|error| Cause::Text(error).at(key))
}

fn comparison(answer: &Answer, verdict: &Verdict, game: &Game) -> Option<[Vec<i64>; 2]> {
    let right = Vec::from_iter(game.decision().start.squares().iter().map(|&at| at.into()));
    // An answer in the wrong format has the right values, unless debug output is mixed in.
    let mut given = match verdict {
        Verdict::Format { flaw } if flaw.hides_values() => return None,
        Verdict::Wrong { .. } => answer.squares(),
        _ => right.clone(),
    };
    given.sort_unstable();
    Some([given, right])
}

/// Builds the solution for Watch mode. It uses the shortest route if the goal is not the final
/// board, or if the requested strategy's solution is too long to store.
fn solved(board: &Board, goal: Goal, asked: Strategy) -> (Game, Result<Strategy, TooManyRuns>) {
    let strategy = if goal == Goal::Final { asked } else { Strategy::Shortest };
    let mut game = Game::new(board, goal);
    let stored = (strategy != Strategy::Shortest).then(|| Timeline::new(board, strategy));
    let outcome = match stored {
        Some(Ok(timeline)) => {
            game.timeline = timeline;
            return (game, Ok(strategy));
        }
        Some(Err(too_many)) => Err(too_many),
        None => Ok(strategy),
    };
    // An impossible goal leaves the timeline empty, and the page shows the proof.
    let _ = game.finish(0);
    (game, outcome)
}
