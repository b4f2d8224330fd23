//! Reading a row of distances at once, for painting.

use super::grow::{Sheet, Wave};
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

impl Wave {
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
            self.main.sample(board, strip, depth, u64::MAX, samples);
            if let Some(odd) = &self.odd {
                odd.sample(board, strip, depth, u64::MAX, samples);
            }
        } else if depth == 0 || self.depth() > 0 {
            let colour = !self.wrong_colour[depth as usize % 2];
            self.sheet(depth)
                .sample(board, strip, depth, colour, samples);
        }
    }
}

impl Sheet {
    /// Only squares of the right `colour` count.
    fn sample(&self, board: &Board, strip: &Strip, depth: u32, colour: u64, samples: &mut [u64]) {
        let Strip {
            side, block, bit, ..
        } = *strip;
        let (mut tile, mut rest) = (strip.first_tile, samples);
        while let Some((samples, later)) = rest.split_at_mut_checked(8 / side as usize) {
            let first = self.arrivals.firsts[tile];
            if first > depth {
                // The wave has not come this far yet.
            } else if let [sample] = samples {
                // The pages of a whole large board would not stay in the cache.
                lower(sample, first.into());
            } else if let Some(samples) = samples.first_chunk_mut::<8>() {
                let page = self.arrivals.page(tile);
                let mut column = (!colour >> bit & 1) as usize;
                while column < 8 {
                    lower(
                        &mut samples[column],
                        self.arrivals.get(page, first, column as u32, bit / 8),
                    );
                    column += 1 + usize::from(colour != u64::MAX);
                }
            } else {
                let page = self.arrivals.page(tile);
                let (reached, mut corner) =
                    (board.open[tile] & !self.unreached[tile] & colour, bit);
                for sample in samples {
                    // With none reached, this counts to 64 and so picks the corner.
                    let chosen = corner + (reached >> corner & block).trailing_zeros();
                    lower(sample, self.arrivals.get(page, first, chosen, chosen / 8));
                    corner += side;
                }
            }
            (tile, rest) = (tile + strip.tile_step, later);
        }
    }
}

#[inline(always)]
fn lower(sample: &mut u64, arrival: u64) {
    *sample = if arrival < *sample { arrival } else { *sample };
}
