//! Reading a wave: its distances and counts.

use super::{arrivals::NEVER, grow::Wave};
use crate::Square;

impl Wave {
    /// The fewest moves to a square, if the search got that far.
    #[inline]
    pub fn distance(&self, square: Square) -> Option<u32> {
        let first = self
            .tiling
            .contains(square)
            .then(|| self.arrival(square, 0).min(self.arrival(square, 1)))?;
        (first != NEVER).then_some(first)
    }

    /// The size of each layer that the search grew. None is empty.
    pub fn layer_sizes(&self) -> impl Iterator<Item = u32> {
        (0..=self.depth())
            .map(|moves| self.layer_size(moves))
            .take_while(|&size| size > 0)
    }

    /// For each of those layers, the squares reached by its end.
    pub fn layer_ends(&self) -> Vec<u32> {
        let mut ends = self.reached.first(self.depth() + 1);
        // With parity, the last layers may only come back to squares.
        let total = self.reached_within(self.depth());
        ends.truncate(ends.partition_point(|&end| end < total) + 1);
        ends
    }

    pub(crate) fn layer_size(&self, moves: u32) -> u32 {
        self.reached_within(moves)
            - moves
                .checked_sub(1)
                .map_or(0, |before| self.reached_within(before))
    }

    pub(crate) fn reached_within(&self, moves: u32) -> u32 {
        self.reached.get(moves.min(self.depth()))
    }

    /// With parity: whether the piece can be on a square of the board after exactly this many
    /// moves. An early piece steps away and back, which takes two moves and one legal neighbour.
    #[inline]
    pub(crate) fn can_stand(&self, square: Square, moves: u32) -> bool {
        let arrival = self.arrival(square, moves);
        arrival != NEVER && arrival <= moves && (moves == 0 || self.depth() > 0)
    }

    /// With parity: how many squares pass `can_stand`.
    pub(crate) fn standing_count(&self, moves: u32) -> u32 {
        match self.depth() {
            0 => u32::from(moves == 0),
            depth if moves > depth => self.standing.get(depth - (moves - depth) % 2),
            _ => self.standing.get(moves),
        }
    }
}
