//! What a recorded search did. Queues, counts, routes and pictures all read this log.

use serde::Serialize;

use super::{
    bounds::Bounds,
    frontier::{Frontier, Order},
    lane::{Entry, Lane},
};
use crate::{
    Board, Outcome, Square,
    memory::{self, Allocated},
    query::Query,
};

/// What became of one move from the square just taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub enum Verdict {
    /// It joins the queue.
    New,
    /// It was reached before.
    Seen,
    /// It is a wall, a wall stands on the horse's leg, or a fire got there first.
    Blocked,
}

/// One square taken from a queue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Turn {
    /// 0 for the king, the start or the runner; 1 for the knight, the target or the fire.
    #[cfg_attr(feature = "bindings", tsify(type = "0 | 1"))]
    pub side: usize,
    /// The square taken.
    pub square: Square,
    /// The moves it took to get there or, in a search that weighs costs, its cost.
    pub distance: u32,
    /// Its moves that stay on the board, in their order: a piece's go clockwise from straight up.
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
    pub(crate) query: Query,
    pub(crate) order: Order,
    bounds: Bounds,
    /// Whether its strategy stopped it, with no outcome of its own.
    pub(crate) overflowed: bool,
    /// One for each side that grows.
    pub(crate) lanes: Vec<Lane>,
    /// One for each turn after 0.
    pub(super) takes: Vec<Take>,
    /// For each turn, one for each move that stays on the board.
    pub(super) verdicts: Vec<Verdict>,
    /// The turn that ends each round.
    pub(super) round_ends: Vec<u32>,
    /// Every square that ended the search. The first is the one reported.
    pub(super) meetings: Vec<Square>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Take {
    pub side: u8,
    /// In that side's entries.
    pub place: u32,
    pub first_verdict: u32,
}

impl Trace {
    /// The most squares that a traced board may have.
    pub const MAX_SQUARES: u32 = Board::MAX_SMALL_AREA;

    pub(super) fn new(query: Query, order: Order, bounds: Bounds) -> Self {
        Self {
            query,
            order,
            bounds,
            overflowed: false,
            lanes: Vec::new(),
            takes: Vec::new(),
            verdicts: Vec::new(),
            round_ends: Vec::new(),
            meetings: Vec::new(),
        }
    }

    /// The number of the last turn.
    pub fn turns(&self) -> u32 {
        self.takes.len() as u32
    }

    /// The turn that ends each tick of a rescue, or each layer of a path, from 0.
    pub fn round_ends(&self) -> &[u32] {
        &self.round_ends
    }

    /// What this search concluded. With a mistaken discipline, that may be wrong.
    pub fn outcome(&self) -> Outcome {
        self.query.outcome(self.meetings.first().map(|&meeting| {
            let halves = self.lanes.iter().filter_map(|lane| lane.find(meeting, 0));
            if self.query.method.has_ticks() {
                (self.round_ends.len() as u32 - 1, meeting)
            } else {
                (halves.map(|entry| entry.distance).sum(), meeting)
            }
        }))
    }

    /// What happened in a turn, from 1.
    pub fn turn(&self, turn: u32) -> Option<Turn> {
        let take = self.takes.get(turn.checked_sub(1)? as usize)?;
        let side = usize::from(take.side);
        let entry @ Entry { square, cost, .. } = self.lanes[side].entries[take.place as usize];
        let mut moves = Vec::new();
        let Query { board, sides, .. } = &self.query;
        let tries = self.bounds.tries(&sides[side].moves, board, entry);
        for (tried, &verdict) in tries.zip(&self.verdicts[take.first_verdict as usize..]) {
            moves.push((tried.square, verdict));
        }
        Some(Turn {
            side,
            square,
            distance: cost,
            moves,
        })
    }

    /// A side's waiting squares and their distances after a turn, oldest first. Depth-first search
    /// has its stack here, and a search that weighs costs its heap, the next to go first.
    ///
    /// # Panics
    ///
    /// If there is no memory for the list.
    pub fn queue(&self, side: usize, turn: u32) -> Vec<(Square, u32)> {
        let entries = self.frontier(side, turn).expect("memory for a queue");
        entries
            .iter()
            .map(|entry| (entry.square, entry.cost))
            .collect()
    }

    /// The entries behind [`Self::queue`].
    pub(crate) fn frontier(&self, side: usize, turn: u32) -> Allocated<Vec<&Entry>> {
        let mut entries = memory::with_room(self.waiting(side, turn).count())?;
        entries.extend(self.waiting(side, turn));
        if !self.order.weighs_costs() {
            return Ok(entries);
        }
        let mut heap = Frontier::new(self.order);
        for (place, entry) in (0..).zip(&entries) {
            heap.add(place, entry.cost, entry.estimate)?;
        }
        let mut sorted = memory::with_room(entries.len())?;
        sorted.extend(std::iter::from_fn(|| heap.take()).map(|place| entries[place as usize]));
        Ok(sorted)
    }

    pub(crate) fn waiting(&self, side: usize, turn: u32) -> impl Iterator<Item = &Entry> {
        let added = self
            .lanes
            .get(side)
            .map_or(&[][..], |lane| lane.added_by(turn));
        added.iter().filter(move |entry| entry.left > turn)
    }
}
