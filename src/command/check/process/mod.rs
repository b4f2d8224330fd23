//! Runs someone's program within limits, and leaves nothing of it running.

mod capture;
mod family;
mod input;
mod interrupt;
#[cfg(target_os = "linux")]
mod orphans;

use std::{
    cell::Cell,
    ffi::OsString,
    io::{self, ErrorKind},
    path::Path,
    process::{Command, ExitStatus},
    thread,
    time::{Duration, Instant},
};

use capture::{Capture, Keep};
use family::Family;
use interrupt::Interrupt;

pub const MAX_OUTPUT_MIB: usize = 1;
const MAX_OUTPUT: usize = MAX_OUTPUT_MIB << 20;
const KEPT_ERRORS: usize = 8 << 10;
const POLL_INTERVAL: Duration = Duration::from_millis(1);

/// Why a run has no result.
#[derive(Debug, thiserror::Error)]
pub enum Stop {
    #[error("cannot start `{name}`: {error}{hint}")]
    CannotStart {
        name: String,
        error: io::Error,
        hint: String,
    },
    #[error("cannot run the program: {0}")]
    System(#[from] io::Error),
    #[error("interrupted")]
    Interrupted,
}

#[derive(Clone, Copy, Debug)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

#[derive(Debug)]
pub struct Run {
    pub ending: Ending,
    pub output: Vec<u8>,
    /// The end of its standard error.
    pub errors: Vec<u8>,
    /// Whether it took any of its input.
    pub read_input: bool,
}

pub struct Program<'a> {
    name: &'a OsString,
    arguments: &'a [OsString],
    pub time_limit: Duration,
    quickest: Cell<Option<Duration>>,
    interrupt: Interrupt,
}

impl<'a> Program<'a> {
    pub fn new(command: &'a [OsString], time_limit: Duration) -> io::Result<Self> {
        let (name, arguments) = command.split_first().ok_or(ErrorKind::InvalidInput)?;
        Ok(Self {
            name,
            arguments,
            time_limit,
            quickest: Cell::new(None),
            interrupt: Interrupt::watch()?,
        })
    }

    /// The shortest time in which a run has ended by itself.
    pub fn quickest(&self) -> Option<Duration> {
        self.quickest.get()
    }

    pub fn run(&self, input: &[u8], limit: Duration) -> Result<Run, Stop> {
        let input = input::file_of(input)?;
        let (output, output_end) = Capture::start(Keep::First(MAX_OUTPUT + 1))?;
        let (errors, errors_end) = Capture::start(Keep::Last(KEPT_ERRORS))?;
        let mut command = Command::new(self.name);
        command
            .args(self.arguments)
            .stdin(input.try_clone()?)
            .stdout(output_end)
            .stderr(errors_end);
        let mut family = Family::start(command).map_err(|error| self.cannot_start(error))?;
        let ending = self.watch(&mut family, &output, limit)?;
        drop(family);
        let output = output.finish();
        let flooded = output.len() > MAX_OUTPUT;
        Ok(Run {
            ending: if flooded { Ending::Flooded } else { ending },
            output,
            errors: errors.finish(),
            read_input: input::was_read(input)?,
        })
    }

    /// Dies of the signal that interrupted the check, if any, so that a calling script stops too.
    pub fn pass_on_interrupt(&self) {
        self.interrupt.pass_on();
    }

    fn watch(
        &self,
        family: &mut Family,
        output: &Capture,
        limit: Duration,
    ) -> Result<Ending, Stop> {
        let start = Instant::now();
        loop {
            if self.interrupt.has_come() {
                return Err(Stop::Interrupted);
            } else if let Some(status) = family.exit_status()? {
                let time = start.elapsed();
                self.quickest
                    .set(Some(time.min(self.quickest().unwrap_or(time))));
                return Ok(Ending::Exited(status));
            } else if output.len() > MAX_OUTPUT {
                return Ok(Ending::Flooded);
            } else if start.elapsed() >= limit {
                return Ok(Ending::TimedOut);
            }
            thread::sleep(POLL_INTERVAL);
        }
    }

    fn cannot_start(&self, error: io::Error) -> Stop {
        let name = self.name.to_string_lossy().into_owned();
        let is_file = Path::new(self.name).is_file();
        let missing = error.kind() == ErrorKind::NotFound;
        let hint = if is_file && missing && !name.contains(std::path::is_separator) {
            format!("; for the file in this folder, write `./{name}`")
        } else if is_file {
            "; compile a source file first, or name its interpreter before it".into()
        } else if missing && name.contains(' ') {
            "; there is no shell, so give the program and its arguments as separate words".into()
        } else {
            String::new()
        };
        Stop::CannotStart { name, error, hint }
    }
}
