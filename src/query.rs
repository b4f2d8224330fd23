//! The one question that the tiled search and the recorded one both answer.

use serde::Serialize;

use crate::{
    Board, Error, Outcome, Piece, Square,
    memory::{self, Allocated},
    moves::MoveSet,
};

/// The latest deadline.
pub(crate) const MAX_DEADLINE: u32 = 1_000_000_000;

/// Which sides grow, and when they stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub enum Method {
    /// Side 0 grows until it runs dry.
    Flood,
    /// Side 0 grows until it covers a start of side 1.
    OneWay,
    /// The side with the smaller front grows, until the two share a square.
    TwoWay,
    /// Both must move on every tick, until they can stand on one square at once.
    Lockstep,
}

impl Method {
    /// How many sides grow.
    pub fn growing_sides(self) -> usize {
        match self {
            Self::Flood | Self::OneWay => 1,
            Self::TwoWay | Self::Lockstep => 2,
        }
    }

    /// Whether even and odd arrivals at a square count as different visits.
    pub(crate) fn keeps_parity(self) -> bool {
        self == Self::Lockstep
    }
}

/// One of a query's two parties.
#[derive(Debug)]
pub struct Side {
    /// What attributes, arguments and errors call it.
    pub name: &'static str,
    /// Layer 0. A path's targets are the starts of its side 1, which moves in reverse.
    pub starts: Vec<Square>,
    /// How it spreads.
    pub moves: MoveSet,
}

impl Side {
    fn new(
        board: &Board,
        name: &'static str,
        starts: &[Square],
        moves: MoveSet,
    ) -> Result<Self, Error> {
        for &start in starts {
            board.check_open(name, start)?;
        }
        let starts = memory::copied(starts)?;
        Ok(Self {
            name,
            starts,
            moves,
        })
    }

    fn try_clone(&self) -> Allocated<Self> {
        Ok(Self {
            name: self.name,
            starts: memory::copied(&self.starts)?,
            moves: self.moves.try_clone()?,
        })
    }
}

/// A board, two sides on it, and how to search. It is valid by construction.
#[derive(Debug)]
pub struct Query {
    pub(crate) board: Board,
    pub(crate) sides: [Side; 2],
    pub(crate) method: Method,
    deadline: Option<u32>,
}

impl Query {
    /// The fewest moves from any start to any target. With no target, the board is flooded.
    pub fn path(
        board: Board,
        moves: MoveSet,
        starts: &[Square],
        targets: &[Square],
        two_way: bool,
    ) -> Result<Self, Error> {
        Error::check_range("starts", starts.len() as i64, 1, u32::MAX.into())?;
        let backward = moves.reversed()?;
        Ok(Self {
            sides: [
                Side::new(&board, "from", starts, moves)?,
                Side::new(&board, "to", targets, backward)?,
            ],
            board,
            method: match (targets, two_way) {
                ([], _) => Method::Flood,
                (_, false) => Method::OneWay,
                (_, true) => Method::TwoWay,
            },
            deadline: None,
        })
    }

    /// The first tick at which a king and a knight that never wait can share a square.
    pub fn rescue(
        board: Board,
        king: Square,
        knight: Square,
        deadline: Option<u32>,
    ) -> Result<Self, Error> {
        let sides = [
            Side::new(&board, "king", &[king], MoveSet::of(Piece::KING)?)?,
            Side::new(&board, "knight", &[knight], MoveSet::of(Piece::KNIGHT)?)?,
        ];
        let last = deadline.unwrap_or(0);
        Error::check_range("deadline", last.into(), 0, MAX_DEADLINE.into())?;
        Ok(Self {
            board,
            sides,
            method: Method::Lockstep,
            deadline,
        })
    }

    pub(crate) fn try_clone(&self) -> Allocated<Self> {
        Ok(Self {
            board: self.board.try_clone()?,
            sides: [self.sides[0].try_clone()?, self.sides[1].try_clone()?],
            ..*self
        })
    }

    /// A board on which only the targets are open, so that a whole front is tested at once.
    pub(crate) fn target_mask(&self) -> Result<Option<Board>, Error> {
        if self.method != Method::OneWay {
            return Ok(None);
        }
        let mut mask = Board::closed(self.board.width(), self.board.height())?;
        for &target in &self.sides[1].starts {
            mask.put(target, false);
        }
        Ok(Some(mask))
    }

    /// The outcome of a search that has ended, given its moves and meeting square if it has them.
    pub(crate) fn outcome(&self, joined: Option<(u32, Square)>) -> Outcome {
        match joined {
            Some((moves, meeting)) if self.deadline.is_some_and(|last| moves > last) => {
                Outcome::Late { moves, meeting }
            }
            Some((moves, meeting)) => Outcome::Found { moves, meeting },
            None if self.method == Method::Flood => Outcome::Flooded,
            None => Outcome::Impossible,
        }
    }
}
