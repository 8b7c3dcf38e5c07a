//! `invariant-lab trick stress`

use super::diagnosis::Diagnosis;
use super::finding::{Finding, Objection, Task};
use super::program::{Invocation, Runner};
use super::progress::Progress;
use super::report::{Link, Report, Slowest};
use crate::cli::files::Destination;
use crate::cli::plan_notes::{plan_notes, rules_name};
use crate::cli::{Failure, Outcome};
use crate::text::{Output, Parsed, ReadError};
use crate::trick::{Grid, Plan, Rules, Setting, Verdict};

const CONTEST_FILES: [&str; 2] = ["INPUT.TXT", "OUTPUT.TXT"];

/// A program that hangs this often in a row would only keep its author waiting for the other N.
const MOST_TIME_OUTS_IN_A_ROW: usize = 5;

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct TrickStress {
    /// Whose limits on K apply
    #[arg(long, value_enum, default_value_t)]
    rules: Rules,
    #[command(flatten)]
    invocation: Invocation,
    #[command(flatten)]
    destination: Destination,
}

/// What a run for each N has found.
#[derive(Debug, Default)]
struct Survey {
    /// The N tried, rising.
    tried: Vec<u32>,
    /// Each verdict's code, with the N that earn it.
    failures: Vec<(&'static str, Vec<u32>)>,
    smallest: Option<(Setting, Finding)>,
    slowest: Slowest,
}

impl TrickStress {
    pub(in crate::cli) fn run(self) -> Result<Outcome, Failure> {
        let mut runner = Runner::new(self.invocation, CONTEST_FILES)?;
        let survey = Survey::of(&mut runner, self.rules)?;
        let Some((setting, finding)) = &survey.smallest else {
            let (least, most) = Grid::SIZES.into_inner();
            let what = format!("a right plan for every N from {least} to {most}");
            self.destination.print(survey.slowest.accepted(&what, runner.program.timeout))?;
            return Ok(Outcome::Done);
        };
        let (size, rules) = (setting.size().to_string(), rules_name(self.rules));
        let mut input_keys = vec![("n", &*size)];
        input_keys.extend((self.rules != Rules::default()).then_some(("rules", &*rules)));
        let has_passed = survey.failed() < survey.tried.len();
        let report = Report {
            summary: format!("{}The smallest is N = {size}.", survey.summary()),
            input: setting.input(),
            expected: None,
            finding,
            diagnosis: Diagnosis::of(&mut runner, setting, finding, has_passed)?,
            link: Link { puzzle: "trick", input_keys, output_key: "plan" },
            file_names: ["n.txt", "plan.txt"],
        };
        report.deliver(&self.destination)
    }
}

impl Task for Setting {
    fn input(&self) -> String {
        format!("{}\n", self.size())
    }

    fn objection(&self, output: &[u8]) -> Result<Option<Objection>, ReadError> {
        let Parsed { value: plan, notes } = Plan::read(output)?;
        let verdict = self.judge(&plan);
        let Some(code) = verdict.code() else { return Ok(None) };
        let flaw = if let Verdict::Format { flaw } = &verdict { Some(flaw) } else { None };
        let mut objection = Objection::of_verdict(code, &verdict, flaw, &notes);
        if let Verdict::Wrong { round: round @ 1.., .. } = verdict {
            objection.line =
                Output::read_plan(output)?.value.rows().get(round - 1).map(|row| row.0);
        }
        objection.notes.extend(plan_notes(self, &plan, &verdict));
        Ok(Some(objection))
    }
}

impl Survey {
    fn of(runner: &mut Runner, rules: Rules) -> Result<Self, Failure> {
        let (mut survey, mut progress, mut time_outs) = (Self::default(), Progress::default(), 0);
        for grid in Grid::SIZES.flat_map(Grid::new) {
            let (size, last, failed) = (grid.size(), *Grid::SIZES.end(), survey.failed());
            progress.show(format_args!("N = {size} of {last}; {failed} failed so far"));
            let setting = Setting::contest(grid, rules);
            let (finding, time) = runner.attempt(&setting)?;
            survey.slowest.add(time, || format!("N = {size}"));
            let timed_out = finding.as_ref().is_some_and(|finding| finding.timed_out);
            time_outs = if timed_out { time_outs + 1 } else { 0 };
            survey.add(size, setting, finding);
            if time_outs == MOST_TIME_OUTS_IN_A_ROW {
                break;
            }
        }
        Ok(survey)
    }

    fn add(&mut self, size: u32, setting: Setting, finding: Option<Finding>) {
        self.tried.push(size);
        let Some(finding) = finding else { return };
        match self.failures.iter_mut().find(|(code, _)| *code == finding.code()) {
            Some((_, sizes)) => sizes.push(size),
            None => self.failures.push((finding.code(), vec![size])),
        }
        self.smallest.get_or_insert((setting, finding));
    }

    fn failed(&self) -> usize {
        self.failures.iter().map(|(_, sizes)| sizes.len()).sum()
    }

    fn summary(&self) -> String {
        let (failed, tried) = (self.failed(), self.tried.len());
        let mut summary = format!("The program fails for {failed} of the {tried} N tried:\n");
        for (code, sizes) in &self.failures {
            summary += &format!("  {code}: N = {}\n", list(sizes));
        }
        let untried = Vec::from_iter(Grid::SIZES.skip(tried).map(|size| size as u32));
        if !untried.is_empty() {
            summary += &format!(
                "Not tried, after {MOST_TIME_OUTS_IN_A_ROW} time-outs in a row: N = {}\n",
                list(&untried)
            );
        }
        summary
    }
}

/// As in `2, 4, 5, 62 to 100`.
fn list(sizes: &[u32]) -> String {
    let parts = sizes.chunk_by(|size, next| size + 1 == *next).flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        short => short.iter().map(u32::to_string).collect(),
    });
    Vec::from_iter(parts).join(", ")
}
