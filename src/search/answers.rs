//! What a finished search knows: its outcome, its routes and its tables.

use super::{path, state::Search};
use crate::{Error, Method, Outcome, Square, Trace};

impl Search {
    /// How the search ended.
    pub fn outcome(&self) -> Outcome {
        if let Some(trace) = &self.traced {
            return self.query.outcome_of(trace);
        }
        let meeting = self.contact.central();
        self.query.outcome(meeting.map(|at| (self.rounds, at)))
    }

    /// Every square from a start to a target or an exit. Empty if there is no way.
    pub fn route(&self) -> Vec<Square> {
        self.walk(0)
    }

    /// A side's square after each move. In a rescue that includes the moves that only pass time.
    /// Otherwise side 0 walks the whole [route](Self::route).
    pub fn walk(&self, side: usize) -> Vec<Square> {
        let board = self.board();
        if let Some(trace) = &self.traced {
            let nodes = trace.walk(side).into_iter();
            return nodes.map(|node| board.square_at(node)).collect();
        }
        match (self.contact.central(), self.wave(side)) {
            (Some(meeting), Some(wave)) if self.query.method == Method::Lockstep => {
                wave.route(board, meeting, self.rounds)
            }
            (Some(seam), _) if side == 0 => path::route(self, seam),
            _ => Vec::new(),
        }
    }

    /// What the route costs, if there is one and the path has mud.
    pub fn cost(&self) -> Option<u32> {
        let mud = self.query.mud.as_ref()?;
        self.outcome().moves().map(|_| mud.cost_of(&self.route()))
    }

    /// By index, a side's fewest moves to each square, or −1 where it did not get.
    ///
    /// Depth-first search has its depths here, and Dijkstra's algorithm and A* their final costs.
    pub fn distances(&self, side: usize) -> Vec<i32> {
        match (&self.traced, self.wave(side)) {
            (Some(trace), _) => trace.distances(side),
            (_, Some(wave)) => wave.distances(),
            _ => vec![-1; self.board().area() as usize],
        }
    }

    /// By index, the square from which a side's textbook queue first reaches each one. It is −1
    /// for a start, and where the search did not get.
    pub fn parents(&self, side: usize) -> Vec<i32> {
        let mut parents = Vec::with_capacity(self.board().area() as usize);
        self.parents_in_parts(side, &mut |_, part| parents.extend_from_slice(part));
        parents
    }

    /// The same a few rows at a time, each part with its first index.
    pub fn parents_in_parts(&self, side: usize, take: &mut dyn FnMut(u32, &[i32])) {
        match (&self.traced, self.wave(side)) {
            (Some(trace), _) => take(0, &trace.parents(side)),
            (_, Some(wave)) => {
                let own = &self.query.sides[side];
                wave.parents_in_parts(self.board(), &own.piece, &own.starts, take);
            }
            _ => take(0, &vec![-1; self.board().area() as usize]),
        }
    }

    /// The same search square by square, with each square's index as its node. Of equally good
    /// meeting squares, it reports the one that this search does.
    pub fn trace(&self) -> Result<Trace, Error> {
        if let Some(trace) = &self.traced {
            return Ok(trace.clone());
        }
        let mut trace = self.query.trace(self.query.strategy)?;
        if let Some(meeting) = self.contact.central() {
            trace.prefer_meeting(self.board().index(meeting));
        }
        Ok(trace)
    }
}
