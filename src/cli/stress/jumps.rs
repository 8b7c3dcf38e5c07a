//! `invariant-lab jumps stress`

use std::time::{Duration, Instant};

use super::boards::{Pieces, Seed, board, cases};
use super::diagnosis::Diagnosis;
use super::finding::{Finding, Objection, Task};
use super::program::{Invocation, Runner};
use super::progress::Progress;
use super::report::{Link, Report, Slowest};
use super::shrink::{Trial, shrink};
use crate::cli::files::Destination;
use crate::cli::{Failure, Outcome};
use crate::jumps::{Answer, Board, Count, Square, Verdict, judge};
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
    invocation: Invocation,
    #[command(flatten)]
    destination: Destination,
}

impl JumpsStress {
    pub(in crate::cli) fn run(self) -> Result<Outcome, Failure> {
        let mut runner = Runner::new(self.invocation, CONTEST_FILES)?;
        let (seed, cases) = (self.seed.seed, cases(self.seed.seed));
        let (total, mut slowest, mut progress) =
            (cases.len(), Slowest::default(), Progress::default());
        for (number, mut case) in (1..).zip(cases) {
            progress.show(format_args!("board {number} of {total}: {}", case.kind));
            let (finding, time) = runner.attempt(&board(&case.pieces))?;
            slowest.add(time, || format!("board {number} ({})", case.kind));
            let Some(finding) = finding else { continue };
            drop(progress);
            let (finding, remark) = Shrinking::run(&mut runner, &mut case.pieces, finding)?;
            let board = board(&case.pieces);
            let pairs = board.to_link();
            let report = Report {
                summary: format!(
                    "The program fails on {} (board {number} of {total}, seed {seed}).\n{remark}",
                    case.kind
                ),
                input: board.input(),
                expected: Some(board.solve().to_string()),
                diagnosis: Diagnosis::of(&mut runner, &board, &finding, number > 1)?,
                finding: &finding,
                link: Link {
                    puzzle: "jumps",
                    input_keys: vec![("board", &pairs)],
                    output_key: "answer",
                },
                file_names: CONTEST_FILES,
            };
            return report.deliver(&self.destination);
        }
        drop(progress);
        let what = format!("the right answer on all {total} boards (seed {seed})");
        self.destination.print(slowest.accepted(&what, runner.program.timeout))?;
        Ok(Outcome::Done)
    }
}

impl Task for Board {
    fn input(&self) -> String {
        self.to_string()
    }

    fn objection(&self, output: &[u8]) -> Result<Option<Objection>, ReadError> {
        let Parsed { value: answer, notes } = Answer::read(output)?;
        let verdict = judge(self, &answer);
        let flaw = if let Verdict::Format { flaw } = &verdict { Some(flaw) } else { None };
        Ok(verdict.code().map(|code| Objection::of_verdict(code, &verdict, flaw, &notes)))
    }
}

/// Runs the program for the shrinker, until time is up.
struct Shrinking<'a> {
    runner: &'a mut Runner,
    /// On the smallest failing board so far.
    finding: Finding,
    squares: usize,
    runs: u32,
    deadline: Instant,
    progress: Progress,
}

enum Stop {
    TimeIsUp,
    Failed(Failure),
}

impl<'a> Shrinking<'a> {
    /// Shrinks `pieces`. Returns what goes wrong on the result, and a sentence to introduce it.
    fn run(
        runner: &'a mut Runner,
        pieces: &mut Pieces,
        finding: Finding,
    ) -> Result<(Finding, String), Failure> {
        let allowed = SHRINKING_TIME.max(SHRINKING_TIME_LIMITS * runner.program.timeout);
        let (deadline, progress) = (Instant::now() + allowed, Progress::default());
        let mut trial =
            Self { runner, finding, squares: pieces.len(), runs: 0, deadline, progress };
        let remark = match shrink(pieces, &mut trial) {
            Ok(()) => "This is the smallest failing input found.".to_owned(),
            Err(Stop::TimeIsUp) => format!(
                "This is the smallest failing input found in the {} s allowed for shrinking.",
                allowed.as_secs()
            ),
            Err(Stop::Failed(failure)) => return Err(failure),
        };
        Ok((trial.finding, remark))
    }
}

impl Trial for Shrinking<'_> {
    type Stop = Stop;

    fn fails(&mut self, pieces: &[(Square, Count)]) -> Result<bool, Stop> {
        if Instant::now() >= self.deadline {
            return Err(Stop::TimeIsUp);
        }
        self.runs += 1;
        let (code, runs, squares) = (self.finding.code(), self.runs, self.squares);
        self.progress.show(format_args!("shrinking, run {runs}: {code} with n = {squares}"));
        let (found, _) = self.runner.attempt(&board(pieces)).map_err(Stop::Failed)?;
        // Any failure will do, with two exceptions. A time-out says less than the others. And on a
        // smaller board, the same stray line can pass for a part of the answer.
        let is_as_telling = |found: &Finding| {
            (!found.timed_out || self.finding.timed_out)
                && (!self.finding.objection.is_about_form || found.code() == code)
        };
        let Some(found) = found.filter(is_as_telling) else { return Ok(false) };
        (self.finding, self.squares) = (found, pieces.len());
        Ok(true)
    }

    fn is_coarse(&self) -> bool {
        self.finding.timed_out
    }
}
