//! Row numbers, which data frames and chess diagrams print.

use super::{
    cells::{Split, is_integer, whole_number},
    rows::Table,
    vocabulary::Vocabulary,
};
use crate::text::grid::{
    note::{Note, NoteCode},
    source::{before, trim},
};

/// Leaves out a first column that counts the rows, up or down.
pub fn drop_row_numbers(table: &mut Table, vocabulary: &dyn Vocabulary, notes: &mut Vec<Note>) {
    let height = table.rows.len() as u32;
    if height < 3 || table.width < 2 || !matches!(table.split, Split::Words | Split::Delimited(_)) {
        return;
    }
    let labels = || table.rows().filter_map(|mut row| row.next());
    let counts = |label: &dyn Fn(u32) -> u32| {
        labels()
            .zip(0..)
            .all(|(cell, row)| whole_number(cell) == Some(label(row)))
    };
    let is_counted =
        (0..2).any(|base| counts(&|row| base + row) || counts(&|row| base + height - 1 - row));
    // 0, 1, 2 may be three cells, unless an empty corner stands above them.
    let has_corner = || {
        trim(before(table.text, table.rows[0]))
            .rsplit('\n')
            .next()
            .is_some_and(|line| line.starts_with(','))
    };
    if is_counted
        && (height > 4 || has_corner() || !table.rows().flat_map(|row| row.skip(1)).any(is_integer))
        && !labels().all(|cell| vocabulary.knows(cell))
    {
        (table.margin, table.width) = (table.margin + 1, table.width - 1);
        notes.push(Note::new(NoteCode::RowNumbers));
    }
}
