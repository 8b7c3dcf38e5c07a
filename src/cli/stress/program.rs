//! Runs the program under test on one input.

use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek};
use std::path::{self, Path};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::capture::{Capture, Keep};
use super::io_mode::{FileNames, IoMode};
use super::launch::{CRLF_SHEBANG, has_crlf_shebang, is_bare, with_advice};
use super::own_files::{OwnFiles, names_in};
use super::process_tree::ProcessTree;
use crate::cli::Failure;
use crate::cli::interrupt::Interrupts;

/// About ten times the longest right output of either puzzle.
pub(super) const MAX_OUTPUT_MIB: usize = 1;
const MAX_OUTPUT: usize = MAX_OUTPUT_MIB << 20;
/// At each end of standard error. A sanitizer's whole report fits in it.
const KEPT_ERRORS: usize = 1 << 16;
const LONGEST_PAUSE: Duration = Duration::from_millis(5);
/// How `env` and shells say that they found no such command.
const COMMAND_NOT_FOUND: i32 = 127;
/// The file behind standard input.
const STANDARD_INPUT: &str = ".standard-input";

#[derive(Debug, clap::Args)]
pub(super) struct ProgramOptions {
    /// The program reads and writes files, in a temporary folder [default: the contest's names]
    #[arg(long, value_name = "IN,OUT", require_equals = true)]
    files: Option<Option<FileNames>>,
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

#[derive(Debug)]
pub(super) struct Run {
    pub ending: Ending,
    pub time: Duration,
    /// `None` if the program should have written the output file, and did not.
    pub output: Option<Vec<u8>>,
    /// The start and the end of standard error.
    pub errors: Vec<u8>,
    /// Whether the input was on standard input, and was left unread there.
    pub ignored_input: bool,
    /// What the program made in its temporary folder.
    pub new_files: BTreeSet<OsString>,
}

/// Where a program runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Place {
    CurrentFolder,
    NewFolder,
}

#[derive(Debug)]
pub(super) struct Program {
    name: OsString,
    arguments: Vec<OsString>,
    pub io_mode: IoMode,
    /// What plain `--files` stands for.
    pub contest_files: FileNames,
    pub timeout: Duration,
    interrupts: Interrupts,
}

/// A program, and the files that it must not cost its user.
#[derive(Debug)]
pub(super) struct Runner {
    pub program: Program,
    pub own_files: OwnFiles,
}

impl Runner {
    pub(super) fn new(options: ProgramOptions, contest_files: [&str; 2]) -> Result<Self, Failure> {
        let ProgramOptions { files, timeout, words } = options;
        let contest_files = FileNames::new(contest_files);
        let io_mode = files.map_or(IoMode::Streams, |names| {
            IoMode::Files(names.map_or_else(|| contest_files.in_both_cases(), |names| vec![names]))
        });
        let interrupts = Interrupts::listen()
            .map_err(|error| Failure::Refused(format!("cannot listen for Ctrl-C: {error}")))?;
        let mut words = words.into_iter();
        let (name, arguments) = (words.next().unwrap_or_default(), words.collect());
        let program = Program { name, arguments, io_mode, contest_files, timeout, interrupts };
        Ok(Self { program, own_files: OwnFiles::copy() })
    }

    pub(super) fn run(&mut self, input: &str) -> Result<Run, Failure> {
        let io_mode = self.program.io_mode.clone();
        let place =
            if io_mode == IoMode::Streams { Place::CurrentFolder } else { Place::NewFolder };
        self.run_in(place, &io_mode, input)
    }

    /// Runs the program otherwise than its user asked, and so away from the user's files.
    pub(super) fn run_through(&mut self, io_mode: &IoMode, input: &str) -> Result<Run, Failure> {
        self.run_in(Place::NewFolder, io_mode, input)
    }

    fn run_in(&mut self, place: Place, io_mode: &IoMode, input: &str) -> Result<Run, Failure> {
        let Self { program, own_files } = self;
        let guarded = || own_files.guard(|| program.run(place, io_mode, input));
        program.interrupts.held_during(guarded).map_err(|error| {
            Failure::Refused(format!("cannot run {}: {error}", program.name.display()))
        })
    }
}

