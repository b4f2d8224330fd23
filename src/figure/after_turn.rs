use std::ops::Range;

use super::moment::{Moment, Presence, Row, sample_squares};
use crate::{Board, Square, Trace, trace::Entry};

/// A board's trace after one turn. Its front is whatever waits in the queue.
#[derive(Debug)]
pub struct AfterTurn<'a> {
    board: &'a Board,
    trace: &'a Trace,
    turn: u32,
    exact: bool,
    depths: [u32; 2],
    meeting: Option<Square>,
}

impl<'a> AfterTurn<'a> {
    /// The `exact` view shows each side's arrivals of the same parity as its newest.
    pub fn new(board: &'a Board, trace: &'a Trace, turn: u32, exact: bool) -> Self {
        let depth = |side| {
            let costs = trace.entries(side, turn).iter().map(|entry| entry.cost);
            costs.max().unwrap_or(0)
        };
        let meeting = trace.meeting().filter(|_| turn >= trace.turns());
        Self {
            board,
            trace,
            turn,
            exact,
            depths: [depth(0), depth(1)],
            meeting: meeting.map(|node| board.square_at(node)),
        }
    }

    /// The indices from a square back to a side's start, by the entry whose number the square shows.
    pub fn ancestry(&self, side: usize, index: u32) -> impl Iterator<Item = u32> {
        let best = |moves| self.trace.stays(side, index, moves, self.turn).next();
        let bests = self.parities(side).filter_map(best);
        let shown: Option<&Entry> = bests.min_by_key(|entry| entry.cost);
        self.trace.ancestry(side, shown)
    }

    /// Numbers of moves with the parities that are shown.
    fn parities(&self, side: usize) -> Range<u32> {
        self.depths[side]..self.depths[side] + 2 - u32::from(self.exact)
    }
}

impl Moment for AfterTurn<'_> {
    fn board(&self) -> Option<&Board> {
        Some(self.board)
    }

    fn depth(&self, side: usize) -> u64 {
        self.depths[side].into()
    }

    fn presence(&self, side: usize, x: i64, y: i64) -> Option<Presence> {
        let index = self.board.index(Square::new(x as u32, y as u32));
        let mut presence = Presence {
            distance: u64::MAX,
            front: false,
        };
        for moves in self.parities(side) {
            for entry in self.trace.stays(side, index, moves, self.turn) {
                presence.distance = presence.distance.min(entry.cost.into());
                presence.front |= entry.left > self.turn;
            }
        }
        (presence.distance < u64::MAX).then_some(presence)
    }

    fn parent(&self, side: usize, x: i64, y: i64) -> Option<(i64, i64)> {
        let index = self.board.index(Square::new(x as u32, y as u32));
        let parent = self.board.square_at(self.ancestry(side, index).nth(1)?);
        Some((parent.x.into(), parent.y.into()))
    }

    fn meetings(&self) -> &[Square] {
        self.meeting.as_slice()
    }

    fn sample(&self, side: usize, row: Row, samples: &mut [u64]) {
        sample_squares(self, self.board, side, row, samples);
    }
}
