//! Runs the program under test on one input.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{self, Path};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::capture::{Capture, Keep};
use super::family::Family;
use super::interrupt::Interrupts;
use crate::cli::Failure;

/// About ten times the longest right output of either puzzle.
pub(super) const MAX_OUTPUT_MIB: usize = 1;
const MAX_OUTPUT: usize = MAX_OUTPUT_MIB << 20;
const KEPT_ERRORS: usize = 4096;
const LONGEST_PAUSE: Duration = Duration::from_millis(5);

pub(super) const INPUT_FILE: &str = "SKO.IN";
pub(super) const OUTPUT_FILE: &str = "SKO.OUT";

#[derive(Debug, clap::Args)]
pub(super) struct Invocation {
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

/// How a program takes its input and gives its output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Channel {
    Streams,
    Files,
}

/// How a run ended.
#[derive(Clone, Copy, Debug)]
pub(super) enum Ending {
    Exited(ExitStatus),
    TimedOut(Duration),
    EndlessOutput,
}

#[derive(Debug)]
pub(super) struct Run {
    pub ending: Ending,
    /// `None` if the program should have written the output file, and did not.
    pub output: Option<Vec<u8>>,
    /// The end of standard error.
    pub errors: Vec<u8>,
}

#[derive(Debug)]
pub(super) struct Program {
    name: OsString,
    arguments: Vec<OsString>,
    channel: Channel,
    pub timeout: Duration,
    interrupts: Interrupts,
}

impl Program {
    pub(super) fn new(invocation: Invocation, channel: Channel) -> Result<Self, Failure> {
        let mut words = invocation.words.into_iter();
        let mut name = words.next().unwrap_or_default();
        let mut arguments: Vec<OsString> = words.collect();
        if channel == Channel::Files {
            // A bare name is looked up on PATH, whatever lies in this folder.
            if !is_bare(&name) {
                anchor(&mut name);
            }
            arguments.iter_mut().for_each(anchor);
        }
        let interrupts = Interrupts::listen()
            .map_err(|error| Failure::Refused(format!("cannot listen for Ctrl-C: {error}")))?;
        Ok(Self { name, arguments, channel, timeout: invocation.timeout, interrupts })
    }

    pub(super) fn run(&self, input: &str) -> Result<Run, Failure> {
        self.interrupts.held_during(|| self.run_in_new_folder(input)).map_err(|error| {
            Failure::Refused(format!("cannot run {}: {error}", self.name.display()))
        })
    }

    fn run_in_new_folder(&self, input: &str) -> io::Result<Run> {
        let folder = new_folder()?;
        let output_file = folder.path().join(OUTPUT_FILE);
        let (mut family, stdout, stderr) = Family::start(self.command(folder.path(), input)?)
            .map_err(|error| self.with_advice(error))?;
        let stdout = Capture::start(stdout, Keep::First(MAX_OUTPUT + 1));
        let stderr = Capture::start(stderr, Keep::Last(KEPT_ERRORS));
        let ending = self.watch(&mut family, || {
            stdout.length() > MAX_OUTPUT
                || fs::metadata(&output_file).is_ok_and(|file| file.len() > MAX_OUTPUT as u64)
        })?;
        drop(family);

        let (printed, errors) = (stdout.finish(), stderr.finish());
        let output = match self.channel {
            Channel::Streams => Some(printed),
            Channel::Files => read_start(&output_file),
        };
        // A program can pass the limit and exit between two looks at it.
        let endless = output.as_ref().is_some_and(|output| output.len() > MAX_OUTPUT);
        Ok(Run { ending: if endless { Ending::EndlessOutput } else { ending }, output, errors })
    }

    fn command(&self, folder: &Path, input: &str) -> io::Result<Command> {
        let input_file = folder.join(INPUT_FILE);
        fs::write(&input_file, input)?;
        let mut command = Command::new(&self.name);
        command.args(&self.arguments);
        match self.channel {
            // Unlike a pipe, a file does not mind whether the program reads it.
            Channel::Streams => command.stdin(File::open(input_file)?),
            Channel::Files => command.stdin(Stdio::null()).current_dir(folder),
        };
        Ok(command)
    }

    fn watch(&self, family: &mut Family, is_endless: impl Fn() -> bool) -> io::Result<Ending> {
        let start = Instant::now();
        loop {
            let elapsed = start.elapsed();
            if let Some(status) = family.status()? {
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

    fn with_advice(&self, error: io::Error) -> io::Error {
        let advice = if !Path::new(&self.name).is_file() {
            if !self.name.to_string_lossy().contains(' ') {
                return error;
            }
            "there is no shell, so give the program and its arguments as separate words".to_owned()
        } else if is_bare(&self.name) && error.kind() == ErrorKind::NotFound {
            format!("for the file in this folder, write ./{}", self.name.display())
        } else {
            "compile a source file first, and put a script's interpreter before it".to_owned()
        };
        io::Error::new(error.kind(), format!("{error}; {advice}"))
    }
}

pub(super) fn new_folder() -> io::Result<tempfile::TempDir> {
    tempfile::Builder::new()
        .prefix("invariant-lab-")
        .tempdir_in(path::absolute(std::env::temp_dir())?)
        .map_err(|error| io::Error::other(format!("no temporary folder: {error}")))
}

fn is_bare(name: &OsStr) -> bool {
    Path::new(name).components().count() < 2
}

/// Keeps a word that names a file, as in `python3 sko.py`, valid from the temporary folder.
fn anchor(word: &mut OsString) {
    if word != INPUT_FILE
        && word != OUTPUT_FILE
        && Path::new(word).exists()
        && let Ok(absolute) = path::absolute(&word)
    {
        *word = absolute.into();
    }
}

/// Enough of a file to tell whether it passes the limit.
fn read_start(path: &Path) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    let file = path.is_file().then(|| File::open(path))?.ok()?;
    file.take(MAX_OUTPUT as u64 + 1).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}
