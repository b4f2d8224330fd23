//! Running a search by its method, whole or in slices.

use super::{contact::Contact, escape, lockstep, path, state::Search};
use crate::{Error, Method, Query, Wave, ledger::Ledger, trace::Strategy};

impl Search {
    /// Searches until the query is answered.
    pub fn solve(query: Query) -> Result<Self, Error> {
        let mut search = Self::new(query)?;
        while !search.advance(usize::MAX) {}
        Ok(search)
    }

    /// A search for [`Self::advance`] to run in slices. One that is not breadth-first is small, and
    /// has ended already.
    pub fn new(query: Query) -> Result<Self, Error> {
        let traced = match query.strategy {
            Strategy::QUEUE => None,
            strategy => Some(query.trace(strategy)?),
        };
        let both = query.method.growing_sides() == 2 && !query.sides[1].starts.is_empty();
        query.check_room(1 + usize::from(both))?;
        let mut search = Self {
            first: query.wave(0),
            second: both.then(|| query.wave(1)),
            rounds: 0,
            dry: traced.is_some(),
            contact: Contact::default(),
            goals: query.goals(),
            backward_rounds: Ledger::default(),
            earliest: path::earliest(&query),
            touch: None,
            never: None,
            traced,
            query,
        };
        if !search.dry {
            // Round 0 only looks for contact, and uses up this budget.
            search.rounds = u32::MAX;
            search.advance(1);
        }
        Ok(search)
    }

    /// Searches about `budget` more tiles of 8×8 squares, and says whether the search has ended.
    pub fn advance(&mut self, budget: usize) -> bool {
        let mut budget = budget.div_ceil(self.query.weight());
        while self.contact.squares.is_empty() && !self.dry {
            if budget == 0 {
                return false;
            }
            self.rounds = self.rounds.wrapping_add(1);
            let tiles = match self.query.method {
                Method::Lockstep => lockstep::round(self),
                Method::Escape => escape::round(self),
                Method::Flood | Method::OneWay | Method::TwoWay => path::round(self),
            };
            self.dry = tiles == 0;
            budget = budget.saturating_sub(tiles);
        }
        true
    }
}

impl Query {
    /// Layer 0 of a side that has a start.
    pub(super) fn wave(&self, side: usize) -> Wave {
        let own = &self.sides[side];
        let parity = self.method.keeps_parity();
        Wave::new(&self.board, &own.piece, &own.starts, parity)
    }

    /// Refuses a board on which so many waves would not fit the memory.
    pub(super) fn check_room(&self, waves: usize) -> Result<(), Error> {
        // The king's wave keeps a second sheet, for its odd arrivals.
        let sheets = waves + usize::from(self.method.keeps_parity());
        Wave::check_room(&self.board, sheets)
    }
}
