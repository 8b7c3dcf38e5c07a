//! `invariant-lab trick …`

use std::collections::hash_map::{Entry, HashMap};
use std::path::{Path, PathBuf};

use super::files::{self, Destination};
use super::plan_notes::plan_notes;
use super::stress::TrickStress;
use super::{Failure, parse_position, tell};
use crate::draw::still::grid_svg;
use crate::text::parse_number;
use crate::trick::{
    BadGrid, Grid, NoPlan, Plan, Rules, Size, Strategy, Timeline, judge, parse_pictures,
    read_sizes, requested_plan,
};

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// Print a plan: a line per round, with K and the pictures removed
    #[command(
        after_help = "Examples:\n  invariant-lab trick plan 6\n  invariant-lab trick plan 3x4 --start 6 --holes 2,7\n  seq 2 100 | invariant-lab trick plan --strategy fewest"
    )]
    Plan {
        /// The grid's size: 2 to 100, or ROWSxCOLUMNS as in 3x4; without it, a plan for each N on standard input
        #[arg(value_name = "N")]
        size: Option<Size>,
        #[command(flatten)]
        choice: PlanChoice,
        #[command(flatten)]
        options: GridOptions,
    },
    /// Judge a plan, and show the walk that beats it
    #[command(after_help = "Example:\n  echo 6 | ./my-solution | invariant-lab trick check 6")]
    Check {
        /// The grid's size: 2 to 100, or ROWSxCOLUMNS as in 3x4
        #[arg(value_name = "N")]
        size: Size,
        /// The plan; "-" is standard input
        #[arg(default_value = "-")]
        plan: PathBuf,
        #[command(flatten)]
        options: GridOptions,
    },
    /// Draw the grid after some round, as SVG
    #[command(after_help = "Example:\n  invariant-lab trick draw 6 --round 3 -o round-3.svg")]
    Draw {
        /// The grid's size: 2 to 100, or ROWSxCOLUMNS as in 3x4
        #[arg(value_name = "N")]
        size: Size,
        /// The plan; "-" is standard input [default: the built-in plan]
        #[arg(conflicts_with_all = ["strategy", "end"])]
        plan: Option<PathBuf>,
        #[command(flatten)]
        choice: PlanChoice,
        #[command(flatten)]
        options: GridOptions,
        /// The number of rounds completed; 0 is the start [default: all]
        #[arg(long, value_name = "R", value_parser = parse_position)]
        round: Option<u64>,
        /// Draw the plan beside the grid
        #[arg(long)]
        legend: bool,
    },
    /// Run a program for every N, and explain the smallest that it gets wrong
    #[command(after_help = "Examples:
  invariant-lab trick stress -- ./my-solution
  invariant-lab trick stress --rules neerc --timeout 5 -- python3 magic.py
  invariant-lab trick stress --files=magic.in,magic.out -- ./my-solution

Plain --files serves INPUT.TXT and OUTPUT.TXT, in upper and lower case.")]
    Stress(TrickStress),
}

#[derive(Debug, clap::Args)]
pub(super) struct PlanChoice {
    /// Which built-in plan [default: diagonal]
    #[arg(long, value_enum)]
    strategy: Option<Strategy>,
    /// The picture to end on; implies --strategy fewest
    #[arg(long, value_name = "PICTURE")]
    end: Option<i64>,
}

#[derive(Debug, clap::Args)]
pub(super) struct GridOptions {
    /// The picture that the finger starts on
    #[arg(long, value_name = "PICTURE", value_parser = parse_number)]
    #[arg(default_value_t = Grid::DEFAULT_START.into())]
    start: i64,
    /// Pictures that are missing from the outset
    #[arg(long, value_name = "P,P,…", value_parser = parse_pictures)]
    holes: Vec<Pictures>,
    /// Whose limits on K apply
    #[arg(long, value_enum, default_value_t)]
    rules: Rules,
}

/// One flag's list. The alias keeps clap from taking it for a list of flags.
type Pictures = Vec<i64>;

impl GridOptions {
    fn grid(&self, size: Size) -> Result<Grid, Failure> {
        Grid::custom(size, &self.holes.concat(), self.start).map_err(|reason| {
            let hint = match reason {
                BadGrid::StartOnHole { .. } => "; choose another with --start",
                _ => "",
            };
            Failure::Refused(format!("N = {size}: {reason}{hint}"))
        })
    }
}

impl PlanChoice {
    /// Looks at the flags alone, so that a conflict is reported before waiting for input.
    fn strategy(&self, start: i64) -> Result<Strategy, Failure> {
        Strategy::resolve(self.strategy, self.end).ok_or_else(|| {
            Failure::Refused(format!(
                "--end conflicts with --strategy diagonal, which always ends on picture {start}"
            ))
        })
    }

    fn plan(&self, grid: Grid, rules: Rules, strategy: Strategy) -> Result<Plan, Failure> {
        requested_plan(grid, rules, strategy, self.end).map_err(|reason| {
            let message = format!("N = {}: {reason}", grid.size());
            match reason {
                NoPlan::OddMovesRunOut { .. } => Failure::Impossible(message),
                _ => Failure::Refused(message),
            }
        })
    }
}

impl Command {
    pub(super) fn execute(self, destination: &Destination) -> Result<(), Failure> {
        match self {
            Self::Plan { size, choice, options } => {
                let strategy = choice.strategy(options.start)?;
                let sizes = size.map_or_else(
                    || files::read(Path::new("-"), read_sizes),
                    |size| Ok(vec![size]),
                )?;
                // Each size is planned once, and all of them before any is printed.
                let mut plans = HashMap::new();
                for &size in &sizes {
                    if let Entry::Vacant(slot) = plans.entry(size) {
                        let plan = choice.plan(options.grid(size)?, options.rules, strategy)?;
                        slot.insert(plan.to_string());
                    }
                }
                destination.write(|out| {
                    sizes.iter().try_for_each(|size| out.write_all(plans[size].as_bytes()))
                })
            }
            Self::Check { size, plan, options } => {
                let grid = options.grid(size)?;
                let plan = files::read(&plan, Plan::read)?;
                let verdict = judge(grid, options.rules, &plan);
                destination.print(format_args!("{verdict}\n"))?;
                plan_notes(grid, &plan, &verdict).iter().for_each(|note| tell("note", note));
                if verdict.is_accepted() { Ok(()) } else { Err(Failure::Wrong) }
            }
            Self::Draw { size, plan, choice, options, round, legend } => {
                let strategy = choice.strategy(options.start)?;
                let grid = options.grid(size)?;
                let plan = plan.map_or_else(
                    || choice.plan(grid, options.rules, strategy),
                    |path| files::read(&path, Plan::read),
                )?;
                let timeline = Timeline::new(grid, options.rules, &plan);
                destination.print(grid_svg(&timeline, tick_to_draw(&timeline, round)?, legend))
            }
            Self::Stress(stress) => stress.execute(destination),
        }
    }
}

fn tick_to_draw(timeline: &Timeline, round: Option<u64>) -> Result<u32, Failure> {
    if !timeline.verdict().is_accepted() {
        tell("note", timeline.verdict().to_string().lines().next().unwrap_or_default());
    }
    let good_rounds = timeline.rounds().len();
    match round {
        None => Ok(timeline.last_tick()),
        Some(round) if round <= good_rounds as u64 => Ok(timeline.tick(round as usize, 0)),
        Some(round) => Err(Failure::Refused(format!(
            "--round {round} is past the end: the plan completes {good_rounds} rounds"
        ))),
    }
}
