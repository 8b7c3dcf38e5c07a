//! Runs the program under test on one input.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::capture::Capture;
use super::file_names::FileNames;
use super::launch::{CRLF_SHEBANG, has_crlf_shebang, with_advice};
use super::memory::PeakMemory;
use super::process_tree::ProcessTree;
use super::run_files::RunFiles;
use super::scratch::Scratch;
use crate::cli::Failure;
use crate::cli::interrupt::Interrupts;

/// This is about ten times the longest right output of either puzzle.
pub(super) const MAX_OUTPUT_MIB: usize = 1;
const MAX_OUTPUT: usize = MAX_OUTPUT_MIB << 20;
/// This many bytes are kept at each end of standard error. A sanitizer's whole report fits.
const KEPT_ERRORS: usize = 1 << 16;
const LONGEST_PAUSE: Duration = Duration::from_millis(5);
/// `env` and shells exit with this status when they find no such command.
const COMMAND_NOT_FOUND: i32 = 127;
/// Programs that were written for other judges often read and write these files.
const COMMON_FILES: [&str; 2] = ["INPUT.TXT", "OUTPUT.TXT"];

#[derive(Debug, clap::Args)]
pub(super) struct ProgramOptions {
    /// The program reads and writes files [default: the contest's names]
    #[arg(long, value_name = "IN,OUT", require_equals = true)]
    files: Option<Option<FileNames>>,
    /// Run the program in the current folder, where it can read and change your files, not in a copy
    #[arg(long)]
    here: bool,
    /// The time allowed for each run
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = parse_timeout)]
    timeout: Duration,
    /// The program and its arguments; it is started directly, with no shell
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    words: Vec<OsString>,
}

fn parse_timeout(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds from 0.001 to 3600")
}

/// How a run ended.
#[derive(Clone, Copy, Debug)]
pub(super) enum Ending {
    Exited(ExitStatus),
    TimedOut(Duration),
    EndlessOutput,
}

impl Ending {
    pub(super) fn is_normal(self) -> bool {
        matches!(self, Self::Exited(status) if status.success())
    }
}

/// One execution of the program, on one input.
#[derive(Debug)]
pub(super) struct Run {
    pub ending: Ending,
    pub time: Duration,
    /// `None` if the program was killed, or the system does not tell.
    pub memory: Option<PeakMemory>,
    /// `None` if the program should have written the output file, and did not.
    pub output: Option<Vec<u8>>,
    /// The start and the end of standard error.
    pub errors: Vec<u8>,
    /// Whether standard input held the input and is still at its start. A program that opens
    /// `/dev/stdin` anew leaves it so too.
    pub seems_unread: bool,
    /// The files that the program wrote in its folder.
    pub new_files: BTreeSet<String>,
}

/// The program under test, and how to run it.
#[derive(Debug)]
pub(super) struct Program {
    words: Vec<OsString>,
    /// The input is written to every input file, and the first output file that exists is read.
    /// Without files, the program uses standard input and standard output.
    pub files: Vec<FileNames>,
    /// Whether it runs in the current folder, and not in the copy.
    pub runs_here: bool,
    pub scratch: Scratch,
    /// The contest's own file names, and then those of other judges.
    pub usual_files: [FileNames; 2],
    pub timeout: Duration,
    /// This is the last field, so that a signal takes effect only once the copy is removed.
    interrupts: Interrupts,
}

impl Program {
    pub(super) fn new(options: ProgramOptions, contest_files: [&str; 2]) -> Result<Self, Failure> {
        let ProgramOptions { files, here, timeout, words } = options;
        let contest_files = FileNames::new(contest_files);
        let files = match files {
            None => Vec::new(),
            Some(None) => contest_files.in_both_cases(),
            Some(Some(names)) => vec![names],
        };
        let refused = |error| Failure::Refused(format!("cannot prepare the runs: {error}"));
        let interrupts = Interrupts::hold().map_err(refused)?;
        let usual_files = [contest_files, FileNames::new(COMMON_FILES)];
        let data_names = files.iter().chain(&usual_files).flat_map(FileNames::both);
        let scratch = Scratch::new(&words, &Vec::from_iter(data_names)).map_err(refused)?;
        Ok(Self { words, files, runs_here: here, scratch, usual_files, timeout, interrupts })
    }

