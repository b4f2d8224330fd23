//! A table of distances, in any shape that a grid may have.

use super::{
    error::{Code, TextError},
    place::{Place, excerpt},
    role::Role,
    shape::{Meaning, Source, Vocabulary, find, prepare},
};
use crate::{Board, printed::Printed};

const UNREACHED: [&str; 9] = ["#", ".", "-", "x", "∞", "none", "null", "nil", "nan"];

/// The distances that someone's program printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DistanceTable {
    /// Its numbers.
    pub printed: Printed,
    /// Where it begins.
    line: u32,
}

impl DistanceTable {
    /// Reads a table, top row first, that has the board's size or that size turned.
    pub fn read(text: &str, board: &Board) -> Result<Self, TextError> {
        let vocabulary = &Distances(board);
        let text = &prepare(text, vocabulary)?;
        let source = Source { text, vocabulary };
        let table = find(source).map_err(TextError::in_table)?.table;
        let mut read = Self {
            printed: Printed {
                width: table.width as u32,
                height: table.rows.len() as u32,
                cells: Vec::new(),
            },
            line: source.line_of(table.rows[0]),
        };
        if let Some(error) = read.misfit(board)
            && !read.printed.has_turned_size_of(board)
        {
            return Err(error);
        }
        let cells = &mut read.printed.cells;
        for cell in table.rows.iter().flat_map(|row| table.cells(row)) {
            let refusal = || source.error(Code::NotADistance, cell).found(excerpt(cell));
            cells.push(number(cell).map(Printed::cell).ok_or_else(refusal)?);
        }
        cells.reverse();
        cells.chunks_mut(table.width).for_each(<[_]>::reverse);
        Ok(read)
    }

    /// The error for a table that does not have the board's size.
    pub fn misfit(&self, board: &Board) -> Option<TextError> {
        let Printed { width, height, .. } = self.printed;
        (!self.printed.has_size_of(board)).then(|| {
            TextError::new(Code::TableSize, Place::line(self.line))
                .found(format_args!("{height}×{width}"))
                .expected(format_args!("{}×{}", board.height(), board.width()))
        })
    }
}

struct Distances<'a>(&'a Board);

impl Vocabulary for Distances<'_> {
    fn meaning(&self, cell: &str) -> Meaning {
        number(cell).map_or(Meaning::Unknown, |_| Meaning::Given(Role::Open))
    }

    fn size(&self) -> Option<(usize, usize)> {
        Some((self.0.width() as usize, self.0.height() as usize))
    }
}

/// A whole number, also as `12.0`, `1.2e+01` or `inf`. The words for "not reached" are −1.
fn number(cell: &str) -> Option<i32> {
    if UNREACHED.iter().any(|word| cell.eq_ignore_ascii_case(word)) {
        return Some(-1);
    }
    let number: f64 = cell.parse().ok()?;
    let is_whole = number.fract() == 0.0 || number >= Printed::UNREACHED.into();
    is_whole.then_some(number as i32)
}
