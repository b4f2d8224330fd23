//! Facts about any square, including those that the search never needed.

use serde::Serialize;

use super::search::Search;
use crate::{Error, Flood, Square, flood::NEVER, memory};

/// Floods of the whole board from each end of a search.
#[derive(Debug)]
pub struct Survey {
    floods: Vec<Flood>,
}

/// When one side can first be on a square after an even and after an odd number of moves.
/// A path search knows only the smaller of the two.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Arrival {
    /// The first even arrival.
    pub even: Option<u32>,
    /// The first odd arrival.
    pub odd: Option<u32>,
}

/// Everything the figure says about a square.
#[derive(Debug, Serialize)]
pub struct Report {
    /// One for each end.
    pub arrivals: Vec<Arrival>,
    /// In a rescue, the first tick at which both pieces can be here.
    pub together: Option<u32>,
}

impl Survey {
    /// Starts the floods; `advance` grows them.
    pub fn new(search: &Search) -> Result<Self, Error> {
        let (first, second, parity) = match search {
            Search::Rescue(rescue) => {
                let knight = rescue.knight();
                (rescue.king(), Some((knight.piece(), knight.start())), true)
            }
            Search::Path(path) => {
                let piece = path.forward().piece();
                let target = path.goal.target().map(|target| (piece, target));
                (path.forward(), target, false)
            }
        };
        let mut floods = Vec::new();
        for &(piece, end) in [Some((first.piece(), first.start())), second]
            .iter()
            .flatten()
        {
            memory::push(&mut floods, Flood::new(search.board(), piece, end, parity)?)?;
        }
        Ok(Self { floods })
    }

    /// Floods about `budget` more tiles, and says whether the survey is complete.
    pub fn advance(&mut self, mut budget: usize) -> Result<bool, Error> {
        for flood in &mut self.floods {
            while budget > 0 && !flood.is_dry() {
                flood.grow()?;
                budget = budget.saturating_sub(flood.front().len());
            }
        }
        Ok(self.floods.iter().all(Flood::is_dry))
    }

    /// The facts about a square of the board.
    pub fn report(&self, square: Square) -> Report {
        let arrival = |flood: &Flood, parity| {
            Some(flood.arrival(square, parity))
                .filter(|&moves| moves != NEVER && moves % 2 == parity)
        };
        let together = |parity| {
            let [a, b] = self.floods.as_slice() else {
                return None;
            };
            let tick = arrival(a, parity)?.max(arrival(b, parity)?);
            (a.can_stand(square, tick) && b.can_stand(square, tick)).then_some(tick)
        };
        let mut arrivals = Vec::new();
        for flood in &self.floods {
            let (even, odd) = (arrival(flood, 0), arrival(flood, 1));
            arrivals.push(Arrival { even, odd });
        }
        let together = match (together(0), together(1)) {
            (Some(even), Some(odd)) => Some(even.min(odd)),
            (even, odd) => even.or(odd),
        };
        Report { arrivals, together }
    }

    /// A shortest route from one end to a square. Empty if there is none.
    pub fn route(&self, side: usize, square: Square) -> Result<Vec<Square>, Error> {
        let found = self
            .floods
            .get(side)
            .and_then(|flood| Some((flood, flood.distance(square)?)));
        Ok(found.map_or(Ok(Vec::new()), |(flood, moves)| flood.route(square, moves))?)
    }
}
