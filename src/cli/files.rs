//! Where input comes from and where results go.

mod destination;
mod same_file;

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub(super) use destination::Destination;

use super::{Failure, tell};
use crate::text::{Parsed, ReadError, check_length};

/// Whether `path` is `-`, which stands for standard input or output.
pub(super) fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

/// Reads a file, or standard input for `-`, and passes the reader's notes on.
pub(super) fn read<T>(
    path: &Path,
    reader: impl FnOnce(Box<dyn Read>) -> Result<Parsed<T>, ReadError>,
) -> Result<T, Failure> {
    let name = if is_standard(path) { "standard input".into() } else { path.to_string_lossy() };
    let refuse = |cause: &dyn Display| Failure::Refused(format!("{name}: {cause}"));
    let source: Box<dyn Read> = if is_standard(path) {
        Box::new(io::stdin().lock())
    } else {
        let file = File::open(path).map_err(|error| refuse(&error))?;
        let length = file.metadata().map_or(0, |metadata| metadata.len());
        check_length(length).map_err(|error| refuse(&error))?;
        Box::new(file)
    };
    let Parsed { value, notes } = reader(source).map_err(|error| refuse(&error))?;
    for note in notes {
        tell("note", format_args!("{name}: {note}"));
    }
    Ok(value)
}

/// Refuses `-` for both paths, because standard input can be read only once. `names` says which
/// arguments they are.
pub(super) fn refuse_both_standard(paths: [&Path; 2], names: &str) -> Result<(), Failure> {
    if paths.into_iter().all(is_standard) {
        return Err(Failure::Refused(format!("{names} cannot both be standard input")));
    }
    Ok(())
}
