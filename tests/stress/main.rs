//! The `stress` commands, run on a program with the classic faults.

#![cfg(feature = "cli")]

// The tests compile this file as a program. As a module too, it is formatted and linted.
#[expect(dead_code, reason = "it runs as a process of its own")]
mod contestant;
mod files;
mod folders;
mod jumps;
mod processes;
mod trick;

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use tempfile::TempDir;

/// This limit is so long that a busy machine never turns another verdict into a time-out.
const LONG_TIMEOUT: &str = "--timeout 120";

static CONTESTANT: LazyLock<PathBuf> = LazyLock::new(|| {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("contestant{EXE_SUFFIX}"));
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stress/contestant/mod.rs");
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2024", "--crate-name=contestant", "-Adead_code"]);
    rustc.args(["-Copt-level=1", source, "-o"]).arg(&program);
    assert!(rustc.status().unwrap().success());
    program
});

/// A folder to run in, with another inside it for temporary files.
struct Workspace(TempDir);

#[derive(Debug)]
struct Outcome {
    status: i32,
    report: String,
    progress: String,
}

impl Workspace {
    fn new() -> Self {
        let workspace = Self(tempfile::tempdir().unwrap());
        std::fs::create_dir(workspace.path("temporary")).unwrap();
        workspace
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// `invariant-lab ARGUMENTS --`, ready for a program.
    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_invariant-lab"));
        command.current_dir(&self.0).args(arguments.split(' ')).arg("--");
        command.envs(["TMPDIR", "TMP"].map(|name| (name, self.path("temporary"))));
        command.env("RUST_BACKTRACE", "0");
        command
    }

    /// `invariant-lab ARGUMENTS`, for a command that takes no program.
    fn execute(&self, arguments: &str) -> Outcome {
        Outcome::of(&mut self.command(arguments))
    }

    fn stress(&self, arguments: &str, behaviour: &str) -> Outcome {
        Outcome::of(self.command(arguments).arg(&*CONTESTANT).args(behaviour.split(' ')))
    }

    fn temporary_files(&self) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(self.path("temporary")).unwrap();
        entries.map(|entry| entry.unwrap().path()).collect()
    }
}

impl Outcome {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [report, progress] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code().unwrap(), report, progress }
    }

    /// Asserts that the program was judged wrong, in a report that has `parts` in this order.
    #[track_caller]
    fn reports(&self, parts: &[&str]) {
        assert_eq!(self.status, 1, "{self:?}");
        parts.iter().fold(self.report.as_str(), |rest, part| {
            rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in:\n{}", self.report)).1
        });
    }

    /// Asserts that the program was accepted, in a report that has `part`.
    #[track_caller]
    fn accepts(&self, part: &str) {
        assert!(self.status == 0 && self.report.contains(part), "{self:?}");
    }

    /// The text of the file that `sentence` goes on to name.
    fn file_after(&self, sentence: &str) -> String {
        let rest = self.report.split_once(sentence).unwrap_or_else(|| panic!("{self:?}")).1;
        std::fs::read_to_string(rest.lines().next().unwrap()).unwrap()
    }

    fn last_line(&self) -> &str {
        self.report.lines().last().unwrap()
    }
}

/// Runs `PUZZLE stress FLAGS` on the contestant, with time to spare.
fn stress(puzzle_and_flags: &str, behaviour: &str) -> Outcome {
    Workspace::new().stress(&format!("{puzzle_and_flags} {LONG_TIMEOUT}"), behaviour)
}
