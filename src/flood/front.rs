//! The newest layer as a list of tiles, and the move that takes it one layer on.

use super::spread::Shapes;
use crate::{
    Piece,
    memory::{self, Allocated},
    tiling::Tiling,
};

#[derive(Debug)]
pub(super) struct Front {
    /// `(tile, bits)`, of which the first `length` count.
    pub tiles: Box<[(u32, u64)]>,
    pub length: usize,
    /// The next layer by tile, and the tiles that hold some of it.
    pub landed: Box<[u64]>,
    pub touched: Box<[u32]>,
    stride: usize,
    piece: Piece,
}

impl Front {
    /// An empty front, with one square landed.
    pub fn new(piece: Piece, tiling: Tiling, (tile, bit): (usize, u32)) -> Allocated<Self> {
        let mut landed = memory::filled(0, tiling.tile_count())?;
        landed[tile] = 1 << bit;
        Ok(Self {
            tiles: memory::filled((0, 0), 1)?.into(),
            length: 0,
            landed: landed.into(),
            touched: memory::filled(tile as u32, 1)?.into(),
            stride: tiling.stride,
            piece,
        })
    }

    /// Lands every move that ends on an unreached square, and counts the tiles touched.
    #[inline(always)]
    pub fn land(&mut self, unreached: &[u64]) -> Allocated<usize> {
        if self.touched.len() <= 9 * self.length {
            self.make_room()?;
        }
        Ok(match self.piece {
            Piece::KNIGHT => self.land_with(Shapes::KNIGHT, unreached),
            Piece::KING => self.land_with(Shapes::KING, unreached),
            _ => self.land_with(Shapes::of(self.piece), unreached),
        })
    }

    #[cold]
    fn make_room(&mut self) -> Allocated<()> {
        let room = 18 * self.length;
        let mut tiles = memory::copied(&self.tiles)?;
        memory::pad(&mut tiles, (0, 0), room)?;
        (self.tiles, self.touched) = (tiles.into(), memory::filled(0, room)?.into());
        Ok(())
    }

    #[inline(always)]
    fn land_with(&mut self, shapes: Shapes, unreached: &[u64]) -> usize {
        let mut next = Next {
            landed: self.landed.split_at_mut(unreached.len()).0,
            unreached,
            touched: &mut self.touched,
            count: 0,
        };
        let stride = self.stride;
        for &(tile, bits) in &self.tiles[..self.length] {
            let [left, same, right] = shapes.landings(bits);
            let tile = tile as usize;
            // The board's closed ring makes this true, and it spares the nine checks below.
            assert!(stride < 1 << 20 && tile < 1 << 24);
            assert!(stride < tile && tile + stride + 1 < unreached.len());
            next.row(tile - stride, [left[0], same[0], right[0]]);
            next.row(tile, [left[1], same[1], right[1]]);
            next.row(tile + stride, [left[2], same[2], right[2]]);
        }
        next.count
    }
}

struct Next<'a> {
    landed: &'a mut [u64],
    unreached: &'a [u64],
    touched: &'a mut [u32],
    count: usize,
}

impl Next<'_> {
    #[inline(always)]
    fn row(&mut self, middle: usize, landings: [u64; 3]) {
        self.tile(middle - 1, landings[0]);
        self.tile(middle, landings[1]);
        self.tile(middle + 1, landings[2]);
    }

    #[inline(always)]
    fn tile(&mut self, tile: usize, landing: u64) {
        let new = landing & self.unreached[tile];
        if new != 0 {
            let before = self.landed[tile];
            self.landed[tile] = before | new;
            self.touched[self.count] = tile as u32;
            self.count += usize::from(before == 0);
        }
    }
}
