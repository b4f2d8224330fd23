//! The layer at which each square was reached, in about one byte a square.
//!
//! A wave crosses a tile within a few layers, so a square's code is its offset from the tile's
//! first layer. When a wave comes back much later, as in a maze, the code points into a list of late layers.

use std::ops::Range;

#[cfg(target_feature = "simd128")]
use bytemuck::must_cast;

#[cfg(not(target_feature = "simd128"))]
use crate::tiling::zero_flags;
use crate::{ledger::Ledger, tiling::EVERY_ROW};

/// The arrival of a square that has none.
pub(crate) const NEVER: u32 = u32::MAX;

/// Code 0 is an unreached square, and the others below this are offsets, from 1.
/// The other 64 are enough for a late layer on every square.
const LATE: u32 = 192;
/// Pages are allocated for this many tiles at a time, when the first of them is reached.
const BOOK: usize = 32;

/// One tile's codes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Page {
    /// By column and then row, because a column's bits are already a byte apart.
    codes: [[u8; 8]; 8],
    /// Where this tile's late layers begin in the list, or 0 if it has none.
    late: u32,
}

impl Page {
    /// Of a tile that nothing has reached.
    const BLANK: Self = Self {
        codes: [[0; 8]; 8],
        late: 0,
    };

    /// The squares that have a code.
    #[cfg(not(target_feature = "simd128"))]
    #[inline(always)]
    fn squares_with(&self, code: u32) -> u64 {
        let mut bits = 0;
        for column in 0..8 {
            let differences =
                u64::from_le_bytes(self.codes[column]) ^ (u64::from(code) * EVERY_ROW);
            bits |= zero_flags(differences) >> (7 - column);
        }
        bits
    }

    #[cfg(target_feature = "simd128")]
    #[inline(always)]
    fn squares_with(&self, code: u32) -> u64 {
        use std::arch::wasm32::{
            u8x16_eq, u8x16_splat, u64x2_extract_lane, u64x2_shl, v128, v128_and, v128_or,
        };
        #[inline(always)]
        fn flags(pair: v128, code: v128, left: u32) -> v128 {
            u64x2_shl(v128_and(u8x16_eq(pair, code), u8x16_splat(1)), left)
        }
        let ([a, b, c, d], code): ([v128; 4], _) = (must_cast(self.codes), u8x16_splat(code as u8));
        let columns = v128_or(
            v128_or(flags(a, code, 0), flags(b, code, 2)),
            v128_or(flags(c, code, 4), flags(d, code, 6)),
        );
        u64x2_extract_lane::<0>(columns) | u64x2_extract_lane::<1>(columns) << 1
    }

    /// The squares whose codes have both high bits, and so are `LATE` or more.
    #[inline(always)]
    fn late_squares(&self) -> u64 {
        let (mut bits, mut column) = (0, 0);
        while column < 8 {
            let codes = u64::from_le_bytes(self.codes[column]);
            bits |= (codes >> 7 & codes >> 6 & EVERY_ROW) << column;
            column += 1;
        }
        bits
    }

    /// Whether every arrival is an offset from the tile's first.
    #[inline(always)]
    pub fn is_prompt(&self) -> bool {
        self.late == 0
    }

    /// Writes the arrivals, or −1, to the first 8 places of each of 8 rows. Late ones come out wrong.
    #[cfg(not(target_feature = "simd128"))]
    #[inline(always)]
    pub fn read(&self, first: u32, rows: &mut [i32], width: usize) {
        for row in 0..8 {
            for (arrival, column) in rows[row * width..][..8].iter_mut().zip(&self.codes) {
                *arrival =
                    (i32::from(column[row]) + first as i32 - 1) | -i32::from(column[row] == 0);
            }
        }
    }

