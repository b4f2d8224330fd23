//! Reading a wave: its distances, layers and counts.

use super::{arrivals::NEVER, grow::Wave};
use crate::{
    Error, Square,
    memory::{self, Allocated},
};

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

    /// The squares first reached after this many moves, in index order. Past the layers that the
    /// search grew, there are none.
    pub fn layer(&self, moves: u32) -> Result<&[Square], Error> {
        let sorted = if let Some(sorted) = self.by_layer.get() {
            sorted
        } else {
            let sorted = self.sort_by_layer()?;
            self.by_layer.get_or_init(|| sorted)
        };
        let end = self.reached_within(moves);
        Ok(&sorted[(end - self.layer_size(moves)) as usize..end as usize])
    }

    fn sort_by_layer(&self) -> Allocated<Vec<Square>> {
        let mut sorted = memory::filled(self.origin, self.reached_within(NEVER) as usize)?;
        // Each layer fills its own stretch, which begins where the earlier layers end.
        let mut next = memory::filled(0, self.depth() as usize + 1)?;
        for moves in 1..=self.depth() {
            next[moves as usize] = self.reached.get(moves - 1);
        }
        for square in self.tiling.squares() {
            if let Some(moves) = self.distance(square) {
                let place = &mut next[moves as usize];
                sorted[*place as usize] = square;
                *place += 1;
            }
        }
        Ok(sorted)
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
