//! A*'s estimate: the moves that a target needs at least, whatever lies between.

use crate::{Board, Error, MoveSet, Piece, Square, query::Query, search::Search};

/// One move changes it by at most 1, so it is consistent for any moves.
pub(super) struct Estimate {
    /// Floods of an empty board from the targets, by a king and by the four neighbours, each with
    /// the most that one move covers by its measure. A flood costs the same for any number of them.
    measures: [(Search, u32); 2],
}

impl Estimate {
    /// There is none without a target.
    pub fn of(Query { board, sides, .. }: &Query) -> Result<Option<Self>, Error> {
        let [starts, targets] = sides;
        if targets.starts.is_empty() {
            return Ok(None);
        }
        let flood = |moves| {
            let empty = Board::new(board.width(), board.height())?;
            Search::solve(Query::path(empty, moves, &targets.starts, &[], false)?)
        };
        let (one_axis, both_axes) = starts.moves.reach();
        let measures = [
            (flood(MoveSet::of(Piece::KING)?)?, one_axis),
            (flood(MoveSet::leaper(0, 1)?)?, both_axes),
        ];
        Ok(Some(Self { measures }))
    }

    pub fn at(&self, square: Square) -> u32 {
        let least = |(flood, reach): &(Search, u32)| {
            flood.first.distance(square).unwrap_or(0).div_ceil(*reach)
        };
        least(&self.measures[0]).max(least(&self.measures[1]))
    }
}