    #[cfg(target_feature = "simd128")]
    #[inline(always)]
    pub fn read(&self, first: u32, rows: &mut [i32], width: usize) {
        use std::arch::wasm32::{
            i32x4_add, i32x4_eq, i32x4_splat, u32x4_shr, u32x4_shuffle, v128, v128_and, v128_or,
        };
        #[inline(always)]
        fn write(line: &mut [i32; 4], codes: v128, before: v128) {
            let codes = v128_and(codes, i32x4_splat(0xff));
            let arrivals = v128_or(i32x4_add(codes, before), i32x4_eq(codes, i32x4_splat(0)));
            *line = must_cast(arrivals);
        }
        let [a, b, c, d]: [v128; 4] = must_cast(self.codes);
        // Each lane holds four rows of one column, and its lowest byte is written next.
        let (mut left, mut right) = (
            u32x4_shuffle::<0, 2, 4, 6>(a, b),
            u32x4_shuffle::<0, 2, 4, 6>(c, d),
        );
        let (before, mut row) = (i32x4_splat(first as i32 - 1), 0);
        while row < 8 {
            if row == 4 {
                (left, right) = (
                    u32x4_shuffle::<1, 3, 5, 7>(a, b),
                    u32x4_shuffle::<1, 3, 5, 7>(c, d),
                );
            }
            if let Some(line) = rows.get_mut(row * width..)
                && let Some((first_half, rest)) = line.split_first_chunk_mut()
                && let Some(second_half) = rest.first_chunk_mut()
            {
                write(first_half, left, before);
                write(second_half, right, before);
            }
            (left, right, row) = (u32x4_shr(left, 8), u32x4_shr(right, 8), row + 1);
        }
    }

    /// Gives `code` to the squares of `bits`.
    #[cfg(not(target_feature = "simd128"))]
    #[inline(always)]
    fn write(&mut self, bits: u64, code: u32) {
        for (column, codes) in self.codes.iter_mut().enumerate() {
            let new = (bits >> column & EVERY_ROW) * u64::from(code);
            *codes = (u64::from_le_bytes(*codes) | new).to_le_bytes();
        }
    }

    /// Each column's bits are shifted to the bytes' signs. V8 would build a mask anew at each use.
    #[cfg(target_feature = "simd128")]
    #[inline(always)]
    fn write(&mut self, bits: u64, code: u32) {
        use std::arch::wasm32::{i8x16_lt, i8x16_splat, u64x2, u64x2_shl, v128, v128_and, v128_or};
        #[inline(always)]
        fn write_pair(pair: &mut [u8; 16], signs: v128, code: v128) {
            let new = v128_and(i8x16_lt(signs, i8x16_splat(0)), code);
            *pair = must_cast(v128_or(must_cast(*pair), new));
        }
        let [a, b, c, d] = bytemuck::must_cast_mut::<_, [[u8; 16]; 4]>(&mut self.codes);
        let (signs, code) = (u64x2(bits << 1, bits), i8x16_splat(code as i8));
        write_pair(a, u64x2_shl(signs, 6), code);
        write_pair(b, u64x2_shl(signs, 4), code);
        write_pair(c, u64x2_shl(signs, 2), code);
        write_pair(d, signs, code);
    }
}

type Book = Box<[Page; BOOK]>;

#[cold]
#[inline(never)]
fn blank_book() -> Book {
    Box::new([Page::BLANK; BOOK])
}

/// The layers that came too long after their tiles' first for a code.
#[derive(Debug)]
struct Late {
    layers: Ledger,
    end: u32,
}

impl Late {
    /// Lists a layer, and gives its code.
    #[inline(always)]
    fn add(&mut self, page: &mut Page, layer: u32, unreached: u64) -> u32 {
        // Fewer squares are left at each visit, so their number gives each visit its own place.
        let place = unreached.count_ones() - 1;
        if page.late == 0 {
            page.late = self.end;
            self.end += place + 1;
        }
        self.layers.set(page.late + place, layer);
        LATE + place
    }
}

/// Arrivals, lent as slices so that a loop keeps them in registers.
pub(super) struct Recorder<'a> {
    firsts: &'a mut [u32],
    books: &'a mut [Option<Book>],
    late: &'a mut Late,
}

