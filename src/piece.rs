use crate::Error;

/// A set of moves: the king's, or an (a,b)-leaper's. Every move can be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece(pub(crate) Gait);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gait {
    King,
    Leaper { short: u8, long: u8 },
}

impl Piece {
    /// One square in any of eight directions.
    pub const KING: Self = Self(Gait::King);
    /// The (1,2)-leaper.
    pub const KNIGHT: Self = Self(Gait::Leaper { short: 1, long: 2 });

    /// The most that either number of a leaper may be.
    pub(crate) const MAX_LEAP: u32 = 7;

    /// The piece that jumps `a` squares along one axis and `b` along the other, each at most 7.
    ///
    /// ```
    /// # use knightwave::Piece;
    /// assert_eq!(Piece::leaper(2, 1), Ok(Piece::KNIGHT));
    /// assert!(Piece::leaper(0, 0).is_err());
    /// ```
    pub fn leaper(a: u32, b: u32) -> Result<Self, Error> {
        let (short, long) = (a.min(b), a.max(b));
        Error::check_range("piece", long.into(), 0, Self::MAX_LEAP.into())?;
        if long == 0 {
            return Err(Error::MotionlessPiece);
        }
        Ok(Self(Gait::Leaper {
            short: short as u8,
            long: long as u8,
        }))
    }

    /// Each distinct move as `(dx, dy)`, clockwise from straight up.
    pub fn moves(self) -> impl Iterator<Item = (i8, i8)> {
        let (first, second, count) = match self.0 {
            Gait::King => ((0, 1), (1, 1), 8),
            Gait::Leaper { short, long } => {
                let symmetric = short == 0 || short == long;
                (
                    (short as i8, long as i8),
                    (long as i8, short as i8),
                    if symmetric { 4 } else { 8 },
                )
            }
        };
        // The first quadrant's moves, then the same turned by each quarter.
        let quadrant = |(x, y): (i8, i8)| [(x, y), (y, -x), (-x, -y), (-y, x)];
        let quadrants = [quadrant(first), quadrant(second)];
        (0..8)
            .step_by(8 / count)
            .map(move |index| quadrants[index % 2][index / 2])
    }
}
