//! The most memory that a run held at once.

use std::fs;

const MIB: u64 = 1 << 20;

/// A peak resident size, as the system reports it for a process that has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, derive_more::Display)]
#[display("{} MiB", bytes.div_ceil(MIB))]
pub(super) struct PeakMemory {
    pub bytes: u64,
}

impl PeakMemory {
    /// Whether the figure is the program's own. If not, it is only an upper bound.
    ///
    /// Linux starts a child's peak at that of its parent, so a small program is reported with the
    /// peak of this process. The kernel counts both roughly, hence the wide margin.
    pub(super) fn is_exact(self) -> bool {
        !cfg!(target_os = "linux") || own_peak().is_some_and(|own| self.bytes > 2 * own)
    }
}

/// The peak resident size of this process on Linux, in bytes.
fn own_peak() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let value = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: u64 = value.trim().strip_suffix(" kB")?.parse().ok()?;
    Some(kibibytes * 1024)
}
