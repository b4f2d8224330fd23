//! Cells parted by tabs, commas, semicolons or bars.

use std::ops::Range;

use super::{
    cut::{Cut, MAX_SIDE, MOST_CELLS, is_one_character},
    labels,
    line::Line,
    rows::Rows,
    source::Meaning,
    table::Table,
};
use crate::text::{
    error::{Code, TextError},
    note::Note,
    role::Role,
};

/// The delimiter that most rows have. Bars are a maze's walls unless every row has them around cells.
pub fn delimiter(rows: &Rows) -> Option<u8> {
    let own = |row: &Line| match row.cut {
        Cut::Delimited(b'\t') if !row.has_gaps() && !row.text.ends_with('\t') => None,
        Cut::Delimited(delimiter) => Some(delimiter),
        _ => None,
    };
    let is_cell = |&(cell, meaning): &(&str, Meaning)| {
        let is_word = cell
            .chars()
            .all(|mark| mark.is_alphabetic() || matches!(mark, '-' | '0'..='9'));
        meaning != Meaning::Unknown || is_one_character(cell) || is_word
    };
    let has_cells = |row: &Line| own(row) == Some(b'|') && row.symbols.iter().all(is_cell);
    let delimiter = rows.filled().find_map(own)?;
    let has_it = |row: &&Line| row.text.contains(char::from(delimiter));
    let is_enough = match delimiter {
        b'|' => rows.all(|row| is_rule(row.text) || has_cells(row)),
        _ => 2 * rows.filled().filter(has_it).count() >= rows.filled().count(),
    };
    is_enough.then_some(delimiter)
}

/// `|---|:-:|` or `+---+---+`.
pub fn is_rule(row: &str) -> bool {
    let is_open_wall = row.trim().starts_with('+') && row.trim().contains(' ');
    let has_dashes = || row.contains("--") || row.contains(":-") || row.contains("-:");
    row.bytes().all(|byte| b"|+-: ".contains(&byte)) && has_dashes() && !is_open_wall
}

pub fn read<'a>(rows: &Rows<'a, '_>, delimiter: u8) -> Result<Table<'a>, TextError> {
    let source = rows.source;
    let mut table = rows.table(Cut::Delimited(delimiter));
    if delimiter == b'|' {
        unframe(&mut table.rows);
    }
    if table.rows.is_empty() {
        return Err(source.error(Code::EmptyBoard, source.text));
    }
    labels::leave_out(source, &mut table);
    let is_floor = |cell: &str| Role::usual(cell) == Some(Role::Open);
    let has_floor = |row: &&str| table.cut.cells(row).into_iter().any(is_floor);
    if table.rows.iter().any(has_floor) {
        cropped(rows, table)
    } else if delimiter == b'\t' {
        // Editors trim trailing tabs as they do spaces.
        table.padded(source)
    } else {
        let mut table = rows.even(table)?;
        table.width -= usize::from(closes_each_row(rows, &table));
        Ok(table)
    }
}

/// Whether the delimiter at the end of each row has no cell after it. Either a size says so, or no
/// other cell is empty and an unusual symbol may be the floor.
fn closes_each_row(rows: &Rows, table: &Table) -> bool {
    let is_sized = |width| rows.sizes.get(width, table.rows.len()).is_some();
    let is_full = |row: &&str| !table.cells(row)[..table.width - 1].contains(&"");
    let is_unusual = |row: &Line| row.symbols.iter().any(|cell| Role::usual(cell.0).is_none());
    rows.all(Line::ends_empty)
        && !is_sized(table.width)
        && (is_sized(table.width - 1) || rows.any(is_unusual) && table.rows.iter().all(is_full))
}

/// Takes the rules, an empty heading and the outer bars off a table in Markdown or in a box.
fn unframe(rows: &mut Vec<&str>) {
    let has_dashes = |row: &&str| row.contains('-');
    let is_bare = |row: &str| row.bytes().all(|byte| b"|- ".contains(&byte));
    let is_short_rule = |row| is_bare(row) && rows.iter().copied().filter(has_dashes).eq([row]);
    if let [head, rule, _, ..] = rows[..]
        && !is_rule(head)
        && (is_rule(rule) || is_short_rule(rule))
    {
        let is_empty = is_bare(head) && !has_dashes(&head);
        rows.drain(usize::from(!is_empty)..2);
    }
    rows.retain(|row| !is_rule(row));
    let inside = rows.iter().map(|row| row.trim().strip_prefix('|'));
    if let Some(inside) = inside.collect() {
        *rows = inside;
    }
    let inside = rows.iter().map(|row| row.trim_end().strip_suffix('|'));
    if let Some(inside) = inside.collect() {
        *rows = inside;
    }
}

/// A row's number of cells, and its columns from the first that is not empty to the last.
fn filled_columns(table: &Table, row: &str) -> (usize, Range<usize>) {
    if let Some(narrow) = table.narrow(row) {
        return (narrow.width(), 0..narrow.width());
    }
    let cells = table.cut.cells(row);
    let mut columns = (table.margin..cells.len()).filter(|&column| !cells[column].is_empty());
    let first = columns.next();
    let filled = first.map(|first| first..columns.next_back().unwrap_or(first) + 1);
    (cells.len(), filled.unwrap_or_default())
}

/// Where the floor is drawn, empty rows and columns at the edges are only the sheet around the grid.
fn cropped<'a>(rows: &Rows<'a, '_>, mut table: Table<'a>) -> Result<Table<'a>, TextError> {
    let mut shortest = usize::MAX;
    let mut filled = Vec::new();
    let mut left = usize::MAX;
    let mut right = 0;
    for (index, row) in table.rows.iter().enumerate() {
        let (length, columns) = filled_columns(&table, row);
        if !columns.is_empty() {
            filled.push(index);
            shortest = shortest.min(length);
            left = left.min(columns.start);
            right = right.max(columns.end);
        }
        if length == MOST_CELLS || right.saturating_sub(left) > MAX_SIDE {
            return Err(rows.source.error(Code::BoardTooLarge, row));
        }
    }
    let (Some(&top), Some(&bottom)) = (filled.first(), filled.last()) else {
        return rows.even(table);
    };
    if top > 0 || bottom + 1 < table.rows.len() || left > table.margin {
        table.note(Note::BlanksLeftOut);
    }
    table.rows = table.rows[top..=bottom].into();
    table.margin = left;
    table.width = right - left;
    if shortest < right || table.rows.len() > MAX_SIDE {
        return rows.even(table);
    }
    Ok(table)
}
