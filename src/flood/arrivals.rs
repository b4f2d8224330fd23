//! The layer at which each square was reached, in about one byte a square.
//!
//! A wave crosses a tile within a few layers, so a square's code is its offset from the tile's
//! first layer. When a wave comes back much later, as in a maze, the code points into a short list.

use crate::{
    board::EVERY_ROW,
    memory::{self, Allocated},
};

/// The arrival of a square that has none.
pub(crate) const NEVER: u32 = u32::MAX;

/// Code 0 is an unreached square, and the others below this are offsets, from 1.
/// The other 64 are enough for a late layer on every square.
const LATE: u32 = 192;
/// Pages are allocated for this many tiles at a time, when the first of them is reached.
const BOOK: usize = 32;

/// One tile's codes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Page {
    /// By column and then row, because a column's bits are already a byte apart.
    codes: [[u8; 8]; 8],
    late: Vec<u32>,
}

impl Page {
    /// The arrival of a square, given its tile's first. It is `NEVER` or more if there is none.
    #[inline(always)]
    pub fn get(&self, first: u32, column: u32, row: u32) -> u64 {
        let code = u32::from(self.codes[column as usize % 8][row as usize % 8]);
        if code < LATE {
            u64::from(first) + u64::from(code.wrapping_sub(1))
        } else {
            self.late.as_slice()[(code - LATE) as usize].into()
        }
    }

    #[inline(always)]
    fn write(&mut self, column: usize, bits: u64, code: u64) {
        let codes = u64::from_le_bytes(self.codes[column]) | ((bits >> column & EVERY_ROW) * code);
        self.codes[column] = codes.to_le_bytes();
    }
}

#[derive(Debug)]
pub(crate) struct Arrivals {
    /// Each tile's first layer, or `NEVER`.
    pub firsts: Box<[u32]>,
    books: Box<[Vec<Page>]>,
}

impl Arrivals {
    pub fn new(tile_count: usize) -> Allocated<Self> {
        Ok(Self {
            firsts: memory::filled(NEVER, tile_count)?.into(),
            books: memory::filled(Vec::new(), tile_count.div_ceil(BOOK))?.into(),
        })
    }

    /// Layers must be recorded in rising order, and each square once. `unreached` is what the tile
    /// had left before this layer.
    #[inline(always)]
    pub fn record(&mut self, tile: usize, bits: u64, layer: u32, unreached: u64) -> Allocated<()> {
        let book = &mut self.books[tile / BOOK];
        if book.is_empty() {
            memory::pad(book, Page::default(), BOOK)?;
        }
        let (page, first) = (
            &mut book.as_mut_slice()[tile % BOOK],
            &mut self.firsts[tile],
        );
        *first = if layer < *first { layer } else { *first };
        let mut code = layer - *first + 1;
        if code >= LATE {
            code = LATE + page.late.len() as u32;
            if code == LATE {
                memory::reserve(&mut page.late, unreached.count_ones() as usize)?;
            }
            page.late.push(layer);
        }
        // Unrolled by hand, since a build for size would not.
        let code = code.into();
        page.write(0, bits, code);
        page.write(1, bits, code);
        page.write(2, bits, code);
        page.write(3, bits, code);
        page.write(4, bits, code);
        page.write(5, bits, code);
        page.write(6, bits, code);
        page.write(7, bits, code);
        Ok(())
    }

    /// The page of a tile that has been reached.
    #[inline(always)]
    pub fn page(&self, tile: usize) -> &Page {
        &self.books[tile / BOOK].as_slice()[tile % BOOK]
    }
}
