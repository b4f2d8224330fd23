use crate::{
    Board, Error, Piece, Square,
    memory::{self, Allocated},
    piece::{Offset, clockwise, leaper_shapes},
};

/// Whether this build searches with other moves than a [`Piece`]'s, and so with a fire too. The
/// plain figure's wasm leaves that code out, and its callers load a larger one for it.
pub(crate) const ANY_MOVES: bool =
    !cfg!(feature = "wasm-figure") || cfg!(feature = "wasm-extended");

/// The moves of one side, in the order that they are tried. They need not be reversible.
///
/// ```
/// use knightwave::{Board, MoveSet};
///
/// // A wall on its leg, a2, stops the horse's jump from a1 to b3.
/// let board = Board::with_walls(3, 3, ["a2".parse()?])?;
/// let landings: Vec<_> = MoveSet::horse()?.successors(&board, "a1".parse()?).collect();
/// assert_eq!(landings, ["c2".parse()?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveSet {
    offsets: Vec<Offset>,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    /// Its symmetry lets a wave spread faster.
    Piece(Piece),
    /// One that jumps too far for a [`Piece`].
    Leaper,
    Horse {
        backward: bool,
    },
    Listed,
}

impl MoveSet {
    /// The most moves in a set.
    pub const MAX_MOVES: usize = 256;
    /// The most squares that a move covers along an axis.
    pub const MAX_REACH: u32 = Board::MAX_SIDE - 1;

    /// Moves as `(dx, dy)`. A repeated one counts once.
    pub fn new(listed: &[Offset]) -> Result<Self, Error> {
        let longest = i64::from(Self::MAX_REACH);
        let mut offsets = Vec::new();
        for &(dx, dy) in listed {
            Error::check_range("moves", dx.into(), -longest, longest)?;
            Error::check_range("moves", dy.into(), -longest, longest)?;
            if (dx, dy) == (0, 0) {
                return Err(Error::MotionlessMove);
            }
            if !offsets.contains(&(dx, dy)) {
                if offsets.len() == Self::MAX_MOVES {
                    return Err(Error::TooManyMoves);
                }
                memory::push(&mut offsets, (dx, dy))?;
            }
        }
        if offsets.is_empty() {
            return Err(Error::EmptyList { field: "moves" });
        }
        let kind = Kind::Listed;
        Ok(Self { offsets, kind })
    }

    /// A piece's moves, clockwise from straight up.
    pub fn of(piece: Piece) -> Result<Self, Error> {
        Self::clockwise(piece.shapes(), Kind::Piece(piece))
    }

    /// The jumps of `a` squares along one axis and `b` along the other, clockwise from straight up.
    pub fn leaper(a: u32, b: u32) -> Result<Self, Error> {
        let (short, long) = (a.min(b), a.max(b));
        Error::check_range("piece", long.into(), 0, Self::MAX_REACH.into())?;
        if long <= Piece::MAX_LEAP || !ANY_MOVES {
            return Self::of(Piece::leaper(a, b)?);
        }
        Self::clockwise(leaper_shapes(short as i16, long as i16), Kind::Leaper)
    }

    /// The horse of xiangqi. It moves as a knight, unless a wall stands on its leg: the square
    /// next to it in the long direction of the move.
    pub fn horse() -> Result<Self, Error> {
        Self::clockwise(Piece::KNIGHT.shapes(), Kind::Horse { backward: false })
    }

    fn clockwise(shapes: [Offset; 2], kind: Kind) -> Result<Self, Error> {
        let mut offsets = Vec::new();
        for offset in clockwise(shapes) {
            memory::push(&mut offsets, offset)?;
        }
        Ok(Self { offsets, kind })
    }

    /// The moves, in order.
    pub fn offsets(&self) -> &[Offset] {
        &self.offsets
    }

    pub(crate) fn piece(&self) -> Option<Piece> {
        match self.kind {
            Kind::Piece(piece) => Some(piece),
            _ => None,
        }
    }

    /// The step to the square that must be open for a move to be made, if there is one.
    pub(crate) fn leg(&self, (dx, dy): Offset) -> Option<Offset> {
        match self.kind {
            _ if !ANY_MOVES => None,
            Kind::Horse { backward: false } => Some((dx / 2, dy / 2)),
            // Seen from where the horse lands, its leg is a diagonal neighbour.
            Kind::Horse { backward: true } => Some((dx.signum(), dy.signum())),
            _ => None,
        }
    }

