//! Where one wave's front lies on another wave, or on a target.

use crate::{Board, Square, wave::Wave};

/// The squares that two sides share when they first join.
#[derive(Debug, Default)]
pub(super) struct Contact {
    pub squares: Vec<Square>,
    /// The place of the one nearest to halfway between the two starts.
    central: usize,
}

impl Contact {
    pub fn central(&self) -> Option<Square> {
        self.squares.get(self.central).copied()
    }

    /// Adds the squares of `wave`'s front that are open in the mask of targets.
    pub fn gather_targets(&mut self, wave: &Wave, targets: &Board) {
        for &(tile, bits) in wave.front() {
            let reached = bits & targets.open[tile as usize];
            if reached != 0 {
                for square in wave.tiling.squares_in(tile as usize, reached) {
                    self.squares.push(square);
                }
            }
        }
    }

    /// Adds the squares of `wave`'s front that `other` reached `before` some layer, by a move
    /// count like `moves`.
    pub fn gather(&mut self, wave: &Wave, other: &Wave, moves: u32, before: u32) {
        let detour = |square: Square| square.gap(wave.origin) + square.gap(other.origin);
        let (unreached, right_colour) = other.unreached(moves);
        for &(tile, bits) in wave.front() {
            let shared = bits & right_colour & !unreached[tile as usize];
            if shared == 0 {
                continue;
            }
            for square in wave.tiling.squares_in(tile as usize, shared) {
                if other.arrival(square, moves) < before {
                    self.squares.push(square);
                    if detour(square) < detour(self.squares[self.central]) {
                        self.central = self.squares.len() - 1;
                    }
                }
            }
        }
    }
}
