use crate::{
    Board, Error, Piece, Square,
    memory::{self, Allocated},
};

/// A move as `(dx, dy)`.
pub type Offset = (i16, i16);

/// The moves of one side, in the order that they are tried. They need not be reversible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveSet {
    offsets: Vec<Offset>,
    /// Set where the moves are a piece's, whose symmetry lets a wave spread faster.
    piece: Option<Piece>,
}

impl MoveSet {
    /// The most moves in a set.
    pub const MAX_MOVES: usize = 256;

    /// A repeated move counts once.
    pub fn new(listed: &[Offset]) -> Result<Self, Error> {
        Error::check_range("moves", listed.len() as i64, 1, Self::MAX_MOVES as i64)?;
        let longest = i64::from(Board::MAX_SIDE) - 1;
        let mut offsets = memory::with_room(listed.len())?;
        for &(dx, dy) in listed {
            Error::check_range("dx", dx.into(), -longest, longest)?;
            Error::check_range("dy", dy.into(), -longest, longest)?;
            if (dx, dy) == (0, 0) {
                return Err(Error::MotionlessPiece);
            }
            if !offsets.contains(&(dx, dy)) {
                offsets.push((dx, dy));
            }
        }
        let piece = None;
        Ok(Self { offsets, piece })
    }

    /// A piece's moves, clockwise from straight up.
    pub fn of(piece: Piece) -> Result<Self, Error> {
        let mut offsets = Vec::new();
        for (dx, dy) in piece.moves() {
            memory::push(&mut offsets, (dx.into(), dy.into()))?;
        }
        let piece = Some(piece);
        Ok(Self { offsets, piece })
    }

    /// The moves, in order.
    pub fn offsets(&self) -> &[Offset] {
        &self.offsets
    }

    pub(crate) fn piece(&self) -> Option<Piece> {
        self.piece
    }

    pub(crate) fn try_clone(&self) -> Allocated<Self> {
        Ok(Self {
            offsets: memory::copied(&self.offsets)?,
            piece: self.piece,
        })
    }

    /// The moves that lead back, so that its successors are this set's predecessors. A piece is
    /// its own reverse, and keeps its order.
    pub(crate) fn reversed(&self) -> Allocated<Self> {
        let mut reversed = self.try_clone()?;
        if self.piece.is_none() {
            for (dx, dy) in &mut reversed.offsets {
                (*dx, *dy) = (-*dx, -*dy);
            }
        }
        Ok(reversed)
    }

    /// Where each move lands that stays on the board, and whether it is legal.
    pub(crate) fn tries(
        &self,
        board: &Board,
        from: Square,
    ) -> impl Iterator<Item = (Square, bool)> {
        self.offsets
            .iter()
            .filter_map(move |&offset| board.tiling.step(from, offset))
            .map(|to| (to, board.is_open(to)))
    }

    /// The squares one legal move away.
    pub fn successors(&self, board: &Board, from: Square) -> impl Iterator<Item = Square> {
        self.tries(board, from)
            .filter_map(|(to, legal)| legal.then_some(to))
    }

    /// Whether every move lands on the other colour, as the knight's does.
    pub fn switches_colour(&self) -> bool {
        self.offsets.iter().all(|(dx, dy)| (dx + dy) % 2 != 0)
    }

    /// Whether it is certain that the routes between two squares are all even or all odd.
    pub fn has_fixed_parity(&self) -> bool {
        // A piece that moves in multiples of two is a smaller piece on a coarser grid.
        let bits = self.offsets.iter().fold(0, |bits, (dx, dy)| bits | dx | dy);
        let unit = bits & -bits;
        let flips =
            |measure: fn(&Offset) -> i16| self.offsets.iter().all(|step| measure(step) & unit != 0);
        flips(|(dx, dy)| dx + dy) || flips(|step| step.0) || flips(|step| step.1)
    }

    /// The most squares that one move covers along an axis, and along both together.
    pub fn reach(&self) -> (u32, u32) {
        self.offsets.iter().fold((1, 1), |(one, both), (dx, dy)| {
            let (x, y) = (u32::from(dx.unsigned_abs()), u32::from(dy.unsigned_abs()));
            (one.max(x).max(y), both.max(x + y))
        })
    }
}
