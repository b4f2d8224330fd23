use std::borrow::Cow;

use crate::{Board, Error, Square};

/// A move as `(dx, dy)`, with y counting upwards.
pub type Offset = (i16, i16);

/// A way to move: a list of offsets, in the order that they are tried. They need not be reversible.
///
/// ```
/// use knightwave::{Board, Piece};
///
/// // A wall on its leg, a2, stops the horse's jump from a1 to b3.
/// let board = Board::with_walls(3, 3, ["a2".parse()?])?;
/// let landings: Vec<_> = Piece::HORSE.successors(&board, "a1".parse()?).collect();
/// assert_eq!(landings, ["c2".parse()?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    moves: Cow<'static, [Offset]>,
    gait: Gait,
}

/// What is known of a piece beyond its list. A wave spreads faster for knowing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gait {
    King,
    Leaper { short: i16, long: i16 },
    Horse { backward: bool },
    Listed,
}

impl Piece {
    /// One square in any of eight directions.
    pub const KING: Self = Self {
        moves: Cow::Borrowed(&clockwise((0, 1), (1, 1))),
        gait: Gait::King,
    };

    /// The (1,2)-leaper.
    pub const KNIGHT: Self = Self {
        moves: Cow::Borrowed(&clockwise((1, 2), (2, 1))),
        gait: Gait::Leaper { short: 1, long: 2 },
    };

    /// The horse of xiangqi. It moves as a knight, unless a wall stands on its leg: the square
    /// next to it in the long direction of the move.
    pub const HORSE: Self = Self {
        moves: Cow::Borrowed(&clockwise((1, 2), (2, 1))),
        gait: Gait::Horse { backward: false },
    };

    /// One square up, right, down or left, as in most mazes.
    pub const FOUR_NEIGHBOURS: Self = Self {
        moves: Cow::Borrowed(&[(0, 1), (1, 0), (0, -1), (-1, 0)]),
        gait: Gait::Leaper { short: 0, long: 1 },
    };

    /// The most moves that a piece may have.
    pub const MAX_MOVES: usize = 256;

    /// The most squares that a move may cover along an axis.
    pub const MAX_REACH: u32 = Board::MAX_SIDE - 1;

    /// The piece with these moves. A repeated one counts once.
    pub fn new(listed: &[Offset]) -> Result<Self, Error> {
        let longest = i64::from(Self::MAX_REACH);
        let mut moves = Vec::new();
        for &(dx, dy) in listed {
            Error::check_range("moves", dx.into(), -longest, longest)?;
            Error::check_range("moves", dy.into(), -longest, longest)?;
            if (dx, dy) == (0, 0) {
                return Err(Error::MotionlessMove);
            }
            if !moves.contains(&(dx, dy)) {
                moves.push((dx, dy));
            }
            if moves.len() > Self::MAX_MOVES {
                return Err(Error::TooManyMoves);
            }
        }
        if moves.is_empty() {
            return Err(Error::EmptyList { field: "moves" });
        }
        Ok(Self {
            moves: moves.into(),
            gait: Gait::Listed,
        })
    }

    /// The piece that jumps `a` squares along one axis and `b` along the other.
    ///
    /// ```
    /// # use knightwave::Piece;
    /// assert_eq!(Piece::leaper(2, 1), Ok(Piece::KNIGHT));
    /// assert!(Piece::leaper(0, 0).is_err());
    /// ```
    pub fn leaper(a: u32, b: u32) -> Result<Self, Error> {
        Error::check_range("piece", a.max(b).into(), 0, Self::MAX_REACH.into())?;
        let (short, long) = (a.min(b) as i16, a.max(b) as i16);
        let mut moves = match (short, long) {
            (_, 0) => return Err(Error::MotionlessPiece),
            (0, _) => clockwise((0, long), (0, long)).to_vec(),
            _ => clockwise((short, long), (long, short)).to_vec(),
        };
        // A straight or a diagonal leaper has only four.
        moves.dedup();
        Ok(Self {
            moves: moves.into(),
            gait: Gait::Leaper { short, long },
        })
    }

    /// Its moves. Unless they were listed, they go clockwise from straight up.
    pub fn moves(&self) -> &[Offset] {
        &self.moves
    }

