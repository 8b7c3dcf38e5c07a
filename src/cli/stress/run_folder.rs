//! The folder that one run works in, and the input and output files there.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::{env, fs, io};

use tempfile::TempDir;

use super::io_mode::FileNames;

/// Dropping it removes a new folder, or else the run's input and output files.
#[derive(Debug)]
pub(super) struct RunFolder {
    /// `None` stands for the current folder.
    temporary: Option<TempDir>,
    files: Vec<FileNames>,
}

impl RunFolder {
    pub(super) fn new(files: &[FileNames]) -> io::Result<Self> {
        Ok(Self { temporary: Some(temporary_folder()?), files: files.to_vec() })
    }

    /// Fails if one of `files` exists already, since it is the user's and would be lost.
    pub(super) fn current(files: &[FileNames]) -> io::Result<Self> {
        let mut names = files.iter().flat_map(FileNames::both);
        if let Some(name) = names.find(|name| fs::symlink_metadata(name).is_ok()) {
            return Err(io::Error::other(format!(
                "your {name} would be overwritten; move it away, or leave out --here"
            )));
        }
        Ok(Self { temporary: None, files: files.to_vec() })
    }

    pub(super) fn path(&self) -> &Path {
        self.temporary.as_ref().map_or(Path::new("."), TempDir::path)
    }

    pub(super) fn write_input(&self, input: &str) -> io::Result<()> {
        self.files.iter().try_for_each(|names| fs::write(self.path().join(&names.input), input))
    }

    pub(super) fn output_paths(&self) -> Vec<PathBuf> {
        self.files.iter().map(|names| self.path().join(&names.output)).collect()
    }

    pub(super) fn file_names(&self) -> BTreeSet<OsString> {
        let entries = fs::read_dir(self.path()).into_iter().flatten().flatten();
        entries.map(|entry| entry.file_name()).collect()
    }
}

impl Drop for RunFolder {
    fn drop(&mut self) {
        for name in self.files.iter().flat_map(FileNames::both) {
            let _ = fs::remove_file(self.path().join(name));
        }
    }
}

pub(super) fn temporary_folder() -> io::Result<TempDir> {
    tempfile::Builder::new()
        .prefix("invariant-lab-")
        .tempdir_in(path::absolute(env::temp_dir())?)
        .map_err(|error| io::Error::other(format!("no temporary folder: {error}")))
}
