use crate::{
    Error, Piece, Square,
    memory::{self, Allocated},
    tiling::{Tiling, corner_block},
};

/// A rectangle of open squares and walls, valid by construction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) tiling: Tiling,
    /// One bit per open square.
    pub(crate) open: Box<[u64]>,
}

impl Board {
    /// The longest side of a board.
    pub const MAX_SIDE: u32 = 4096;

    /// The most squares for work that goes one square at a time.
    pub(crate) const MAX_SMALL_AREA: u32 = 300 * 300;

    /// A board with no walls.
    pub fn new(width: u32, height: u32) -> Result<Self, Error> {
        let mut board = Self::closed(width, height)?;
        board.put_block((0, 0), (width, height), false);
        Ok(board)
    }

    /// A board with walls on the given squares.
    pub fn with_walls(
        width: u32,
        height: u32,
        walls: impl IntoIterator<Item = Square>,
    ) -> Result<Self, Error> {
        let mut board = Self::new(width, height)?;
        for wall in walls {
            board.set_wall(wall, true)?;
        }
        Ok(board)
    }

    /// A board from one byte per square, in index order. Non-zero is a wall.
    pub fn from_mask(width: u32, height: u32, mask: &[u8]) -> Result<Self, Error> {
        let mut board = Self::closed(width, height)?;
        board.check_mask_length(mask.len())?;
        board.open_rows(0, mask);
        Ok(board)
    }

    /// A board that is all wall.
    pub(crate) fn closed(width: u32, height: u32) -> Result<Self, Error> {
        Error::check_range("width", width.into(), 1, Self::MAX_SIDE.into())?;
        Error::check_range("height", height.into(), 1, Self::MAX_SIDE.into())?;
        let tiling = Tiling {
            width,
            height,
            stride: width.div_ceil(8) as usize + 2,
        };
        Ok(Self {
            tiling,
            open: memory::filled(0, tiling.tile_count())?.into(),
        })
    }

    /// Refuses a board that is too large for such work, by the work's name.
    pub(crate) fn check_small(&self, field: &'static str) -> Result<(), Error> {
        if self.area() <= Self::MAX_SMALL_AREA {
            return Ok(());
        }
        let Tiling { width, height, .. } = self.tiling;
        Err(Error::TooLargeFor {
            field,
            width,
            height,
        })
    }

    pub(crate) fn check_mask_length(&self, found: usize) -> Result<(), Error> {
        let expected = self.area();
        if found == expected as usize {
            Ok(())
        } else {
            Err(Error::MaskLength {
                expected,
                found: found as u32,
            })
        }
    }

    /// Opens the squares whose byte in `mask` is zero. It holds whole rows, from `bottom` up.
    pub(crate) fn open_rows(&mut self, bottom: u32, mask: &[u8]) {
        for (y, row) in (bottom..).zip(mask.chunks_exact(self.tiling.width as usize)) {
            let (first, shift) = self.tiling.locate(Square::new(0, y));
            let (groups, rest) = row.as_chunks::<16>();
            let (pairs, _) = self.open[first..].as_chunks_mut();
            let open = |[left, right]: &mut [u64; 2], group| {
                let [low, high] = zero_bytes(group);
                (*left, *right) = (*left | low << shift, *right | high << shift);
            };
            for (pair, &group) in pairs.iter_mut().zip(groups) {
                open(pair, group);
            }
            let mut last = [1; 16];
            last[..rest.len()].copy_from_slice(rest);
            // This may reach into the closed ring, where it opens nothing.
            open(&mut pairs[groups.len()], last);
        }
    }

    /// A copy, or an error where `clone` would abort for lack of memory.
    pub(crate) fn try_clone(&self) -> Allocated<Self> {
        Ok(Self {
            tiling: self.tiling,
            open: memory::copied(&self.open)?.into(),
        })
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.tiling.width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.tiling.height
    }

