//! Where results go. Writing a result replaces the file that `-o` names, and nothing else.

use std::ffi::OsString;
use std::fmt::Display;
use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{self, Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use clap::ArgMatches;

use super::is_standard;
use super::same_file::{is_open_on, is_same_file};
use crate::cli::Failure;
use crate::cli::interrupt::Interrupts;

/// Where a command's result goes.
#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Destination {
    /// Write the result to this file, which is replaced only on success
    #[arg(short, long, value_name = "FILE", default_value = "-", hide_default_value = true)]
    #[arg(global = true, display_order = 100)]
    output: PathBuf,
}

impl Destination {
    /// Refuses an `-o` file that cannot be written, or that the command also reads: one that another
    /// argument names, such as a board or the source of a program, or one that standard input comes
    /// from. It looks at all the parsed arguments before any work, so that no command can forget the check.
    pub(in crate::cli) fn check(&self, arguments: &ArgMatches) -> Result<(), Failure> {
        if let Some((_, arguments)) = arguments.subcommand() {
            return self.check(arguments);
        }
        let output = &self.output;
        let refuse = |cause| cannot_write(output, cause);
        if let Target::File(file) = Target::of(output).map_err(refuse)? {
            tempfile::tempfile_in(folder_of(&file)).map_err(refuse)?;
        }
        let Ok(existing) = fs::metadata(output) else { return Ok(()) };
        if is_standard(output) || !existing.is_file() {
            return Ok(());
        }
        let mut inputs: Vec<&Path> = Vec::new();
        for id in arguments.ids().map(clap::Id::as_str).filter(|&id| id != "output") {
            if let Ok(Some(paths)) = arguments.try_get_many::<PathBuf>(id) {
                inputs.extend(paths.map(PathBuf::as_path));
            } else if let Ok(Some(words)) = arguments.try_get_many::<OsString>(id) {
                inputs.extend(words.map(Path::new));
            }
        }
        if is_open_on(io::stdin(), &existing)
            || inputs.iter().any(|input| is_same_file(input, output))
        {
            return Err(refuse(io::Error::other("it is one of the inputs; give -o another name")));
        }
        Ok(())
    }

    pub(in crate::cli) fn print(&self, text: impl Display) -> Result<(), Failure> {
        self.write(|out| write!(out, "{text}"))
    }

    pub(in crate::cli) fn write(
        &self,
        body: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let buffered = |sink: &mut dyn Write| {
            let mut out = BufWriter::with_capacity(1 << 16, sink);
            body(&mut out).and_then(|()| out.flush())
        };
        let result = Target::of(&self.output).and_then(|target| match target {
            Target::StandardOutput => buffered(&mut io::stdout().lock()),
            Target::StandardError => buffered(&mut io::stderr().lock()),
            Target::Stream => buffered(&mut File::options().append(true).open(&self.output)?),
            Target::File(path) => replace(&path, buffered),
        });
        match result {
            // A closed pipe means that the reader, such as `head`, has all it wants.
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(cannot_write(&self.output, error))
            }
            _ => Ok(()),
        }
    }
}

fn cannot_write(path: &Path, cause: io::Error) -> Failure {
    let name = if is_standard(path) { "standard output".into() } else { path.to_string_lossy() };
    Failure::Refused(format!("cannot write {name}: {cause}"))
}

/// What a path leads to.
#[derive(Debug)]
enum Target {
    StandardOutput,
    StandardError,
    /// A device, a pipe or a file that the shell has opened. It is added to, not replaced.
    Stream,
    /// An ordinary file, or the place for one, with no symbolic link left to follow.
    File(PathBuf),
}

impl Target {
    fn of(path: &Path) -> io::Result<Self> {
        if is_standard(path) {
            return Ok(Self::StandardOutput);
        }
        let existing = match fs::metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            other => Some(other?),
        };
        let ends_as_folder = path.to_string_lossy().ends_with(path::is_separator);
        if ends_as_folder || existing.as_ref().is_some_and(Metadata::is_dir) {
            return Err(io::Error::other("it names a folder; expected a file"));
        }
        let end = resolve_links(path)?;
        let Some(existing) = existing else { return Ok(Self::File(end)) };
        // Only the stream that is open on a file knows where in it to write.
        if is_open_on(io::stdout(), &existing) {
            return Ok(Self::StandardOutput);
        }
        if is_open_on(io::stderr(), &existing) {
            return Ok(Self::StandardError);
        }
        if !existing.is_file() || is_descriptor(&end) {
            return Ok(Self::Stream);
        }
        // Renaming would replace a file that may not be written.
        if existing.permissions().readonly() {
            return Err(io::Error::other("the file is read-only"));
        }
        File::options().append(true).open(&end)?;
        Ok(Self::File(end))
    }
}

/// Follows symbolic links, also to a file that is not there yet, so that the links stay.
fn resolve_links(path: &Path) -> io::Result<PathBuf> {
    /// This is more than the system follows, and the system has already refused a cycle of links.
    const MAX_LINKS: usize = 64;
    let mut end = path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        match fs::read_link(&end) {
            Ok(next) if !is_descriptor(&end) => end = folder_of(&end).join(next),
            _ => break,
        }
    }
    Ok(end)
}

/// Whether `path` names an open file by its number, as `/dev/fd/3` does.
fn is_descriptor(path: &Path) -> bool {
    fs::canonicalize("/dev/fd")
        .is_ok_and(|open| fs::canonicalize(folder_of(path)).is_ok_and(|folder| folder == open))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Replaces the file only once `body` has written all of it. Ctrl-C is held back until the draft
/// beside it is gone.
fn replace(path: &Path, body: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let interrupts = Interrupts::hold()?;
    let draft = AtomicWriteFile::open(path)?;
    body(&mut UntilInterrupted { file: draft.as_file(), interrupts: &interrupts })?;
    draft.commit()
}

/// A file that fails once Ctrl-C is pressed, which ends a long result early.
struct UntilInterrupted<'a> {
    file: &'a File,
    interrupts: &'a Interrupts,
}

impl Write for UntilInterrupted<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.interrupts.is_pending() {
            // The error is not `ErrorKind::Interrupted`, because `write_all` retries that.
            return Err(io::Error::other("interrupted"));
        }
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
