//! Cells parted by tabs, commas, semicolons or bars.

use super::{cells::Split, line::delimiter_of, rows::Table, vocabulary::shows_floor};
use crate::text::{
    error::TextError,
    grid::{
        note::{Note, NoteCode},
        source::{divide, place_of, trim},
    },
};

/// The delimiter that most rows have. Bars that some rows lack are a maze's walls.
pub fn delimiter(rows: &[&str]) -> Option<char> {
    let is_inner =
        |row: &str, delimiter| delimiter != '\t' || trim(row).contains('\t') || row.ends_with('\t');
    let own = |row: &&str| {
        delimiter_of(row)
            .map(|found| found.0)
            .filter(|&found| is_inner(row, found))
    };
    let delimiter = rows.iter().find_map(own)?;
    let has_it = |row: &&&str| row.contains(delimiter) || delimiter == '|' && is_rule(row);
    let count = rows.iter().filter(has_it).count();
    let is_enough = if delimiter == '|' {
        count == rows.len()
    } else {
        2 * count >= rows.len()
    };
    is_enough.then_some(delimiter)
}

/// `|---|:-:|` or `+---+---+`.
fn is_rule(row: &str) -> bool {
    let is_dash_pair = |pair: &[u8]| matches!(pair, b"--" | b":-" | b"-:");
    let is_boxed = trim(row).starts_with('+') && trim(row).contains(' ');
    row.bytes().all(|byte| b"|+-: ".contains(&byte))
        && row.as_bytes().windows(2).any(is_dash_pair)
        && !is_boxed
}

fn is_empty(row: &str, split: Split) -> bool {
    split.cells(row).all(str::is_empty)
}

/// Takes the rules and the outer bars off a table in Markdown or in a box.
fn unframe(text: &str, rows: &mut Vec<&str>, notes: &mut Vec<Note>) {
    let has_dashes = |row: &&str| row.contains('-');
    let is_short_rule =
        |row: &str| row.bytes().all(|byte| b"|- ".contains(&byte)) && has_dashes(&row);
    if let [head, rule, body @ ..] = &rows[..]
        && !body.is_empty()
        && !is_rule(head)
        && (is_rule(rule)
            || is_short_rule(rule) && !has_dashes(head) && !body.iter().any(has_dashes))
    {
        if is_empty(head, Split::Delimited('|')) {
            rows.drain(..2);
        } else {
            notes.push(Note::new(NoteCode::HeaderRow).on_line(place_of(text, head).line));
            rows.drain(1..2);
        }
    }
    rows.retain(|row| !is_rule(row));
    if rows.iter().all(|row| trim(row).starts_with('|')) {
        for row in &mut *rows {
            *row = divide(trim(row), 1).1;
        }
    }
    if rows.iter().all(|row| trim(row).ends_with('|')) {
        for row in &mut *rows {
            *row = divide(trim(row), trim(row).len() - 1).0;
        }
    }
}

pub fn table<'a>(
    text: &'a str,
    mut rows: Vec<&'a str>,
    delimiter: char,
    notes: &mut Vec<Note>,
) -> Result<Table<'a>, TextError> {
    if delimiter == '|' {
        unframe(text, &mut rows, notes);
    }
    let split = Split::Delimited(delimiter);
    let mut table = Table::new(text, rows, split);
    if table.rows.iter().any(|row| shows_floor(row)) {
        crop(&mut table, notes)?;
    } else if delimiter == '\t' {
        // Editors trim trailing tabs as they do spaces.
        table.pad(0, notes)?;
    } else {
        table = table.even()?;
    }
    if table.rows().flatten().any(str::is_empty) {
        notes.push(Note::new(NoteCode::EmptyCells));
        if table.has_blank_edge() {
            notes.push(Note::new(NoteCode::BlankEdge));
        }
    }
    Ok(table)
}

/// Where the floor is drawn, empty rows and columns at the edges are only the sheet around the grid.
fn crop(table: &mut Table, notes: &mut Vec<Note>) -> Result<(), TextError> {
    let (split, height) = (table.split, table.rows.len());
    let top = table
        .rows
        .iter()
        .take_while(|row| is_empty(row, split))
        .count();
    table.rows.drain(..top);
    while table.rows.pop_if(|row| is_empty(row, split)).is_some() {}
    let (mut left, mut right, mut longest) = (usize::MAX, 0, 0);
    for row in &table.rows {
        for (column, cell) in split.cells(row).enumerate() {
            longest = longest.max(column + 1);
            if !cell.is_empty() {
                (left, right) = (left.min(column), right.max(column + 1));
            }
        }
    }
    (table.margin, table.width) = (left.min(right), right.saturating_sub(left));
    table.check_limits()?;
    if let Some(&short) = table.rows.iter().find(|row| table.length(row) < right) {
        let first = table.length(table.rows[0]);
        if first >= right {
            return Err(table.ragged(short));
        }
        // The first row sets the width, as it does in other shapes.
        table.width = first.saturating_sub(left);
        let long = table.rows.iter().find(|row| table.length(row) != first);
        return Err(table.ragged(long.unwrap_or(&short)));
    }
    if table.rows.len() < height || left > 0 || longest > right {
        notes.push(Note::new(NoteCode::EmptyEdges));
    }
    Ok(())
}
