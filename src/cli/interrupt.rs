//! Holds Ctrl-C back until the program under test and its copy, or the draft of a file, are gone.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};

use signal_hook::{consts, flag, low_level};

/// The signals that end this process. The program has a process group of its own, so the terminal
/// does not send them there.
#[derive(Debug)]
struct Listener {
    /// While this is set, a signal has its usual effect at once.
    idle: Arc<AtomicBool>,
    /// The signal that is held back, or 0.
    pending: Arc<AtomicUsize>,
}

impl Listener {
    fn register() -> io::Result<Self> {
        let listener = Self { idle: Arc::new(true.into()), pending: Arc::default() };
        let signals = consts::TERM_SIGNALS.iter();
        #[cfg(unix)]
        let signals = signals.chain((!ignores_hang_ups()).then_some(&consts::SIGHUP));
        for &signal in signals {
            flag::register_usize(signal, Arc::clone(&listener.pending), signal as usize)?;
            flag::register_conditional_default(signal, Arc::clone(&listener.idle))?;
        }
        Ok(listener)
    }
}

/// Holds signals back. If one has come by the time that this is dropped, the process dies of it.
#[derive(Debug)]
pub(super) struct Interrupts(&'static Listener);

impl Interrupts {
    pub(super) fn hold() -> io::Result<Self> {
        // A process has just one listener, as an idle one would end it while another held the signal.
        static LISTENER: OnceLock<io::Result<Listener>> = OnceLock::new();
        let listener =
            LISTENER.get_or_init(Listener::register).as_ref().map_err(io::Error::other)?;
        listener.idle.store(false, SeqCst);
        Ok(Self(listener))
    }

    pub(super) fn is_pending(&self) -> bool {
        self.0.pending.load(SeqCst) != 0
    }
}

impl Drop for Interrupts {
    fn drop(&mut self) {
        self.0.idle.store(true, SeqCst);
        if self.is_pending() {
            let signal = self.0.pending.load(SeqCst) as i32;
            let _ = low_level::emulate_default_handler(signal);
            std::process::exit(128 + signal);
        }
    }
}

/// Whether this process was started as `nohup` starts one. Safe Rust cannot ask the system, but a
/// child inherits the answer, and shows it by outliving a hang-up of its own.
#[cfg(unix)]
fn ignores_hang_ups() -> bool {
    let mut shell = std::process::Command::new("/bin/sh");
    shell.args(["-c", "kill -s HUP $$"]).output().is_ok_and(|output| output.status.success())
}
