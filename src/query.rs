//! The one question that the tiled search and the recorded one both answer.

use serde::Serialize;

use crate::{
    Board, Error, Outcome, Piece, Square,
    memory::{self, Allocated},
    moves::{ANY_MOVES, MoveSet},
};

/// The most squares × moves that a figure searches, so that no link can stall a tab.
const MAX_FIGURE_WORK: u64 = 1 << 28;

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
    /// On every tick side 1, the fire, grows, and then side 0 where there is none, until it covers an exit.
    Escape,
}

impl Method {
    /// How many sides grow.
    pub fn growing_sides(self) -> usize {
        match self {
            Self::Flood | Self::OneWay => 1,
            Self::TwoWay | Self::Lockstep | Self::Escape => 2,
        }
    }

    /// Whether a round is a tick, on which both sides move.
    pub fn has_ticks(self) -> bool {
        matches!(self, Self::Lockstep | Self::Escape)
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
        Ok(Self {
            name,
            starts: open_squares(board, name, starts)?,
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

fn open_squares(board: &Board, name: &'static str, list: &[Square]) -> Result<Vec<Square>, Error> {
    for &square in list {
        board.check_open(name, square)?;
    }
    Ok(memory::copied(list)?)
}

/// A board, two sides on it, and how to search. It is valid by construction.
#[derive(Debug)]
pub struct Query {
    pub(crate) board: Board,
    pub(crate) sides: [Side; 2],
    pub(crate) method: Method,
    /// Where an escape ends. With none, any square of the border will do.
    exits: Vec<Square>,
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
        if starts.is_empty() {
            return Err(Error::EmptyList { field: "from" });
        }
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
            exits: Vec::new(),
            deadline: None,
        })
    }

    /// The fewest moves to an exit, by squares that the runner reaches before the fire does.
    pub fn escape(
        board: Board,
        (runner, moves): (Square, MoveSet),
        (fire, spread): (&[Square], MoveSet),
        exits: &[Square],
    ) -> Result<Self, Error> {
        let sides = [
            Side::new(&board, "from", &[runner], moves)?,
            Side::new(&board, "fire", fire, spread)?,
        ];
        Ok(Self {
            exits: open_squares(&board, "to", exits)?,
            board,
            sides,
            method: Method::Escape,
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
            exits: Vec::new(),
            deadline,
        })
    }

    pub(crate) fn try_clone(&self) -> Allocated<Self> {
        Ok(Self {
            board: self.board.try_clone()?,
            sides: [self.sides[0].try_clone()?, self.sides[1].try_clone()?],
            exits: memory::copied(&self.exits)?,
            ..*self
        })
    }

    /// The same path, searched from its starts alone. Unless it is `aimed`, it is a flood.
    pub(crate) fn one_way(&self, aimed: bool) -> Result<Self, Error> {
        let [starts, targets] = &self.sides;
        let (board, moves) = (self.board.try_clone()?, starts.moves.try_clone()?);
        let targets = if aimed { &targets.starts[..] } else { &[] };
        Self::path(board, moves, &starts.starts, targets, false)
    }

    /// Refuses what is too much work for a figure.
    pub fn check_work(&self) -> Result<(), Error> {
        let [first, second] = &self.sides;
        let moves = first
            .moves
            .offsets()
            .len()
            .max(second.moves.offsets().len()) as u32;
        let squares = self.board.area();
        if u64::from(squares) * u64::from(moves) > MAX_FIGURE_WORK {
            return Err(Error::TooMuchWork { squares, moves });
        }
        Ok(())
    }

    /// What a tile of the dearer side's wave costs, where a piece's costs 1.
    pub(crate) fn weight(&self) -> usize {
        self.sides[0]
            .moves
            .weight()
            .max(self.sides[1].moves.weight())
    }

    /// Whether an escape is lost before it begins.
    pub(crate) fn starts_on_fire(&self) -> bool {
        let [runner, fire] = &self.sides;
        ANY_MOVES && self.method == Method::Escape && fire.starts.contains(&runner.starts[0])
    }

    /// A board on which only the targets are open, so that a whole front is tested at once.
    pub(crate) fn target_mask(&self) -> Result<Option<Board>, Error> {
        let targets = match self.method {
            Method::OneWay => &self.sides[1].starts,
            Method::Escape => &self.exits,
            _ => return Ok(None),
        };
        let (width, height) = (self.board.width(), self.board.height());
        let mut mask = Board::closed(width, height)?;
        if targets.is_empty() {
            mask.put_block((0, 0), (width, height), false);
            mask.put_block((1, 1), (width - 1, height - 1), true);
        }
        for &target in targets {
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
