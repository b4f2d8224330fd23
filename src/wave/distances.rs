//! Reading every square's distance at once.

use super::{arrivals::NEVER, grow::Wave};
use crate::{Error, Square, memory};

impl Wave {
    /// The fewest moves to each square in index order, or −1 where the search did not get.
    pub fn distances(&self) -> Result<Vec<i32>, Error> {
        let width = self.tiling.width as usize;
        let mut table = memory::filled(-1, width * self.tiling.height as usize)?;
        for (band, rows) in table.chunks_mut(8 * width).enumerate() {
            self.read_band(8 * band as u32, rows);
        }
        Ok(table)
    }

    /// The same for the rows of one row of tiles, which begins at `bottom`.
    pub(crate) fn read_band(&self, bottom: u32, rows: &mut [i32]) {
        let width = self.tiling.width as usize;
        let (first_tile, _) = self.tiling.locate(Square::new(0, bottom));
        // As unsigned numbers, −1 is later than any arrival.
        rows.fill(-1);
        for sheet in std::iter::once(&self.main).chain(&self.odd) {
            let arrivals = &sheet.arrivals;
            for left in (0..width).step_by(8) {
                let tile = first_tile + left / 8;
                let first = arrivals.firsts[tile];
                if first == NEVER {
                    continue;
                }
                let (page, end) = (arrivals.page(tile), width.min(left + 8));
                for (row, line) in (0..).zip(rows.chunks_exact_mut(width)) {
                    for (column, distance) in (0..).zip(&mut line[left..end]) {
                        let arrival = arrivals.get(page, first, column, row);
                        if arrival < u64::from(*distance as u32) {
                            *distance = arrival as i32;
                        }
                    }
                }
            }
        }
    }
}
