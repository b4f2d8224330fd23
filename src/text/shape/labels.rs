//! The labels of rows and columns, which data frames and chess diagrams print.

use super::{
    cut::{counts, is_integer},
    source::Source,
    table::Table,
};
use crate::text::{note::Note, place::offset, words::words};

/// Leaves out a first column that counts the rows, and a first row that counts the columns.
pub fn leave_out(source: Source, table: &mut Table) {
    let has_own_heading =
        matches!(table.rows[..], [first, second, ..] if is_heading(table, first, second));
    let rows = &table.rows[usize::from(has_own_heading)..];
    let first_words = rows.iter().filter_map(|row| words(row).next());
    let mut labels: Vec<_> = first_words.map(|word| word.text).collect();
    let counts_up = counts(&labels);
    labels.reverse();
    let has_label =
        |row: &&str| matches!(table.cut.cells(row)[..], [label, _, ..] if !label.is_empty());
    if !(counts_up || counts(&labels)) || !rows.iter().all(has_label) {
        return;
    }
    let before = source.text[..table.span.start].trim_end_matches([' ', '|']);
    let above = before.lines().rfind(|line| !line.contains("--"));
    // A sheet's empty corner marks a heading of any names.
    let has_corner = |line: &str| line.trim_start_matches('"').starts_with([',', ';']);
    let is_above = |line| is_heading(table, line, rows[0]) || has_corner(line);
    // 0, 1, 2 may be three cells, unless a heading stands above them.
    let has_numbers = |row: &&str| words(row).skip(1).any(|word| is_integer(word.text));
    let stands_out = rows.len() > 4 || rows.len() > 2 && !rows.iter().any(has_numbers);
    let is_unknown = !labels.iter().all(|label| source.knows(label));
    let is_named = |line: &str| words(line).count() + 1 == table.cut.cells(rows[0]).len();
    let has_heading = has_own_heading || above.is_some_and(|line| is_above(line) && is_named(line));
    if has_heading || stands_out && is_unknown {
        table.span.start = offset(source.text, rows[0]);
        table.rows = rows.into();
        table.margin = 1;
        table.note(Note::Labels);
    }
}

/// Whether a line counts all the columns of a row but the first, over which it is blank.
fn is_heading(table: &Table, line: &str, row: &str) -> bool {
    let indent = |line| words(line).next().map_or(0, |word| word.place.column);
    let width = table.cut.cells(row).len();
    let labels: Vec<_> = words(line).take(width).map(|word| word.text).collect();
    labels.len() + 1 == width && counts(&labels) && indent(line) > indent(row)
}
