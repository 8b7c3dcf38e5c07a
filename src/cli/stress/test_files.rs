//! `invariant-lab jumps tests`

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::boards::{Seed, board, cases};
use crate::cli::Failure;
use crate::cli::files::Destination;
use crate::cli::interrupt::Interrupts;

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct JumpsTests {
    /// The folder for 001.in, 001.out, …; it is made if need be
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[command(flatten)]
    seed: Seed,
}

impl JumpsTests {
    pub(in crate::cli) fn execute(self, destination: &Destination) -> Result<(), Failure> {
        let refuse = |path: &Path, error: io::Error| {
            Failure::Refused(format!("cannot write {}: {error}", path.display()))
        };
        let cases = cases(self.seed.seed);
        let mut files = Vec::new();
        for (number, (_, pieces)) in (1..).zip(&cases) {
            let board = board(pieces);
            let texts = [("in", board.to_string()), ("out", format!("{}\n", board.solve()))];
            for (extension, text) in texts {
                let path = self.folder.join(format!("{number:03}.{extension}"));
                // Every name is checked before any file is written.
                if is_missing(&path, &text).map_err(|error| refuse(&path, error))? {
                    files.push((path, text));
                }
            }
        }
        let in_folder = |error| refuse(&self.folder, error);
        fs::create_dir_all(&self.folder).map_err(in_folder)?;
        let interrupts = Interrupts::hold().map_err(in_folder)?;
        for (path, text) in &files {
            create(path, text).map_err(|error| refuse(path, error))?;
        }
        drop(interrupts);
        let total = cases.len();
        let folder = self.folder.display();
        destination.print(format_args!(
            "{total} boards and their answers are in {folder}, from 001.in and 001.out on\n"
        ))
    }
}

/// Whether `path` is still to be written. One that holds anything but `text` is an error.
fn is_missing(path: &Path, text: &str) -> io::Result<bool> {
    match fs::symlink_metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(true),
        Err(error) => Err(error),
        Ok(_) if path.is_file() && fs::read(path)? == text.as_bytes() => Ok(false),
        Ok(_) => Err(io::Error::other("it exists and holds something else; choose a new folder")),
    }
}

/// A file that was only partly written is removed, since it could be taken for a whole test.
fn create(path: &Path, text: &str) -> io::Result<()> {
    File::create_new(path)?.write_all(text.as_bytes()).inspect_err(|_| drop(fs::remove_file(path)))
}
