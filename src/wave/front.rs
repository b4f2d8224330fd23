//! The newest layer as a list of tiles, and the move that takes it one layer on.

use super::{hops::Hops, spread::Shapes};
use crate::{Board, Piece, Square, piece::Gait};

#[derive(Debug)]
pub(super) struct Front {
    /// `(tile, bits)`, of which the first `length` count.
    pub tiles: Box<[(u32, u64)]>,
    pub length: usize,
    /// The next layer by tile, and the tiles that hold some of it.
    pub landed: Box<[u64]>,
    pub touched: Box<[u32]>,
    stride: usize,
    spread: Spread,
    /// The most tiles that the moves from one tile can land in.
    fan: usize,
}

/// A symmetric piece with short moves spreads by its shapes, and any other move by move.
#[derive(Debug)]
enum Spread {
    King,
    Knight,
    Rook,
    Leaper(Shapes),
    Hops(Hops),
}

impl Spread {
    fn of(piece: &Piece, board: &Board) -> Self {
        match piece.gait() {
            Gait::King => Self::King,
            Gait::Leaper { short: 1, long: 2 } => Self::Knight,
            Gait::Leaper { short: 0, long: 1 } => Self::Rook,
            Gait::Leaper { short, long } if long < 8 => {
                Self::Leaper(Shapes::leaper(short as u32, long as u32))
            }
            _ => Self::Hops(Hops::new(piece, board)),
        }
    }
}

impl Front {
    /// A front on which the starts have just landed.
    pub fn new(piece: &Piece, board: &Board, starts: &[Square]) -> Self {
        let tiling = board.tiling;
        let spread = Spread::of(piece, board);
        let mut landed = vec![0; tiling.tile_count()];
        let mut touched = Vec::new();
        for &start in starts {
            let (tile, bit) = tiling.locate(start);
            if landed[tile] == 0 {
                touched.push(tile as u32);
            }
            landed[tile] |= 1 << bit;
        }
        Self {
            tiles: vec![(0, 0); touched.len()].into(),
            length: touched.len(),
            landed: landed.into(),
            touched: touched.into(),
            stride: tiling.stride,
            fan: match &spread {
                Spread::Hops(hops) => hops.fan(),
                _ => 9,
            },
            spread,
        }
    }

    /// Lands every move that ends on an unreached square, and counts the tiles touched.
    #[inline(always)]
    pub fn land(&mut self, unreached: &[u64]) -> usize {
        if self.touched.len() <= self.fan * self.length && self.touched.len() < unreached.len() {
            self.make_room();
        }
        // The usual pieces each get a loop of their own, in which their shapes are constants.
        match self.spread {
            Spread::Knight => self.land_with(Shapes::KNIGHT, unreached),
            Spread::King => self.land_with(Shapes::KING, unreached),
            Spread::Rook => self.land_beside(unreached),
            Spread::Leaper(shapes) => self.land_with(shapes, unreached),
            Spread::Hops(_) => self.land_each(unreached),
        }
    }

    /// For a piece that only steps to its neighbours: whether it has the diagonal ones.
    #[inline(always)]
    pub fn steps(&self) -> Option<bool> {
        match self.spread {
            Spread::King => Some(true),
            Spread::Rook => Some(false),
            _ => None,
        }
    }

    /// Takes another newest layer, in which a tile may come twice.
    pub fn replace(&mut self, tiles: impl ExactSizeIterator<Item = (u32, u64)>) {
        if self.tiles.len() < tiles.len() {
            self.tiles = vec![(0, 0); tiles.len()].into();
            self.touched = vec![0; tiles.len()].into();
        }
        self.length = tiles.len();
        for (own, tile) in self.tiles.iter_mut().zip(tiles) {
            *own = tile;
        }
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
    fn make_room(&mut self) {
        let room = (2 * self.fan * self.length)
            .min(self.landed.len())
            .max(self.length);
        let mut tiles = vec![(0, 0); room];
        tiles[..self.length].copy_from_slice(&self.tiles[..self.length]);
        self.tiles = tiles.into();
        self.touched = vec![0; room].into();
    }

    #[inline(never)]
    fn land_each(&mut self, unreached: &[u64]) -> usize {
        let Spread::Hops(hops) = &self.spread else {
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

    /// The four neighbours never land in a tile that only shares a corner.
    #[inline(always)]
    fn land_beside(&mut self, unreached: &[u64]) -> usize {
        let mut next = Next::new(&mut self.landed, unreached, &mut self.touched);
        let stride = self.stride;
        for &(tile, bits) in &self.tiles[..self.length] {
            let [left, same, right] = Shapes::ROOK.landings(bits);
            let tile = tile as usize;
            next.tile(tile - stride, same[0]);
            next.row(tile, [left[1], same[1], right[1]]);
            next.tile(tile + stride, same[2]);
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
