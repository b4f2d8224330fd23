use super::moment::{Moment, Presence, Row, sample_squares};
use crate::{Board, Diagnosis, Square};

/// A printed table as a picture: side 0 has its right numbers, and side 1 its wrong squares.
#[derive(Debug)]
pub struct Graded<'a> {
    diagnosis: &'a Diagnosis,
    /// The board with no wall where the table has a number.
    board: Board,
    /// One more than any right number, so that none looks like a front.
    depth: u64,
}

impl<'a> Graded<'a> {
    /// The table of a diagnosis.
    pub fn new(diagnosis: &'a Diagnosis) -> Self {
        let mut board = diagnosis.board().clone();
        for square in diagnosis.wrong_squares() {
            board.put(square, false);
        }
        let numbers = board
            .tiling
            .squares()
            .filter_map(|at| diagnosis.expected(at));
        let depth = numbers.max().map_or(0, |moves| moves as u64 + 1);
        Self {
            diagnosis,
            board,
            depth,
        }
    }
}

impl Moment for Graded<'_> {
    fn board(&self) -> Option<&Board> {
        Some(&self.board)
    }

    fn depth(&self, _: usize) -> u64 {
        self.depth
    }

    fn presence(&self, side: usize, x: i64, y: i64) -> Option<Presence> {
        let square = Square::new(x as u32, y as u32);
        let front = self.diagnosis.got(square) != self.diagnosis.expected(square);
        let distance = if front {
            self.depth
        } else {
            self.diagnosis.got(square)? as u64
        };
        (side == usize::from(front)).then_some(Presence { distance, front })
    }

    fn meetings(&self) -> &[Square] {
        &[]
    }

    fn sample(&self, side: usize, row: Row, samples: &mut [u64]) {
        sample_squares(self, &self.board, side, row, samples);
    }
}
