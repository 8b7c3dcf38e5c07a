//! Where input comes from and where results go.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use super::{Failure, tell};
use crate::text::{Parsed, ReadError, check_length};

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

/// Where a command's result goes.
#[derive(Debug, clap::Args)]
pub(super) struct Destination {
    /// Write the result to this file, which is replaced only on success
    #[arg(short, long, value_name = "FILE", default_value = "-", hide_default_value = true)]
    output: PathBuf,
}

impl Destination {
    pub(super) fn print(&self, text: impl Display) -> Result<(), Failure> {
        self.write(|out| write!(out, "{text}"))
    }

    pub(super) fn write(
        &self,
        body: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let buffered = |sink: &mut dyn Write| {
            let mut out = BufWriter::with_capacity(1 << 16, sink);
            body(&mut out).and_then(|()| out.flush())
        };
        let (name, result) = if is_standard(&self.output) {
            ("standard output".into(), buffered(&mut io::stdout().lock()))
        } else {
            (self.output.to_string_lossy(), replace(&self.output, buffered))
        };
        match result {
            // A closed pipe means that the reader, such as `head`, has all it wants.
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(Failure::Refused(format!("cannot write {name}: {error}")))
            }
            _ => Ok(()),
        }
    }
}

/// Writes beside `path` and renames, so that a failure leaves the old file whole.
fn replace(path: &Path, body: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    // A device or a pipe is written to, not replaced.
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        return body(&mut File::create(path)?);
    }
    // A symbolic link stays, and its target is replaced.
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().unwrap_or(&target);
    // `File::create_new` gives the usual permissions, where a temporary file would be private.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    body(draft.as_file_mut())?;
    if let Some(metadata) = existing {
        draft.as_file().set_permissions(metadata.permissions())?;
    }
    draft.persist(&target).map(drop).map_err(|failure| failure.error)
}
