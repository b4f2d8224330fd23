//! Finding a table whose size is known beforehand, however narrow it is.

use super::{
    cut::{Cut, MOST_LINES},
    delimited::is_rule,
    find::find,
    size::sides,
    source::Source,
    table::Table,
};
use crate::text::{error::TextError, note::Note, stages::finish};

/// A size, coordinates or an answer has no more numbers than this.
const MOST_IN_A_HEADING: usize = 4;

/// Sizes, coordinates and answers are numbers too, so the size overrules a guess among plain lines.
/// A table that was printed by columns has it turned.
pub fn of_size(source: Source<'_>, width: usize, height: usize) -> Result<Table<'_>, TextError> {
    let is_sure = |table: &Table| {
        table.notes.contains(&Note::Labels)
            || table.cut == Cut::Items && (table.width, table.rows.len()) == (width, height)
    };
    let turned = || best_run(source, height, width).filter(|table| table.rows.len() == width);
    match finish(find(source)) {
        Ok(table) if is_sure(&table) => Ok(table),
        guess => best_run(source, width, height)
            .or_else(turned)
            .map_or(guess, Ok),
    }
}

/// The run that has the size, or else one that is only too tall.
fn best_run(source: Source<'_>, width: usize, height: usize) -> Option<Table<'_>> {
    let mut best = None;
    for (cut, skips_blanks) in [
        (Cut::Fields, true),
        (Cut::Fields, false),
        (Cut::Marks, true),
    ] {
        for mut rows in runs(source, cut, width, skips_blanks) {
            let is_size = |line| sides(line) == [height, width] || sides(line) == [width, height];
            if is_size(rows[0]) && rows.len() > height {
                rows.remove(0);
            }
            // A size or coordinates may have the shape of a narrow table, but have no delimiter.
            let merit = (
                rows.len() == height,
                delimiter(rows[0]).is_some(),
                !is_size(rows[0]),
            );
            if rows.len() >= height && best.as_ref().is_none_or(|(most, _)| merit > *most) {
                let mut table = Table::new(source, rows, cut);
                table.width = width;
                best = Some((merit, table));
            }
        }
    }
    best.map(|(_, table)| table)
}

fn delimiter(line: &str) -> Option<u8> {
    line.bytes().find(|byte| b",;|\t".contains(byte))
}

/// Lines in a row that are punctuated alike, each with so many known cells.
fn runs(source: Source<'_>, cut: Cut, width: usize, skips_blanks: bool) -> Vec<Vec<&str>> {
    let mut lines = Vec::new();
    for line in source.text.lines().take(MOST_LINES) {
        if is_rule(line.trim()) && cut == Cut::Fields || line.trim().is_empty() && skips_blanks {
            continue;
        }
        let cells = cut.cells(line);
        let is_whole =
            cut == Cut::Fields || width > 1 && cells.len() == line.trim().chars().count();
        // A long line is a row of the wrong length, which must not be passed over.
        let is_row = is_whole
            && (cells.len() == width || cells.len() > MOST_IN_A_HEADING)
            && cells.iter().all(|cell| source.knows(cell));
        lines.push((is_row.then(|| delimiter(line)), line));
    }
    let is_full =
        |&(shape, line): &(Option<_>, &str)| shape.is_some() && cut.cells(line).len() == width;
    lines
        .chunk_by(|(above, _), (below, _)| above == below)
        .filter(|run| run.iter().all(is_full))
        .map(|run| run.iter().map(|&(_, line)| line).collect())
        .collect()
}
