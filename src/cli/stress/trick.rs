//! `invariant-lab trick stress`

use clap::ValueEnum;

use super::finding::Finding;
use super::link::check_fragment;
use super::program::{Channel, Invocation, Program};
use super::progress::Progress;
use super::report::Report;
use crate::cli::files::Destination;
use crate::cli::{Failure, Outcome};
use crate::trick::{Grid, Plan, Rules, judge};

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
    failures: Vec<(String, Vec<u32>)>,
    smallest: Option<(u32, Finding)>,
}

impl TrickStress {
    pub(in crate::cli) fn run(self) -> Result<Outcome, Failure> {
        let survey = Survey::of(&Program::new(self.invocation, Channel::Streams)?, self.rules)?;
        let Some((size, finding)) = &survey.smallest else {
            let (least, most) = Grid::SIZES.into_inner();
            let verdict = format!("accepted: a right plan for every N from {least} to {most}\n");
            return self.destination.print(verdict).map(|()| Outcome::Done);
        };
        let input = size.to_string();
        let rules = self.rules.to_possible_value().filter(|_| self.rules != Rules::default());
        let mut keys = vec![("n", input.as_str())];
        keys.extend(rules.as_ref().map(|rules| ("rules", rules.get_name())));
        keys.push(("plan", &finding.output));
        let report = Report {
            summary: format!("{}The smallest is N = {size}.", survey.summary()),
            fragment: check_fragment("trick", &keys),
            input,
            expected: None,
            finding,
            file_names: ["n.txt", "plan.txt"],
        };
        report.deliver(&self.destination)
    }
}

impl Survey {
    fn of(program: &Program, rules: Rules) -> Result<Self, Failure> {
        let (mut survey, mut progress, mut time_outs) = (Self::default(), Progress::default(), 0);
        for grid in Grid::SIZES.flat_map(Grid::new) {
            let (size, last, failed) = (grid.size(), *Grid::SIZES.end(), survey.failed());
            progress.show(format_args!("N = {size} of {last}; {failed} failed so far"));
            let finding = Finding::of(program.run(&format!("{size}\n"))?, |output| {
                let verdict = judge(grid, rules, &Plan::read(output)?.value);
                Ok((!verdict.is_accepted()).then(|| verdict.to_string()))
            });
            let timed_out = finding.as_ref().is_some_and(|finding| finding.timed_out);
            time_outs = if timed_out { time_outs + 1 } else { 0 };
            survey.add(size, finding);
            if time_outs == MOST_TIME_OUTS_IN_A_ROW {
                break;
            }
        }
        Ok(survey)
    }

    fn add(&mut self, size: u32, finding: Option<Finding>) {
        self.tried.push(size);
        let Some(finding) = finding else { return };
        match self.failures.iter_mut().find(|(code, _)| code == finding.code()) {
            Some((_, sizes)) => sizes.push(size),
            None => self.failures.push((finding.code().to_owned(), vec![size])),
        }
        self.smallest.get_or_insert((size, finding));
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
