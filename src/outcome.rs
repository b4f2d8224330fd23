use serde::Serialize;

use crate::Square;

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "status", rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Outcome {
    /// The pieces meet in time, or the target is reached.
    Found {
        /// The fewest ticks or moves.
        moves: u32,
        /// Where the two sides join. A one-way search joins at its target.
        meeting: Square,
    },
    /// The pieces can meet, but only after the deadline.
    Late {
        /// The earliest tick.
        moves: u32,
        /// A square that both can stand on then.
        meeting: Square,
    },
    /// There is no meeting, or no path.
    Impossible,
    /// There was no target, and every reachable square has its distance.
    Flooded,
}

impl Outcome {
    /// The fewest ticks or moves, in time or not.
    pub fn moves(self) -> Option<u32> {
        match self {
            Self::Found { moves, .. } | Self::Late { moves, .. } => Some(moves),
            Self::Impossible | Self::Flooded => None,
        }
    }
}
