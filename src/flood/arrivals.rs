//! The layer at which each square was reached, in about one byte a square.
//!
//! A wave crosses a tile within a few layers, so a square stores only its offset from the tile's
//! first layer. A wave that comes back much later, as in a maze, spills into 32-bit cells.

use crate::{Error, memory};

/// The arrival of a square that has none.
pub(crate) const NEVER: u32 = u32::MAX;

const UNREACHED: u8 = 0;
const SPILLED: u8 = u8::MAX;

#[derive(Clone, Debug)]
struct Tile {
    /// One more than the square's offset from `first_layer`, or a marker.
    offsets: [u8; 64],
    first_layer: u32,
    /// This tile's place in `spills`, or `NEVER`.
    spill: u32,
}

#[derive(Debug)]
pub(super) struct Arrivals {
    tiles: Vec<Tile>,
    spills: Vec<Vec<u32>>,
}

impl Arrivals {
    pub fn new(tile_count: usize) -> Result<Self, Error> {
        let blank = Tile {
            offsets: [UNREACHED; 64],
            first_layer: NEVER,
            spill: NEVER,
        };
        Ok(Self {
            tiles: memory::filled(blank, tile_count)?,
            spills: Vec::new(),
        })
    }

    /// Layers must be recorded in rising order, and each square once.
    #[inline]
    pub fn record(&mut self, tile: usize, mut bits: u64, layer: u32) -> Result<(), Error> {
        let tile = &mut self.tiles[tile];
        tile.first_layer = tile.first_layer.min(layer);
        let offset = (layer - tile.first_layer + 1).min(SPILLED.into()) as u8;
        if offset == SPILLED && tile.spill == NEVER {
            memory::push(&mut self.spills, memory::filled(NEVER, 64)?)?;
            tile.spill = self.spills.len() as u32 - 1;
        }
        while bits != 0 {
            let bit = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            tile.offsets[bit] = offset;
            if offset == SPILLED {
                self.spills[tile.spill as usize][bit] = layer;
            }
        }
        Ok(())
    }

    #[inline]
    pub fn get(&self, tile: usize, bit: u32) -> u32 {
        let tile = &self.tiles[tile];
        match tile.offsets[bit as usize % 64] {
            UNREACHED => NEVER,
            SPILLED => self.spills[tile.spill as usize][bit as usize],
            offset => tile.first_layer + u32::from(offset) - 1,
        }
    }
}
