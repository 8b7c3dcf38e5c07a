//! The model of the grid trick: a grid, and one plan played out on it. Positions are ticks.

mod commands;
mod counting;
mod facts;
mod lesson;
mod picture;

use std::cell::{OnceCell, RefCell};

use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Cause, Objection, Thrown, from_js};
use crate::draw::grid::Boards;
use crate::text::{Note, ReadError};
use crate::trick::{
    BadGrid, Finger, Grid, NoPlan, Plan, Round, Rules, Strategy, Timeline, parse_pictures,
    requested_plan,
};

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum TrickActivity {
    Watch,
    Spectator,
    Room,
    Magician,
    Check,
}

#[derive(Deserialize, Tsify)]
pub(crate) struct TrickSetup {
    activity: TrickActivity,
    n: String,
    holes: String,
    start: i64,
    rules: Rules,
    #[tsify(type = "TrickStrategy | undefined")]
    strategy: Option<Strategy>,
    end: Option<i64>,
    /// The number of random spectators in Watch, and their seed.
    fingers: u32,
    seed: u32,
    /// Whether the pacing finger stands in for them.
    pacing: bool,
    walk: String,
    game: String,
    k: Option<i64>,
    plan: Option<String>,
}

#[wasm_bindgen]
pub(crate) struct TrickModel {
    activity: TrickActivity,
    timeline: Timeline,
    strategy: Strategy,
    /// Why no plan ends on the chosen picture. The timeline then shows the usual plan.
    no_plan: Option<NoPlan>,
    /// In Check, the reader's notes on the text, or why it has none.
    reading: Option<Result<Vec<Note>, ReadError>>,
    spectators: Vec<Finger>,
    /// In a magician's game, this plays the next round's moves but not yet its removal.
    next_round: Option<Timeline>,
    lengths: OnceCell<Vec<usize>>,
    boards: RefCell<Boards>,
}

#[wasm_bindgen]
impl TrickModel {
    /// Every part of the setup is checked, whether or not the activity uses it.
    #[wasm_bindgen(constructor)]
    pub fn new(setup: Ts<TrickSetup>) -> Thrown<Self> {
        let setup = from_js(&setup)?;
        let grid = setup.grid()?;
        let TrickSetup { activity, rules, .. } = setup;
        let strategy = Strategy::resolve(setup.strategy, setup.end)
            .ok_or_else(|| Cause::Other(Objection::EndWithDiagonal).at("end"))?;
        let game = setup.game.parse::<Plan>().map_err(|error| Cause::Text(error).at("game"))?;
        let built_in = |strategy: Strategy| Timeline::new(grid, rules, &strategy.plan(grid, rules));
        let player = |timeline: &Timeline| {
            Finger::from_link(timeline, &setup.walk)
                .ok_or_else(|| Cause::Other(Objection::IllegalMove).at("walk"))
        };
        if activity != TrickActivity::Spectator && !setup.walk.is_empty() {
            player(&built_in(Strategy::Fewest))?;
        }

        let mut no_plan = None;
        let mut reading = None;
        let mut next_round = None;
        let timeline = match activity {
            TrickActivity::Watch => match requested_plan(grid, rules, strategy, setup.end) {
                Ok(plan) => Timeline::new(grid, rules, &plan),
                Err(cause) => {
                    no_plan = Some(cause);
                    built_in(strategy)
                }
            },
            TrickActivity::Spectator | TrickActivity::Room => built_in(Strategy::Fewest),
            TrickActivity::Magician => {
                let moves =
                    setup.k.unwrap_or_else(|| rules.suggested_moves(grid, game.rounds()).into());
                next_round =
                    Some(Timeline::growing(grid, rules, &with_round(&game, moves, Vec::new())));
                Timeline::growing(grid, rules, &game)
            }
            TrickActivity::Check => {
                let read = setup.plan.as_ref().map(|text| Plan::read(text.as_bytes()));
                reading = read.clone().map(|read| read.map(|parsed| parsed.notes));
                match read {
                    Some(Ok(parsed)) => Timeline::new(grid, rules, &parsed.value),
                    _ => Timeline::growing(grid, rules, &Plan::default()),
                }
            }
        };
        let spectators = match activity {
            TrickActivity::Spectator => vec![player(&timeline)?],
            TrickActivity::Watch if setup.pacing => Vec::from_iter(Finger::pacing(&timeline)),
            TrickActivity::Watch => (0..setup.fingers)
                .map(|index| u64::from(setup.seed) << 32 | u64::from(index))
                .map(|seed| Finger::random(&timeline, seed))
                .collect(),
            _ => Vec::new(),
        };
        Ok(Self {
            activity,
            timeline,
            strategy,
            no_plan,
            reading,
            spectators,
            next_round,
            lengths: OnceCell::new(),
            boards: RefCell::default(),
        })
    }
}

impl TrickModel {
    /// The finger that a spectator moves.
    fn player(&self) -> Option<&Finger> {
        self.spectators.first().filter(|_| self.activity == TrickActivity::Spectator)
    }
}

impl TrickSetup {
    fn grid(&self) -> Thrown<Grid> {
        let size = self.n.parse().map_err(|fault| Cause::Text(ReadError::from(fault)).at("n"))?;
        let holes = parse_pictures(&self.holes).map_err(|fault| Cause::from(fault).at("holes"))?;
        Grid::custom(size, &holes, self.start).map_err(|bad| {
            Cause::Grid(bad).at(match bad {
                BadGrid::NoSuchStart { .. } | BadGrid::StartOnHole { .. } => "start",
                _ if holes.is_empty() => "n",
                _ => "holes",
            })
        })
    }
}

fn with_round(plan: &Plan, moves: i64, pictures: Vec<i64>) -> Plan {
    plan.rounds().iter().cloned().chain([Round { moves, pictures }]).collect()
}
