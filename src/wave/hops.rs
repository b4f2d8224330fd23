//! Any moves at all, each as a shift of a whole tile.

use super::spread::{Shift, gathered};
use crate::{Board, Offset, Piece, piece::Gait};

/// A move as whole tiles right and up, which may be negative, and then up to 7 squares more.
#[derive(Clone, Copy, Debug)]
struct Hop {
    tiles: (isize, isize),
    shift: Shift,
}

impl Hop {
    #[inline(always)]
    fn of((dx, dy): Offset) -> Self {
        Self {
            tiles: ((dx >> 3).into(), (dy >> 3).into()),
            shift: Shift::new(dx as u32 % 8, dy as u32 % 8),
        }
    }

    /// For one that is near: the row and the column of the first of the four tiles that it lands in.
    #[inline(always)]
    fn quadrant(self) -> (usize, usize) {
        (
            usize::from(self.tiles.1 == 0),
            usize::from(self.tiles.0 == 0),
        )
    }
}

/// A tile and its neighbours, by row and then column.
type Around = [[u64; 3]; 3];

#[inline(always)]
fn merge(around: &mut Around, (row, column): (usize, usize), landings: [u64; 4]) {
    around[row][column] |= landings[0];
    around[row][column + 1] |= landings[1];
    around[row + 1][column] |= landings[2];
    around[row + 1][column + 1] |= landings[3];
}

#[derive(Debug)]
pub(super) struct Hops {
    /// By quadrant, those that land in a tile or its eight neighbours, and so are merged before they are stored.
    near: [[Vec<Shift>; 2]; 2],
    far: Vec<Hop>,
    /// In place of those, for the horse: whether it moves backward, and the board's open squares.
    horse: Option<(bool, Vec<u64>)>,
    stride: usize,
    rows: usize,
}

impl Hops {
    pub fn new(piece: &Piece, board: &Board) -> Self {
        let stride = board.tiling.stride;
        let mut hops = Self {
            near: Default::default(),
            far: Vec::new(),
            horse: None,
            stride,
            rows: board.open.len() / stride,
        };
        if let Gait::Horse { backward } = piece.gait() {
            hops.horse = Some((backward, board.open.to_vec()));
            return hops;
        }
        for hop in piece.moves().iter().copied().map(Hop::of) {
            if matches!(hop.tiles, (-1..=0, -1..=0)) {
                let (row, column) = hop.quadrant();
                hops.near[row][column].push(hop.shift);
            } else {
                hops.far.push(hop);
            }
        }
        hops
    }

    /// The most tiles that the moves from one tile can land in.
    pub fn fan(&self) -> usize {
        9 + 4 * self.far.len()
    }

    /// Where the near moves land from some squares of a tile. Unrolled by hand, so that it all stays in registers.
    #[inline(always)]
    pub fn near_landings(&self, tile: usize, bits: u64) -> Around {
        // `[[0; 3]; 3]` would be a loop, which keeps the array in memory.
        let mut around = [[0, 0, 0], [0, 0, 0], [0, 0, 0]];
        if let Some((backward, open)) = &self.horse {
            let horse = Horse {
                open,
                tile,
                stride: self.stride,
                bits,
            };
            horse.land(&mut around, *backward);
        } else {
            self.land_quadrant(&mut around, (0, 0), bits);
            self.land_quadrant(&mut around, (0, 1), bits);
            self.land_quadrant(&mut around, (1, 0), bits);
            self.land_quadrant(&mut around, (1, 1), bits);
        }
        around
    }

    #[inline(always)]
    fn land_quadrant(&self, around: &mut Around, quadrant: (usize, usize), bits: u64) {
        let mut rest = self.near[quadrant.0][quadrant.1].as_slice();
        while let [shift, later @ ..] = rest {
            merge(around, quadrant, shift.of(bits));
            rest = later;
        }
    }

    /// Calls `land` with each tile that a far move lands in. One may leave the board's closed ring too.
    #[inline(always)]
    pub fn far_landings(&self, tile: usize, bits: u64, mut land: impl FnMut(usize, u64)) {
        for hop in &self.far {
            let left = (tile % self.stride).wrapping_add_signed(hop.tiles.0);
            let bottom = (tile / self.stride).wrapping_add_signed(hop.tiles.1);
            let landings = hop.shift.of(bits);
            for (corner, &landing) in landings.iter().enumerate() {
                let column = left.wrapping_add(corner % 2);
                let row = bottom.wrapping_add(corner / 2);
                if landing != 0 && column < self.stride && row < self.rows {
                    land(row * self.stride + column, landing);
                }
            }
        }
    }
}

/// The horse on some squares of a tile.
struct Horse<'a> {
    open: &'a [u64],
    tile: usize,
    stride: usize,
    bits: u64,
}

impl Horse<'_> {
    /// Each leg serves two jumps. Seen from where the horse lands, it is a diagonal neighbour.
    #[inline(always)]
    fn land(&self, around: &mut Around, backward: bool) {
        if backward {
            self.jump(around, (1, 1), (1, 2), (2, 1));
            self.jump(around, (1, -1), (1, -2), (2, -1));
            self.jump(around, (-1, -1), (-1, -2), (-2, -1));
            self.jump(around, (-1, 1), (-1, 2), (-2, 1));
        } else {
            self.jump(around, (0, 1), (-1, 2), (1, 2));
            self.jump(around, (1, 0), (2, 1), (2, -1));
            self.jump(around, (0, -1), (1, -2), (-1, -2));
            self.jump(around, (-1, 0), (-2, -1), (-2, 1));
        }
    }

    #[inline(always)]
    fn jump(&self, around: &mut Around, leg: Offset, first: Offset, second: Offset) {
        let free = self.bits & gathered(self.open, self.tile, self.stride, leg);
        let (first, second) = (Hop::of(first), Hop::of(second));
        merge(around, first.quadrant(), first.shift.of(free));
        merge(around, second.quadrant(), second.shift.of(free));
    }
}
