//! The grid trick (SGU 109, "Magic of David Copperfield II"; also NEERC 1997).
//!
//! A finger starts on picture 1 of an N×N grid. In each round it makes K moves between neighbouring
//! pictures, and then the magician removes pictures that it cannot be on, until one is left.
//! A [`Setting`] plays the same trick on a rectangle, with holes, or from another start.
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
mod finger;
mod grid;
mod judge;
mod opening;
mod plan;
mod rules;
mod setting;
mod size;
mod sizes;
mod strategy;
mod timeline;
mod verdict;
mod walk;

pub use grid::{Grid, Picture};
pub use judge::judge;
pub use plan::{Plan, Round};
pub use rules::Rules;
pub use setting::{BadGrid, Setting};
pub use size::Size;
pub use strategy::{NoPlan, Strategy, fewest_ending_on};
pub use timeline::Timeline;
pub use verdict::{Fault, Verdict};
pub use walk::{Leg, Padding};

pub(crate) use finger::{Finger, Refusal};
pub(crate) use setting::parse_pictures;
pub(crate) use size::Heading;
pub(crate) use sizes::read_sizes;
pub(crate) use timeline::{Moment, Safety};
pub(crate) use walk::Walk;
