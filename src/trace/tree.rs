//! Reading a log by its parents: routes, and the tables of a search that has no waves.

use super::{frontier::Order, lane::Entry, log::Trace};
use crate::{
    Square,
    memory::{self, Allocated},
    query::Method,
    wave::NEVER,
};

impl Trace {
    /// The route that a path search found, from the start to the target.
    pub fn route(&self) -> Vec<Square> {
        self.route_in(Vec::new())
    }

    /// The same in an empty list, so that the caller can make room first.
    fn route_in(&self, mut route: Vec<Square>) -> Vec<Square> {
        route.extend(self.way_back(0));
        route.reverse();
        if self.query.method != Method::Escape {
            route.extend(self.way_back(1).skip(1));
        }
        route
    }

    /// From the meeting square to a side's start, parent by parent.
    pub(crate) fn way_back(&self, side: usize) -> impl Iterator<Item = Square> {
        let (lane, joined) = (self.lanes.get(side), self.outcome().joined());
        let last = joined.and_then(|(moves, meeting)| lane?.find(meeting, moves));
        std::iter::successors(last, move |entry| lane?.parent(entry)).map(|entry| entry.square)
    }

    /// A side's square after each move, by the parents. In lockstep a piece that is early steps
    /// away and back; otherwise side 0 walks the whole way.
    pub(crate) fn walk(&self, side: usize) -> Allocated<Vec<Square>> {
        let Some((moves, meeting)) = self.outcome().joined() else {
            return Ok(Vec::new());
        };
        let mut walk = memory::with_room(moves as usize + 1)?;
        if self.query.method != Method::Lockstep {
            return Ok(if side == 0 { self.route_in(walk) } else { walk });
        }
        walk.extend(self.way_back(side));
        let mut beside = self.query.sides[side]
            .moves
            .successors(&self.query.board, meeting);
        let away = walk.get(1).copied().or(beside.next()).unwrap_or(meeting);
        walk.reverse();
        while walk.len() <= moves as usize {
            walk.extend([away, meeting]);
        }
        Ok(walk)
    }

    /// Side 0's cost by index, or −1.
    pub(crate) fn distances(&self) -> Allocated<Vec<i32>> {
        self.table(|entry| Some(entry.cost))
    }

    /// Side 0's parents by index, or −1.
    pub(crate) fn parents(&self) -> Allocated<Vec<i32>> {
        self.table(|entry| Some(self.query.board.index(self.lanes[0].parent(entry)?.square)))
    }

    fn table(&self, value: impl Fn(&Entry) -> Option<u32>) -> Allocated<Vec<i32>> {
        let board = &self.query.board;
        let mut table = memory::filled(-1, board.area() as usize)?;
        for entry in &self.lanes[0].entries {
            // A cost is that of the square landed on, so only A* can find a dearer way first.
            if self.order != Order::BestEstimate || entry.taken != NEVER || entry.cost == 0 {
                table[board.index(entry.square) as usize] = value(entry).map_or(-1, |it| it as i32);
            }
        }
        Ok(table)
    }
}
