//! `invariant-lab trick …`

use std::collections::hash_map::{Entry, HashMap};
use std::path::{Path, PathBuf};

use super::files::{self, Destination};
use super::stress::TrickStress;
use super::{Failure, Outcome, paper, parse_position, tell};
use crate::draw::Motion;
use crate::draw::grid::{self, Fingers, GridExtras, GridView};
use crate::text::parse_number;
use crate::trick::{
    Grid, NoPlan, Plan, Rules, Strategy, Timeline, fewest_ending_on, judge, read_sizes,
};

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// Print a plan: a line per round, with K and the pictures removed
    #[command(
        after_help = "Examples:\n  invariant-lab trick plan 6\n  seq 2 100 | invariant-lab trick plan --strategy fewest"
    )]
    Plan {
        /// The grid's size, 2 to 100; without it, a plan for each N on standard input
        #[arg(value_name = "N", value_parser = parse_grid)]
        grid: Option<Grid>,
        #[command(flatten)]
        choice: PlanChoice,
        #[command(flatten)]
        destination: Destination,
    },
    /// Judge a plan, and show the walk that beats it
    #[command(after_help = "Example:\n  echo 6 | ./my-solution | invariant-lab trick check 6")]
    Check {
        /// The grid's size, 2 to 100
        #[arg(value_name = "N", value_parser = parse_grid)]
        grid: Grid,
        /// The plan; "-" is standard input
        #[arg(default_value = "-")]
        plan: PathBuf,
        /// Whose limits on K apply
        #[arg(long, value_enum, default_value_t)]
        rules: Rules,
        #[command(flatten)]
        destination: Destination,
    },
    /// Draw the grid after some round, as SVG
    #[command(after_help = "Example:\n  invariant-lab trick draw 6 --round 3 -o round-3.svg")]
    Draw {
        /// The grid's size, 2 to 100
        #[arg(value_name = "N", value_parser = parse_grid)]
        grid: Grid,
        /// The plan; "-" is standard input [default: the built-in plan]
        #[arg(conflicts_with_all = ["strategy", "end"])]
        plan: Option<PathBuf>,
        #[command(flatten)]
        choice: PlanChoice,
        /// The number of rounds completed; 0 is the start [default: all]
        #[arg(long, value_name = "R", value_parser = parse_position)]
        round: Option<u64>,
        #[command(flatten)]
        destination: Destination,
    },
    /// Run a program for every N, and explain the smallest that it gets wrong
    #[command(after_help = "Examples:
  invariant-lab trick stress -- ./my-solution
  invariant-lab trick stress --rules neerc --timeout 5 -- python3 magic.py")]
    Stress(TrickStress),
}

#[derive(Debug, clap::Args)]
pub(super) struct PlanChoice {
    /// Which built-in plan [default: diagonal]
    #[arg(long, value_enum)]
    strategy: Option<Strategy>,
    /// Whose limits on K apply
    #[arg(long, value_enum, default_value_t)]
    rules: Rules,
    /// The picture to end on; implies --strategy fewest
    #[arg(long, value_name = "PICTURE")]
    end: Option<i64>,
}

fn parse_grid(text: &str) -> Result<Grid, String> {
    Grid::new(parse_number(text).map_err(|fault| fault.to_string())?)
        .map_err(|error| error.to_string())
}

impl PlanChoice {
    fn refuse_conflict(&self) -> Result<(), Failure> {
        if self.end.is_some() && self.strategy == Some(Strategy::Diagonal) {
            let conflict =
                "--end conflicts with --strategy diagonal, which always ends on picture 1";
            return Err(Failure::Refused(conflict.into()));
        }
        Ok(())
    }

    fn plan(&self, grid: Grid) -> Result<Plan, Failure> {
        let Some(end) = self.end else {
            return Ok(self.strategy.unwrap_or_default().plan(grid, self.rules));
        };
        fewest_ending_on(grid, self.rules, end).map_err(|reason| {
            let message = format!("N = {}: {reason}", grid.size());
            match reason {
                NoPlan::NoSuchPicture { .. } => Failure::Refused(message),
                NoPlan::OddMovesRunOut { .. } => Failure::Impossible(message),
            }
        })
    }
}

impl Command {
    pub(super) fn run(self) -> Result<Outcome, Failure> {
        match self {
            Self::Plan { grid, choice, destination } => {
                choice.refuse_conflict()?;
                let grids = grid.map_or_else(
                    || files::read(Path::new("-"), read_sizes),
                    |grid| Ok(vec![grid]),
                )?;
                // Each size is planned once, and all of them before any is printed.
                let mut plans = HashMap::new();
                for grid in &grids {
                    if let Entry::Vacant(slot) = plans.entry(grid.size()) {
                        slot.insert(choice.plan(*grid)?.to_string());
                    }
                }
                destination.write(|out| {
                    grids.iter().try_for_each(|grid| out.write_all(plans[&grid.size()].as_bytes()))
                })?;
                Ok(Outcome::Done)
            }
            Self::Check { grid, plan, rules, destination } => {
                let plan = files::read(&plan, Plan::read)?;
                let verdict = judge(grid, rules, &plan);
                destination.print(format_args!("{verdict}\n"))?;
                if plan.starts_with_size(grid) {
                    tell(
                        "note",
                        format_args!(
                            "the first line looks like N; a plan starts with its first round"
                        ),
                    );
                }
                if let Some(likely) = plan.likely_grid().filter(|&likely| likely != grid) {
                    tell("note", format_args!("the plan seems to be for N = {}", likely.size()));
                }
                Ok(Outcome::of_verdict(verdict.is_accepted()))
            }
            Self::Draw { grid, plan, choice, round, destination } => {
                choice.refuse_conflict()?;
                let plan =
                    plan.map_or_else(|| choice.plan(grid), |path| files::read(&path, Plan::read))?;
                destination.print(draw(&Timeline::new(grid, choice.rules, &plan), round)?)?;
                Ok(Outcome::Done)
            }
            Self::Stress(stress) => stress.run(),
        }
    }
}

fn draw(timeline: &Timeline, round: Option<u64>) -> Result<String, Failure> {
    if !timeline.verdict().is_accepted() {
        tell("note", timeline.verdict().to_string().lines().next().unwrap_or_default());
    }
    let good_rounds = timeline.rounds().len();
    let tick = match round {
        None => timeline.last_tick(),
        Some(round) if round <= good_rounds as u64 => timeline.tick(round as usize, 0),
        Some(round) => {
            let limit =
                format!("--round {round} is past the end: the plan completes {good_rounds} rounds");
            return Err(Failure::Refused(limit));
        }
    };
    let walk = timeline.counterexample();
    let fingers = walk.as_ref().map_or(Fingers::Spectators(&[]), Fingers::Counterexample);
    let extras = GridExtras { numbers: true, possible: true, ..GridExtras::default() };
    let motion = Motion::at_rest(tick.into());
    Ok(grid::scene(timeline, fingers, motion, paper(728.0, 728.0), GridView::WHOLE, &extras)
        .to_svg())
}
