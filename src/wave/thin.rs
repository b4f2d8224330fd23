//! A thin front, as in a maze. Hardly any of its squares share a tile, so nothing is gained by
//! merging them, and it runs as a plain queue.

use super::{arrivals::Recorder, grow::Wave, spread::Shapes};
use crate::Square;

/// After so many layers, or as many more tiles, the front is merged and looked at again.
const LAYERS_AT_ONCE: u32 = 512;
const ROOM_TO_GROW: usize = 32;

struct Queue<'a> {
    unreached: &'a mut [u64],
    arrivals: Recorder<'a>,
    /// The layer being found, and its first `length` tiles.
    layer: u32,
    next: &'a mut [(u32, u64)],
    length: usize,
    reached: u32,
}

impl Queue<'_> {
    #[inline(always)]
    fn land(&mut self, tile: usize, landing: u64) {
        let before = self.unreached[tile];
        let bits = landing & before;
        if bits != 0 {
            self.unreached[tile] = before ^ bits;
            self.arrivals.record_few(tile, bits, self.layer, before);
            self.next[self.length] = (tile as u32, bits);
            self.length += 1;
            self.reached += bits.count_ones();
        }
    }

    #[inline(always)]
    fn spread(&mut self, shapes: Shapes, tile: usize, bits: u64, stride: usize) {
        let [left, same, right] = shapes.landings(bits);
        self.land(tile, same[1]);
        // Most moves stay in their tile, so one test serves for all the others.
        let open = &*self.unreached;
        let beside = left[1] & open[tile - 1] | right[1] & open[tile + 1];
        let upright = same[0] & open[tile - stride] | same[2] & open[tile + stride];
        if beside | upright | left[0] | left[2] | right[0] | right[2] == 0 {
            return;
        }
        let (around, mut column) = ([left, same, right], 0);
        while column < 3 {
            let mut row = 0;
            while row < 3 {
                self.land(tile + row * stride + column - stride - 1, around[column][row]);
                row += 1;
            }
            column += 1;
        }
    }
}

impl Wave {
    /// Adds layers for as long as the front is thin, and counts the tiles grown. It stops at the
    /// `goal`, and before running dry. The front's order then differs from that of `grow`.
    #[inline(always)]
    pub(crate) fn hurry(&mut self, goal: Option<Square>) -> usize {
        let (tiles, squares) = (self.front.length, self.layer_size(self.depth()) as usize);
        if tiles == 0 || 2 * squares > 3 * tiles + 2 {
            return 0;
        }
        match self.front.steps() {
            Some(true) => self.run_as_king(goal),
            Some(false) => self.run_as_rook(goal),
            None => 0,
        }
    }

    #[inline(never)]
    fn run_as_king(&mut self, goal: Option<Square>) -> usize {
        self.run(goal, Shapes::KING)
    }

    #[inline(never)]
    fn run_as_rook(&mut self, goal: Option<Square>) -> usize {
        self.run(goal, Shapes::ROOK)
    }

    #[inline(always)]
    fn run(&mut self, goal: Option<Square>, shapes: Shapes) -> usize {
        let (mut length, stride) = (self.front.length, self.tiling.stride);
        let most = 2 * length + ROOM_TO_GROW;
        let mut lists = vec![(0, 0); 2 * 9 * most];
        let (mut front, next) = lists.split_at_mut(9 * most);
        front[..length].copy_from_slice(self.front());
        let (goal_tile, goal_bit) = goal.map_or((0, 0), |goal| {
            let (tile, bit) = self.tiling.locate(goal);
            (tile, 1 << bit)
        });
        let mut queue = Queue {
            unreached: &mut self.main.unreached,
            arrivals: self.main.arrivals.recorder(),
            layer: self.layers,
            next,
            length: 0,
            reached: self.totals.0,
        };
        let (last, mut grown) = (self.layers + LAYERS_AT_ONCE, 0);
        while queue.layer < last && length <= most && !queue.unreached[goal_tile] & goal_bit == 0 {
            let mut place = 0;
            while place < length {
                let (tile, bits) = front[place];
                queue.spread(shapes, tile as usize, bits, stride);
                place += 1;
            }
            if queue.length == 0 {
                break;
            }
            self.reached.set(queue.layer, queue.reached);
            (front, queue.next) = (queue.next, front);
            (length, queue.length) = (queue.length, 0);
            queue.layer += 1;
            grown += length;
        }
        (self.layers, self.totals.0) = (queue.layer, queue.reached);
        self.front.replace(&front[..length]);
        grown
    }
}
