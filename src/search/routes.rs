//! Counting shortest routes: a square has as many as those before it have together.

use std::{fmt, ops::AddAssign};

use num_bigint::BigUint;

use super::{state::Search, survey::Survey};
use crate::{Error, Square};

/// A number of routes. It is exact, and soon outgrows any machine integer.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RouteCount(BigUint);

impl RouteCount {
    /// The number, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }

    /// Its digits in base 2³², the lowest first.
    pub fn digits(&self) -> Vec<u32> {
        self.0.to_u32_digits()
    }
}

impl fmt::Display for RouteCount {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl Search {
    /// The shortest routes of a path search, between all of its nearest pairs.
    pub fn route_count(&self) -> Result<RouteCount, Error> {
        let targets = &self.query.sides[1].starts;
        if targets.is_empty() {
            return Err(Error::EmptyList { field: "to" });
        }
        self.board().check_traceable("routeCount")?;
        let mut survey = Survey::new(self)?;
        survey.advance(usize::MAX);
        Ok(survey.route_count(self, 0, targets))
    }
}

impl Survey {
    /// The shortest routes from a side to the nearest of some squares.
    pub fn route_count(&self, search: &Search, side: usize, ends: &[Square]) -> RouteCount {
        let (board, mut total) = (search.board(), BigUint::ZERO);
        let distance = |&end: &Square| self.wave(side)?.distance(end);
        if let Some(moves) = ends.iter().filter_map(distance).min() {
            let mut is_end = vec![false; board.area() as usize];
            for &end in ends {
                is_end[board.index(end) as usize] = true;
            }
            self.count::<BigUint>(search, side, moves, |index, count| {
                if is_end[index] {
                    total += count;
                }
            });
        }
        RouteCount(total)
    }

    /// The same for each square by index, exact up to 2⁵³.
    pub fn route_counts(&self, search: &Search, side: usize) -> Vec<f64> {
        let mut table = vec![0.0; search.board().area() as usize];
        self.count::<f64>(search, side, u32::MAX, |index, count| table[index] = count);
        table
    }

    /// Hands over each square's count as it is final, so that only two layers' are held.
    fn count<N>(&self, search: &Search, side: usize, last: u32, mut keep: impl FnMut(usize, N))
    where
        N: Clone + Default + From<u8> + for<'a> AddAssign<&'a N>,
    {
        let (board, Some(wave)) = (search.board(), self.wave(side)) else {
            return;
        };
        let piece = &search.query.sides[side].piece;
        let distances = wave.distances();
        let mut counts = vec![N::default(); distances.len()];
        for from in wave.indices_by_layer() {
            let moves = distances[from as usize];
            if moves as u32 > last {
                break;
            }
            let count = match moves {
                0 => N::from(1),
                _ => std::mem::take(&mut counts[from as usize]),
            };
            for to in piece.successors(board, board.square_at(from)) {
                let to = board.index(to) as usize;
                if distances[to] == moves + 1 {
                    counts[to] += &count;
                }
            }
            keep(from as usize, count);
        }
    }
}
