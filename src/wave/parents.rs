//! Where the textbook queue first reaches each square from. A wave stores no parents, so a queue
//! is run over the squares that it has reached.

use std::array::from_fn;

use super::grow::Wave;
use crate::{Board, Offset, Piece, Square};

/// Any other mark is the place of the move that led to the square.
const WAITING: u16 = u16::MAX;
const NO_PARENT: u16 = u16::MAX - 1;

impl Wave {
    /// By index, each square's parent or −1, a row at a time. Each part comes with its first index.
    pub(crate) fn parents_in_parts(
        &self,
        board: &Board,
        piece: &Piece,
        starts: &[Square],
        take: &mut dyn FnMut(u32, &[i32]),
    ) {
        let width = board.width();
        // No move can jump the margin. It also keeps rows from being a power of two apart, at
        // which they would all compete for the same few lines of cache.
        let stride = (width + piece.reach().0.min(width)).next_multiple_of(8) | 32;
        let mut marks = self.waiting_squares(board, stride);
        let mut front: Vec<u32> = starts.iter().map(|at| at.y * stride + at.x).collect();
        for &start in &front {
            marks[start as usize] = NO_PARENT;
        }
        let (mut steps, mut next) = (steps_of(piece, width, stride), Vec::new());
        steps.resize(steps.len().next_multiple_of(8), 0);
        let has_free_leg = |from: u32, place: usize| {
            let from = Square::new(from % stride, from / stride);
            piece
                .wall_on_leg(board, from, piece.moves()[place])
                .is_none()
        };
        let is_legal = piece.has_legs().then_some(&has_free_leg as _);
        for moves in 1..=self.depth() {
            next.resize(self.layer_size(moves) as usize, 0);
            spread(&mut marks, steps.as_chunks().0, is_legal, &front, &mut next);
            std::mem::swap(&mut front, &mut next);
        }

        let (steps, mut parents) = (steps_of(piece, width, width), vec![0; width as usize]);
        for (y, row) in (0..).zip(marks.chunks(stride as usize)) {
            look_back(&row[..width as usize], &steps, y * width, &mut parents);
            take(y * width, &parents);
        }
    }

    /// A mark for each square, in rows that are `stride` apart. It is a multiple of 8.
    fn waiting_squares(&self, board: &Board, stride: u32) -> Vec<u16> {
        let mark = |bits: usize, x: usize| {
            if bits >> x & 1 == 1 {
                WAITING
            } else {
                NO_PARENT
            }
        };
        let by_bits: Vec<[u16; 8]> = (0..256).map(|bits| from_fn(|x| mark(bits, x))).collect();
        let (even, odd) = (&self.sheet(0).unreached[..], &self.sheet(1).unreached[..]);
        let (open, by_bits) = (&board.open[..], &by_bits[..]);
        let across = board.width().div_ceil(8) as usize;
        let mut marks = vec![0; (stride * board.height()) as usize];
        for (y, row) in (0..).zip(marks.chunks_mut(stride as usize)) {
            let ((first, shift), mut x) = (self.tiling.locate(Square::new(0, y)), 0);
            let (groups, _) = row.as_chunks_mut();
            while x < groups.len() {
                let tile = first + if x < across { x } else { across };
                let reached = open[tile] & !(even[tile] & odd[tile]);
                groups[x] = by_bits[(reached >> shift) as usize % 256];
                x += 1;
            }
        }
        marks
    }
}

/// What each move adds to an index. One that is wider than the board goes nowhere.
fn steps_of(piece: &Piece, width: u32, stride: u32) -> Vec<i32> {
    let step = |&(dx, dy): &Offset| {
        let fits = u32::from(dx.unsigned_abs()) < width;
        i32::from(fits) * (i32::from(dy) * stride as i32 + i32::from(dx))
    };
    piece.moves().iter().map(step).collect()
}

fn look_back(marks: &[u16], steps: &[i32], first: u32, parents: &mut [i32]) {
    let mut x = 0;
    while x < marks.len() && x < parents.len() {
        let (mark, index) = (usize::from(marks[x]), first as i32 + x as i32);
        parents[x] = if mark < steps.len() {
            index - steps[mark]
        } else {
            -1
        };
        x += 1;
    }
}

/// A bit for each of eight steps that leads to a waiting square, found without a branch.
#[inline(always)]
fn waiting_around(marks: &[u16], from: u32, steps: &[i32; 8]) -> u32 {
    #[inline(always)]
    fn waits(marks: &[u16], from: u32, step: i32) -> u32 {
        let to = from.wrapping_add(step as u32) as usize;
        u32::from(to < marks.len() && marks[to] == WAITING)
    }
    waits(marks, from, steps[0])
        | waits(marks, from, steps[1]) << 1
        | waits(marks, from, steps[2]) << 2
        | waits(marks, from, steps[3]) << 3
        | waits(marks, from, steps[4]) << 4
        | waits(marks, from, steps[5]) << 5
        | waits(marks, from, steps[6]) << 6
        | waits(marks, from, steps[7]) << 7
}

/// Takes the squares of `front` in order, and fills `next` with those that they reach first.
#[inline(never)]
fn spread(
    marks: &mut [u16],
    steps: &[[i32; 8]],
    is_legal: Option<&dyn Fn(u32, usize) -> bool>,
    front: &[u32],
    next: &mut [u32],
) {
    let mut found = 0;
    for &from in front {
        let mut group = 0;
        while group < steps.len() {
            let mut waiting = waiting_around(marks, from, &steps[group]);
            while waiting != 0 {
                let place = waiting.trailing_zeros() as usize % 8;
                waiting &= waiting - 1;
                if let Some(is_legal) = is_legal
                    && !is_legal(from, place)
                {
                    continue;
                }
                let to = from.wrapping_add(steps[group][place] as u32);
                marks[to as usize] = (8 * group + place) as u16;
                next[found] = to;
                found += 1;
            }
            group += 1;
        }
    }
}
