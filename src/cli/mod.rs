//! The command line: arguments, files and exit codes.

mod files;
mod interrupt;
mod jumps;
mod plan_notes;
mod stress;
mod trick;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

const EXAMPLES: &str = "\
Examples:
  echo 0:5,3:3 | invariant-lab jumps solve
  invariant-lab jumps check SKO.IN SKO.OUT
  invariant-lab trick plan 6 | invariant-lab trick check 6
  invariant-lab jumps stress -- ./my-solution
  invariant-lab trick stress -- python3 magic.py

Exit status: 0 done or accepted; 1 judged wrong, or no such plan or route exists; 2 bad input or usage.";

const EMPTY_OUTPUT_ADVICE: &str = "if a program printed it, look there for a call of freopen";

/// Solves, judges and draws two contest puzzles
#[derive(Debug, Parser)]
#[command(name = "invariant-lab", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    puzzle: Puzzle,
    #[command(flatten)]
    destination: files::Destination,
}

#[derive(Debug, Subcommand)]
enum Puzzle {
    /// Jumps (Polish Olympiad in Informatics, 1997)
    #[command(subcommand, after_help = EXAMPLES)]
    Jumps(jumps::Command),
    /// The grid trick (SGU 109)
    #[command(subcommand, after_help = EXAMPLES)]
    Trick(trick::Command),
}

/// Why a command does not succeed.
#[derive(Debug)]
enum Failure {
    /// What was judged is wrong. The verdict is the command's result, and has been printed.
    Wrong,
    /// Bad input or usage, or a file that cannot be written.
    Refused(String),
    /// What was asked for does not exist.
    Impossible(String),
}

/// Parses a number of moves or rounds from the start.
fn parse_position(text: &str) -> Result<u64, &'static str> {
    text.parse().map_err(|_| "expected a whole number, from 0 for the start")
}

/// Writes to standard error. If that is closed, there is nobody left to tell.
fn tell(kind: &str, message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{kind}: {message}");
}

/// Lets `-5` reach the check on its value, where clap would call it an unknown flag.
fn with_negative_values(command: clap::Command) -> clap::Command {
    command.mut_subcommands(with_negative_values).mut_args(|argument| {
        let takes_value = argument.get_action().takes_values();
        argument.allow_negative_numbers(takes_value)
    })
}

fn execute_command() -> Result<(), Failure> {
    let matches = with_negative_values(Arguments::command()).get_matches();
    let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    arguments.destination.check(&matches)?;
    match arguments.puzzle {
        Puzzle::Jumps(command) => command.execute(&arguments.destination),
        Puzzle::Trick(command) => command.execute(&arguments.destination),
    }
}

/// Executes the command in the process's arguments.
pub fn main() -> ExitCode {
    let (status, message) = match execute_command() {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Wrong) => return ExitCode::FAILURE,
        Err(Failure::Impossible(message)) => (1, message),
        Err(Failure::Refused(message)) => (2, message),
    };
    tell("error", message);
    ExitCode::from(status)
}
