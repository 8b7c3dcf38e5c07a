//! `invariant-lab trick stress`

use super::failed_run::{FailedRun, Rejection, TestCase};
use super::program::{Program, ProgramOptions};
use super::progress::Progress;
use super::report::Report;
use super::search::Search;
use crate::cli::Failure;
use crate::cli::files::Destination;
use crate::cli::plan_notes::{plan_notes, rules_name};
use crate::text::{Output, Parsed, ReadError};
use crate::trick::{Grid, Plan, Rules, Size, Verdict, judge};

const CONTEST_FILES: [&str; 2] = ["INPUT.TXT", "OUTPUT.TXT"];

/// The search stops after this many time-outs in a row, since larger N would only take longer.
const MOST_TIME_OUTS_IN_A_ROW: usize = 5;

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct TrickStress {
    /// Whose limits on K apply
    #[arg(long, value_enum, default_value_t)]
    rules: Rules,
    #[command(flatten)]
    options: ProgramOptions,
}

/// The results of one run for each N.
#[derive(Debug, Default)]
struct SizeResults {
    /// How many N were tried.
    tried: usize,
    /// Each verdict's code, with the N that got it.
    failures: Vec<(&'static str, Vec<u32>)>,
    /// The smallest N that failed, and its run.
    smallest: Option<(SizeCase, FailedRun)>,
}

impl TrickStress {
    pub(in crate::cli) fn execute(self, destination: &Destination) -> Result<(), Failure> {
        let mut search = Search::new(Program::new(self.options, CONTEST_FILES)?);
        let results = SizeResults::of(&mut search, self.rules)?;
        let Some((case, failed_run)) = &results.smallest else {
            let (least, most) = Size::CONTEST_SIDES.into_inner();
            let result = format!("a right plan for every N from {least} to {most}");
            return search.accept(&result, destination);
        };
        let size = case.grid.size().to_string();
        let rules = rules_name(self.rules);
        let mut input_keys = vec![("n", &*size)];
        input_keys.extend((self.rules != Rules::default()).then_some(("rules", &*rules)));
        let diagnosis = search.diagnose(case, failed_run)?;
        let verb = if results.failures.len() == 1 { diagnosis.verb() } else { "fails" };
        let report = Report {
            summary: format!("{}The smallest is N = {size}.", results.summary(verb)),
            input: case.input(),
            expected: None,
            failed_run,
            diagnosis,
            puzzle: "trick",
            input_keys,
            output_key: "plan",
            file_names: ["n.txt", "plan.txt"],
        };
        report.print(destination)
    }
}

/// One N to give the program, and the rules that judge its plan.
#[derive(Debug)]
struct SizeCase {
    grid: Grid,
    rules: Rules,
}

impl TestCase for SizeCase {
    fn input(&self) -> String {
        format!("{}\n", self.grid.size())
    }

    fn rejection(&self, output: &[u8]) -> Result<Option<Rejection>, ReadError> {
        let Parsed { value: plan, notes } = Plan::read(output)?;
        let verdict = judge(self.grid, self.rules, &plan);
        let Some(code) = verdict.code() else { return Ok(None) };
        let flaw = if let Verdict::Format { flaw } = &verdict { Some(flaw) } else { None };
        let mut rejection = Rejection::of_verdict(code, &verdict, flaw, &notes);
        if let Verdict::Wrong { round: round @ 1.., .. } = verdict {
            rejection.line =
                Output::read_plan(output)?.value.rows().get(round - 1).map(|row| row.0);
        }
        rejection.notes.extend(plan_notes(self.grid, &plan, &verdict));
        Ok(Some(rejection))
    }
}

impl SizeResults {
    fn of(search: &mut Search, rules: Rules) -> Result<Self, Failure> {
        let mut results = Self::default();
        let mut progress = Progress::default();
        let mut time_outs = 0;
        let last = Size::CONTEST_SIDES.end();
        for grid in Size::CONTEST_SIDES.flat_map(Grid::new) {
            let size = grid.size().rows();
            let failed = results.failed();
            progress.show(format_args!("N = {size} of {last}; {failed} failed so far"));
            let case = SizeCase { grid, rules };
            let failed_run = search.test(&case, &format!("N = {size}"))?;
            let timed_out = failed_run.as_ref().is_some_and(FailedRun::timed_out);
            time_outs = if timed_out { time_outs + 1 } else { 0 };
            results.add(size, case, failed_run);
            if time_outs == MOST_TIME_OUTS_IN_A_ROW {
                break;
            }
        }
        Ok(results)
    }

    fn add(&mut self, size: u32, case: SizeCase, failed_run: Option<FailedRun>) {
        self.tried += 1;
        let Some(failed_run) = failed_run else { return };
        match self.failures.iter_mut().find(|(code, _)| *code == failed_run.code()) {
            Some((_, sizes)) => sizes.push(size),
            None => self.failures.push((failed_run.code(), vec![size])),
        }
        self.smallest.get_or_insert((case, failed_run));
    }

    fn failed(&self) -> usize {
        self.failures.iter().map(|(_, sizes)| sizes.len()).sum()
    }

    fn summary(&self, verb: &str) -> String {
        let failed = self.failed();
        let tried = self.tried;
        let mut summary = format!("The program {verb} for {failed} of the {tried} N tried:\n");
        for (code, sizes) in &self.failures {
            summary += &format!("  {code}: N = {}\n", list(sizes));
        }
        let untried = Vec::from_iter(Size::CONTEST_SIDES.skip(tried).map(|size| size as u32));
        if !untried.is_empty() {
            summary += &format!(
                "Not tried, after {MOST_TIME_OUTS_IN_A_ROW} time-outs in a row: N = {}\n",
                list(&untried)
            );
        }
        summary
    }
}

/// Lists rising numbers, as in `2, 4, 5, 62 to 100`.
fn list(sizes: &[u32]) -> String {
    let parts = sizes.chunk_by(|size, next| size + 1 == *next).flat_map(|range| match range {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        short => short.iter().map(u32::to_string).collect(),
    });
    Vec::from_iter(parts).join(", ")
}
