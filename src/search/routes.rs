//! Counting a board's shortest routes.

use super::{state::Search, survey::Survey};
use crate::{Error, RouteCount, Square, routes::Layering};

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
        let ends = search.board().indices(ends);
        self.layering(search, side).routes_to(&ends)
    }

    /// The same for each square by index, exact up to 2⁵³.
    pub fn route_counts(&self, search: &Search, side: usize) -> Vec<f64> {
        self.layering(search, side).routes_to_each()
    }

    fn layering<'a>(&self, search: &'a Search, side: usize) -> Layering<'a> {
        let board = search.board();
        let (order, distances) = match self.wave(side) {
            Some(wave) => (wave.indices_by_layer(), wave.distances()),
            None => (Vec::new(), vec![-1; board.area() as usize]),
        };
        Layering {
            order,
            distances,
            successors: Box::new(move |from, visit| {
                let piece = &search.query.sides[side].piece;
                for to in piece.successors(board, board.square_at(from)) {
                    visit(board.index(to));
                }
            }),
        }
    }
}
