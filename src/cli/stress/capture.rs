//! Reads a program's output while it runs, and keeps only a bounded part of it.

use std::io::{ErrorKind, Read};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

/// How long to wait for a pipe to close. It closes as soon as the program is killed, unless a
/// process that could not be killed still holds it open.
const CLOSING_TIME: Duration = Duration::from_secs(5);

/// This text stands for the bytes that are not kept.
const GAP: &str = "…\n…";

#[derive(Debug)]
pub(super) struct Capture {
    kept: Arc<Mutex<Vec<u8>>>,
    closed: Receiver<()>,
}

impl Capture {
    /// Keeps `most` bytes at the start of the output, and as many at its end.
    pub(super) fn start(mut pipe: impl Read + Send + 'static, most: usize) -> Self {
        let (report_closed, closed) = channel();
        let kept = Arc::default();
        let shared = Arc::clone(&kept);
        thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            loop {
                match pipe.read(&mut buffer) {
                    Ok(length @ 1..) => append(&mut lock(&shared), &buffer[..length], most),
                    Err(error) if error.kind() == ErrorKind::Interrupted => {}
                    _ => return report_closed.send(()),
                }
            }
        });
        Self { kept, closed }
    }

    pub(super) fn length(&self) -> usize {
        lock(&self.kept).len()
    }

    pub(super) fn finish(self) -> Vec<u8> {
        let _ = self.closed.recv_timeout(CLOSING_TIME);
        std::mem::take(&mut lock(&self.kept))
    }
}

fn append(kept: &mut Vec<u8>, chunk: &[u8], most: usize) {
    kept.extend_from_slice(chunk);
    if kept.len() > 2 * most + GAP.len() {
        kept.splice(most..kept.len() - most, GAP.bytes());
    }
}

fn lock(bytes: &Mutex<Vec<u8>>) -> MutexGuard<'_, Vec<u8>> {
    bytes.lock().unwrap_or_else(PoisonError::into_inner)
}
