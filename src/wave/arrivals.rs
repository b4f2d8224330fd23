//! The layer at which each square was reached, in about one byte a square.
//!
//! A wave crosses a tile within a few layers, so a square's code is its offset from the tile's
//! first layer. When a wave comes back much later, as in a maze, the code points into a list of late layers.

use crate::{
    memory::{self, Allocated, Ledger},
    tiling::EVERY_ROW,
};

/// The arrival of a square that has none.
pub(crate) const NEVER: u32 = u32::MAX;

/// Code 0 is an unreached square, and the others below this are offsets, from 1.
/// The other 64 are enough for a late layer on every square.
const LATE: u32 = 192;
/// Pages are allocated for this many tiles at a time, when the first of them is reached.
const BOOK: usize = 32;

/// One tile's codes.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Page {
    /// By column and then row, because a column's bits are already a byte apart.
    codes: [[u8; 8]; 8],
    /// Where this tile's late layers begin in the list, or 0 if it has none.
    late: u32,
}

impl Page {
    /// Gives `code` to the squares of `bits`. Unrolled by hand, since a build for size would not.
    #[inline(always)]
    fn write(&mut self, bits: u64, code: u32) {
        self.write_pair(0, bits, code);
        self.write_pair(2, bits, code);
        self.write_pair(4, bits, code);
        self.write_pair(6, bits, code);
    }

    #[cfg(not(target_feature = "simd128"))]
    #[inline(always)]
    fn write_pair(&mut self, left: usize, bits: u64, code: u32) {
        let written = |column: usize| {
            let new = (bits >> column & EVERY_ROW) * u64::from(code);
            (u64::from_le_bytes(self.codes[column]) | new).to_le_bytes()
        };
        (self.codes[left], self.codes[left + 1]) = (written(left), written(left + 1));
    }

    #[cfg(target_feature = "simd128")]
    #[inline(always)]
    fn write_pair(&mut self, left: usize, bits: u64, code: u32) {
        use std::arch::wasm32::{
            u8x16_eq, u8x16_splat, u64x2, u64x2_extract_lane, u64x2_splat, v128_and, v128_or,
        };
        let columns = u64x2(EVERY_ROW << left, EVERY_ROW << (left + 1));
        let chosen = u8x16_eq(v128_and(u64x2_splat(bits), columns), columns);
        let old = u64x2(
            u64::from_le_bytes(self.codes[left]),
            u64::from_le_bytes(self.codes[left + 1]),
        );
        let new = v128_or(old, v128_and(chosen, u8x16_splat(code as u8)));
        self.codes[left] = u64x2_extract_lane::<0>(new).to_le_bytes();
        self.codes[left + 1] = u64x2_extract_lane::<1>(new).to_le_bytes();
    }
}

#[derive(Debug)]
pub(super) struct Arrivals {
    /// Each tile's first layer, or `NEVER`.
    pub firsts: Box<[u32]>,
    books: Box<[Vec<Page>]>,
    late: Ledger,
    late_end: u32,
}

impl Arrivals {
    pub fn new(tile_count: usize) -> Allocated<Self> {
        Ok(Self {
            firsts: memory::filled(NEVER, tile_count)?.into(),
            books: memory::filled(Vec::new(), tile_count.div_ceil(BOOK))?.into(),
            late: Ledger::default(),
            late_end: 1,
        })
    }

    /// Layers must be recorded in rising order, and each square once. `unreached` is what the tile
    /// had left before this layer.
    #[inline(always)]
    pub fn record(&mut self, tile: usize, bits: u64, layer: u32, unreached: u64) -> Allocated<()> {
        let book = &mut self.books[tile / BOOK];
        if book.is_empty() {
            *book = memory::filled(Page::default(), BOOK)?;
        }
        let (page, first) = (
            &mut book.as_mut_slice()[tile % BOOK],
            &mut self.firsts[tile],
        );
        *first = if layer < *first { layer } else { *first };
        let mut code = layer - *first + 1;
        if code >= LATE {
            // Fewer squares are left at each visit, so their number gives each visit its own place.
            let place = unreached.count_ones() - 1;
            if page.late == 0 {
                page.late = self.late_end;
                self.late_end += place + 1;
            }
            self.late.set(page.late + place, layer)?;
            code = LATE + place;
        }
        page.write(bits, code);
        Ok(())
    }

    /// The page of a tile that has been reached.
    #[inline(always)]
    pub fn page(&self, tile: usize) -> &Page {
        &self.books[tile / BOOK].as_slice()[tile % BOOK]
    }

    /// The arrival of a square, given its tile's first. It is `NEVER` or more if there is none.
    #[inline(always)]
    pub fn get(&self, page: &Page, first: u32, column: u32, row: u32) -> u64 {
        let code = u32::from(page.codes[column as usize % 8][row as usize % 8]);
        if code < LATE {
            u64::from(first) + u64::from(code.wrapping_sub(1))
        } else {
            self.late.get(page.late + code - LATE).into()
        }
    }
}
