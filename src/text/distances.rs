//! A table of distances, in any shape that a grid may have.

use lexical_parse_float::FromLexical;

use super::{
    error::{Code, TextError},
    place::Place,
    role::Role,
    shape::{Meaning, Source, of_size, prepare},
};
use crate::{Board, Square};

const UNREACHED: [&str; 9] = ["#", ".", "-", "x", "∞", "none", "null", "nil", "nan"];

/// From here up, a number stands for infinity.
const INFINITY: i32 = 999_999_999;

/// The distances that someone's program printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DistanceTable {
    width: u32,
    height: u32,
    /// By index, so from the bottom row up. None stands where the search did not get.
    cells: Vec<Option<i32>>,
    /// Where it begins in its text.
    line: u32,
}

impl DistanceTable {
    /// From numbers in index order, in whole rows of this width.
    pub fn new(width: u32, numbers: &[i32]) -> Self {
        Self {
            width,
            height: (numbers.len() as u32).checked_div(width).unwrap_or(0),
            cells: numbers.iter().copied().map(distance).collect(),
            line: 0,
        }
    }

    /// Reads a table, top row first, that has the board's size or that size turned.
    pub fn read(text: &str, board: &Board) -> Result<Self, TextError> {
        let text = &prepare(text, false)?;
        let (width, height) = (board.width() as usize, board.height() as usize);
        let source = Source {
            text,
            meaning: &meaning,
            width: Some(width),
        };

        let table = of_size(source, width, height).map_err(TextError::in_table)?;
        let mut read = Self {
            width: table.width as u32,
            height: table.rows.len() as u32,
            cells: Vec::new(),
            line: source.line_of(table.rows[0]),
        };
        if let Some(error) = read.misfit(board)
            && !read.has_turned_size_of(board)
        {
            return Err(error);
        }
        let cells = &mut read.cells;
        for cell in table.rows.iter().flat_map(|row| table.cells(row)) {
            let refusal = || source.refuse(Code::NotADistance, cell);
            cells.push(number(cell).map(distance).ok_or_else(refusal)?);
        }
        cells.reverse();
        cells.chunks_mut(table.width).for_each(<[_]>::reverse);
        Ok(read)
    }

    /// The error for a table that does not have the board's size.
    pub fn misfit(&self, board: &Board) -> Option<TextError> {
        let Self { width, height, .. } = self;
        (!self.has_size_of(board)).then(|| {
            TextError::new(Code::TableSize, Place::line(self.line))
                .found(format_args!("{height}×{width}"))
                .expected(format_args!("{}×{}", board.height(), board.width()))
        })
    }

    /// From the top.
    pub fn rows(&self) -> impl Iterator<Item = &[Option<i32>]> {
        self.cells.chunks(self.width.max(1) as usize).rev()
    }

    pub(crate) fn has_size_of(&self, board: &Board) -> bool {
        (self.width, self.height) == (board.width(), board.height())
    }

    /// Whether it would have the board's size if its rows were its columns.
    pub(crate) fn has_turned_size_of(&self, board: &Board) -> bool {
        (self.height, self.width) == (board.width(), board.height())
    }

    /// Rows count from the top.
    pub(crate) fn at(&self, row: u32, column: u32) -> Option<i32> {
        let y = self
            .height
            .checked_sub(row + 1)
            .filter(|_| column < self.width)?;
        self.cells[(y * self.width + column) as usize]
    }

    /// What it says of a square, when its top left corner lies on the board's. A wall's 0 says nothing.
    pub(crate) fn on(&self, board: &Board, square: Square) -> Option<i32> {
        let number = self.at(board.height() - 1 - square.y, square.x);
        number.filter(|&number| number != 0 || board.is_open(square))
    }
}

/// Both −1 and infinity say that the search did not get there.
fn distance(number: i32) -> Option<i32> {
    (number != -1 && number < INFINITY).then_some(number)
}

fn meaning(cell: &str) -> Meaning {
    number(cell).map_or(Meaning::Unknown, |_| Meaning::Given(Role::Open))
}

/// A whole number, also as `12.0`, `1.2e+01` or `inf`. The words for "not reached" are −1.
fn number(cell: &str) -> Option<i32> {
    if UNREACHED.iter().any(|word| cell.eq_ignore_ascii_case(word)) {
        return Some(-1);
    }
    // The standard parser would add a table of 10 kB to the wasm.
    let number = f64::from_lexical(cell.as_bytes()).ok()?;
    let is_whole = number.fract() == 0.0 || number >= INFINITY.into();
    is_whole.then_some(number as i32)
}