    /// The squares one legal move away.
    pub fn successors(&self, board: &Board, from: Square) -> impl Iterator<Item = Square> {
        self.moves.iter().filter_map(move |&offset| {
            let to = board.tiling.step(from, offset)?;
            self.is_legal(board, from, offset, to).then_some(to)
        })
    }

    /// The moves that only a wall on the leg stops: that wall, and where they would land.
    pub fn hobbles(&self, board: &Board, from: Square) -> impl Iterator<Item = (Square, Square)> {
        self.moves.iter().filter_map(move |&offset| {
            let to = board.tiling.step(from, offset)?;
            let leg = self.wall_on_leg(board, from, offset)?;
            board.is_open(to).then_some((leg, to))
        })
    }

    /// Whether every move can be taken back, on any board.
    pub fn is_reversible(&self) -> bool {
        let returns = |&(dx, dy): &Offset| self.moves.contains(&(-dx, -dy));
        !self.has_legs() && self.moves.iter().all(returns)
    }

    pub(crate) fn has_legs(&self) -> bool {
        matches!(self.gait, Gait::Horse { .. })
    }

    pub(crate) fn gait(&self) -> Gait {
        self.gait
    }

    #[allow(clippy::inline_always, reason = "a trace calls it for every move")]
    #[inline(always)]
    pub(crate) fn is_legal(&self, board: &Board, from: Square, offset: Offset, to: Square) -> bool {
        board.is_open(to) && self.wall_on_leg(board, from, offset).is_none()
    }

    pub(crate) fn wall_on_leg(
        &self,
        board: &Board,
        from: Square,
        (dx, dy): Offset,
    ) -> Option<Square> {
        let step = match self.gait {
            Gait::Horse { backward: false } => (dx / 2, dy / 2),
            // Seen from where the horse lands, its leg is a diagonal neighbour.
            Gait::Horse { backward: true } => (dx.signum(), dy.signum()),
            _ => return None,
        };
        let leg = board.tiling.step(from, step)?;
        (!board.is_open(leg)).then_some(leg)
    }

    /// The piece whose successors are this one's predecessors. Symmetric moves keep their order.
    pub(crate) fn reversed(&self) -> Self {
        let mut reversed = self.clone();
        match &mut reversed.gait {
            Gait::King | Gait::Leaper { .. } => {}
            Gait::Horse { backward } => *backward = !*backward,
            Gait::Listed => reversed.moves = self.moves.iter().map(|(x, y)| (-x, -y)).collect(),
        }
        reversed
    }

    /// Other moves, or these in another order, that have legs if these do. There may be none.
    pub(crate) fn with_moves(&self, moves: Vec<Offset>) -> Self {
        let gait = match self.gait {
            Gait::Horse { .. } => self.gait,
            _ => Gait::Listed,
        };
        let moves = moves.into();
        Self { moves, gait }
    }

    /// Whether every move lands on the other colour, as the knight's does.
    pub(crate) fn switches_colour(&self) -> bool {
        self.moves.iter().all(|(dx, dy)| (dx + dy) % 2 != 0)
    }

    /// Whether it is certain that the routes between two squares are all even or all odd.
    pub(crate) fn has_fixed_parity(&self) -> bool {
        // A piece that moves in multiples of two is a smaller piece on a coarser grid.
        let bits = self.moves.iter().fold(0, |bits, (dx, dy)| bits | dx | dy);
        let unit = bits & -bits;
        let flips =
            |measure: fn(&Offset) -> i16| self.moves.iter().all(|step| measure(step) & unit != 0);
        flips(|(dx, dy)| dx + dy) || flips(|step| step.0) || flips(|step| step.1)
    }

    /// The most squares that one move covers along an axis, and along both together.
    pub(crate) fn reach(&self) -> (u32, u32) {
        self.moves.iter().fold((1, 1), |(one, both), (dx, dy)| {
            let (x, y) = (u32::from(dx.unsigned_abs()), u32::from(dy.unsigned_abs()));
            (one.max(x).max(y), both.max(x + y))
        })
    }
}

/// Two moves of the upper right quarter, and then the same turned into each other quarter.
const fn clockwise((a, b): Offset, (c, d): Offset) -> [Offset; 8] {
    [
        (a, b),
        (c, d),
        (b, -a),
        (d, -c),
        (-a, -b),
        (-c, -d),
        (-b, a),
        (-d, c),
    ]
}
