//! The state of each square at one step, whatever kind of search it belongs to.

use serde::Serialize;

use crate::{Board, Square, tiling::corner_block, wave::Strip};

/// One side's presence on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Presence {
    /// The number shown.
    pub distance: u64,
    /// Whether the square is in the newest layer, or waiting in the queue.
    pub front: bool,
}

impl Presence {
    /// The distance that colours it. A queue's front spans two layers, and may have left the deepest.
    pub(super) fn sample(self, depth: u64) -> u64 {
        if self.front {
            depth
        } else {
            self.distance.min(depth.saturating_sub(1))
        }
    }

    pub(super) fn within(distance: u64, depth: u64) -> Option<Self> {
        let front = distance == depth;
        (distance <= depth).then_some(Self { distance, front })
    }
}

/// One row of samples. On a bounded board it spans whole tiles, and lies within them.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    /// The first sample's square.
    pub start: (i64, i64),
    /// Squares from one sample to the next, a power of two.
    pub stride: i64,
}

impl Row {
    pub(super) fn strip(self, board: &Board) -> Strip {
        let start = Square::new(self.start.0 as u32, self.start.1 as u32);
        let (first_tile, bit) = board.tiling.locate(start);
        let side = self.stride.min(8) as u32;
        Strip {
            first_tile,
            tile_step: (self.stride / 8).clamp(1, Board::MAX_SIDE.into()) as usize,
            bit,
            side,
            block: corner_block(side, side),
        }
    }
}

/// A search frozen at one step.
pub trait Moment {
    /// The board, unless it is infinite.
    fn board(&self) -> Option<&Board>;
    /// How far a side has spread.
    fn depth(&self, side: usize) -> u64;
    /// A side's presence on an open square.
    fn presence(&self, side: usize, x: i64, y: i64) -> Option<Presence>;
    /// The square that a square of the front is seen to come from.
    fn parent(&self, _side: usize, _x: i64, _y: i64) -> Option<(i64, i64)> {
        None
    }
    /// The squares where the two sides meet, once they have.
    fn meetings(&self) -> &[Square];
    /// Lowers each sample to the side's distance there. Its depth stands for the front, and
    /// anything larger for absence.
    fn sample(&self, side: usize, row: Row, samples: &mut [u64]);
}

/// What a square of a bounded board shows.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SquareState {
    /// Each side's presence.
    pub presences: [Option<Presence>; 2],
    /// Whether the sides meet here.
    pub meeting: bool,
}

impl SquareState {
    /// The square must be on the board.
    pub fn at(moment: &dyn Moment, square: Square) -> Self {
        let presence = |side| moment.presence(side, square.x.into(), square.y.into());
        Self {
            presences: [presence(0), presence(1)],
            meeting: moment.meetings().contains(&square),
        }
    }
}

/// [`Moment::sample`] for a small board, which is read square by square, 2×2 to a sample at most.
pub(crate) fn sample_squares(
    moment: &impl Moment,
    board: &Board,
    side: usize,
    row: Row,
    samples: &mut [u64],
) {
    let ((mut left, bottom), depth) = (row.start, moment.depth(side));
    for sample in samples {
        for corner in 0..if row.stride == 1 { 1 } else { 4 } {
            let (x, y) = (left + corner % 2, bottom + corner / 2);
            if board.is_open(Square::new(x as u32, y as u32))
                && let Some(presence) = moment.presence(side, x, y)
            {
                *sample = presence.sample(depth);
                break;
            }
        }
        left += row.stride;
    }
}
