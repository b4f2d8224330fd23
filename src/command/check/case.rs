//! One case of a contest, and the contest's ranges.

use std::fmt::{self, Display, Formatter};

use knightwave::{Format, Piece, Square, open_board::OpenBoard};

pub const MAX_RESCUE_SIDE: i64 = 1000;
pub const MAX_DEADLINE: i64 = 200;
pub const MIN_PATH_SIDE: i64 = 4;
pub const MAX_PATH_SIDE: i64 = 300;
pub const MAX_COORDINATE: i64 = 9_999_999;

pub type Pair = [i64; 2];

/// Compared in order: the area, the coordinates, K, then what merely reads better.
pub type Weight = [i64; 5];

/// Squares count from 0 in every format. What a format lacks is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    pub format: Format,
    pub size: Pair,
    pub deadline: i64,
    /// The start, or the king.
    pub from: Pair,
    /// The target, or the knight.
    pub to: Pair,
}

impl Case {
    pub fn rescue(size: Pair, deadline: i64, king: Pair, knight: Pair) -> Self {
        Self {
            format: Format::Rescue,
            size,
            deadline,
            from: king,
            to: knight,
        }
    }

    pub fn path(side: i64, from: Pair, to: Pair) -> Self {
        Self {
            format: Format::Path,
            size: [side; 2],
            deadline: 0,
            from,
            to,
        }
    }

    pub fn infinite(from: Pair, to: Pair) -> Self {
        Self {
            format: Format::Infinite,
            ..Self::path(0, from, to)
        }
    }

    pub fn with_deadline(self, deadline: i64) -> Self {
        Self { deadline, ..self }
    }

    /// Whether the contest could ask it.
    pub fn is_valid(&self) -> bool {
        let sides_within = |min, max| self.size.iter().all(|side| (min..=max).contains(side));
        let on_board = self.holds(self.from) && self.holds(self.to);
        match self.format {
            Format::Rescue => {
                sides_within(2, MAX_RESCUE_SIDE)
                    && (1..=MAX_DEADLINE).contains(&self.deadline)
                    && on_board
                    && self.from != self.to
                    && self.knight_can_move()
            }
            Format::Path => {
                sides_within(MIN_PATH_SIDE, MAX_PATH_SIDE)
                    && self.size[0] == self.size[1]
                    && on_board
            }
            Format::Infinite => self
                .coordinates()
                .all(|value| value.abs() <= MAX_COORDINATE),
        }
    }

    /// When the pieces of a valid rescue would meet, if there were no deadline.
    pub fn meeting_tick(&self) -> Option<i64> {
        if self.format != Format::Rescue || !self.is_valid() {
            return None;
        }
        let [width, height] = self.size.map(|side| side as u32);
        let [king, knight] = [self.from, self.to].map(|[x, y]| Square::new(x as u32, y as u32));
        let tick = OpenBoard { width, height }.rescue(king, knight);
        tick.map(i64::from)
    }

    /// A rescue with K at its answer and at one less, as far as the range allows. Any other valid
    /// case is returned as it is.
    pub fn around_deadline(self) -> impl Iterator<Item = Self> {
        let cases = match self.meeting_tick() {
            Some(tick) if tick <= MAX_DEADLINE + 1 => {
                vec![self.with_deadline(tick), self.with_deadline(tick - 1)]
            }
            _ => vec![self],
        };
        cases.into_iter().filter(Self::is_valid)
    }

    pub fn weight(&self) -> Weight {
        [
            self.size[0] * self.size[1],
            self.coordinates().map(i64::abs).sum(),
            self.deadline,
            self.from[0].abs() + self.from[1].abs(),
            self.coordinates().filter(|&value| value < 0).count() as i64,
        ]
    }

    pub fn coordinates(&self) -> impl Iterator<Item = i64> {
        self.from.into_iter().chain(self.to)
    }

    fn holds(&self, [x, y]: Pair) -> bool {
        (0..self.size[0]).contains(&x) && (0..self.size[1]).contains(&y)
    }

    fn knight_can_move(&self) -> bool {
        let [x, y] = self.to;
        Piece::KNIGHT
            .moves()
            .iter()
            .any(|&(dx, dy)| self.holds([x + i64::from(dx), y + i64::from(dy)]))
    }
}

/// Its lines of the contest's input.
impl Display for Case {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let ([width, height], [x1, y1], [x2, y2]) = (self.size, self.from, self.to);
        match self.format {
            Format::Rescue => {
                writeln!(out, "{width} {height} {}", self.deadline)?;
                writeln!(out, "{} {}\n{} {}", x1 + 1, y1 + 1, x2 + 1, y2 + 1)
            }
            Format::Path => writeln!(out, "{width}\n{x1} {y1}\n{x2} {y2}"),
            Format::Infinite => writeln!(out, "{x1} {y1} {x2} {y2}"),
        }
    }
}