    pub(crate) fn area(&self) -> u32 {
        self.width() * self.height()
    }

    /// The number of squares that are not walls.
    pub fn open_count(&self) -> u32 {
        self.open.iter().map(|tile| tile.count_ones()).sum()
    }

    /// A square's index, `y * width + x`.
    pub fn index(&self, square: Square) -> u32 {
        square.y * self.width() + square.x
    }

    /// Whether a piece may stand here: on the board, and not on a wall.
    #[inline]
    pub fn is_open(&self, square: Square) -> bool {
        self.tiling.contains(square) && {
            let (tile, bit) = self.tiling.locate(square);
            self.open[tile] >> bit & 1 == 1
        }
    }

    /// Builds or removes a wall.
    pub fn set_wall(&mut self, square: Square, wall: bool) -> Result<(), Error> {
        self.square("walls", square.x.into(), square.y.into())?;
        self.put(square, wall);
        Ok(())
    }

    /// `set_wall` for a square known to be on the board.
    #[inline]
    pub(crate) fn put(&mut self, square: Square, wall: bool) {
        let (tile, bit) = self.tiling.locate(square);
        self.open[tile] = self.open[tile] & !(1 << bit) | u64::from(!wall) << bit;
    }

    /// `put` for a rectangle on the board, whose `end` column and row are left out.
    pub(crate) fn put_block(&mut self, start: (u32, u32), end: (u32, u32), wall: bool) {
        let mut y = start.1;
        while y < end.1 {
            let (mut x, up) = (start.0, (8 - y % 8).min(end.1 - y));
            while x < end.0 {
                let across = (8 - x % 8).min(end.0 - x);
                let (tile, bit) = self.tiling.locate(Square::new(x, y));
                let block = corner_block(across, up) << bit;
                self.open[tile] = self.open[tile] & !block | if wall { 0 } else { block };
                x += across;
            }
            y += up;
        }
    }

    /// The squares one legal move away, clockwise from straight up.
    pub fn moves(&self, piece: Piece, from: Square) -> impl Iterator<Item = Square> {
        piece
            .moves()
            .filter_map(move |(dx, dy)| self.tiling.step(from, (dx.into(), dy.into())))
            .filter(|&to| self.is_open(to))
    }

    pub(crate) fn square(&self, field: &'static str, x: i64, y: i64) -> Result<Square, Error> {
        let Tiling { width, height, .. } = self.tiling;
        if (0..width.into()).contains(&x) && (0..height.into()).contains(&y) {
            Ok(Square::new(x as u32, y as u32))
        } else {
            Err(Error::OffBoard {
                field,
                x,
                y,
                width,
                height,
            })
        }
    }

    pub(crate) fn check_open(&self, field: &'static str, square: Square) -> Result<(), Error> {
        let Square { x, y } = self.square(field, square.x.into(), square.y.into())?;
        if self.is_open(square) {
            Ok(())
        } else {
            Err(Error::OnWall { field, x, y })
        }
    }
}

/// For each half, one bit for each byte that is zero.
#[cfg(not(target_feature = "simd128"))]
#[inline]
fn zero_bytes(group: [u8; 16]) -> [u64; 2] {
    let (halves, _) = group.as_chunks();
    [halves[0], halves[1]].map(|half| {
        let flags = crate::tiling::zero_flags(u64::from_le_bytes(half)) >> 7;
        // The product gathers the eight flags in its top byte.
        flags.wrapping_mul(0x0102_0408_1020_4080) >> 56
    })
}

#[cfg(target_feature = "simd128")]
#[inline]
fn zero_bytes(group: [u8; 16]) -> [u64; 2] {
    use std::arch::wasm32::{u8x16_bitmask, u8x16_eq, u8x16_splat};
    let zeros = u8x16_bitmask(u8x16_eq(bytemuck::must_cast(group), u8x16_splat(0)));
    [(zeros & 0xff).into(), (zeros >> 8).into()]
}
