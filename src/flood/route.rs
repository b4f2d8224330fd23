//! Routes, found by walking down the arrival times. No parent is stored.

use super::Flood;
use crate::{
    Square,
    memory::{self, Allocated},
};

impl Flood {
    /// The piece's square after each of exactly `moves` moves, from its start to `end`.
    ///
    /// The piece must be able to stand on `end` then. It goes there as early as it can, and
    /// spends the moves left over stepping away and back.
    pub(crate) fn route(&self, end: Square, moves: u32) -> Allocated<Vec<Square>> {
        let mut route = memory::filled(end, moves as usize + 1)?;
        let arrival = self.arrival(end, moves) as usize;
        for tick in (0..arrival).rev() {
            route[tick] = self.neighbour_at(route[tick + 1], tick as u32);
        }
        let aside = match arrival {
            0 => self.neighbour_at(end, 1),
            _ => route[arrival - 1],
        };
        for square in route[arrival..].iter_mut().skip(1).step_by(2) {
            *square = aside;
        }
        Ok(route)
    }

    /// Of the neighbours that arrive at `tick`, the nearest to the start, which keeps routes straight.
    fn neighbour_at(&self, square: Square, tick: u32) -> Square {
        self.piece
            .moves()
            .filter_map(|step| self.tiling.step(square, step))
            .filter(|&neighbour| self.arrival(neighbour, tick) == tick)
            .min_by_key(|neighbour| neighbour.gap(self.start))
            .unwrap_or(square)
    }
}
