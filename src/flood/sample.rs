//! Reading a row of distances at once, for painting.

use super::{Flood, Sheet};
use crate::Board;

/// A row of samples across whole tiles. Each stands for a square block within one tile.
#[derive(Clone, Copy, Debug)]
pub struct Strip {
    pub(crate) first_tile: usize,
    pub(crate) tile_step: usize,
    /// Where the row begins in each tile.
    pub(crate) bit: u32,
    /// A block's side, from 1 to 8, and the bits of one in a tile's corner.
    pub(crate) side: u32,
    pub(crate) block: u64,
}

impl Flood {
    /// Lowers each sample to an arrival in its block of squares, where there is one within `depth`.
    /// With `exact`, only arrivals that are even or odd like `depth` count.
    pub(crate) fn sample(
        &self,
        board: &Board,
        strip: &Strip,
        depth: u32,
        exact: bool,
        samples: &mut [u64],
    ) {
        if !exact {
            for sheet in &self.sheets {
                sheet.sample(board, strip, depth, u64::MAX, samples);
            }
        } else if depth == 0 || self.depth() > 0 {
            let colour = !self.wrong_colour[depth as usize % 2];
            self.sheet(depth)
                .sample(board, strip, depth, colour, samples);
        }
    }
}

impl Sheet {
    fn sample(&self, board: &Board, strip: &Strip, depth: u32, colour: u64, samples: &mut [u64]) {
        let Strip {
            side, block, bit, ..
        } = *strip;
        let (firsts, per_tile) = (&self.arrivals.firsts[..], 8 / side as usize);
        let (mut tile, mut place) = (strip.first_tile, 0);
        while place < samples.len() {
            let first = firsts[tile];
            if first > depth {
                // The wave has not come this far yet.
            } else if side == 8 {
                // The pages of a whole large board would not stay in the cache.
                lower(&mut samples[place], first.into());
            } else {
                let page = self.arrivals.page(tile);
                let (mut reached, mut bit) = (
                    (board.open[tile] & !self.unreached[tile] & colour) >> bit,
                    bit,
                );
                for sample in &mut samples[place..place + per_tile] {
                    let here = reached & block;
                    let arrival = page.get(first, bit + here.trailing_zeros());
                    lower(
                        sample,
                        u64::from(arrival) | u64::from(here == 0).wrapping_neg(),
                    );
                    reached >>= side;
                    bit += side;
                }
            }
            tile += strip.tile_step;
            place += per_tile;
        }
    }
}

#[inline(always)]
fn lower(sample: &mut u64, arrival: u64) {
    *sample = if arrival < *sample { arrival } else { *sample };
}
