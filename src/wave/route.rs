//! Routes, found by walking down the arrival times. No parent is stored.

use super::grow::Wave;
use crate::{Board, Square};

impl Wave {
    /// The square after each of exactly `moves` moves, from a start to `end`.
    ///
    /// The piece must be able to stand on `end` then. It goes there as early as it can, and
    /// spends the moves left over stepping away and back, which only a lockstep search asks of it.
    pub(crate) fn route(&self, board: &Board, end: Square, moves: u32) -> Vec<Square> {
        let mut route = vec![end; moves as usize + 1];
        let arrival = self.arrival(end, moves) as usize;
        for tick in (0..arrival).rev() {
            route[tick] = self.predecessor_at(board, route[tick + 1], tick as u32);
        }
        let aside = match arrival {
            0 => self.predecessor_at(board, end, 1),
            _ => route[arrival - 1],
        };
        for square in route[arrival..].iter_mut().skip(1).step_by(2) {
            *square = aside;
        }
        route
    }

    /// Of the predecessors that arrive at `tick`, the nearest to the start, which keeps routes straight.
    fn predecessor_at(&self, board: &Board, square: Square, tick: u32) -> Square {
        self.predecessors(board, square)
            .filter(|&before| self.arrival(before, tick) == tick)
            .min_by_key(|before| before.gap(self.origin))
            .unwrap_or(square)
    }

    /// The squares from which one legal move leads here.
    pub(crate) fn predecessors(&self, board: &Board, to: Square) -> impl Iterator<Item = Square> {
        self.backward.successors(board, to)
    }
}
