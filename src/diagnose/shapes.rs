//! What a table shows of the search that printed it, whatever its order of moves.

use super::{
    bounds::Bounds,
    evidence::Evidence,
    slip::{Slip, Stop, Wrap},
};
use crate::{Offset, Square};

pub(super) struct Shape<'a> {
    evidence: &'a Evidence,
    /// The moves that would have given some square a smaller number, or any.
    pub unmade: Vec<Offset>,
    /// The squares with a number above 0, to which no right move leads from the number before.
    pub orphans: Vec<Square>,
    /// The least number at which a move leads to another square with the same, in the right table.
    first_tie: Option<i32>,
    /// Whether a square gets its number only from squares that are further away than it is.
    doubles_back: bool,
}

impl<'a> Shape<'a> {
    pub fn of(evidence: &'a Evidence) -> Self {
        let (board, piece) = (&evidence.board, &evidence.piece);
        let mut unmade = vec![false; piece.moves().len()];
        // For each square, the least true distance of those that its number may come from.
        let mut sources = vec![None; board.area() as usize];
        let mut first_tie = None;
        let least = |known: Option<i32>, new: i32| Some(known.map_or(new, |known| known.min(new)));
        for from in evidence.squares() {
            let (got, expected) = (evidence.got(from), evidence.expected(from));
            for (unmade, &offset) in unmade.iter_mut().zip(piece.moves()) {
                let landing = board.tiling.step(from, offset);
                let Some(to) = landing.filter(|&to| piece.is_legal(board, from, offset, to)) else {
                    continue;
                };
                if let Some(tie) = expected.filter(|_| evidence.expected(to) == expected) {
                    first_tie = least(first_tie, tie);
                }
                let Some(next) = got.map(|got| got + 1) else {
                    continue;
                };
                *unmade |= evidence.got(to).is_none_or(|there| there > next);
                if evidence.got(to) == Some(next) {
                    let source = &mut sources[board.index(to) as usize];
                    *source = least(*source, expected.unwrap_or(i32::MAX));
                }
            }
        }
        let mut shape = Self {
            evidence,
            unmade: Vec::new(),
            orphans: Vec::new(),
            first_tie,
            doubles_back: false,
        };
        for (&offset, _) in piece.moves().iter().zip(unmade).filter(|pair| pair.1) {
            shape.unmade.push(offset);
        }
        for (square, source) in evidence.squares().zip(sources) {
            shape.doubles_back |= source > evidence.expected(square);
            if source.is_none() && evidence.got(square).is_some_and(|got| got != 0) {
                shape.orphans.push(square);
            }
        }
        shape
    }

    /// Whether a move leads to a square from the number before its own.
    pub fn explains(&self, bounds: Bounds, (dx, dy): Offset, square: Square) -> bool {
        let evidence = self.evidence;
        let from = bounds.landing(&evidence.board, square, [false; 2], (-dx, -dy));
        from.and_then(|(from, _)| Some(evidence.got(from)? + 1)) == evidence.got(square)
    }

    /// Whether the starts have their 0, and no other square.
    fn begins_rightly(&self) -> bool {
        let is_zero = |number| number == Some(0);
        let mut wrong = self.evidence.wrong_squares();
        !wrong.any(|square| {
            is_zero(self.evidence.got(square)) || is_zero(self.evidence.expected(square))
        })
    }

    /// Its numbers are right as far as they go, and no layer but its last has a gap.
    pub fn early_stop(&self) -> Option<Slip> {
        let evidence = self.evidence;
        let numbers = || evidence.squares().filter_map(|square| evidence.got(square));
        let depth = numbers().max()?;
        let mut first_gap = i32::MAX;
        for square in evidence.wrong_squares() {
            let gap = evidence
                .expected(square)
                .filter(|_| evidence.got(square).is_none());
            first_gap = first_gap.min(gap?);
        }
        if first_gap < depth || first_gap == 0 {
            return None;
        }
        let is_last =
            |&target: &Square| evidence.got(target).is_some_and(|moves| moves + 1 >= depth);
        let at = if evidence.targets.iter().any(is_last) {
            Stop::Target
        } else if first_gap == depth {
            Stop::Full
        } else {
            Stop::Depth
        };
        Some(Slip::StoppedEarly {
            at,
            squares: numbers().count() as u32,
            depth: depth as u32,
        })
    }

    /// It makes every right move, and some that only a way around the edge explains.
    pub fn wrap(&self) -> Option<Slip> {
        let offsets = self.evidence.piece.moves();
        let explains_all = |bounds| {
            let is_explained = |&orphan: &Square| {
                offsets
                    .iter()
                    .any(|&offset| self.explains(bounds, offset, orphan))
            };
            self.orphans.iter().all(is_explained)
        };
        if self.orphans.is_empty() || !self.unmade.is_empty() || !self.begins_rightly() {
            return None;
        }
        let ways = [(Bounds::Torus, Wrap::Negative), (Bounds::Flat, Wrap::Flat)];
        let (_, how) = ways.into_iter().find(|&(bounds, _)| explains_all(bounds))?;
        Some(Slip::Wraps { how })
    }

    /// It reaches the right squares by right moves, but some by a longer way.
    fn takes_detours(&self) -> bool {
        let evidence = self.evidence;
        let is_reached = |square| {
            evidence
                .got(square)
                .and(evidence.expected(square))
                .is_some()
        };
        self.orphans.is_empty() && evidence.wrong_squares().all(is_reached)
    }

    /// Overwriting begins in the first layer in which one square can reach another.
    pub fn may_be_overwritten(&self) -> bool {
        let evidence = self.evidence;
        let first_wrong = evidence
            .first_wrong()
            .and_then(|square| evidence.expected(square));
        let begins_at_tie = match (self.first_tie, first_wrong) {
            (Some(tie), Some(wrong)) => {
                tie == wrong || tie < wrong && !evidence.piece.is_reversible()
            }
            _ => false,
        };
        self.takes_detours() && !self.doubles_back && begins_at_tie
    }

    pub fn may_be_stack(&self) -> bool {
        self.takes_detours()
            && self
                .evidence
                .starts
                .iter()
                .any(|&start| !self.evidence.is_wrong(start))
    }
}
