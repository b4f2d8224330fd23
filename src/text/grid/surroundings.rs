//! What is left out around a grid.

use std::cell::LazyCell;

use crate::text::{
    note::Note,
    place::{excerpt, offset},
    shape::{Source, Table},
    words::words,
};

/// The most lines that are quoted on either side. The rest are named as one range.
const QUOTED: usize = 4;

/// The lines above a table and those below it, each with its number. Blank lines and those that
/// give its size are not among them.
pub fn around<'a>(
    source: Source<'a>,
    table: &Table<'a>,
) -> [impl Iterator<Item = (u32, &'a str)>; 2] {
    // What stands before a literal on its line is its declaration.
    let start = source.text[..table.span.start].rfind('\n').unwrap_or(0);
    let closers = [' ', ',', ';', ')', ']', '}', '|', '"', '\'', '`'];
    let below = source.text[table.span.end..].trim_start_matches(closers);
    let size_line = table.size_line;
    let is_left_out = move |&(_, line): &(u32, &str)| {
        !line.is_empty() && Some(offset(source.text, line)) != size_line
    };
    [&source.text[..start], below].map(|part| {
        let lines = part.lines().map(str::trim);
        // Counting lines is a pass over the grid, and most grids have nothing below them.
        let is_blank = part.trim().is_empty();
        let first = if is_blank { 0 } else { source.line_of(part) };
        (first..).zip(lines).filter(is_left_out)
    })
}

pub fn note_left_out<'a>(source: Source<'a>, table: &Table<'a>, notes: &mut Vec<Note>) {
    let last_line = LazyCell::new(|| source.line_of(&source.text[table.span.end..]));
    let quoted = |(line, text)| {
        let found = excerpt(text);
        if line == *last_line {
            Note::RestLeftOut { line, found }
        } else {
            Note::LeftOut { line, found }
        }
    };
    for mut lines in around(source, table) {
        notes.extend(lines.by_ref().take(QUOTED).map(quoted));
        notes.extend(lines.next().map(|first| match lines.last() {
            Some((last, _)) => Note::LinesLeftOut {
                first: first.0,
                last,
            },
            None => quoted(first),
        }));
    }
}

/// Two pairs of numbers that stand by themselves next to a table, and their lines.
pub fn two_pairs<'a>(source: Source<'a>, table: &Table<'a>) -> Option<(Vec<u32>, [[u32; 2]; 2])> {
    around(source, table).into_iter().find_map(|lines| {
        let mut used = Vec::new();
        let mut pairs = Vec::new();
        for (number, line) in lines.take(2 * QUOTED) {
            let numbers: Option<Vec<u32>> = words(line)
                .take(7)
                .map(|word| word.text.parse().ok())
                .collect();
            match *numbers.unwrap_or_default() {
                [a, b] => pairs.push([a, b]),
                // A size may come first.
                [a, b, c, d] | [_, _, a, b, c, d] => pairs.extend([[a, b], [c, d]]),
                _ => continue,
            }
            used.push(number);
        }
        Some((used, pairs.try_into().ok()?))
    })
}
