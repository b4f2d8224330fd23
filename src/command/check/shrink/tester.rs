//! Runs the program for the shrinker, within a budget, and never twice on an input that passed.

use std::{
    collections::HashSet,
    time::{Duration, Instant},
};

use crate::check::{
    input::Input,
    process::Program,
    progress::Progress,
    trial::{self, Failure},
};

const MAX_RUNS: usize = 2000;
const MAX_TIMEOUTS: usize = 12;
const MAX_TIME: Duration = Duration::from_secs(45);
/// With a long time limit, shrinking may last this many of them instead.
const MAX_TIME_LIMITS: u32 = 3;
/// Waiting out each timeout would take minutes. So once one is seen, a run counts as too slow after
/// this share of the time limit, or after a few times what the program needs to start.
const SHARE_OF_LIMIT: u32 = 20;
const STARTS: u32 = 5;
const MAX_TIME_AFTER_TIMEOUT: Duration = Duration::from_secs(6);

/// The budget is spent, or the program can no longer be run.
pub struct Halt;

pub struct Tester<'a> {
    program: &'a Program<'a>,
    progress: Progress,
    passed: HashSet<String>,
    limit: Duration,
    deadline: Instant,
    runs: usize,
    timeouts: usize,
    /// Runs that are granted beyond the budget.
    allowance: usize,
}

impl<'a> Tester<'a> {
    pub fn new(program: &'a Program, failure: &Failure) -> Self {
        let full = program.time_limit;
        let (limit, budget) = match program.quickest().filter(|_| failure.timed_out()) {
            Some(quickest) => {
                let limit = (quickest * STARTS).clamp(full / SHARE_OF_LIMIT, full);
                (limit, MAX_TIME_AFTER_TIMEOUT)
            }
            None => (full, MAX_TIME),
        };
        Self {
            program,
            progress: Progress::new(),
            passed: HashSet::new(),
            limit,
            deadline: Instant::now() + budget.max(limit * MAX_TIME_LIMITS),
            runs: 0,
            timeouts: 0,
            allowance: 0,
        }
    }

    pub fn allow(&mut self, runs: usize) {
        self.allowance = runs;
    }

    pub fn has_passed(&self, input: &Input) -> bool {
        self.passed.contains(&input.text())
    }

    /// `None` if the program passes.
    pub fn run(&mut self, input: &Input) -> Result<Option<Failure>, Halt> {
        if self.has_passed(input) {
            return Ok(None);
        }
        if self.runs >= MAX_RUNS || self.timeouts >= MAX_TIMEOUTS || Instant::now() > self.deadline
        {
            self.allowance = self.allowance.checked_sub(1).ok_or(Halt)?;
        }
        self.runs += 1;
        let status = format!("Shrinking a failure: run {}", self.runs);
        self.progress.show(self.runs / 200 + self.timeouts, &status);
        let failure = trial::attempt(self.program, input, self.limit).map_err(|_| Halt)?;
        match &failure {
            Some(failure) => self.timeouts += usize::from(failure.timed_out()),
            None => _ = self.passed.insert(input.text()),
        }
        Ok(failure)
    }
}
