//! A thin front, as in a maze. Hardly any of its squares share a tile, so nothing is gained by
//! merging them, and it runs as a plain queue. Its arrivals are recorded afterwards, since two
//! small loops keep their values in registers where one would not.

use super::{grow::Wave, spread::Shapes};
use crate::Square;

/// The queue's room, at least. Once that is used, the front is merged and looked at again.
const ROOM: usize = 1024;

/// Some squares of a tile, and those that the tile had left before they were reached.
#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    tile: u32,
    layer: u32,
    bits: u64,
    before: u64,
}

struct Queue<'a> {
    unreached: &'a mut [u64],
    entries: &'a mut [Entry],
    end: usize,
}

impl Queue<'_> {
    #[inline(always)]
    fn land(&mut self, tile: usize, landing: u64, layer: u32) {
        let before = self.unreached[tile];
        let bits = landing & before;
        if bits != 0 {
            self.unreached[tile] = before ^ bits;
            self.entries[self.end] = Entry {
                tile: tile as u32,
                layer,
                bits,
                before,
            };
            self.end += 1;
        }
    }

    #[inline(always)]
    fn spread(&mut self, shapes: Shapes, from: usize, stride: usize) {
        let Entry {
            tile, layer, bits, ..
        } = self.entries[from];
        let ([left, same, right], tile, layer) = (shapes.landings(bits), tile as usize, layer + 1);
        self.land(tile, same[1], layer);
        // Most moves stay in their tile, so one test serves for all the others.
        let open = &*self.unreached;
        let beside = left[1] & open[tile - 1] | right[1] & open[tile + 1];
        let upright = same[0] & open[tile - stride] | same[2] & open[tile + stride];
        if beside | upright != 0 {
            self.land(tile - 1, left[1], layer);
            self.land(tile + 1, right[1], layer);
            self.land(tile - stride, same[0], layer);
            self.land(tile + stride, same[2], layer);
        }
        if left[0] | left[2] | right[0] | right[2] != 0 {
            self.land(tile - stride - 1, left[0], layer);
            self.land(tile - stride + 1, right[0], layer);
            self.land(tile + stride - 1, left[2], layer);
            self.land(tile + stride + 1, right[2], layer);
        }
    }

    /// Follows a lone entry for as long as it stays in its tile, and gives its last place.
    #[inline(always)]
    fn walk(&mut self, shapes: Shapes, from: usize, stride: usize) -> usize {
        let Entry {
            tile,
            mut layer,
            mut bits,
            ..
        } = self.entries[from];
        let (open, at) = (&*self.unreached, tile as usize);
        let exits = shapes.landings(open[at - 1])[2][1]
            | shapes.landings(open[at + 1])[0][1]
            | shapes.landings(open[at - stride])[1][2]
            | shapes.landings(open[at + stride])[1][0]
            | shapes.landings(open[at - stride - 1])[2][2]
            | shapes.landings(open[at - stride + 1])[0][2]
            | shapes.landings(open[at + stride - 1])[2][0]
            | shapes.landings(open[at + stride + 1])[0][0];
        let (mut before, mut end) = (open[at], self.end);
        while bits & exits == 0 {
            bits = shapes.landings(bits)[1][1] & before;
            if bits == 0 {
                break;
            }
            layer += 1;
            self.entries[end] = Entry {
                tile,
                layer,
                bits,
                before,
            };
            (before, end) = (before ^ bits, end + 1);
        }
        (self.unreached[at], self.end) = (before, end);
        end - 1
    }

    /// Spreads whole layers while there is room, and gives the place where the last one begins.
    #[inline(always)]
    fn run(&mut self, shapes: Shapes, stride: usize, goal: (usize, u64)) -> usize {
        let mut first = 0;
        while self.end + 9 * (self.end - first) + 64 < self.entries.len()
            && !self.unreached[goal.0] & goal.1 == 0
        {
            if self.end == first + 1 && goal.0 != self.entries[first].tile as usize {
                first = self.walk(shapes, first, stride);
            }
            let (mut from, next) = (first, self.end);
            while from < next {
                self.spread(shapes, from, stride);
                from += 1;
            }
            if self.end == next {
                break;
            }
            first = next;
        }
        first
    }
}

impl Wave {
    /// Adds layers for as long as the front is thin, and counts the tiles grown. It stops at the
    /// `goal`, and before running dry. The front's order then differs from that of `grow`.
    #[inline(always)]
    pub(crate) fn hurry(&mut self, goal: Option<Square>) -> usize {
        let (tiles, squares) = (self.front.length, self.layer_size(self.depth()) as usize);
        match self.front.steps() {
            Some(has_diagonals) if 2 * squares <= 3 * tiles + 2 => self.queue(has_diagonals, goal),
            _ => 0,
        }
    }

    #[inline(never)]
    fn queue(&mut self, has_diagonals: bool, goal: Option<Square>) -> usize {
        let (length, stride) = (self.front.length, self.tiling.stride);
        let mut entries = vec![Entry::default(); ROOM + 32 * length];
        for (entry, &(tile, bits)) in entries.iter_mut().zip(self.front()) {
            (entry.tile, entry.layer, entry.bits) = (tile, self.depth(), bits);
        }
        let goal = goal.map(|goal| self.tiling.locate(goal));
        let goal = goal.map_or((0, 0), |(tile, bit)| (tile, 1 << bit));
        let mut queue = Queue {
            unreached: &mut self.main.unreached,
            entries: &mut entries,
            end: length,
        };
        let first = if has_diagonals {
            queue.run(Shapes::KING, stride, goal)
        } else {
            queue.run(Shapes::ROOK, stride, goal)
        };
        let end = queue.end;
        self.record(&entries[length..end]);
        self.front.replace(
            entries[first..end]
                .iter()
                .map(|entry| (entry.tile, entry.bits)),
        );
        end - length
    }

    #[inline(never)]
    fn record(&mut self, mut entries: &[Entry]) {
        let (mut arrivals, mut reached) = (self.main.arrivals.recorder(), self.totals.0);
        if let Some(last) = entries.last() {
            self.layers = last.layer + 1;
        }
        while let [entry, later @ ..] = entries {
            arrivals.record_few(entry.tile as usize, entry.bits, entry.layer, entry.before);
            reached += entry.bits.count_ones();
            self.reached.set(entry.layer, reached);
            entries = later;
        }
        self.totals.0 = reached;
    }
}
