//! Listing layers. One costs a look at each tile, and all of them a look at each square.

use super::grow::Wave;
use crate::Square;

impl Wave {
    /// The squares first reached after this many moves, in index order. Past the layers that the
    /// search grew, there are none.
    pub fn layer(&self, moves: u32) -> Vec<Square> {
        let indices = self.layer_indices(moves).into_iter();
        indices.map(|index| self.tiling.square_at(index)).collect()
    }

    /// The same as indices.
    pub fn layer_indices(&self, moves: u32) -> Vec<u32> {
        let size = self.layer_size(moves) as usize;
        let (width, stride) = (self.tiling.width, self.tiling.stride);
        let arrivals = &self.sheet(moves).arrivals;
        // With two sheets, the other may have come first.
        let is_first = |square| self.odd.is_none() || self.distance(square) == Some(moves);
        let mut layer = Vec::with_capacity(size);
        let mut found = Vec::with_capacity(stride);
        let mut bottom = 0;
        while layer.len() < size {
            let (first_tile, _) = self.tiling.locate(Square::new(0, bottom));
            found.clear();
            for (column, bits) in arrivals.squares_at(first_tile..first_tile + stride - 2, moves) {
                found.push((8 * column as u32, bits));
            }
            for row in 0..8 {
                for &(left, bits) in &found {
                    let mut line = (bits >> (8 * row)) as u8;
                    while line != 0 {
                        let square = Square::new(left + line.trailing_zeros(), bottom + row);
                        if is_first(square) {
                            layer.push(square.y * width + square.x);
                        }
                        line &= line - 1;
                    }
                }
            }
            bottom += 8;
        }
        layer
    }

    /// The indices of every layer, one layer after the other. This costs as much as listing a few.
    pub fn indices_by_layer(&self) -> Vec<u32> {
        let mut sorted = vec![0; self.reached_within(self.depth()) as usize];
        // Each layer fills its own stretch, which begins where the earlier layers end.
        let mut next = self.layer_ends();
        next.rotate_right(1);
        next[0] = 0;
        self.distances_in_parts(&mut |first, distances| {
            let (sorted, next) = (sorted.as_mut_slice(), next.as_mut_slice());
            let mut offset = 0;
            while offset < distances.len() {
                // As an unsigned number, −1 is past the last layer.
                let layer = distances[offset] as u32 as usize;
                if layer < next.len() {
                    sorted[next[layer] as usize] = first + offset as u32;
                    next[layer] += 1;
                }
                offset += 1;
            }
        });
        sorted
    }
}
