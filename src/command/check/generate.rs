//! The inputs of a check, in order: edge cases, small and medium random ones, then full size.

use fastrand::Rng;
use knightwave::Format;

use super::{
    case::{
        Case, MAX_COORDINATE, MAX_DEADLINE, MAX_PATH_SIDE, MAX_RESCUE_SIDE, MIN_PATH_SIDE, Pair,
    },
    edges,
    input::{Input, capacity},
};

/// Holds exactly `total` cases.
pub fn inputs(format: Format, total: usize, seed: u64) -> Vec<Input> {
    // The longest side, or the largest coordinate, of each stage; and how many cases are full size.
    let (small, medium, full, full_count) = match format {
        Format::Rescue => (10, 60, MAX_RESCUE_SIDE, total.div_ceil(10).min(10)),
        Format::Path => (10, 60, MAX_PATH_SIDE, total.div_ceil(10).min(12)),
        Format::Infinite => (20, 2000, MAX_COORDINATE, total.div_ceil(4)),
    };
    let full_count = full_count.min(total - 1);
    let mut edges = edges::small(format);
    if format != Format::Infinite {
        // The second run is then one case twice, which shows most state that is left over.
        edges.insert(1, edges[1]);
    }
    edges.truncate(((total - full_count) * 3).div_ceil(4));
    let random_count = total - full_count - edges.len();

    let mut plan = Plan {
        format,
        rng: Rng::with_seed(seed),
        inputs: Vec::new(),
    };
    let (opening, rest) = edges.split_at(edges.len().min(3));
    plan.add(&opening[..1], 1);
    plan.add(&opening[1..], 2);
    plan.add(rest, capacity(format));
    plan.add_random(random_count - random_count / 4, small, capacity(format));
    plan.add_random(random_count / 4, medium, 20);
    let mut room = full_count;
    for mut run in edges::full_size(format) {
        run.truncate(room);
        room -= run.len();
        plan.add(&run, capacity(format));
    }
    plan.add_random(room, full, 1);
    plan.inputs
}

struct Plan {
    format: Format,
    rng: Rng,
    inputs: Vec<Input>,
}

impl Plan {
    fn add(&mut self, cases: &[Case], per_run: usize) {
        let runs = cases.chunks(per_run.min(capacity(self.format)));
        self.inputs
            .extend(runs.map(|run| Input::new(self.format, run)));
    }

    fn add_random(&mut self, count: usize, limit: i64, per_run: usize) {
        let mut cases = Vec::with_capacity(count);
        while cases.len() < count {
            let case = self.random_case(limit);
            if case.is_valid() {
                cases.push(case);
            }
        }
        self.add(&cases, per_run);
    }

    fn random_case(&mut self, limit: i64) -> Case {
        match self.format {
            Format::Rescue => {
                let size = [(); 2].map(|()| self.rng.i64(2..=limit));
                let deadline = self.rng.i64(1..=MAX_DEADLINE);
                let case = Case::rescue(size, deadline, self.square(size), self.square(size));
                // A random K is hardly ever the one that decides.
                let choice = usize::from(self.rng.u8(0..3));
                case.around_deadline().nth(choice).unwrap_or(case)
            }
            Format::Path => {
                let side = self.rng.i64(MIN_PATH_SIDE..=limit);
                Case::path(side, self.square([side; 2]), self.square([side; 2]))
            }
            Format::Infinite => {
                let mut point = || [(); 2].map(|()| self.rng.i64(-limit..=limit));
                Case::infinite(point(), point())
            }
        }
    }

    /// Favours the border, where the mistakes are.
    fn square(&mut self, size: Pair) -> Pair {
        size.map(|side| match self.rng.u8(0..8) {
            0 => 0,
            1 => side - 1,
            _ => self.rng.i64(0..side),
        })
    }
}
