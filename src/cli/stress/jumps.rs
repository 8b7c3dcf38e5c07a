//! `invariant-lab jumps stress`

use std::cell::Cell;
use std::time::{Duration, Instant};

use super::boards::{Pieces, Seed, board, cases};
use super::failed_run::{FailedRun, Rejection, TestCase};
use super::program::{Program, ProgramOptions};
use super::progress::Progress;
use super::report::Report;
use super::search::Search;
use super::shrink::shrink;
use crate::cli::Failure;
use crate::cli::files::Destination;
use crate::jumps::{Answer, Board, Verdict, judge};
use crate::text::{Parsed, ReadError};

const CONTEST_FILES: [&str; 2] = ["SKO.IN", "SKO.OUT"];

/// Shrinking starts no run after this long, or after this many time limits if that is longer.
const SHRINKING_TIME: Duration = Duration::from_secs(20);
const SHRINKING_TIME_LIMITS: u32 = 5;

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct JumpsStress {
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    options: ProgramOptions,
}

impl JumpsStress {
    pub(in crate::cli) fn execute(self, destination: &Destination) -> Result<(), Failure> {
        let mut search = Search::new(Program::new(self.options, CONTEST_FILES)?);
        let seed = self.seed.seed;
        let cases = cases(seed);
        let total = cases.len();
        let mut progress = Progress::default();
        for (number, (kind, mut pieces)) in (1..).zip(cases) {
            progress.show(format_args!("board {number} of {total}: {kind}"));
            let name = format!("board {number} ({kind})");
            let Some(mut failed_run) = search.test(&board(&pieces), &name)? else { continue };
            drop(progress);
            let remark = shrink_in_time(&search.program, &mut pieces, &mut failed_run)?;
            let board = board(&pieces);
            let pairs = board.to_link();
            let diagnosis = search.diagnose(&board, &failed_run)?;
            let report = Report {
                summary: format!(
                    "The program {} on {kind} (board {number} of {total}, seed {seed}).\n{remark}",
                    diagnosis.verb(),
                ),
                input: board.input(),
                expected: Some(board.solve().to_string()),
                diagnosis,
                failed_run: &failed_run,
                puzzle: "jumps",
                input_keys: vec![("board", &pairs)],
                output_key: "answer",
                file_names: CONTEST_FILES,
            };
            return report.print(destination);
        }
        drop(progress);
        search.accept(&format!("the right answer on all {total} boards (seed {seed})"), destination)
    }
}

impl TestCase for Board {
    fn input(&self) -> String {
        self.to_string()
    }

    fn rejection(&self, output: &[u8]) -> Result<Option<Rejection>, ReadError> {
        let Parsed { value: answer, notes } = Answer::read(output)?;
        let verdict = judge(self, &answer);
        let flaw = if let Verdict::Format { flaw } = &verdict { Some(flaw) } else { None };
        Ok(verdict.code().map(|code| Rejection::of_verdict(code, &verdict, flaw, &notes)))
    }
}

enum Stop {
    TimeIsUp,
    Failed(Failure),
}

/// Shrinks `pieces`, and leaves the run on the result in `failed_run`. Returns a sentence to introduce it.
fn shrink_in_time(
    program: &Program,
    pieces: &mut Pieces,
    failed_run: &mut FailedRun,
) -> Result<String, Failure> {
    let allowed = SHRINKING_TIME.max(SHRINKING_TIME_LIMITS * program.timeout);
    let deadline = Instant::now() + allowed;
    let is_time_out = Cell::new(failed_run.timed_out());
    let mut progress = Progress::default();
    let (mut runs, mut squares) = (0, pieces.len());
    let outcome = shrink(pieces, &is_time_out, &mut |pieces| {
        if Instant::now() >= deadline {
            return Err(Stop::TimeIsUp);
        }
        runs += 1;
        let code = failed_run.code();
        progress.show(format_args!("shrinking, run {runs}: {code} with n = {squares}"));
        let found = FailedRun::find(program, &board(pieces)).map_err(Stop::Failed)?;
        // Any failure will do, with two exceptions. A time-out explains less than other verdicts.
        // A fault of format must stay one, because on a smaller board the same stray line can be
        // taken for a part of the answer.
        let is_as_useful = |found: &FailedRun| {
            (!found.timed_out() || is_time_out.get())
                && (!failed_run.rejection.is_about_form || found.code() == code)
        };
        let Some(found) = found.filter(is_as_useful) else { return Ok(false) };
        is_time_out.set(found.timed_out());
        (*failed_run, squares) = (found, pieces.len());
        Ok(true)
    });
    let limit = match outcome {
        Ok(()) => String::new(),
        Err(Stop::TimeIsUp) => format!(" in the {} s allowed for shrinking", allowed.as_secs()),
        Err(Stop::Failed(failure)) => return Err(failure),
    };
    Ok(format!("This is the smallest failing input found{limit}."))
}
