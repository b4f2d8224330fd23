//! Drains a pipe in the background, in bounded memory.

use std::{
    io::{self, PipeWriter, Write},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver},
    },
    thread,
    time::Duration,
};

/// How long to wait for a pipe that is held open by a process out of our reach.
const PATIENCE: Duration = Duration::from_secs(1);

/// Which bytes to keep, and how many.
#[derive(Clone, Copy)]
pub enum Keep {
    First(usize),
    Last(usize),
}

pub struct Capture {
    buffer: Buffer,
    closed: Receiver<()>,
}

impl Capture {
    /// Also returns the end for the program to write to.
    pub fn start(keep: Keep) -> io::Result<(Self, PipeWriter)> {
        let (mut reader, writer) = io::pipe()?;
        let (report_closed, closed) = mpsc::channel();
        let buffer = Buffer {
            keep,
            bytes: Arc::default(),
        };
        let mut destination = buffer.clone();
        thread::Builder::new().spawn(move || {
            // A pipe that cannot be read has ended too.
            let _ = io::copy(&mut reader, &mut destination);
            drop(report_closed);
        })?;
        Ok((Self { buffer, closed }, writer))
    }

    pub fn len(&self) -> usize {
        self.buffer.lock().len()
    }

    pub fn finish(self) -> Vec<u8> {
        let _ = self.closed.recv_timeout(PATIENCE);
        std::mem::take(&mut self.buffer.lock())
    }
}

#[derive(Clone)]
struct Buffer {
    keep: Keep,
    bytes: Arc<Mutex<Vec<u8>>>,
}

impl Buffer {
    fn lock(&self) -> MutexGuard<'_, Vec<u8>> {
        self.bytes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Write for Buffer {
    fn write(&mut self, chunk: &[u8]) -> io::Result<usize> {
        let mut bytes = self.lock();
        bytes.extend_from_slice(chunk);
        match self.keep {
            Keep::First(count) => bytes.truncate(count),
            Keep::Last(count) => {
                let excess = bytes.len().saturating_sub(count);
                bytes.drain(..excess);
            }
        }
        Ok(chunk.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
