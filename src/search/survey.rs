//! Facts about any square, including those that the search never needed.

use serde::Serialize;

use super::state::Search;
use crate::{Board, Error, Method, Square, Wave, wave::NEVER};

/// Waves over the whole board from each side of a search.
#[derive(Debug)]
pub struct Survey {
    waves: Vec<Wave>,
    /// In an escape, side 0 keeps out of side 1's fire.
    escaping: bool,
    weight: usize,
}

/// When one side can first be on a square after an even and after an odd number of moves.
/// A path search knows only the smaller of the two.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Arrival {
    /// The fewest moves.
    pub first: Option<u32>,
    /// The first even arrival.
    pub even: Option<u32>,
    /// The first odd arrival.
    pub odd: Option<u32>,
}

/// Everything the figure says about a square.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Report {
    /// One for each side that has a start.
    pub arrivals: Vec<Arrival>,
    /// In lockstep, the first tick at which both pieces can be here.
    pub together: Option<u32>,
}

impl Survey {
    /// Starts the waves; `advance` grows them.
    pub fn new(search: &Search) -> Result<Self, Error> {
        let query = &search.query;
        let count = 1 + usize::from(!query.sides[1].starts.is_empty());
        query.check_room(count)?;
        let mut waves: Vec<_> = (0..count).map(|side| query.wave(side)).collect();
        // A runner that starts in the fire goes nowhere.
        if query.starts_on_fire() {
            waves[0].halt();
        }
        Ok(Self {
            waves,
            escaping: query.method == Method::Escape,
            weight: query.weight(),
        })
    }

    /// Searches about `budget` more tiles, and says whether the survey is complete.
    pub fn advance(&mut self, budget: usize) -> bool {
        let mut budget = budget.div_ceil(self.weight);
        while budget > 0 && !self.is_complete() {
            // A tick at a time, and the fire first.
            let mut fire = None;
            for wave in self.waves.iter_mut().rev() {
                wave.grow_outside(fire);
                budget = budget.saturating_sub(wave.front().len());
                fire = self.escaping.then_some(wave);
            }
        }
        self.is_complete()
    }

    fn is_complete(&self) -> bool {
        self.waves.iter().all(Wave::is_dry)
    }

    /// A side's wave, if it has a start.
    pub fn wave(&self, side: usize) -> Option<&Wave> {
        self.waves.get(side)
    }

    /// The facts about a square of the board.
    pub fn report(&self, square: Square) -> Report {
        let arrival = |wave: &Wave, parity| {
            Some(wave.arrival(square, parity))
                .filter(|&moves| moves != NEVER && moves % 2 == parity)
        };
        let together = |parity| {
            let [a, b] = self.waves.as_slice() else {
                return None;
            };
            let tick = arrival(a, parity)?.max(arrival(b, parity)?);
            (a.can_stand(square, tick) && b.can_stand(square, tick)).then_some(tick)
        };
        let mut arrivals = Vec::new();
        for wave in &self.waves {
            let (even, odd) = (arrival(wave, 0), arrival(wave, 1));
            let first = wave.distance(square);
            arrivals.push(Arrival { first, even, odd });
        }
        let together = match (together(0), together(1)) {
            (Some(even), Some(odd)) => Some(even.min(odd)),
            (even, odd) => even.or(odd),
        };
        Report { arrivals, together }
    }

    /// A shortest route from one side to a square. Empty if there is none.
    pub fn route(&self, board: &Board, side: usize, square: Square) -> Vec<Square> {
        let route = |wave: &Wave| Some(wave.route(board, square, wave.distance(square)?));
        self.wave(side).and_then(route).unwrap_or_default()
    }
}
