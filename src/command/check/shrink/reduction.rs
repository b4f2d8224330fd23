//! Ways to make one case smaller. The result may be invalid.

use crate::check::case::{Case, Pair};

/// Each pair says how many steps to take along each axis.
#[derive(Clone, Copy)]
pub enum Reduction {
    /// Cuts off the far edges, and pushes the pieces ahead of the cut.
    CutFar(Pair),
    /// Cuts off the near edges, so that the pieces keep their distance from the far ones.
    CutNear(Pair),
    /// Moves both pieces alike, so that the first nears the origin.
    Slide(Pair),
    /// Moves the first piece toward the origin.
    First(Pair),
    /// Moves the second piece toward the origin.
    Second(Pair),
    Deadline,
}

impl Reduction {
    pub const ALL: [Self; 17] = [
        Self::CutFar([1, 1]),
        Self::CutNear([1, 1]),
        Self::CutFar([1, 0]),
        Self::CutFar([0, 1]),
        Self::CutNear([1, 0]),
        Self::CutNear([0, 1]),
        Self::Slide([1, 0]),
        Self::Slide([0, 1]),
        Self::First([1, 1]),
        Self::Second([1, 1]),
        Self::First([1, 0]),
        Self::First([0, 1]),
        Self::Second([1, 0]),
        Self::Second([0, 1]),
        // A knight's move keeps a case on the same branch of most formulas.
        Self::Second([2, 1]),
        Self::Second([1, 2]),
        Self::Deadline,
    ];

    pub fn apply(self, mut case: Case, step: i64) -> Case {
        let toward_zero = |value: i64, distance: i64| value - value.clamp(-distance, distance);
        for axis in 0..2 {
            let (side, from, to) = (
                &mut case.size[axis],
                &mut case.from[axis],
                &mut case.to[axis],
            );
            match self {
                // The infinite board has no edges to cut.
                Self::CutFar(_) | Self::CutNear(_) if *side == 0 => {}
                Self::CutFar(steps) => {
                    *side -= steps[axis] * step;
                    (*from, *to) = ((*from).min(*side - 1), (*to).min(*side - 1));
                }
                Self::CutNear(steps) => {
                    for value in [side, from, to] {
                        *value = toward_zero(*value, steps[axis] * step);
                    }
                }
                Self::Slide(steps) => {
                    let shift = toward_zero(*from, steps[axis] * step) - *from;
                    *from += shift;
                    *to += shift;
                }
                Self::First(steps) => *from = toward_zero(*from, steps[axis] * step),
                Self::Second(steps) => *to = toward_zero(*to, steps[axis] * step),
                Self::Deadline => return case.with_deadline((case.deadline - step).max(1)),
            }
        }
        case
    }
}

/// A power of two, so that halving it is a binary search.
pub fn longest_step(cases: &[Case]) -> i64 {
    let numbers = cases
        .iter()
        .flat_map(|case| case.coordinates().chain(case.size).chain([case.deadline]));
    let largest = numbers.map(i64::unsigned_abs).max().unwrap_or(0);
    largest.next_power_of_two() as i64
}

/// Moves K with the answer, for failures that depend on the gap between the two.
pub fn keep_slack(before: Case, after: Case) -> Case {
    match (before.meeting_tick(), after.meeting_tick()) {
        (Some(old), Some(new)) => after.with_deadline(after.deadline + new - old),
        _ => after,
    }
}