impl Recorder<'_> {
    /// Layers must be recorded in rising order, and each square once. `unreached` is what the tile
    /// had left before this layer.
    #[inline(always)]
    pub fn record(&mut self, tile: usize, bits: u64, layer: u32, unreached: u64) {
        let (page, code) = self.code_for(tile, layer, unreached);
        page.write(bits, code);
    }

    /// The same where there is seldom more than one square.
    #[inline(always)]
    pub fn record_few(&mut self, tile: usize, mut bits: u64, layer: u32, unreached: u64) {
        let (page, code) = self.code_for(tile, layer, unreached);
        while bits != 0 {
            let bit = bits.trailing_zeros() as usize;
            page.codes[bit % 8][bit / 8 % 8] = code as u8;
            bits &= bits - 1;
        }
    }

    #[inline(always)]
    fn code_for(&mut self, tile: usize, layer: u32, unreached: u64) -> (&mut Page, u32) {
        let book = match &mut self.books[tile / BOOK] {
            Some(book) => book,
            none => none.insert(blank_book()),
        };
        let (page, first) = (&mut book[tile % BOOK], &mut self.firsts[tile]);
        *first = if layer < *first { layer } else { *first };
        let mut code = layer - *first + 1;
        if code >= LATE {
            code = self.late.add(page, layer, unreached);
        }
        (page, code)
    }
}

#[derive(Debug)]
pub(super) struct Arrivals {
    /// Each tile's first layer, or `NEVER`.
    pub firsts: Box<[u32]>,
    books: Box<[Option<Book>]>,
    late: Late,
}

impl Arrivals {
    pub fn new(tile_count: usize) -> Self {
        Self {
            firsts: vec![NEVER; tile_count].into(),
            books: vec![None; tile_count.div_ceil(BOOK)].into(),
            late: Late {
                layers: Ledger::default(),
                end: 1,
            },
        }
    }

    #[inline(always)]
    pub fn recorder(&mut self) -> Recorder<'_> {
        Recorder {
            firsts: &mut self.firsts,
            books: &mut self.books,
            late: &mut self.late,
        }
    }

    /// A tile's page.
    #[inline(always)]
    pub fn page(&self, tile: usize) -> &Page {
        match &self.books[tile / BOOK] {
            Some(book) => &book[tile % BOOK],
            None => &Page::BLANK,
        }
    }

    /// Writes a page's arrivals, or −1, to the first 8 places of each of 8 rows.
    #[inline(always)]
    pub fn read(&self, page: &Page, first: u32, rows: &mut [i32], width: usize) {
        page.read(first, rows, width);
        if page.is_prompt() {
            return;
        }
        let mut late = page.late_squares();
        while late != 0 {
            let bit = late.trailing_zeros() as usize;
            let code = u32::from(page.codes[bit % 8][bit / 8 % 8]);
            rows[bit / 8 * width + bit % 8] = self.late.layers.get(page.late + code - LATE) as i32;
            late &= late - 1;
        }
    }

    /// The squares that a layer reached in some tiles, each under its place among them.
    #[inline(always)]
    pub fn squares_at(
        &self,
        tiles: Range<usize>,
        layer: u32,
    ) -> impl Iterator<Item = (usize, u64)> {
        let start = tiles.start;
        let firsts = self.firsts[tiles].iter().enumerate();
        firsts
            .filter(move |&(_, &first)| first <= layer)
            .map(move |(place, &first)| (place, self.squares_in(start + place, first, layer)))
            .filter(|&(_, bits)| bits != 0)
    }

    #[inline(always)]
    fn squares_in(&self, tile: usize, first: u32, layer: u32) -> u64 {
        let page = self.page(tile);
        if layer - first < LATE - 1 {
            return page.squares_with(layer - first + 1);
        }
        let late = (0..if page.is_prompt() { 0 } else { 64 })
            .filter(|bit| self.get(page, first, bit % 8, bit / 8) == layer.into());
        late.fold(0, |bits, bit| bits | 1 << bit)
    }

    /// The arrival of a square, given its tile's first. It is `NEVER` or more if there is none.
    #[inline(always)]
    pub fn get(&self, page: &Page, first: u32, column: u32, row: u32) -> u64 {
        let code = u32::from(page.codes[column as usize % 8][row as usize % 8]);
        if code < LATE {
            u64::from(first) + u64::from(code.wrapping_sub(1))
        } else {
            self.late.layers.get(page.late + code - LATE).into()
        }
    }
}
