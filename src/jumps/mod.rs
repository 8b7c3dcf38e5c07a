//! Jumps ("Skok w bok", by Bogdan S. Chlebus, 4th Polish Olympiad in Informatics, 1997).
//!
//! Pieces stand on a strip with no ends. A jump right turns pieces on `p` and `p + 1` into one on
//! `p + 2`, and a jump left undoes that. Every board reaches exactly one final board, in which no
//! two pieces share a square or are neighbours.
//!
//! ```
//! use invariant_lab::jumps::{Board, Strategy, Timeline};
//!
//! let board: Board = "2\n0 5\n3 3".parse()?;
//! assert_eq!(board.solve().to_string(), "-4 -1 1 3 5");
//!
//! let mut timeline = Timeline::new(&board, Strategy::Shortest)?;
//! assert_eq!(timeline.moves(), 9);
//! assert_eq!(timeline.seek(2).count(0), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod board;
mod by_hand;
mod cells;
mod decimal;
mod exercise;
mod final_board;
mod game;
mod goal;
mod header;
mod judge;
mod jump;
mod layout;
mod local_game;
mod normalize;
mod read;
mod route;
mod rule;
mod rule_progress;
mod run_list;
mod samples;
mod shortest;
mod strategy;
mod sweep;
mod table;
mod timeline;
mod trade;
mod variant;
mod weight;

pub use answer::Answer;
pub use board::Board;
pub use final_board::FinalBoard;
pub use goal::{Impossible, RouteEnd};
pub use judge::{Difference, Fault, Slip, Verdict, judge};
pub use jump::{Direction, IllegalJump, Jump, Run};
pub use route::{NoRoute, Route};
pub use strategy::Strategy;
pub use timeline::{Timeline, TooManyRuns};
pub use weight::Weight;

pub(crate) use by_hand::Towers;
pub(crate) use decimal::Decimal;
pub(crate) use exercise::{Exercise, Level};
pub(crate) use game::Game;
pub(crate) use goal::{Decision, Goal, GoalKind};
pub(crate) use local_game::LocalGame;
pub(crate) use rule::Rule;
pub(crate) use rule_progress::RuleProgress;
pub(crate) use samples::{Preset, TALLEST, within_limits};
pub(crate) use sweep::Sweep;
pub(crate) use timeline::{MethodCost, Step};
pub(crate) use trade::{Trade, WeightsFit};
pub(crate) use variant::{Variant, VariantGame, VariantMove, WeightsUse};
pub(crate) use weight::{PHI, continued_left, fibonacci_weight};

/// A place on the strip.
pub type Square = i32;
/// A number of pieces, or of moves.
pub type Count = u64;
