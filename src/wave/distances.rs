//! Reading every square's distance at once.

use super::{arrivals::NEVER, grow::Wave};
use crate::Square;

impl Wave {
    /// The fewest moves to each square in index order, or −1 where the search did not get.
    pub fn distances(&self) -> Vec<i32> {
        let width = self.tiling.width as usize;
        let mut table = vec![-1; width * self.tiling.height as usize];
        for (band, rows) in table.chunks_mut(8 * width).enumerate() {
            self.read_band(8 * band as u32, rows);
        }
        table
    }

    /// The same a few rows at a time, each part with its first index, so that the table is never held whole.
    pub fn distances_in_parts(&self, take: &mut dyn FnMut(u32, &[i32])) {
        let (width, height) = (self.tiling.width, self.tiling.height);
        let mut buffer = vec![-1; 8 * width as usize];
        for bottom in (0..height).step_by(8) {
            let rows = &mut buffer[..((height - bottom).min(8) * width) as usize];
            self.read_band(bottom, rows);
            take(bottom * width, rows);
        }
    }

    /// The rows of one row of tiles, which begins at `bottom`.
    fn read_band(&self, bottom: u32, rows: &mut [i32]) {
        let width = self.tiling.width as usize;
        let (mut tile, _) = self.tiling.locate(Square::new(0, bottom));
        let (arrivals, mut left) = (&self.main.arrivals, 0);
        let is_plain = self.odd.is_none() && rows.len() == 8 * width;
        while left < width {
            let first = arrivals.firsts[tile];
            let page = arrivals.page(tile);
            if is_plain && left + 8 <= width {
                arrivals.read(page, first, rows.split_at_mut(left).1, width);
            } else {
                self.read_tile(tile, left, rows);
            }
            (tile, left) = (tile + 1, left + 8);
        }
    }

    /// Square by square, for a tile that is cut by the board's edge, or has two sheets.
    fn read_tile(&self, tile: usize, left: usize, rows: &mut [i32]) {
        let width = self.tiling.width as usize;
        let end = width.min(left + 8);
        // As unsigned numbers, −1 is later than any arrival.
        rows.chunks_exact_mut(width)
            .for_each(|line| line[left..end].fill(-1));
        for sheet in std::iter::once(&self.main).chain(&self.odd) {
            let (arrivals, first) = (&sheet.arrivals, sheet.arrivals.firsts[tile]);
            if first == NEVER {
                continue;
            }
            let page = arrivals.page(tile);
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
