//! Where one flood's front lies on another flood.

use super::Flood;
use crate::{
    Square,
    memory::{self, Allocated},
};

/// The squares that two floods share when they first join.
#[derive(Debug, Default)]
pub(crate) struct Contact {
    pub squares: Vec<Square>,
    /// The place of the one nearest to halfway between the two starts.
    central: usize,
}

impl Contact {
    pub fn central(&self) -> Option<Square> {
        self.squares.get(self.central).copied()
    }

    pub fn add(&mut self, square: Square) -> Allocated<()> {
        memory::push(&mut self.squares, square)
    }

    /// Adds the squares of `flood`'s front that `other` reached `before` some layer, by a move
    /// count like `moves`.
    pub fn gather(
        &mut self,
        flood: &Flood,
        other: &Flood,
        moves: u32,
        before: u32,
    ) -> Allocated<()> {
        let detour = |square: Square| square.gap(flood.start) + square.gap(other.start);
        let unreached = &other.sheet(moves).unreached[..];
        let right_colour = !other.wrong_colour[moves as usize % 2];
        for &(tile, bits) in flood.front() {
            let shared = bits & right_colour & !unreached[tile as usize];
            if shared == 0 {
                continue;
            }
            for square in flood.tiling.squares_in(tile as usize, shared) {
                if other.arrival(square, moves) < before {
                    self.add(square)?;
                    if detour(square) < detour(self.squares[self.central]) {
                        self.central = self.squares.len() - 1;
                    }
                }
            }
        }
        Ok(())
    }
}

impl Flood {
    /// Whether the front lies on any square that `other` has reached.
    pub(crate) fn touches(&self, other: &Self) -> bool {
        let (even, odd) = (&other.sheet(0).unreached[..], &other.sheet(1).unreached[..]);
        self.front()
            .iter()
            .any(|&(tile, bits)| bits & !(even[tile as usize] & odd[tile as usize]) != 0)
    }
}
