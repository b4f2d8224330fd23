//! The ticks of two pieces that must both move.

use super::state::{Never, Search};
use crate::{Square, wave::NEVER};

/// Moves both pieces, except in round 0, and looks for a meeting. It counts the tiles grown, which
/// are none once they provably cannot meet.
pub(super) fn round(search: &mut Search) -> usize {
    let (tick, king) = (search.rounds, &mut search.first);
    let Some(knight) = &mut search.second else {
        return 0;
    };
    if tick > 0 {
        king.grow();
        knight.grow();
    }
    if search.touch.is_none() && (king.touches(knight) || knight.touches(king)) {
        search.touch = Some(tick);
    }
    search.never = match (king.is_dry(), knight.is_dry()) {
        (true, _) if tick == 1 => Some(Never::KingStuck),
        (_, true) if tick == 1 => Some(Never::KnightStuck),
        (true, true) if search.touch.is_some() => Some(Never::OutOfStep),
        (true, true) => Some(Never::Apart),
        _ => None,
    };
    if search.never.is_some() {
        return 0;
    }
    // A square that is new to neither piece was already shared two ticks ago, so the fronts suffice.
    if search.touch.is_some() {
        search.contact.gather(king, knight, tick, NEVER);
        search.contact.gather(knight, king, tick, tick);
    }
    king.front().len() + knight.front().len()
}

impl Search {
    /// In a rescue: the squares that a side can be on after exactly this many moves, in index order.
    pub fn reachable(&self, side: usize, moves: u32) -> Vec<Square> {
        let Some(mut wave) = self.wave(side) else {
            return Vec::new();
        };
        let mut further;
        // The search stopped at the meeting, and the question goes beyond it.
        if moves > wave.depth() && !wave.is_dry() {
            further = self.query.wave(side);
            while further.depth() < moves && !further.is_dry() {
                further.grow();
            }
            wave = &further;
        }
        let squares = self.board().tiling.squares();
        squares.filter(|&at| wave.can_stand(at, moves)).collect()
    }
}
