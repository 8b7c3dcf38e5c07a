//! Starts a process, and kills it together with everything that it has started.

use std::io;
use std::process::{ChildStderr, ChildStdout, Command, ExitStatus, Stdio};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::memory::PeakMemory;

/// A running program in a process group (on Windows, a job) of its own. Dropping it kills them all.
pub(super) struct ProcessTree {
    child: Box<dyn ChildWrapper>,
    /// This is set when `wait4` reaps the program. The system may then reuse its process id.
    pub peak_memory: Option<PeakMemory>,
}

impl ProcessTree {
    pub(super) fn start(mut command: Command) -> io::Result<(Self, ChildStdout, ChildStderr)> {
        #[cfg(target_os = "linux")]
        orphans::become_subreaper();
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn()?;
        let pipes = child.stdout().take().zip(child.stderr().take());
        let (stdout, stderr) = pipes.expect("both streams are piped");
        Ok((Self { child, peak_memory: None }, stdout, stderr))
    }

    /// The program's exit status if it has ended, whatever its children are doing.
    #[cfg(unix)]
    pub(super) fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        let Some(ended) = wait4::try_wait4_pid(self.child.id())? else { return Ok(None) };
        self.peak_memory = Some(PeakMemory { bytes: ended.rusage.maxrss });
        Ok(Some(ended.status))
    }

    /// Memory is not measured here, since Windows would give only that of a launcher such as `py`.
    #[cfg(not(unix))]
    pub(super) fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.inner_mut().try_wait()
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // These calls fail only when no process is left.
        let _ = self.child.start_kill();
        let is_reaped = self.peak_memory.is_some();
        if !is_reaped {
            // The program may have moved to another group, so it is also killed by its own id.
            let _ = self.child.inner_mut().start_kill();
            let _ = self.child.wait();
        }
        #[cfg(target_os = "linux")]
        orphans::kill_all();
    }
}

/// A process can leave its group, as a daemon does. On Linux a "subreaper" becomes the parent of
/// such a process when its own parent dies, and so can find it and kill it.
#[cfg(target_os = "linux")]
mod orphans {
    use std::fs;
    use std::sync::OnceLock;

    use rustix::io::Errno;
    use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};

    /// The children that this process had from its start, such as the `tee` of `2> >(tee log)`.
    /// They belong to the user's shell, and must not be killed.
    static INHERITED: OnceLock<Vec<Pid>> = OnceLock::new();

    pub(super) fn become_subreaper() {
        INHERITED.get_or_init(|| {
            // Where this is refused, the process group still catches all but daemons.
            let _ = process::set_child_subreaper(Some(process::getpid()));
            children()
        });
    }

    /// Killing an orphan makes orphans of its children, so this repeats until none is left.
    pub(super) fn kill_all() {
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
        // There is nearly never a child, and this call says so without a search of /proc.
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
