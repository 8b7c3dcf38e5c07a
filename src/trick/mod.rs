//! The grid trick (SGU 109, "Magic of David Copperfield II"; also NEERC 1997).
//!
//! A finger starts on picture 1 of an N×N grid. In each round it makes K moves between neighbouring
//! pictures, and then the magician removes pictures that it cannot be on, until one is left.
//! [`Grid::custom`] makes a rectangle, a grid with holes, or one with another start.
//!
//! ```
//! use invariant_lab::trick::{Grid, Rules, Strategy, judge};
//!
//! let grid = Grid::new(3)?;
//! let plan = Strategy::Fewest.plan(grid, Rules::Sgu);
//! assert_eq!(plan.to_string(), "3 1 3 7 9\n5 2 4 6 8\n");
//! assert!(judge(grid, Rules::Sgu, &plan).is_accepted());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cheat;
mod exercise;
mod finger;
mod grid;
mod judge;
mod opening;
mod plan;
mod plan_line;
mod record;
mod rules;
mod size;
mod strategy;
mod timeline;
mod verdict;
mod walk;

pub use grid::{BadGrid, Grid};
pub use judge::judge;
pub use plan::{Plan, Round};
pub use rules::Rules;
pub use size::{Picture, Size};
pub use strategy::{NoPlan, Strategy, fewest_ending_on};
pub use timeline::Timeline;
pub use verdict::{Fault, Verdict};
pub use walk::{Leg, Padding};

pub(crate) use exercise::Exercise;
pub(crate) use finger::{Finger, Refusal};
pub(crate) use grid::parse_pictures;
pub(crate) use judge::rules_accepting;
pub(crate) use plan_line::{PlanLine, Progress};
pub(crate) use size::read_sizes;
pub(crate) use strategy::requested_plan;
pub(crate) use timeline::{Moment, Safety};
pub(crate) use walk::Walk;
