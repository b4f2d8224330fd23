//! Turns a failing input into one with the fewest cases and the smallest board that it can find.

mod reduction;
mod smallest;
mod tester;

use std::{iter, ops::Range};

use reduction::Reduction;
use tester::{Halt, Tester};

use super::{
    case::Case,
    input::{Input, capacity},
    process::Program,
    trial::{Failure, Fault},
};

/// How many runs may go to trying the smallest cases in order.
const SWEEP_RUNS: usize = 60;
/// How many of the smallest cases are tried twice in a row.
const REPEATS: usize = 20;

pub struct Finding {
    pub failure: Failure,
    /// There are several cases, and each was seen to pass in a run of its own.
    pub each_passes_alone: bool,
    /// The same input passed when it was run again.
    pub flaky: bool,
    pub cut_short: bool,
}

pub fn shrink(program: &Program, failure: Failure) -> Finding {
    let mut shrinker = Shrinker {
        tester: Tester::new(program, &failure),
        best: failure,
    };
    let cut_short = shrinker.shrink().is_err();
    shrinker.conclude(cut_short)
}

struct Shrinker<'a> {
    tester: Tester<'a>,
    best: Failure,
}

impl Shrinker<'_> {
    fn shrink(&mut self) -> Result<(), Halt> {
        self.drop_cases()?;
        self.try_smallest()?;
        loop {
            let before = self.best.input.weight();
            self.lower_numbers()?;
            self.drop_cases()?;
            if self.best.input.weight() == before {
                return Ok(());
            }
        }
    }

    fn conclude(mut self, cut_short: bool) -> Finding {
        if cut_short && self.cases().len() == 2 {
            // Whether state is left over is worth two runs more.
            self.tester.allow(2);
            let _ = self.try_each_alone();
        }
        let cases = self.cases();
        let passed_alone = |&case| self.tester.has_passed(&self.input(&[case]));
        let each_passes_alone = cases.len() > 1 && cases.iter().all(passed_alone);
        self.tester.allow(1);
        let flaky = !self.best.timed_out() && matches!(self.tester.run(&self.best.input), Ok(None));
        Finding {
            failure: self.best,
            each_passes_alone,
            flaky,
            cut_short,
        }
    }

    fn cases(&self) -> Vec<Case> {
        self.best.input.cases.clone()
    }

    fn input(&self, cases: &[Case]) -> Input {
        Input::new(self.best.input.format, cases)
    }

    /// Keeps the cases if they are valid, are smaller than the best so far, and fail too.
    fn offer(&mut self, cases: &[Case]) -> Result<bool, Halt> {
        let input = self.input(cases);
        let valid = !cases.is_empty() && cases.iter().all(Case::is_valid);
        if !valid || input.weight() >= self.best.input.weight() {
            return Ok(false);
        }
        let failure = self.tester.run(&input)?;
        Ok(failure.map(|failure| self.best = failure).is_some())
    }

    fn drop_cases(&mut self) -> Result<(), Halt> {
        let (cases, suspect) = (self.cases(), self.best.suspect());
        if self.offer(&[cases[suspect]])? || self.try_each_alone()? {
            return Ok(());
        }
        self.offer(&cases[..=suspect])?;
        let mut length = self.cases().len();
        while length > 1 {
            length = length.div_ceil(2);
            let mut start = 0;
            while start < self.cases().len() {
                let mut rest = self.cases();
                rest.drain(start..rest.len().min(start + length));
                if !self.offer(&rest)? {
                    start += length;
                }
            }
        }
        Ok(())
    }

    /// Unlike halving, this meets a timeout once at most.
    fn try_each_alone(&mut self) -> Result<bool, Halt> {
        for case in self.cases() {
            if self.offer(&[case])? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Small changes cannot lead from a failure to an unlike one on a smaller board, but this can.
    fn try_smallest(&mut self) -> Result<(), Halt> {
        let format = self.best.input.format;
        let mut smallest = smallest::cases(format);
        if let [only] = self.cases()[..] {
            smallest.retain(|case| case.weight() < only.weight());
            for batch in smallest.chunks(capacity(format)).take(SWEEP_RUNS) {
                if self.search(batch)? {
                    break;
                }
            }
        } else {
            for &case in smallest.iter().take(REPEATS) {
                if self.offer(&[case, case])? {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Keeps the first case of the batch that fails alone. Returns whether the batch fails, since
    /// after one that fails only as a whole, later batches would tell nothing.
    fn search(&mut self, batch: &[Case]) -> Result<bool, Halt> {
        let Some(failure) = self.tester.run(&self.input(batch))? else {
            return Ok(false);
        };
        if batch.len() == 1 {
            self.best = failure;
            return Ok(true);
        }
        if matches!(failure.fault, Fault::Wrong(_)) && self.offer(&[batch[failure.suspect()]])? {
            return Ok(true);
        }
        for &case in batch {
            if self.offer(&[case])? {
                break;
            }
        }
        Ok(true)
    }

    fn lower_numbers(&mut self) -> Result<(), Halt> {
        let count = self.cases().len();
        // Cases that fail together often share squares, so they first shrink in step.
        let alone = (0..count).map(|index| index..index + 1);
        for chosen in iter::once(0..count).chain(alone) {
            for reduction in Reduction::ALL {
                let mut step = reduction::longest_step(&self.cases()[chosen.clone()]);
                while step > 0 {
                    self.reduce(&chosen, reduction, step)?;
                    step /= 2;
                }
            }
        }
        Ok(())
    }

    fn reduce(
        &mut self,
        chosen: &Range<usize>,
        reduction: Reduction,
        step: i64,
    ) -> Result<(), Halt> {
        let before = self.cases();
        let (mut plain, mut same_slack) = (before.clone(), before.clone());
        for index in chosen.clone() {
            plain[index] = reduction.apply(before[index], step);
            same_slack[index] = reduction::keep_slack(before[index], plain[index]);
        }
        if !self.offer(&plain)? {
            self.offer(&same_slack)?;
        }
        Ok(())
    }
}
