//! The textbook queue, recorded. The flood answers; this is there to be watched.

mod lane;
mod record;

use lane::Entry;
pub(crate) use lane::Lane;
use serde::Serialize;

use crate::{Board, Outcome, Square};

/// How a path search picks its next square. Only the first is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Discipline {
    /// First in, first out, a whole layer at a time.
    Queue,
    /// A mistake: the two ends take one square each in turn, and stop at first contact.
    Alternate,
    /// A mistake: last in, first out.
    Stack,
}

/// What became of one move from the square just taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    /// It joins the queue.
    New,
    /// It was reached before.
    Seen,
    /// It is a wall.
    Blocked,
}

/// One square taken from a queue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Turn {
    /// 0 for the king or the start, 1 for the knight or the target.
    pub side: usize,
    /// The square taken.
    pub square: Square,
    /// The moves it took to get there.
    pub distance: u32,
    /// Its moves that stay on the board, clockwise from straight up.
    pub moves: Vec<(Square, Verdict)>,
}

/// A search run square by square. Turn 0 is the start, and turn n takes the nth square.
///
/// ```
/// use knightwave::{Board, Discipline, Goal, Path, Piece, Square, Trace};
///
/// let path = Path::solve(Board::new(8, 8)?, Piece::KNIGHT, Square::new(0, 0), Goal::Flood)?;
/// let trace = Trace::of_path(&path, Discipline::Queue)?;
/// assert_eq!(trace.turns(), 64);
/// assert_eq!(trace.queue(0, 1), [(Square::new(1, 2), 1), (Square::new(2, 1), 1)]);
/// # Ok::<(), knightwave::Error>(())
/// ```
#[derive(Debug)]
pub struct Trace {
    pub(crate) board: Board,
    pub(crate) lanes: Vec<Lane>,
    /// For each turn after 0: the side, and the entry taken.
    taken: Vec<(u8, u32)>,
    /// The turn that ends each round of the flood.
    round_ends: Vec<u32>,
    outcome: Outcome,
}

impl Trace {
    /// The most squares that a traced board may have.
    pub const MAX_SQUARES: u32 = 300 * 300;

    /// The number of the last turn.
    pub fn turns(&self) -> u32 {
        self.taken.len() as u32
    }

    /// The turn that ends each tick of a rescue, or each layer of a path, from 0.
    pub fn round_ends(&self) -> &[u32] {
        &self.round_ends
    }

    /// What this search concluded. With a mistaken discipline, that may be wrong.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// What happened in a turn, from 1.
    pub fn turn(&self, turn: u32) -> Option<Turn> {
        let &(side, place) = self.taken.get(turn.checked_sub(1)? as usize)?;
        let lane = &self.lanes[usize::from(side)];
        let entry = lane.entries[place as usize];
        let verdict = |square| match lane.find(&self.board, square, entry.distance + 1) {
            None => Verdict::Blocked,
            Some(found) if found.added == turn => Verdict::New,
            Some(_) => Verdict::Seen,
        };
        let mut moves = Vec::new();
        for step in lane.piece.moves() {
            if let Some(square) = self.board.tiling.step(entry.square, step) {
                moves.push((square, verdict(square)));
            }
        }
        Some(Turn {
            side: side.into(),
            square: entry.square,
            distance: entry.distance,
            moves,
        })
    }

    /// A side's waiting squares and their distances after a turn, oldest first.
    pub fn queue(&self, side: usize, turn: u32) -> Vec<(Square, u32)> {
        self.waiting(side, turn)
            .map(|entry| (entry.square, entry.distance))
            .collect()
    }

    pub(crate) fn waiting(&self, side: usize, turn: u32) -> impl Iterator<Item = &Entry> {
        let added = self
            .lanes
            .get(side)
            .map_or(&[][..], |lane| lane.added_by(turn));
        added.iter().filter(move |entry| entry.taken > turn)
    }

    /// The route that a path search found, from the start to the target.
    pub fn route(&self) -> Vec<Square> {
        self.route_in(Vec::new())
    }

    /// The same in an empty list, so that the caller can make room first.
    pub(crate) fn route_in(&self, mut route: Vec<Square>) -> Vec<Square> {
        let Some((moves, meeting)) = self.outcome.joined() else {
            return route;
        };
        // Each side is walked from the meeting square back to its own end.
        for (side, lane) in self.lanes.iter().enumerate() {
            route.pop();
            let mut next = lane.find(&self.board, meeting, moves);
            while let Some(entry) = next {
                route.push(entry.square);
                next = lane.parent(entry);
            }
            if side == 0 {
                route.reverse();
            }
        }
        route
    }
}
