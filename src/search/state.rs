use serde::Serialize;

use super::contact::Contact;
use crate::{Board, Query, Square, Trace, Wave, ledger::Ledger};

/// Why a king and a knight can never meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Never {
    /// The king has no legal move.
    KingStuck,
    /// The knight has no legal move.
    KnightStuck,
    /// No square is open to both.
    Apart,
    /// Wherever both can go, one is there on even ticks and the other on odd ones.
    OutOfStep,
}

/// The answer to a [`Path`](crate::Path), a [`Rescue`](crate::Rescue) or an [`Escape`](crate::Escape).
///
/// A breadth-first search has a [`Wave`] for each side that grows, and works on 64 squares at once.
/// A round grows one layer, or on a tick one of each.
#[derive(Debug)]
pub struct Search {
    pub(super) query: Query,
    /// In place of the waves, where the search is not breadth-first.
    pub(super) traced: Option<Trace>,
    pub(super) first: Wave,
    pub(super) second: Option<Wave>,
    /// A final empty layer counts too.
    pub(super) rounds: u32,
    /// Whether it has ended without a meeting.
    pub(super) dry: bool,
    pub(super) contact: Contact,
    /// One-way, or an escape: see [`Query::goals`].
    pub(super) goals: Option<Board>,
    /// Two-way: after each round, how many rounds side 1 has had.
    pub(super) backward_rounds: Ledger,
    /// Before this round a path's ends are too far apart to join, so contact is not looked for.
    pub(super) earliest: u32,
    /// Lockstep: the first tick at which the two visited areas overlap.
    pub(super) touch: Option<u32>,
    pub(super) never: Option<Never>,
}

impl Search {
    /// What was asked.
    pub fn query(&self) -> &Query {
        &self.query
    }

    /// The board searched.
    pub fn board(&self) -> &Board {
        &self.query.board
    }

    /// A side's wave, if that side grows and the search is breadth-first.
    pub fn wave(&self, side: usize) -> Option<&Wave> {
        match side {
            0 if self.traced.is_none() => Some(&self.first),
            1 => self.second.as_ref(),
            _ => None,
        }
    }

    /// The rounds searched.
    pub fn rounds(&self) -> u32 {
        self.rounds
    }

    /// Why a king and a knight cannot meet, if they cannot.
    pub fn never(&self) -> Option<Never> {
        self.never
    }

    /// Every square that the two sides share at the end.
    pub fn meetings(&self) -> &[Square] {
        &self.contact.squares
    }

    /// The moves that each side has made after a round.
    pub(crate) fn depths(&self, round: u32) -> [u32; 2] {
        let round = round.min(self.rounds);
        if self.query.method.has_ticks() {
            return [round; 2];
        }
        let backward = self.backward_rounds.get(round);
        [round - backward, backward]
    }
}
