//! Where the textbook queue first reaches each square from. A wave stores no parents, so a queue
//! is run over the squares that it has reached.

use super::grow::Wave;
use crate::{Board, Piece, Square};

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
        let width = board.width() as i32;
        let step = |&(dx, dy): &(i16, i16)| i32::from(dy) * width + i32::from(dx);
        let steps: Vec<i32> = piece.moves().iter().map(step).collect();
        let mut marks = self.waiting_squares();
        for &start in starts {
            marks[board.index(start) as usize] = NO_PARENT;
        }
        let (mut front, mut next) = (starts.to_vec(), Vec::new());
        for moves in 1..=self.depth() {
            next.resize(self.layer_size(moves) as usize, self.origin);
            spread(board, piece, &steps, &front, &mut next, &mut marks);
            std::mem::swap(&mut front, &mut next);
        }

        let mut buffer = vec![0; 8 * width as usize];
        for (band, marks) in marks.chunks(buffer.len()).enumerate() {
            let (first, parents) = (8 * band as i32 * width, &mut buffer[..marks.len()]);
            let (steps, mut place) = (&steps[..], 0);
            while place < marks.len() {
                let step = steps.get(usize::from(marks[place]));
                parents[place] = step.map_or(-1, |step| first + place as i32 - step);
                place += 1;
            }
            take(first as u32, parents);
        }
    }

    fn waiting_squares(&self) -> Vec<u16> {
        let mut marks = vec![0; (self.tiling.width * self.tiling.height) as usize];
        self.distances_in_parts(&mut |first, distances| {
            let (marks, mut place) = (&mut marks[first as usize..][..distances.len()], 0);
            while place < distances.len() {
                marks[place] = WAITING - u16::from(distances[place] < 0);
                place += 1;
            }
        });
        marks
    }
}

/// Takes the squares of `front` in order, and fills `next` with those that they reach first.
#[inline(always)]
fn spread(
    board: &Board,
    piece: &Piece,
    steps: &[i32],
    front: &[Square],
    next: &mut [Square],
    marks: &mut [u16],
) {
    let (width, offsets, mut found) = (board.width(), piece.moves(), 0);
    let has_legs = piece.has_legs();
    for &from in front {
        let (index, mut place) = (from.y * width + from.x, 0);
        while place < steps.len() {
            let to = index.wrapping_add_signed(steps[place]) as usize;
            if to < marks.len() && marks[to] == WAITING {
                // An index that is in range may still have come round the board's side.
                let offset = offsets[place];
                if let Some(square) = board.tiling.step(from, offset)
                    && (!has_legs || piece.is_legal(board, from, offset, square))
                {
                    marks[to] = place as u16;
                    next[found] = square;
                    found += 1;
                }
            }
            place += 1;
        }
    }
}
