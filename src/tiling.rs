//! The 8×8 tiles that boards and floods are made of, one `u64` each.

use crate::Square;

/// Multiplying a byte by this repeats it in all eight rows of a tile.
pub(crate) const EVERY_ROW: u64 = 0x0101_0101_0101_0101;

/// The high bit of each byte that is zero.
#[cfg(not(target_feature = "simd128"))]
#[inline]
pub(crate) fn zero_flags(bytes: u64) -> u64 {
    const LOW_SEVEN: u64 = 0x7f * EVERY_ROW;
    !(((bytes & LOW_SEVEN) + LOW_SEVEN) | bytes | LOW_SEVEN)
}

/// A byte of 0 or 1 for each bit, from the lowest.
#[inline(always)]
#[allow(clippy::inline_always, reason = "it is called for every eight squares")]
pub(crate) fn bytes_of_bits(bits: u8) -> u64 {
    let own_bits = (u64::from(bits) * EVERY_ROW) & 0x8040_2010_0804_0201;
    // The sum carries any bit of a byte into its highest.
    (own_bits + 0x7f * EVERY_ROW) >> 7 & EVERY_ROW
}

/// The bits of a rectangle in a tile's bottom left corner. Each side is from 1 to 8.
#[inline]
pub(crate) fn corner_block(across: u32, up: u32) -> u64 {
    ((0xff >> (8 - across)) * EVERY_ROW) >> (64 - 8 * up)
}

/// Where a board's squares lie in its 8×8 tiles. A ring of closed tiles surrounds the board,
/// so every real tile has eight neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tiling {
    pub width: u32,
    pub height: u32,
    /// Tiles in a row, the ring included.
    pub stride: usize,
}

impl Tiling {
    pub fn tile_count(self) -> usize {
        self.stride * (self.height.div_ceil(8) as usize + 2)
    }

    pub fn contains(self, square: Square) -> bool {
        square.x < self.width && square.y < self.height
    }

    /// The tile of a square on the board, and its bit there: `8 * row + column`.
    #[inline]
    pub fn locate(self, Square { x, y }: Square) -> (usize, u32) {
        (
            (y as usize / 8 + 1) * self.stride + x as usize / 8 + 1,
            y % 8 * 8 + x % 8,
        )
    }

    /// The bits that lie on the board, in the tile of a square that does.
    #[inline]
    pub fn inside(self, Square { x, y }: Square) -> u64 {
        let (across, up) = (self.width - x / 8 * 8, self.height - y / 8 * 8);
        corner_block(across.min(8), up.min(8))
    }

    /// The squares that `bits` marks in a tile.
    pub fn squares_in(self, tile: usize, mut bits: u64) -> impl Iterator<Item = Square> {
        let (column, row) = ((tile % self.stride) as u32, (tile / self.stride) as u32);
        std::iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros())?;
            bits &= bits - 1;
            Some(Square::new(
                (column - 1) * 8 + bit % 8,
                (row - 1) * 8 + bit / 8,
            ))
        })
    }

    pub fn square_at(self, index: u32) -> Square {
        Square::new(index % self.width, index / self.width)
    }

    /// Every square, in index order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.width * self.height).map(move |index| self.square_at(index))
    }

    /// Where a move lands, unless that is off the board.
    #[inline]
    pub fn step(self, from: Square, (dx, dy): (i16, i16)) -> Option<Square> {
        let to = Square::new(
            from.x.wrapping_add_signed(dx.into()),
            from.y.wrapping_add_signed(dy.into()),
        );
        self.contains(to).then_some(to)
    }
}
