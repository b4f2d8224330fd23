use crate::Error;

/// A move as `(dx, dy)`.
pub(crate) type Offset = (i16, i16);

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
        clockwise(self.shapes()).map(|(dx, dy)| (dx as i8, dy as i8))
    }

    /// Its moves in the first quadrant. The two are the same where there is only one.
    pub(crate) fn shapes(self) -> [Offset; 2] {
        match self.0 {
            Gait::King => [(0, 1), (1, 1)],
            Gait::Leaper { short, long } => leaper_shapes(short.into(), long.into()),
        }
    }
}

pub(crate) fn leaper_shapes(short: i16, long: i16) -> [Offset; 2] {
    let second = if short == 0 { (0, long) } else { (long, short) };
    [(short, long), second]
}

/// The first quadrant's moves, then the same turned by each quarter.
pub(crate) fn clockwise(shapes: [Offset; 2]) -> impl Iterator<Item = Offset> {
    let quadrant = |(x, y): Offset| [(x, y), (y, -x), (-x, -y), (-y, x)];
    let quadrants = [quadrant(shapes[0]), quadrant(shapes[1])];
    (0..8)
        .step_by(1 + usize::from(shapes[0] == shapes[1]))
        .map(move |index| quadrants[index % 2][index / 2])
}
