//! A*'s estimate: the moves that a target needs at least, whatever lies between.

use crate::{Piece, Query, Square, Wave, trace::Strategy};

/// One move changes it by at most 1, so it is consistent for any moves.
pub(super) struct Estimate {
    /// Floods of an empty board from the targets, by a king and by the four neighbours, each with
    /// the most that one move covers by its measure. A flood costs the same for any number of targets.
    measures: [(Wave, u32); 2],
}

impl Estimate {
    /// There is none without a target, or for another search.
    pub fn of(query: &Query, strategy: Strategy) -> Option<Self> {
        let [starts, targets] = &query.sides;
        if strategy != Strategy::A_STAR || targets.starts.is_empty() {
            return None;
        }
        let empty = query.board.without_walls();
        let flood = |piece| Wave::flood(&empty, &piece, &targets.starts);
        let (one_axis, both_axes) = starts.piece.reach();
        let measures = [
            (flood(Piece::KING), one_axis),
            (flood(Piece::FOUR_NEIGHBOURS), both_axes),
        ];
        Some(Self { measures })
    }

    pub fn at(&self, square: Square) -> u32 {
        let least =
            |(flood, reach): &(Wave, u32)| flood.distance(square).unwrap_or(0).div_ceil(*reach);
        least(&self.measures[0]).max(least(&self.measures[1]))
    }
}