    /// Runs the program in the way that the user asked for.
    pub(super) fn run(&self, input: &str) -> Result<Run, Failure> {
        self.run_with(&self.files, self.runs_here, input)
    }

    pub(super) fn run_with(
        &self,
        files: &[FileNames],
        here: bool,
        input: &str,
    ) -> Result<Run, Failure> {
        self.start_and_wait(files, here, input).map_err(|error| {
            Failure::Refused(format!("cannot run {}: {error}", self.words[0].display()))
        })
    }

    fn start_and_wait(&self, names: &[FileNames], here: bool, input: &str) -> io::Result<Run> {
        let name = &self.words[0];
        let (files, mut command) = if here {
            let mut command = Command::new(name);
            command.args(&self.words[1..]);
            (RunFiles::here(names, input)?, command)
        } else {
            self.scratch.restore()?;
            (RunFiles::new(self.scratch.homes(), names, input)?, self.scratch.command())
        };
        let stdin = names.is_empty().then(|| unnamed_file(input)).transpose()?;
        command.stdin(match &stdin {
            Some(file) => file.try_clone()?.into(),
            None => Stdio::null(),
        });
        let files_before = files.listing();
        let outputs = files.paths(|names| &names.output);

        let (mut processes, stdout, stderr) =
            ProcessTree::start(command).map_err(|error| with_advice(name, error))?;
        let start = Instant::now();
        let stdout = Capture::start(stdout, MAX_OUTPUT);
        let stderr = Capture::start(stderr, KEPT_ERRORS);
        let ending = self.wait(&mut processes, start, || {
            let is_long =
                |path| fs::metadata(path).is_ok_and(|file| file.len() > MAX_OUTPUT as u64);
            stdout.length() > MAX_OUTPUT || outputs.iter().any(is_long)
        })?;
        let time = start.elapsed();
        let memory = processes.peak_memory;
        drop(processes);
        if matches!(ending, Ending::Exited(status) if status.code() == Some(COMMAND_NOT_FOUND))
            && has_crlf_shebang(name)
        {
            return Err(io::Error::other(CRLF_SHEBANG));
        }

        let mut written = outputs.iter().filter(|path| path.is_file()).flat_map(File::open);
        let output = match names {
            [] => read_start(&*stdout.finish()),
            _ => written.find_map(read_start),
        };
        // A program can pass the limit and exit between two checks.
        let endless = output.as_ref().is_some_and(|output| output.len() > MAX_OUTPUT);
        Ok(Run {
            ending: if endless { Ending::EndlessOutput } else { ending },
            time,
            memory,
            output,
            errors: stderr.finish(),
            // The program's handle to the file shares its position with this one.
            seems_unread: stdin.is_some_and(|mut file| matches!(file.stream_position(), Ok(0))),
            new_files: files
                .listing()
                .difference(&files_before)
                .map(|(name, _)| name.clone())
                .collect(),
        })
    }

    /// Waits until the program exits, or has to be stopped.
    fn wait(
        &self,
        processes: &mut ProcessTree,
        start: Instant,
        is_endless: impl Fn() -> bool,
    ) -> io::Result<Ending> {
        loop {
            let elapsed = start.elapsed();
            if self.interrupts.is_pending() {
                return Err(ErrorKind::Interrupted.into());
            } else if let Some(status) = processes.try_wait()? {
                return Ok(Ending::Exited(status));
            } else if is_endless() {
                return Ok(Ending::EndlessOutput);
            } else if elapsed >= self.timeout {
                return Ok(Ending::TimedOut(self.timeout));
            }
            // Most runs take a millisecond, so the pauses start short.
            thread::sleep((elapsed / 4).clamp(LONGEST_PAUSE / 50, LONGEST_PAUSE));
        }
    }
}

/// Standard input is a file, because writing to a pipe would block if the program did not read it.
fn unnamed_file(text: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(text.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

/// Reads enough of an output to tell whether it passes the limit.
fn read_start(output: impl Read) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    output.take(MAX_OUTPUT as u64 + 1).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}