impl Program {
    fn run(&self, place: Place, io_mode: &IoMode, input: &str) -> io::Result<Run> {
        let folder = new_folder()?;
        let path = |name: &str| folder.path().join(name);
        let mut command = self.command(place, io_mode, folder.path());
        io_mode.files().iter().try_for_each(|names| fs::write(path(&names.input), input))?;
        // Unlike a pipe, a file does not mind whether the program reads it.
        let mut stdin = None;
        if *io_mode == IoMode::Streams {
            fs::write(path(STANDARD_INPUT), input)?;
            command.stdin(stdin.insert(File::open(path(STANDARD_INPUT))?).try_clone()?);
        }
        let served = names_in(folder.path());
        let outputs = Vec::from_iter(io_mode.files().iter().map(|names| path(&names.output)));

        let (mut processes, stdout, stderr) =
            ProcessTree::start(command).map_err(|error| with_advice(&self.name, error))?;
        let start = Instant::now();
        let stdout = Capture::start(stdout, Keep::First(MAX_OUTPUT + 1));
        let stderr = Capture::start(stderr, Keep::Ends(KEPT_ERRORS));
        let ending = self.watch(&mut processes, start, || {
            let is_long =
                |path| fs::metadata(path).is_ok_and(|file| file.len() > MAX_OUTPUT as u64);
            stdout.length() > MAX_OUTPUT || outputs.iter().any(is_long)
        })?;
        let time = start.elapsed();
        drop(processes);
        if matches!(ending, Ending::Exited(status) if status.code() == Some(COMMAND_NOT_FOUND))
            && has_crlf_shebang(&self.name)
        {
            return Err(io::Error::other(CRLF_SHEBANG));
        }

        let (printed, errors) = (stdout.finish(), stderr.finish());
        let output = match io_mode {
            IoMode::Streams => Some(printed),
            IoMode::Files(_) => outputs.iter().find_map(|path| read_start(path)),
        };
        // A program can pass the limit and exit between two looks at it.
        let endless = output.as_ref().is_some_and(|output| output.len() > MAX_OUTPUT);
        Ok(Run {
            ending: if endless { Ending::EndlessOutput } else { ending },
            time,
            output,
            errors,
            // The program's copy of the file shares this one's position.
            ignored_input: stdin.is_some_and(|mut file| matches!(file.stream_position(), Ok(0))),
            new_files: &names_in(folder.path()) - &served,
        })
    }

    fn command(&self, place: Place, io_mode: &IoMode, folder: &Path) -> Command {
        let is_moved = place == Place::NewFolder;
        let word = |word: &OsString| if is_moved { anchored(word, io_mode) } else { word.clone() };
        // A bare name is looked up on PATH, whatever lies in this folder.
        let name = if is_bare(&self.name) { self.name.clone() } else { word(&self.name) };
        let mut command = Command::new(name);
        command.args(self.arguments.iter().map(word)).stdin(Stdio::null());
        if is_moved {
            command.current_dir(folder);
        }
        command
    }

    fn watch(
        &self,
        processes: &mut ProcessTree,
        start: Instant,
        is_endless: impl Fn() -> bool,
    ) -> io::Result<Ending> {
        loop {
            let elapsed = start.elapsed();
            if let Some(status) = processes.status()? {
                return Ok(Ending::Exited(status));
            } else if self.interrupts.is_pending() {
                return Err(ErrorKind::Interrupted.into());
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

pub(super) fn new_folder() -> io::Result<tempfile::TempDir> {
    tempfile::Builder::new()
        .prefix("invariant-lab-")
        .tempdir_in(path::absolute(std::env::temp_dir())?)
        .map_err(|error| io::Error::other(format!("no temporary folder: {error}")))
}

/// Keeps a word that names a file, as in `python3 sko.py`, valid from the temporary folder.
fn anchored(word: &OsStr, io_mode: &IoMode) -> OsString {
    let name = Path::new(word).strip_prefix(".").unwrap_or(Path::new(word)).as_os_str();
    let is_served =
        io_mode.files().iter().any(|names| *name == *names.input || *name == *names.output);
    let absolute = path::absolute(word).ok().filter(|path| !is_served && path.exists());
    absolute.map_or_else(|| word.to_owned(), Into::into)
}

/// Enough of a file to tell whether it passes the limit.
fn read_start(path: &Path) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    let file = path.is_file().then(|| File::open(path))?.ok()?;
    file.take(MAX_OUTPUT as u64 + 1).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}
