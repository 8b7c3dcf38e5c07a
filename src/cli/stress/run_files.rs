//! The input and output files of one run.

use std::collections::BTreeSet;
use std::path::{self, PathBuf};
use std::time::SystemTime;
use std::{env, fs, io};

use tempfile::TempDir;

use super::file_names::FileNames;

/// Dropping it removes the run's input and output files.
#[derive(Debug)]
pub(super) struct RunFiles<'a> {
    /// The folders in which the program may look for them.
    folders: Vec<PathBuf>,
    files: &'a [FileNames],
}

impl<'a> RunFiles<'a> {
    /// Writes the input, and leaves no output file from before.
    pub(super) fn new(
        folders: Vec<PathBuf>,
        files: &'a [FileNames],
        input: &str,
    ) -> io::Result<Self> {
        let run = Self { folders, files };
        run.remove();
        run.paths(|names| &names.input).iter().try_for_each(|path| fs::write(path, input))?;
        Ok(run)
    }

    /// Fails if one of `files` exists already, since it is the user's and would be lost.
    pub(super) fn here(files: &'a [FileNames], input: &str) -> io::Result<Self> {
        let mut names = files.iter().flat_map(FileNames::both);
        if let Some(name) = names.find(|name| fs::symlink_metadata(name).is_ok()) {
            return Err(io::Error::other(format!(
                "your {name} would be overwritten; move it away, or leave out --here"
            )));
        }
        Self::new(vec![".".into()], files, input)
    }

    pub(super) fn paths(&self, name: fn(&FileNames) -> &String) -> Vec<PathBuf> {
        let in_folder =
            |folder| self.files.iter().map(move |names| path::Path::join(folder, name(names)));
        self.folders.iter().map(PathBuf::as_path).flat_map(in_folder).collect()
    }

    /// The name and date of each file in the folders.
    pub(super) fn listing(&self) -> BTreeSet<(String, SystemTime)> {
        let entries = self.folders.iter().flat_map(fs::read_dir).flatten().flatten();
        let dated = entries.map(|entry| {
            let file = entry.metadata().ok().filter(fs::Metadata::is_file)?;
            Some((entry.file_name().display().to_string(), file.modified().ok()?))
        });
        dated.flatten().collect()
    }

    fn remove(&self) {
        for path in [self.paths(|names| &names.input), self.paths(|names| &names.output)].concat() {
            let _ = fs::remove_file(path);
        }
    }
}

impl Drop for RunFiles<'_> {
    fn drop(&mut self) {
        self.remove();
    }
}

/// Other users cannot read the folder, since it holds copies of private files.
pub(super) fn temporary_folder() -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder
        .prefix("invariant-lab-")
        .tempdir_in(path::absolute(env::temp_dir())?)
        .map_err(|error| io::Error::other(format!("no temporary folder: {error}")))
}
