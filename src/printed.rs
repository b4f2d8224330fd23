//! A table of distances, as someone's program printed it.

use crate::{Board, Square};

/// A number for each square, or none where the search did not get.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Printed {
    /// Its number of columns.
    pub width: u32,
    /// Its number of rows.
    pub height: u32,
    /// By index, so from the bottom row up.
    pub cells: Vec<Option<i32>>,
}

impl Printed {
    /// From here up, a number stands for infinity.
    pub const UNREACHED: i32 = 999_999_999;

    /// A printed number as a cell. Both −1 and infinity say that the search did not get there.
    pub fn cell(number: i32) -> Option<i32> {
        (number != -1 && number < Self::UNREACHED).then_some(number)
    }

    /// Whether it has a cell for each square.
    pub fn has_size_of(&self, board: &Board) -> bool {
        (self.width, self.height) == (board.width(), board.height())
    }

    /// Whether it would have the board's size if its rows were its columns.
    pub fn has_turned_size_of(&self, board: &Board) -> bool {
        (self.height, self.width) == (board.width(), board.height())
    }

    /// Rows count from the top.
    pub fn at(&self, row: u32, column: u32) -> Option<i32> {
        let y = self
            .height
            .checked_sub(row + 1)
            .filter(|_| column < self.width)?;
        self.cells[(y * self.width + column) as usize]
    }

    /// What it says of a square, when its top left corner lies on the board's. A wall's 0 says nothing.
    pub fn on(&self, board: &Board, square: Square) -> Option<i32> {
        let number = self.at(board.height() - 1 - square.y, square.x);
        number.filter(|&number| number != 0 || board.is_open(square))
    }
}
