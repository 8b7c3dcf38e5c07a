//! A process and everything that it starts, ended together.

use std::io;
use std::process::{ChildStderr, ChildStdout, Command, ExitStatus, Stdio};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// A running program in a process group (on Windows, a job) of its own. Dropping it ends them all.
pub(super) struct ProcessTree(Box<dyn ChildWrapper>);

impl ProcessTree {
    pub(super) fn start(mut command: Command) -> io::Result<(Self, ChildStdout, ChildStderr)> {
        #[cfg(target_os = "linux")]
        orphans::adopt();
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn()?;
        let pipes = child.stdout().take().zip(child.stderr().take());
        let (stdout, stderr) = pipes.expect("both streams are piped");
        Ok((Self(child), stdout, stderr))
    }

    /// How the program itself ended, if it has, whatever its children are doing.
    pub(super) fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.inner_mut().try_wait()
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // These fail only when nobody is left. The program may have moved to another group.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().start_kill();
        let _ = self.0.wait();
        #[cfg(target_os = "linux")]
        orphans::end();
    }
}

/// A process can leave its group, as a daemon does. Linux hands such orphans to us on request.
#[cfg(target_os = "linux")]
mod orphans {
    use std::fs;
    use std::sync::OnceLock;

    use rustix::io::Errno;
    use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};

    /// Children that the shell left us, such as the `tee` of `2> >(tee log)`. They are not ours to end.
    static INHERITED: OnceLock<Vec<Pid>> = OnceLock::new();

    pub(super) fn adopt() {
        INHERITED.get_or_init(|| {
            // Where this is refused, the process group still catches all but daemons.
            let _ = process::set_child_subreaper(Some(process::getpid()));
            children()
        });
    }

    /// Ends one generation after another: the children of each become ours as it dies.
    pub(super) fn end() {
        let inherited = INHERITED.get().map_or(&[][..], Vec::as_slice);
        loop {
            let mut orphans = children();
            orphans.retain(|&pid| {
                !inherited.contains(&pid) && process::kill_process(pid, Signal::KILL).is_ok()
            });
            if orphans.is_empty() {
                return;
            }
            for pid in orphans {
                let _ = process::waitpid(Some(pid), WaitOptions::empty());
            }
        }
    }

    fn children() -> Vec<Pid> {
        // Nearly always there is none, which one call tells without a search.
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        if matches!(process::waitid(WaitId::All, peek), Err(Errno::CHILD)) {
            return Vec::new();
        }
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        entries
            .filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?))
            .filter(|&pid| parent(pid) == Some(process::getpid()))
            .collect()
    }

    fn parent(pid: Pid) -> Option<Pid> {
        // The file reads `pid (name) state parent …`, and the name may hold anything.
        let stat = fs::read(format!("/proc/{}/stat", pid.as_raw_nonzero())).ok()?;
        let after_name = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
        Pid::from_raw(after_name.split_whitespace().nth(1)?.parse().ok()?)
    }
}
