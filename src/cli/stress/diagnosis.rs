//! Further runs on a failing input: does the failure repeat, and does the program expect files?

use super::failed_run::{FailedRun, TestCase, has_number};
use super::io_mode::{FileNames, IoMode};
use super::program::Runner;
use crate::cli::Failure;

/// A time-out is repeated only once, since each try costs the whole limit.
const REPEATS: usize = 3;
const MOST_FILES_NAMED: usize = 3;
/// What programs for other judges read and write.
const COMMON_FILES: [&str; 2] = ["INPUT.TXT", "OUTPUT.TXT"];

#[derive(Debug, Default)]
pub(super) struct Diagnosis {
    pub notes: Vec<String>,
    /// How to change the command, if another one is known to get an answer from the program.
    pub remedy: Option<String>,
}

impl Diagnosis {
    /// If the program `has_passed` another input, it knows where its input and output are.
    pub(super) fn of(
        runner: &mut Runner,
        case: &dyn TestCase,
        failed_run: &FailedRun,
        has_passed: bool,
    ) -> Result<Self, Failure> {
        let notes = Vec::from_iter(other_result(runner, case, failed_run)?);
        let mut diagnosis = Self { notes, remedy: None };
        let is_silent = !has_number(failed_run.output.as_bytes());
        if is_silent || failed_run.ignored_input {
            let written = &runner.own_files.written() | &failed_run.new_files;
            let names = written.iter().take(MOST_FILES_NAMED);
            let written = Vec::from_iter(names.map(|name| name.to_string_lossy().into_owned()));
            if !written.is_empty() {
                diagnosis.notes.push(format!("the program wrote {}", written.join(", ")));
            }
            if !has_passed {
                diagnosis.look_for_files(runner, case, failed_run, &written)?;
            }
        }
        Ok(diagnosis)
    }

    fn look_for_files(
        &mut self,
        runner: &mut Runner,
        case: &dyn TestCase,
        failed_run: &FailedRun,
        written: &[String],
    ) -> Result<(), Failure> {
        let is_silent = !has_number(failed_run.output.as_bytes());
        // A program that merely hangs would spend the whole limit on every try.
        let is_worth_trying = !failed_run.timed_out || !written.is_empty();
        let found = if is_worth_trying { working_io_mode(runner, case, written)? } else { None };
        let uses_streams = runner.program.io_mode == IoMode::Streams;
        match found {
            Some(IoMode::Streams) => {
                let note = "the program seems to use standard input and output: \
                            it answers without --files";
                self.notes.push(note.into());
                self.remedy = Some("leave out --files".into());
            }
            Some(IoMode::Files(names)) => {
                let flag = format!("--files={}", names[0]);
                let printed = if uses_streams && is_silent { "printed nothing, and " } else { "" };
                let note =
                    format!("the program {printed}seems to use files: it answers with {flag}");
                self.notes.push(note);
                if uses_streams {
                    self.notes.push(
                        "a judge without files would need any call of freopen removed".into(),
                    );
                }
                self.remedy = Some(format!("run again with {flag}"));
            }
            None if uses_streams && failed_run.ended_normally => {
                let sign = if is_silent { "printing nothing" } else { "an unread standard input" };
                self.notes.push(format!(
                    "the usual cause of {sign} is freopen; \
                     if the program calls it, remove the call or give --files=IN,OUT"
                ));
            }
            None => {}
        }
        Ok(())
    }
}

/// A note on the first repeat of the run that ends otherwise.
fn other_result(
    runner: &mut Runner,
    case: &dyn TestCase,
    failed_run: &FailedRun,
) -> Result<Option<String>, Failure> {
    for _ in 0..if failed_run.timed_out { 1 } else { REPEATS } {
        let code = runner.attempt(case)?.0.map(|again| again.code());
        if code != Some(failed_run.code()) {
            let cause = if failed_run.timed_out {
                "it may be close to the time limit"
            } else {
                "look for an uninitialised variable, an index out of bounds or a random choice"
            };
            return Ok(Some(format!(
                "the failure does not repeat: on the same input again, the verdict was {}; {cause}",
                code.unwrap_or("accepted")
            )));
        }
    }
    Ok(None)
}

/// Another io_mode, through which the program does give some answer.
fn working_io_mode(
    runner: &mut Runner,
    case: &dyn TestCase,
    written: &[String],
) -> Result<Option<IoMode>, Failure> {
    let own = runner.program.io_mode.clone();
    let mut names = Vec::from_iter(written.iter().filter_map(|name| FileNames::for_output(name)));
    names.extend(runner.program.contest_files.in_both_cases());
    names.extend(FileNames::new(COMMON_FILES).in_both_cases());
    let mut io_modes = Vec::from_iter((own != IoMode::Streams).then_some(IoMode::Streams));
    for names in names.into_iter().filter(|names| !own.files().contains(names)) {
        let io_mode = IoMode::Files(vec![names]);
        if !io_modes.contains(&io_mode) {
            io_modes.push(io_mode);
        }
    }
    for io_mode in io_modes {
        let run = runner.run_through(&io_mode, &case.input())?;
        if run.ending.is_normal() && run.output.is_some_and(|output| has_number(&output)) {
            return Ok(Some(io_mode));
        }
    }
    Ok(None)
}
