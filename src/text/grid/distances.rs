//! A table of distances, in any shape that a grid may have.
//!
//! The grid reader must guess which lines are sizes or titles. Here the board's size is known, so
//! where its guess does not fit, the plain lines are read again by that size.

use super::{
    distance::Distance,
    plain_rows::{MOST_CELLS, Rows, gathered, plain_rows},
    source::{end_of, error_at, excerpt, place_of, source_text},
    table::{Table, Vocabulary},
};
use crate::{
    Board, memory,
    printed::Printed,
    text::{
        error::{Code, GridCode, TextError},
        scanner::Place,
    },
};

pub struct DistanceTable {
    pub printed: Printed,
    /// Where it begins.
    line: u32,
}

struct Distances;

impl Vocabulary for Distances {
    fn knows(&self, cell: &str) -> bool {
        Distance::of(cell).is_some()
    }
}

impl DistanceTable {
    /// It has the board's size, or that size turned.
    pub fn read(bytes: &[u8], board: &Board) -> Result<Self, TextError> {
        let text = source_text(bytes)?;
        let guessed = guessed_rows(&text).and_then(|rows| Self::of(&text, &rows));
        let fits = |read: &Result<Self, _>, fits: fn(&Printed, &Board) -> bool| {
            read.as_ref().is_ok_and(|table| fits(&table.printed, board))
        };
        let table = if fits(&guessed, Printed::has_size_of) {
            guessed?
        } else {
            let plain = Self::of(&text, &plain_rows(&text, board)?);
            let is_literal = text.contains(['[', '{']) || text.contains("),");
            let is_better = fits(&plain, Printed::has_size_of)
                || !is_literal && !fits(&guessed, Printed::has_turned_size_of);
            if is_better { plain? } else { guessed? }
        };
        match table.misfit(board) {
            Some(error) if !table.printed.has_turned_size_of(board) => Err(error),
            _ => Ok(table),
        }
    }

    /// The error for a table that does not have the board's size.
    pub fn misfit(&self, board: &Board) -> Option<TextError> {
        let Printed { width, height, .. } = self.printed;
        (!self.printed.has_size_of(board)).then(|| {
            TextError::new(Code::Grid(GridCode::TableSize), Place::line(self.line))
                .found(&format_args!("{height}×{width}"))
                .expected(&format_args!("{}×{}", board.height(), board.width()))
        })
    }

    /// No row is empty.
    fn of(text: &str, rows: &Rows) -> Result<Self, TextError> {
        let error = |code, part| error_at(Code::Grid(code), text, part);
        let first = rows.first().ok_or_else(|| error(GridCode::NoTable, text))?[0];
        let width = usual_length(rows);
        let mut cells = memory::with_room(rows.iter().map(Vec::len).sum())?;
        for row in rows {
            for cell in row {
                let word = || error(GridCode::NotADistance, cell).found(&excerpt(cell));
                cells.push(Distance::of(cell).ok_or_else(word)?.0);
            }
            if row.len() != width {
                let place = row
                    .get(width)
                    .copied()
                    .unwrap_or(end_of(row[row.len() - 1]));
                return Err(error(GridCode::RaggedTable, place)
                    .found(&row.len())
                    .expected(&width));
            }
        }
        cells.reverse();
        cells.chunks_mut(width).for_each(<[_]>::reverse);
        Ok(Self {
            printed: Printed {
                width: width as u32,
                height: rows.len() as u32,
                cells,
            },
            line: place_of(text, first).line,
        })
    }
}

/// The length that most rows have, if one does. In a tie it is the first row's.
fn usual_length(rows: &Rows) -> usize {
    let (mut length, mut lead) = (0, 0);
    for row in rows.iter().rev() {
        if lead == 0 {
            length = row.len();
        }
        lead += if row.len() == length { 1 } else { -1 };
    }
    if lead == 0 {
        rows.first().map_or(0, Vec::len)
    } else {
        length
    }
}

fn guessed_rows(text: &str) -> Result<Rows<'_>, TextError> {
    let table = Table::find(text, &Distances, &mut Vec::new()).map_err(TextError::in_table)?;
    let (mut rows, mut room) = (Vec::new(), MOST_CELLS);
    for row in table.rows().take(MOST_CELLS / table.size().0 as usize) {
        memory::push(&mut rows, gathered(row, &mut room)?)?;
    }
    Ok(rows)
}
