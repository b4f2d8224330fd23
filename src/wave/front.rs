//! The newest layer as a list of tiles, and the move that takes it one layer on.

use super::{hops::Hops, spread::Shapes};
use crate::{
    Board, Piece, Square,
    memory::{self, Allocated},
    moves::{ANY_MOVES, MoveSet},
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
    /// A piece spreads by its shapes, and any other moves by their hops.
    piece: Option<Piece>,
    hops: Option<Hops>,
    /// The most tiles that the moves from one tile can land in.
    fan: usize,
}

impl Front {
    /// A front on which the starts have just landed.
    pub fn new(moves: &MoveSet, board: &Board, starts: &[Square]) -> Allocated<Self> {
        let (tiling, piece) = (board.tiling, moves.piece());
        let hops = (ANY_MOVES && piece.is_none())
            .then(|| Hops::new(moves, board))
            .transpose()?;
        let mut landed = memory::filled(0, tiling.tile_count())?;
        let mut touched = Vec::new();
        for &start in starts {
            let (tile, bit) = tiling.locate(start);
            if landed[tile] == 0 {
                memory::push(&mut touched, tile as u32)?;
            }
            landed[tile] |= 1 << bit;
        }
        Ok(Self {
            tiles: memory::filled((0, 0), touched.len())?.into(),
            length: touched.len(),
            landed: landed.into(),
            touched: memory::copied(&touched)?.into(),
            stride: tiling.stride,
            piece,
            fan: hops.as_ref().map_or(9, Hops::fan),
            hops,
        })
    }

    /// Lands every move that ends on an unreached square, and counts the tiles touched.
    #[inline(always)]
    pub fn land(&mut self, unreached: &[u64]) -> Allocated<usize> {
        if self.touched.len() <= self.fan * self.length && self.touched.len() < unreached.len() {
            self.make_room()?;
        }
        Ok(match self.piece {
            Some(Piece::KNIGHT) => self.land_with(Shapes::KNIGHT, unreached),
            Some(Piece::KING) => self.land_with(Shapes::KING, unreached),
            Some(piece) => self.land_with(Shapes::of(piece), unreached),
            None => self.land_each(unreached),
        })
    }

    /// Takes back the landings that are not on `allowed` squares.
    pub fn confine(&mut self, allowed: &[u64]) {
        let mut kept = 0;
        for place in 0..self.length {
            let tile = self.touched[place];
            self.landed[tile as usize] &= allowed[tile as usize];
            self.touched[kept] = tile;
            kept += usize::from(self.landed[tile as usize] != 0);
        }
        self.length = kept;
    }

    #[cold]
    fn make_room(&mut self) -> Allocated<()> {
        let room = (2 * self.fan * self.length).min(self.landed.len());
        let mut tiles = memory::copied(&self.tiles)?;
        memory::pad(&mut tiles, (0, 0), room)?;
        (self.tiles, self.touched) = (tiles.into(), memory::filled(0, room)?.into());
        Ok(())
    }

    #[inline(never)]
    fn land_each(&mut self, unreached: &[u64]) -> usize {
        let Some(hops) = self.hops.as_ref().filter(|_| ANY_MOVES) else {
            return 0;
        };
        let mut next = Next::new(&mut self.landed, unreached, &mut self.touched);
        for &(tile, bits) in &self.tiles[..self.length] {
            let tile = tile as usize;
            let [below, same, above] = hops.near_landings(tile, bits);
            next.row(tile - self.stride, below);
            next.row(tile, same);
            next.row(tile + self.stride, above);
            hops.far_landings(tile, bits, |tile, landing| next.tile(tile, landing));
        }
        next.count
    }

    #[inline(always)]
    fn land_with(&mut self, shapes: Shapes, unreached: &[u64]) -> usize {
        let mut next = Next::new(&mut self.landed, unreached, &mut self.touched);
        let stride = self.stride;
        for &(tile, bits) in &self.tiles[..self.length] {
            let [left, same, right] = shapes.landings(bits);
            let tile = tile as usize;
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

impl<'a> Next<'a> {
    #[inline(always)]
    fn new(landed: &'a mut [u64], unreached: &'a [u64], touched: &'a mut [u32]) -> Self {
        // With equal lengths, one check of an index serves both.
        assert!(landed.len() == unreached.len(), "unequal");
        Self {
            landed,
            unreached,
            touched,
            count: 0,
        }
    }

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
