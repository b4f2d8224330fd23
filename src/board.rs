use crate::{
    Error, Square,
    tiling::{Tiling, bytes_of_bits, corner_block},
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
    pub const MAX_TRACED_AREA: u32 = 300 * 300;

    /// A board with no walls.
    pub fn new(width: u32, height: u32) -> Result<Self, Error> {
        Ok(Self::closed(width, height)?.without_walls())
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
        Self::from_mask_in_parts(width, height, mask.len(), &mut |first, part| {
            part.copy_from_slice(&mask[first as usize..][..part.len()]);
        })
    }

    /// The same for a mask of this length that lies elsewhere. `read` fills a buffer with its bytes
    /// from some index on.
    pub fn from_mask_in_parts(
        width: u32,
        height: u32,
        length: usize,
        read: &mut dyn FnMut(u32, &mut [u8]),
    ) -> Result<Self, Error> {
        const ROWS_AT_ONCE: u32 = 32;
        let mut board = Self::closed(width, height)?;
        let (expected, found) = (board.area(), length as u32);
        if length != expected as usize {
            return Err(Error::MaskLength { expected, found });
        }
        let mut buffer = vec![0; (width * ROWS_AT_ONCE) as usize];
        for bottom in (0..height).step_by(ROWS_AT_ONCE as usize) {
            let rows = &mut buffer[..(ROWS_AT_ONCE.min(height - bottom) * width) as usize];
            read(bottom * width, rows);
            board.open_rows(bottom, rows);
        }
        Ok(board)
    }

    /// One byte per square, in index order: 1 for a wall, and 0 for an open square.
    pub fn mask(&self) -> Vec<u8> {
        let width = self.width() as usize;
        // A row is written eight squares at a time, and the next one covers what runs over.
        let mut mask = vec![0; self.area() as usize + 8];
        for y in 0..self.height() {
            let (first, shift) = self.tiling.locate(Square::new(0, y));
            let (groups, _) = mask[y as usize * width..].as_chunks_mut();
            for (group, open) in groups[..width.div_ceil(8)]
                .iter_mut()
                .zip(&self.open[first..])
            {
                *group = bytes_of_bits(!(open >> shift) as u8).to_le_bytes();
            }
        }
        mask.truncate(self.area() as usize);
        mask
    }

    /// An open board of the same size.
    pub(crate) fn without_walls(&self) -> Self {
        let mut board = self.clone();
        board.put_block((0, 0), (self.width(), self.height()), false);
        board
    }

    /// A board that is all wall.
    fn closed(width: u32, height: u32) -> Result<Self, Error> {
        Error::check_range("width", width.into(), 1, Self::MAX_SIDE.into())?;
        Error::check_range("height", height.into(), 1, Self::MAX_SIDE.into())?;
        let tiling = Tiling {
            width,
            height,
            stride: width.div_ceil(8) as usize + 2,
        };
        Ok(Self {
            tiling,
            open: vec![0; tiling.tile_count()].into(),
        })
    }

    /// Refuses more than [`Self::MAX_TRACED_AREA`] squares, by the name of the work.
    pub fn check_traceable(&self, field: &'static str) -> Result<(), Error> {
        if self.area() <= Self::MAX_TRACED_AREA {
            return Ok(());
        }
        let Tiling { width, height, .. } = self.tiling;
        Err(Error::TooLargeFor {
            field,
            width,
            height,
        })
    }

    /// Opens the squares whose byte in `mask` is zero. It holds whole rows, from `bottom` up.
    fn open_rows(&mut self, bottom: u32, mask: &[u8]) {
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

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.tiling.width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.tiling.height
    }

    /// The number of squares.
    pub fn area(&self) -> u32 {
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

    /// The indices of some squares.
    pub fn indices(&self, squares: &[Square]) -> Vec<u32> {
        squares.iter().map(|&square| self.index(square)).collect()
    }

    /// The square that has an index.
    pub fn square_at(&self, index: u32) -> Square {
        self.tiling.square_at(index)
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

    /// The square at these coordinates. One that is off the board is refused by the name of its field.
    pub fn square(&self, field: &'static str, x: i64, y: i64) -> Result<Square, Error> {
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
