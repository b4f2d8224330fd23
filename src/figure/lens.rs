use serde::Deserialize;

use crate::Square;

/// The part of a board to paint, and its colours.
///
/// A colour is `0xAABBGGRR`, which is how a canvas lays out a pixel. Its alpha is ignored.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Lens {
    /// The first column, a multiple of `stride`.
    pub left: i64,
    /// The lowest row, likewise.
    pub bottom: i64,
    /// Samples across.
    pub columns: usize,
    /// Samples up.
    pub rows: usize,
    /// Squares from one sample to the next, a power of two.
    pub stride: i64,
    /// Layers in one ring of the field, a power of two; or 0 for no rings.
    pub ring: u64,
    /// An empty square.
    pub paper: u32,
    /// A wall.
    pub wall: u32,
    /// A meeting square.
    pub meeting: u32,
    /// Side 0's front.
    pub first: u32,
    /// Side 1's front.
    pub second: u32,
}

impl Lens {
    /// The sample that a square falls in, counted from the top left.
    pub(super) fn place(&self, square: Square, stride: i64) -> Option<usize> {
        let shift = stride.trailing_zeros();
        let column = ((i64::from(square.x) - self.left) >> shift) as u64;
        let row = ((i64::from(square.y) - self.bottom) >> shift) as u64;
        (column < self.columns as u64 && row < self.rows as u64)
            .then(|| (self.rows - 1 - row as usize) * self.columns + column as usize)
    }
}
