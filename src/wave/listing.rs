//! Listing layers. One costs a look at each tile, and all of them a look at each square.

use super::grow::Wave;
use crate::{
    Error, Square,
    memory::{self, Allocated},
};

impl Wave {
    /// The squares first reached after this many moves, in index order. Past the layers that the
    /// search grew, there are none.
    pub fn layer(&self, moves: u32) -> Result<&[Square], Error> {
        if self.layer_size(moves) == 0 {
            return Ok(&[]);
        }
        for slot in &self.listed {
            if slot.get().is_none() {
                let layer = self.list_layer(moves, |square| square)?;
                slot.get_or_init(|| (moves, layer));
            }
            if let Some((_, layer)) = slot.get().filter(|listed| listed.0 == moves) {
                return Ok(layer);
            }
        }
        let sorted = if let Some(sorted) = self.by_layer.get() {
            sorted
        } else {
            let sorted = self.sort_by_layer(|square| square)?;
            self.by_layer.get_or_init(|| sorted)
        };
        let end = self.reached_within(moves);
        Ok(&sorted[(end - self.layer_size(moves)) as usize..end as usize])
    }

    /// One layer, with each square as the caller wants it.
    pub(crate) fn list_layer<T>(
        &self,
        moves: u32,
        named: impl Fn(Square) -> T,
    ) -> Allocated<Vec<T>> {
        let size = self.layer_size(moves) as usize;
        let (mut layer, mut found) = (
            memory::with_room(size)?,
            memory::with_room(self.tiling.stride)?,
        );
        let arrivals = &self.sheet(moves).arrivals;
        // With two sheets, the other may have come first.
        let is_first = |square| self.odd.is_none() || self.distance(square) == Some(moves);
        let (stride, mut bottom) = (self.tiling.stride, 0);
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
                            layer.push(named(square));
                        }
                        line &= line - 1;
                    }
                }
            }
            bottom += 8;
        }
        Ok(layer)
    }

    /// Every layer, one after the other.
    pub(crate) fn sort_by_layer<T: Clone>(&self, named: impl Fn(Square) -> T) -> Allocated<Vec<T>> {
        let mut sorted = memory::filled(
            named(self.origin),
            self.reached_within(self.depth()) as usize,
        )?;
        // Each layer fills its own stretch, which begins where the earlier layers end.
        let mut next = memory::filled(0, self.depth() as usize + 1)?;
        for moves in 1..=self.depth() {
            next[moves as usize] = self.reached.get(moves - 1);
        }
        let (width, height) = (self.tiling.width, self.tiling.height);
        let mut band = memory::filled(-1, 8 * width as usize)?;
        let (places, next) = (sorted.as_mut_slice(), next.as_mut_slice());
        for bottom in (0..height).step_by(8) {
            let rows = &mut band[..((height - bottom).min(8) * width) as usize];
            self.read_band(bottom, rows);
            for (y, row) in (bottom..).zip(rows.chunks_exact(width as usize)) {
                let mut x = 0;
                while x < row.len() {
                    // As an unsigned number, −1 is past the last layer.
                    if (row[x] as u32 as usize) < next.len() {
                        let place = &mut next[row[x] as usize];
                        places[*place as usize] = named(Square::new(x as u32, y));
                        *place += 1;
                    }
                    x += 1;
                }
            }
        }
        Ok(sorted)
    }
}
