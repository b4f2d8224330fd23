//! Where one flood's front lies on another flood.

use super::Flood;
use crate::Square;

/// The squares that two floods share when they first join.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Contact {
    pub count: u32,
    /// The one nearest to halfway between the two starts.
    pub central: Option<Square>,
}

impl Contact {
    pub fn at(square: Square) -> Self {
        Self {
            count: 1,
            central: Some(square),
        }
    }

    /// Adds the squares of `flood`'s front that `other` has reached, by a move count like `moves`,
    /// and that pass `is_new`.
    #[inline]
    pub fn gather(
        &mut self,
        flood: &Flood,
        other: &Flood,
        moves: u32,
        is_new: impl Fn(Square) -> bool,
    ) {
        let detour = |square: Square| square.gap(flood.start) + square.gap(other.start);
        for &(tile, bits) in flood.front() {
            let shared = bits & !other.unreached(moves, tile as usize);
            if shared == 0 {
                continue;
            }
            for square in flood
                .tiling
                .squares_in(tile as usize, shared)
                .filter(|&square| is_new(square))
            {
                self.count += 1;
                if self
                    .central
                    .is_none_or(|best| detour(square) < detour(best))
                {
                    self.central = Some(square);
                }
            }
        }
    }
}

impl Flood {
    /// Whether the front lies on any square that `other` has reached.
    pub(crate) fn touches(&self, other: &Self) -> bool {
        self.front().iter().any(|&(tile, bits)| {
            bits & !(other.unreached(0, tile as usize) & other.unreached(1, tile as usize)) != 0
        })
    }
}
