//! Runs the program on one input, and judges the result.

use std::{process::ExitStatus, time::Duration};

use super::{
    compare::{Difference, first_difference},
    input::Input,
    process::{Ending, Program, Run, Stop},
};

#[derive(Debug)]
pub enum Fault {
    Wrong(Difference),
    Crash(ExitStatus),
    /// It was still running after this long.
    Timeout(Duration),
    Flood,
}

#[derive(Debug)]
pub struct Failure {
    pub input: Input,
    pub run: Run,
    pub fault: Fault,
}

impl Failure {
    /// The index of the case to blame. Without a wrong answer it is a guess, as a program that dies
    /// loses the output that it had buffered.
    pub fn suspect(&self) -> usize {
        let last = self.input.cases.len() - 1;
        first_difference(&self.input, &self.run.output)
            .filter(|_| !self.run.output.is_empty())
            .map_or(last, |difference| difference.case)
    }

    pub fn timed_out(&self) -> bool {
        matches!(self.fault, Fault::Timeout(_))
    }
}

/// `None` if the program passes.
pub fn attempt(program: &Program, input: &Input, limit: Duration) -> Result<Option<Failure>, Stop> {
    let run = program.run(input.text().as_bytes(), limit)?;
    let fault = match run.ending {
        Ending::Exited(status) if status.success() => {
            first_difference(input, &run.output).map(Fault::Wrong)
        }
        Ending::Exited(status) => Some(Fault::Crash(status)),
        Ending::TimedOut => Some(Fault::Timeout(limit)),
        Ending::Flooded => Some(Fault::Flood),
    };
    let input = input.clone();
    Ok(fault.map(|fault| Failure { input, run, fault }))
}
