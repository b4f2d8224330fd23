//! Running a search by its method, whole or in slices.

use super::{contact::Contact, escape, lockstep, path, state::Search};
use crate::{
    Error, Square,
    memory::Ledger,
    moves::ANY_MOVES,
    query::{Method, Query},
    wave::Wave,
};

impl Search {
    /// Searches until the query is answered.
    pub fn solve(query: Query) -> Result<Self, Error> {
        let mut search = Self::new(query)?;
        while !search.advance(usize::MAX)? {}
        Ok(search)
    }

    /// A search that has only its starts.
    pub fn new(query: Query) -> Result<Self, Error> {
        let both = query.method.growing_sides() == 2 && !query.sides[1].starts.is_empty();
        let mut search = Self {
            first: Wave::new(&query, 0)?,
            second: both.then(|| Wave::new(&query, 1)).transpose()?,
            rounds: u32::MAX,
            dry: false,
            contact: Contact::default(),
            targets: query.target_mask()?,
            backward_rounds: Ledger::default(),
            earliest: path::earliest(&query),
            touch: None,
            never: None,
            query,
        };
        // Round 0 only looks for contact, and uses up this budget.
        search.advance(1)?;
        Ok(search)
    }

    /// Searches about `budget` more tiles, and says whether the search has ended.
    pub fn advance(&mut self, budget: usize) -> Result<bool, Error> {
        let mut budget = budget.div_ceil(self.query.weight());
        while self.contact.squares.is_empty() && !self.dry {
            if budget == 0 {
                return Ok(false);
            }
            self.rounds = self.rounds.wrapping_add(1);
            let tiles = match self.query.method {
                Method::Lockstep => lockstep::round(self)?,
                Method::Escape if ANY_MOVES => escape::round(self)?,
                _ => path::round(self)?,
            };
            self.dry = tiles == 0;
            budget = budget.saturating_sub(tiles);
        }
        Ok(true)
    }

    /// A side's square after each move, idle ones included. In a path or an escape, side 0
    /// walks the whole way. It is empty where there is no route.
    pub fn route(&self, side: usize) -> Result<Vec<Square>, Error> {
        Ok(match (self.contact.central(), self.wave(side)) {
            (Some(meeting), Some(wave)) if self.query.method == Method::Lockstep => {
                wave.route(self.board(), meeting, self.rounds)?
            }
            (Some(seam), _) if side == 0 => path::route(self, seam)?,
            _ => Vec::new(),
        })
    }
}