    pub(crate) fn try_clone(&self) -> Allocated<Self> {
        Ok(Self {
            offsets: memory::copied(&self.offsets)?,
            kind: self.kind,
        })
    }

    /// The moves that lead back, so that its successors are this set's predecessors. Symmetric
    /// ones keep their order.
    pub(crate) fn reversed(&self) -> Allocated<Self> {
        let mut reversed = self.try_clone()?;
        match &mut reversed.kind {
            Kind::Piece(_) | Kind::Leaper => {}
            Kind::Horse { backward } => *backward = !*backward,
            Kind::Listed => {
                for (dx, dy) in &mut reversed.offsets {
                    (*dx, *dy) = (-*dx, -*dy);
                }
            }
        }
        Ok(reversed)
    }

    /// Whether every move can be taken back, on any board.
    pub fn is_reversible(&self) -> bool {
        let returns = |&(dx, dy): &Offset| self.offsets.contains(&(-dx, -dy));
        match self.kind {
            Kind::Listed if ANY_MOVES => self.offsets.iter().all(returns),
            kind => !matches!(kind, Kind::Horse { .. }),
        }
    }

    /// The wall on a move's leg. The move must stay on the board, and then its leg does too.
    fn wall_on_leg(&self, board: &Board, from: Square, offset: Offset) -> Option<Square> {
        let leg = board.tiling.step(from, self.leg(offset)?)?;
        (!board.is_open(leg)).then_some(leg)
    }

    /// Where each move lands that stays on the board, and whether it is legal.
    pub(crate) fn tries(
        &self,
        board: &Board,
        from: Square,
    ) -> impl Iterator<Item = (Square, bool)> {
        self.offsets.iter().filter_map(move |&offset| {
            let to = board.tiling.step(from, offset)?;
            Some((to, self.is_legal(board, from, offset, to)))
        })
    }

    pub(crate) fn is_legal(&self, board: &Board, from: Square, offset: Offset, to: Square) -> bool {
        board.is_open(to) && self.wall_on_leg(board, from, offset).is_none()
    }

    /// Other moves, or these in another order, that have legs if these do. There may be none.
    pub(crate) fn with_offsets(&self, offsets: Vec<Offset>) -> Self {
        let kind = match self.kind {
            Kind::Horse { .. } => self.kind,
            _ => Kind::Listed,
        };
        Self { offsets, kind }
    }

    /// The moves that only a wall on the leg stops: that wall, and where they would land.
    pub(crate) fn hobbles(
        &self,
        board: &Board,
        from: Square,
    ) -> impl Iterator<Item = (Square, Square)> {
        self.offsets.iter().filter_map(move |&offset| {
            let to = board.tiling.step(from, offset)?;
            let leg = self.wall_on_leg(board, from, offset)?;
            board.is_open(to).then_some((leg, to))
        })
    }

    /// The squares one legal move away.
    pub fn successors(&self, board: &Board, from: Square) -> impl Iterator<Item = Square> {
        self.tries(board, from)
            .filter_map(|(to, legal)| legal.then_some(to))
    }

    /// Whether every move lands on the other colour, as the knight's does.
    pub(crate) fn switches_colour(&self) -> bool {
        self.offsets.iter().all(|(dx, dy)| (dx + dy) % 2 != 0)
    }

    /// Whether it is certain that the routes between two squares are all even or all odd.
    pub(crate) fn has_fixed_parity(&self) -> bool {
        // A piece that moves in multiples of two is a smaller piece on a coarser grid.
        let bits = self.offsets.iter().fold(0, |bits, (dx, dy)| bits | dx | dy);
        let unit = bits & -bits;
        let flips =
            |measure: fn(&Offset) -> i16| self.offsets.iter().all(|step| measure(step) & unit != 0);
        flips(|(dx, dy)| dx + dy) || flips(|step| step.0) || flips(|step| step.1)
    }

    /// What a tile of a wave costs, where a piece's costs 1.
    pub(crate) fn weight(&self) -> usize {
        self.offsets.len().div_ceil(8)
    }

    /// The most squares that one move covers along an axis, and along both together.
    pub(crate) fn reach(&self) -> (u32, u32) {
        self.offsets.iter().fold((1, 1), |(one, both), (dx, dy)| {
            let (x, y) = (u32::from(dx.unsigned_abs()), u32::from(dy.unsigned_abs()));
            (one.max(x).max(y), both.max(x + y))
        })
    }
}
