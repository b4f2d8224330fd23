//! A printed table as a picture: side 0 has its right numbers, and side 1 its wrong squares.

use super::moment::{Moment, Presence, Row, sample_squares};
use crate::{Board, Square, diagnose::Evidence};

pub(crate) struct Graded<'a> {
    evidence: &'a Evidence,
    /// The board with no wall where the table has a number.
    board: Board,
    /// One more than any right number, so that none looks like a front.
    depth: u64,
}

impl<'a> Graded<'a> {
    pub fn new(evidence: &'a Evidence) -> Result<Self, crate::Error> {
        let (mut board, mut depth) = (evidence.board().try_clone()?, 0);
        for square in evidence.squares() {
            if evidence.is_wrong(square) {
                board.put(square, false);
            }
            depth = evidence
                .expected(square)
                .map_or(depth, |moves| depth.max(moves as u64 + 1));
        }
        Ok(Self {
            evidence,
            board,
            depth,
        })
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
        let front = self.evidence.is_wrong(square);
        let distance = if front {
            self.depth
        } else {
            self.evidence.got(square)? as u64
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
