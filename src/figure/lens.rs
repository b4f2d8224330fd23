//! What to paint, and in which colours.
//!
//! A colour is `0xAABBGGRR`, which is how a canvas lays out a pixel. A palette's alpha is ignored.

use crate::{
    Square,
    memory::{Allocated, OutOfMemory},
};

/// The theme's colours.
#[derive(Clone, Copy, Debug)]
pub struct Palette {
    /// An empty square.
    pub paper: u32,
    /// A wall.
    pub wall: u32,
    /// A meeting square.
    pub meeting: u32,
    /// Each side's front.
    pub sides: [u32; 2],
}

/// The part of the board to paint.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    /// The bottom left square, a multiple of `stride`.
    pub corner: (i64, i64),
    /// Samples across.
    pub columns: usize,
    /// Samples up.
    pub rows: usize,
    /// Squares from one sample to the next, a power of two.
    pub stride: i64,
    /// Layers in one ring of the field, a power of two; or 0 for no rings.
    pub ring: u64,
}

impl Window {
    pub(super) fn area(&self) -> Allocated<usize> {
        self.columns.checked_mul(self.rows).ok_or(OutOfMemory)
    }

    /// The sample that a square falls in, counted from the top left.
    pub(super) fn place(&self, square: Square, stride: i64) -> Option<usize> {
        let shift = stride.trailing_zeros();
        let column = ((i64::from(square.x) - self.corner.0) >> shift) as u64;
        let row = ((i64::from(square.y) - self.corner.1) >> shift) as u64;
        (column < self.columns as u64 && row < self.rows as u64)
            .then(|| (self.rows - 1 - row as usize) * self.columns + column as usize)
    }
}
