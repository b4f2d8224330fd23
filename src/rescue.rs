use std::sync::Arc;

use crate::{
    Board, Discipline, Error, Flood, Never, Outcome, Piece, Square, Trace,
    query::{MAX_DEADLINE, Query},
    search::Search,
    trace,
};

/// The earliest meeting of a king and a knight that must both move on every tick.
#[derive(Debug)]
pub struct Rescue {
    search: Arc<Search>,
    king: Flood,
    knight: Flood,
}

impl Rescue {
    /// The latest deadline.
    pub const MAX_DEADLINE: u32 = MAX_DEADLINE;

    /// Searches until the pieces meet, even past the deadline, or until they provably cannot.
    pub fn solve(
        board: Board,
        king: Square,
        knight: Square,
        deadline: Option<u32>,
    ) -> Result<Self, Error> {
        let query = Query::rescue(board, king, knight, deadline)?;
        let search = Arc::new(Search::solve(query)?);
        Ok(Self {
            king: Flood::new(&search, 0, Piece::KING),
            knight: Flood::new(&search, 1, Piece::KNIGHT),
            search,
        })
    }

    /// When and where the pieces first meet.
    pub fn outcome(&self) -> Outcome {
        self.search.outcome()
    }

    /// Why the outcome is impossible, if it is.
    pub fn never(&self) -> Option<Never> {
        self.search.never
    }

    /// The king's wave.
    pub fn king(&self) -> &Flood {
        &self.king
    }

    /// The knight's wave.
    pub fn knight(&self) -> &Flood {
        &self.knight
    }

    /// The king's square at every tick up to the meeting, idle moves included. Empty if there is none.
    pub fn king_route(&self) -> Result<Vec<Square>, Error> {
        self.search.route(0)
    }

    /// The knight's square at every tick, like [`Rescue::king_route`].
    pub fn knight_route(&self) -> Result<Vec<Square>, Error> {
        self.search.route(1)
    }

    /// The squares that the king can be on after exactly this many moves, in index order.
    pub fn king_reachable(&self, moves: u32) -> Result<Vec<Square>, Error> {
        self.search.reachable(0, moves)
    }

    /// The same for the knight.
    pub fn knight_reachable(&self, moves: u32) -> Result<Vec<Square>, Error> {
        self.search.reachable(1, moves)
    }
}

impl Trace {
    /// Runs a rescue again, square by square: each tick takes the king's layer, then the knight's.
    pub fn of_rescue(rescue: &Rescue) -> Result<Self, Error> {
        trace::retrace(&rescue.search, Discipline::Queue)
    }
}
