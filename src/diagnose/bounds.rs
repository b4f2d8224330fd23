//! What a program does at the board's edges, rightly or not.

use serde::Serialize;

use crate::{Board, Offset, Square};

/// Some of a board's outermost rows and columns: the top, the bottom, the left and the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(
    feature = "wasm",
    tsify(type = "[top: boolean, bottom: boolean, left: boolean, right: boolean]")
)]
pub struct Edges(pub [bool; 4]);

impl Edges {
    pub(super) fn hold(self, board: &Board, Square { x, y }: Square) -> bool {
        let on = [
            y + 1 == board.height(),
            y == 0,
            x == 0,
            x + 1 == board.width(),
        ];
        self.0.iter().zip(on).any(|(&named, on)| named && on)
    }
}

/// Whether a program holds a square's row, and its column, as a negative number.
pub(super) type Signs = [bool; 2];

/// A program's test that a move stays on the board. Only the first is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bounds {
    /// A move off the board is not made.
    Kept,
    /// These edges are never entered.
    Shunned(Edges),
    /// The row or the column may be negative, and then counts from the far end, as in Python.
    Negative(Signs),
    /// Only the flat index is tested, so a move off one side runs into another row.
    Flat,
    /// Both are taken modulo the board's size.
    Torus,
}

impl Bounds {
    pub fn shuns(self, board: &Board, square: Square) -> bool {
        matches!(self, Self::Shunned(edges) if edges.hold(board, square))
    }

    pub fn landing(
        self,
        board: &Board,
        from: Square,
        negative: Signs,
        (dx, dy): Offset,
    ) -> Option<(Square, Signs)> {
        let (width, height) = (board.width() as i32, board.height() as i32);
        let row = height - 1 - from.y as i32 - i32::from(dy) - i32::from(negative[0]) * height;
        let column = from.x as i32 + i32::from(dx) - i32::from(negative[1]) * width;
        let at = |row: i32, column: i32| {
            let y = height - 1 - row.rem_euclid(height);
            Square::new(column.rem_euclid(width) as u32, y as u32)
        };
        match self {
            Self::Kept | Self::Shunned(_) => Some((board.tiling.step(from, (dx, dy))?, [false; 2])),
            Self::Negative([rows, columns]) => {
                let fits = |at, side: i32, lax: bool| (-side * i32::from(lax)..side).contains(&at);
                (fits(row, height, rows) && fits(column, width, columns))
                    .then(|| (at(row, column), [row < 0, column < 0]))
            }
            Self::Flat => {
                let index = row * width + column;
                let fits = (0..width * height).contains(&index);
                fits.then(|| (at(index / width, index), [false; 2]))
            }
            Self::Torus => Some((at(row, column), [false; 2])),
        }
    }
}
