//! A search in numbers: all that sentences, counters and charts quote.

use serde::Serialize;

use super::state::{Never, Search};
use crate::{Counts, Method, Tally};

/// What holds for the whole search.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Summary {
    /// How it searched.
    pub method: Method,
    /// How many sides grew.
    pub growing_sides: usize,
    /// Whether a round is a tick, on which both sides move.
    pub ticks: bool,
    /// Whether side 0's moves can always be taken back.
    pub reversible: bool,
    /// Ticks or layers searched.
    pub rounds: u32,
    /// Squares shared at the meeting.
    pub shared: u32,
    /// Squares that are not walls.
    pub open: u32,
    /// The most squares that any move covers along an axis.
    pub reach: u32,
    /// In lockstep, the first tick at which the two areas overlap.
    pub touch: Option<u32>,
    /// In lockstep, why there is no meeting.
    pub never: Option<Never>,
}

impl Search {
    /// The whole search in numbers.
    pub fn summary(&self) -> Summary {
        let [first, second] = &self.query.sides;
        Summary {
            method: self.query.method,
            growing_sides: 1 + usize::from(self.second.is_some()),
            ticks: self.query.method.has_ticks(),
            reversible: first.piece.is_reversible(),
            rounds: self.rounds,
            shared: self.meetings().len() as u32,
            open: self.board().open_count(),
            reach: first.piece.reach().0.max(second.piece.reach().0),
            touch: self.touch,
            never: self.never,
        }
    }

    /// The numbers after a round.
    pub fn counts(&self, round: u32) -> Counts {
        let sides = [self.tally(0, round), self.tally(1, round)];
        let joined = self.query.method == Method::TwoWay && round >= self.rounds;
        let seam = if joined { self.meetings().len() } else { 0 };
        Counts {
            visited: sides[0].reached + sides[1].reached - seam as u32,
            sides,
        }
    }

    fn tally(&self, side: usize, round: u32) -> Tally {
        let depth = self.depths(round)[side];
        self.wave(side).map_or_else(Tally::default, |wave| Tally {
            depth,
            grew: depth > self.depths(round.saturating_sub(1))[side],
            fresh: wave.layer_size(depth),
            reached: wave.reached_within(depth),
            standing: if self.query.method.keeps_parity() {
                wave.standing_count(depth)
            } else {
                0
            },
        })
    }
}
