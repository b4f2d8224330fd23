use crate::{Board, Error, Method, Piece, Query, Search, Side, Square};

/// The earliest meeting of a king and a knight that must both move on every tick.
///
/// ```
/// use knightwave::{Board, Rescue};
///
/// let search = Rescue::solve(Board::new(8, 8)?, "a1".parse()?, "h8".parse()?, None)?;
/// assert_eq!(search.outcome().moves(), Some(3));
/// assert_eq!(search.walk(Rescue::KING).last(), search.walk(Rescue::KNIGHT).last());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rescue {
    /// Where they move.
    pub board: Board,
    /// Where the king starts.
    pub king: Square,
    /// Where the knight starts.
    pub knight: Square,
    /// A meeting after this tick is still found, and is [late](crate::Outcome::Late).
    pub deadline: Option<u32>,
}

impl Rescue {
    /// The king's side.
    pub const KING: usize = 0;
    /// The knight's side.
    pub const KNIGHT: usize = 1;
    /// The latest deadline.
    pub const MAX_DEADLINE: u32 = 1_000_000_000;

    /// Searches until the pieces meet, or until they provably cannot.
    pub fn solve(
        board: Board,
        king: Square,
        knight: Square,
        deadline: Option<u32>,
    ) -> Result<Search, Error> {
        let rescue = Self {
            board,
            king,
            knight,
            deadline,
        };
        Search::solve(rescue.query()?)
    }

    /// Checks the problem.
    pub fn query(self) -> Result<Query, Error> {
        let king = Side::new("king", vec![self.king], Piece::KING);
        let knight = Side::new("knight", vec![self.knight], Piece::KNIGHT);
        let mut query = Query::new(self.board, [king, knight], Method::Lockstep)?;
        if let Some(deadline) = self.deadline {
            Error::check_range("deadline", deadline.into(), 0, Self::MAX_DEADLINE.into())?;
        }
        query.deadline = self.deadline;
        Ok(query)
    }
}
