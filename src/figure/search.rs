//! A rescue or a path behind one face, with the numbers that the narration quotes.

use serde::Serialize;

use crate::{Board, Error, Flood, Never, Outcome, Path, Rescue, Square};

/// Either search on a bounded board. Side 0 is the king or the start, side 1 the knight or the target.
#[derive(Debug)]
#[allow(missing_docs)]
pub enum Search {
    Rescue(Rescue),
    Path(Path),
}

/// A finished search in numbers.
#[derive(Debug, Serialize)]
pub struct Summary {
    /// Ticks or layers searched.
    pub rounds: u32,
    /// Squares shared at the meeting.
    pub shared: u32,
    /// Squares that are not walls.
    pub open: u32,
    /// The first tick at which a rescue's two areas overlap.
    pub touch: Option<u32>,
    /// Why a rescue is impossible.
    pub never: Option<Never>,
}

/// One side of a search after some round.
#[derive(Debug, Default, Serialize)]
pub struct Tally {
    /// The moves it has made.
    pub depth: u32,
    /// Squares first reached by the last of them.
    pub fresh: u32,
    /// Squares reached by any of them.
    pub reached: u32,
    /// In a rescue, the squares it can be on exactly now.
    pub standing: u32,
}

impl Search {
    /// Searches about `budget` more tiles, and says whether the search has ended.
    pub fn advance(&mut self, budget: usize) -> Result<bool, Error> {
        Ok(match self {
            Self::Rescue(rescue) => rescue.advance(budget),
            Self::Path(path) => path.advance(budget),
        }?)
    }

    /// The board searched.
    pub fn board(&self) -> &Board {
        match self {
            Self::Rescue(rescue) => &rescue.board,
            Self::Path(path) => &path.board,
        }
    }

    /// Each side's wave, if it has one.
    pub fn floods(&self) -> [Option<&Flood>; 2] {
        match self {
            Self::Rescue(rescue) => [Some(rescue.king()), Some(rescue.knight())],
            Self::Path(path) => [Some(path.forward()), path.backward()],
        }
    }

    /// How the search ended.
    pub fn outcome(&self) -> Outcome {
        match self {
            Self::Rescue(rescue) => rescue.outcome(),
            Self::Path(path) => path.outcome(),
        }
    }

    /// Every square that the two sides share at the end.
    pub fn meetings(&self) -> &[Square] {
        match self {
            Self::Rescue(rescue) => &rescue.contact.squares,
            Self::Path(path) => &path.contact.squares,
        }
    }

    /// The moves that each side has made after a round.
    pub fn depths(&self, round: u32) -> [u32; 2] {
        match self {
            Self::Rescue(rescue) => [round.min(rescue.ticks); 2],
            Self::Path(path) => path.depths(round),
        }
    }

    /// The ticks or layers searched.
    pub fn rounds(&self) -> u32 {
        match self {
            Self::Rescue(rescue) => rescue.ticks,
            Self::Path(path) => path.rounds,
        }
    }

    /// The whole search in numbers.
    pub fn summary(&self) -> Summary {
        let (touch, never) = match self {
            Self::Rescue(rescue) => (rescue.touch, rescue.never()),
            Self::Path(_) => (None, None),
        };
        Summary {
            rounds: self.rounds(),
            shared: self.meetings().len() as u32,
            open: self.board().open_count(),
            touch,
            never,
        }
    }

    /// One side's numbers after a round.
    pub fn tally(&self, side: usize, round: u32) -> Tally {
        let depth = self.depths(round)[side];
        self.floods()[side].map_or_else(Tally::default, |flood| Tally {
            depth,
            fresh: flood.layer_size(depth),
            reached: flood.reached_within(depth),
            standing: if matches!(self, Self::Rescue(_)) {
                flood.standing_count(depth)
            } else {
                0
            },
        })
    }
}
