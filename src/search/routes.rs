//! Counting shortest routes: a square has as many as those before it have together.

use std::{fmt, ops::AddAssign};

use num_bigint::BigUint;

use super::{state::Search, survey::Survey};
use crate::{Error, Square, memory};

/// A number of routes. It is exact, and soon outgrows any machine integer.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RouteCount(BigUint);

impl RouteCount {
    /// The number, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }

    /// In base 2³², the lowest first.
    #[cfg(feature = "bindings")]
    pub(crate) fn digits(&self) -> Vec<u32> {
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
        self.board().check_small("routeCount")?;
        let mut survey = Survey::new(self)?;
        survey.advance(usize::MAX)?;
        survey.route_count(self, 0, targets)
    }
}

impl Survey {
    /// The shortest routes from a side to the nearest of some squares.
    pub fn route_count(
        &self,
        search: &Search,
        side: usize,
        ends: &[Square],
    ) -> Result<RouteCount, Error> {
        let (board, mut total) = (search.board(), BigUint::ZERO);
        let distance = |&end: &Square| self.wave(side)?.distance(end);
        if let Some(moves) = ends.iter().filter_map(distance).min() {
            let mut is_end = memory::filled(false, board.area() as usize)?;
            for &end in ends {
                is_end[board.index(end) as usize] = true;
            }
            self.count::<BigUint>(search, side, moves, |index, count| {
                if is_end[index] {
                    total += count;
                }
            })?;
        }
        Ok(RouteCount(total))
    }

    /// The same for each square by index, exact up to 2⁵³.
    pub fn route_counts(&self, search: &Search, side: usize) -> Result<Vec<f64>, Error> {
        let mut table = memory::filled(0.0, search.board().area() as usize)?;
        self.count::<f64>(search, side, u32::MAX, |index, count| table[index] = count)?;
        Ok(table)
    }

    /// Hands over each square's count as it is final, so that only two layers' are held.
    fn count<N>(
        &self,
        search: &Search,
        side: usize,
        last: u32,
        mut keep: impl FnMut(usize, N),
    ) -> Result<(), Error>
    where
        N: Clone + Default + From<u8> + for<'a> AddAssign<&'a N>,
    {
        let (board, Some(wave)) = (search.board(), self.wave(side)) else {
            return Ok(());
        };
        let index = |square| board.index(square) as usize;
        let mut counts = memory::filled(N::default(), board.area() as usize)?;
        for &start in wave.layer(0)? {
            counts[index(start)] = 1.into();
        }
        for moves in 0..=last.min(wave.depth()) {
            for &from in wave.layer(moves)? {
                let count = std::mem::take(&mut counts[index(from)]);
                for to in search.query.sides[side].moves.successors(board, from) {
                    if wave.distance(to) == Some(moves + 1) {
                        counts[index(to)] += &count;
                    }
                }
                keep(index(from), count);
            }
        }
        Ok(())
    }
}
