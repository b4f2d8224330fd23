//! Any moves at all, each as a shift of a whole tile.

use super::spread::{gathered, shifted};
use crate::{
    Board,
    memory::{self, Allocated},
    moves::MoveSet,
    piece::Offset,
};

/// A move as whole tiles right and up, which may be negative, and then up to 7 squares more.
#[derive(Clone, Copy, Debug)]
struct Hop {
    tiles: (isize, isize),
    squares: (u32, u32),
    leg: Option<Offset>,
}

#[derive(Debug)]
pub(super) struct Hops {
    /// Those that land in a tile or its eight neighbours, and so can be merged before they are stored.
    near: Vec<Hop>,
    far: Vec<Hop>,
    /// The board's open squares, where moves have legs.
    open: Vec<u64>,
    stride: usize,
    rows: usize,
}

impl Hops {
    pub fn new(moves: &MoveSet, board: &Board) -> Allocated<Self> {
        let (mut near, mut far, mut open) = (Vec::new(), Vec::new(), Vec::new());
        for &(dx, dy) in moves.offsets() {
            let hop = Hop {
                tiles: ((dx >> 3).into(), (dy >> 3).into()),
                squares: (dx as u32 % 8, dy as u32 % 8),
                leg: moves.leg((dx, dy)),
            };
            if hop.leg.is_some() && open.is_empty() {
                open = memory::copied(&board.open)?;
            }
            let is_near = matches!(hop.tiles, (-1..=0, -1..=0));
            memory::push(if is_near { &mut near } else { &mut far }, hop)?;
        }
        let stride = board.tiling.stride;
        let rows = board.open.len() / stride;
        Ok(Self {
            near,
            far,
            open,
            stride,
            rows,
        })
    }

    /// The most tiles that the moves from one tile can land in.
    pub fn fan(&self) -> usize {
        9 + 4 * self.far.len()
    }

    /// Where the near moves land from some squares of a tile, by row and then column of tiles.
    #[inline(always)]
    pub fn near_landings(&self, tile: usize, bits: u64) -> [[u64; 3]; 3] {
        let mut around = [[0; 3]; 3];
        for hop in &self.near {
            let free = hop
                .leg
                .map_or(u64::MAX, |leg| gathered(&self.open, tile, self.stride, leg));
            let landings = shifted(bits & free, hop.squares.0, hop.squares.1);
            let (column, row) = (usize::from(hop.tiles.0 == 0), usize::from(hop.tiles.1 == 0));
            around[row][column] |= landings[0];
            around[row][column + 1] |= landings[1];
            around[row + 1][column] |= landings[2];
            around[row + 1][column + 1] |= landings[3];
        }
        around
    }

    /// Calls `land` with each tile that a far move lands in. One may leave the board's closed ring too.
    #[inline(always)]
    pub fn far_landings(&self, tile: usize, bits: u64, mut land: impl FnMut(usize, u64)) {
        for hop in &self.far {
            let left = (tile % self.stride).wrapping_add_signed(hop.tiles.0);
            let bottom = (tile / self.stride).wrapping_add_signed(hop.tiles.1);
            let landings = shifted(bits, hop.squares.0, hop.squares.1);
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
