use std::{cmp::Ordering, fmt, str::FromStr};

use serde::Serialize;

/// A square, counted from 0 with a1 at the bottom left. It serializes as `[x, y]`.
///
/// It parses from `c6` or `2,5`, and prints as a chess name while there are letters. Squares
/// are ordered like their indices: left to right, from the bottom row up.
///
/// ```
/// use knightwave::Square;
///
/// assert_eq!("c6".parse(), Ok(Square::new(2, 5)));
/// assert_eq!(Square::new(2, 5).to_string(), "c6");
/// assert_eq!(Square::new(30, 5).to_string(), "30,5");
/// assert!(Square::new(7, 0) < Square::new(0, 1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(into = "(u32, u32)")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "wasm", tsify(type = "[x: number, y: number]"))]
pub struct Square {
    /// The column, from the left.
    pub x: u32,
    /// The row, from the bottom.
    pub y: u32,
}

impl Square {
    /// The square in column `x` and row `y`.
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    /// The squared straight-line distance, for choosing among equally good squares.
    pub(crate) fn gap(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).pow(2) + self.y.abs_diff(other.y).pow(2)
    }

    /// Whether it has a1's colour.
    pub(crate) fn is_dark(self) -> bool {
        self.x % 2 == self.y % 2
    }
}

impl From<Square> for (u32, u32) {
    fn from(square: Square) -> Self {
        (square.x, square.y)
    }
}

impl Ord for Square {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Square {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // Through `pad`, so that squares line up in a table.
        out.pad(&match ('a'..='z').nth(self.x as usize) {
            Some(file) => format!("{file}{}", u64::from(self.y) + 1),
            None => format!("{},{}", self.x, self.y),
        })
    }
}

/// A text that names no [`Square`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a square such as c6 or 2,5")]
pub struct ParseSquareError(String);

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = text.trim();
        chess_name(name)
            .or_else(|| number_pair(name))
            .ok_or_else(|| ParseSquareError(text.into()))
    }
}

fn chess_name(name: &str) -> Option<Square> {
    let mut rest = name.chars();
    let file = rest.next().filter(char::is_ascii_alphabetic)?;
    let digits = Some(rest.as_str()).filter(|digits| !digits.starts_with('+'))?;
    let rank: u64 = digits.parse().ok()?;
    Some(Square::new(
        file.to_ascii_lowercase() as u32 - 'a' as u32,
        rank.checked_sub(1)?.try_into().ok()?,
    ))
}

fn number_pair(name: &str) -> Option<Square> {
    let within = |open, close| name.strip_prefix(open)?.strip_suffix(close);
    let pair = within('(', ')').or(within('[', ']')).unwrap_or(name);
    let (x, y) = pair.split_once(',')?;
    Some(Square::new(x.trim().parse().ok()?, y.trim().parse().ok()?))
}
