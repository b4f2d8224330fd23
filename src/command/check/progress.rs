//! Progress on standard error: one updating line on a terminal, and a few lines in a log.

use std::{
    env,
    io::{self, IsTerminal, Write},
};

pub struct Progress {
    on_terminal: bool,
    milestone: Option<usize>,
    /// How much of the terminal's line is written on.
    width: usize,
}

impl Progress {
    pub fn new() -> Self {
        let dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
        Self {
            on_terminal: io::stderr().is_terminal() && !dumb,
            milestone: None,
            width: 0,
        }
    }

    /// A log gets only the first status of each milestone.
    pub fn show(&mut self, milestone: usize, status: &str) {
        if self.on_terminal {
            self.width = self.width.max(status.len());
            write(&format!("\r{status:0$}", self.width));
        } else if self.milestone.replace(milestone) != Some(milestone) {
            write(&format!("{status}\n"));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.width > 0 {
            // Spaces erase the line on consoles that have no escape codes, too.
            write(&format!("\r{}\r", " ".repeat(self.width)));
        }
    }
}

fn write(text: &str) {
    // The check is still worth finishing if nobody watches.
    let _ = io::stderr().write_all(text.as_bytes());
}
