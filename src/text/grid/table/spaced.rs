//! Grids whose spaces are squares. Those at the ends of rows are easily gained or lost, so a size
//! line has the last word on them.

use super::{
    cells::Split,
    rows::{MAX_SIDE, Table},
    size::Header,
};
use crate::{
    memory::{self, Allocated},
    text::{
        error::TextError,
        grid::{
            note::{Note, NoteCode},
            source::{
                QUOTE_MARK, after, before, divide, is_space, place_of, trim, trim_end, trim_start,
            },
        },
    },
};

pub struct Spaced<'a, 'b> {
    /// Whether the spaces that start every row may be indentation.
    pub are_indented: bool,
    /// Whether every second column may be a gap, as `" ".join(row)` prints it.
    pub may_alternate: bool,
    pub header: &'b Header<'a>,
}

impl<'a> Spaced<'a, '_> {
    pub fn table(
        self,
        text: &'a str,
        mut rows: Vec<&'a str>,
        notes: &mut Vec<Note>,
    ) -> Result<Table<'a>, TextError> {
        let height = rows.len();
        let (mut margin, mut end, mut longest, mut shortest) = (usize::MAX, 0, 0, usize::MAX);
        for row in rows.iter().filter(|row| !trim(row).is_empty()) {
            margin = margin.min(if self.are_indented {
                indentation(row)
            } else {
                0
            });
            end = end.max(length(trim_end(row)));
            (longest, shortest) = (longest.max(length(row)), shortest.min(length(row)));
        }
        margin = margin.min(end);
        let is_alternate = self.may_alternate
            && rows
                .iter()
                .all(|row| row.chars().skip(margin + 1).step_by(2).all(is_space))
            && rows
                .iter()
                .any(|row| is_single_spaced(row) && length(trim(row)) > 4)
            && !self.header.gives(end - margin, height);
        let is_possible =
            |width, rows| rows == height && (end - margin..=MAX_SIDE).contains(&width);
        let given = self
            .header
            .size(&is_possible)
            .filter(|_| !is_alternate)
            .map(|size| size.0);
        let has_strays = self.are_indented && shortest < longest && end < longest;
        let (margin, width) = match given {
            Some(width) => (end.saturating_sub(width), width),
            None if has_strays => (margin, end - margin),
            None => (margin, longest - margin),
        };
        for row in &mut rows {
            let inside = divide(row, margin.min(row.len())).1;
            let cut = inside
                .char_indices()
                .nth(width)
                .map_or(inside.len(), |found| found.0);
            *row = divide(inside, cut).0;
        }
        let mut table = Table::new(
            text,
            rows,
            if is_alternate {
                Split::Alternate
            } else {
                Split::Characters
            },
        );
        let is_guess = given.is_none();
        for (code, applies) in [
            (NoteCode::SpacesPart, is_alternate),
            (
                NoteCode::SpacesOpen,
                is_guess && !is_alternate && table.rows.iter().any(|row| row.contains(is_space)),
            ),
            (NoteCode::Indented, is_guess && margin > 0),
            (NoteCode::EmptyEdges, is_guess && has_strays),
        ] {
            notes.extend(applies.then(|| Note::new(code)));
        }
        table.pad(given.unwrap_or(0), notes)?;
        if let Some(row) = table
            .rows
            .iter()
            .find(|row| trim(row).is_empty() && self.are_indented)
        {
            notes.push(Note::new(NoteCode::BlankRow).on_line(place_of(text, row).line));
        } else if is_guess && self.are_indented && table.has_blank_edge() {
            notes.push(Note::new(NoteCode::BlankEdge));
        }
        Ok(table)
    }
}

/// Blank lines above and below are rows if they are as long as one, or if the size needs them.
pub fn with_blank_edges<'a>(
    text: &'a str,
    rows: &[&'a str],
    header: &Header,
) -> Allocated<Vec<&'a str>> {
    let height = rows.len();
    let (mut longest, mut narrowest) = (0, 0);
    for row in rows {
        (longest, narrowest) = (longest.max(length(row)), narrowest.max(length(trim(row))));
    }
    let above = blanks(&mut before(text, rows[0]).rsplit('\n'))?;
    let below = blanks(&mut after(text, rows[height - 1]).split_terminator('\n'))?;
    let full = |lines: &[&str]| {
        lines
            .iter()
            .take_while(|line| line.len() == longest)
            .count()
    };
    let heights = height..=height + above.len() + below.len();
    let (top, bottom) =
        match header.size(&|width, rows| width >= narrowest && heights.contains(&rows)) {
            Some((_, rows)) => (
                above.len().min(rows - height),
                (rows - height).saturating_sub(above.len()),
            ),
            None => (full(&above), full(&below)),
        };
    let mut all = memory::with_room(top + height + bottom)?;
    all.extend_from_slice(&above[..top]);
    all.reverse();
    all.extend_from_slice(rows);
    all.extend_from_slice(&below[..bottom]);
    Ok(all)
}

/// The blank lines that follow the first, which is only what is left of a row's own line.
fn blanks<'a>(lines: &mut dyn Iterator<Item = &'a str>) -> Allocated<Vec<&'a str>> {
    let mut blanks = Vec::new();
    lines.next();
    while let Some(line) = lines
        .next()
        .filter(|line| trim(line).is_empty() && blanks.len() < MAX_SIDE)
    {
        memory::push(&mut blanks, line.trim_start_matches(QUOTE_MARK))?;
    }
    Ok(blanks)
}

fn length(row: &str) -> usize {
    row.chars().count()
}

pub fn indentation(row: &str) -> usize {
    row.len() - trim_start(row).len()
}

pub fn is_single_spaced(row: &str) -> bool {
    let mut marks = trim(row).chars().enumerate();
    marks.all(|(column, mark)| is_space(mark) == (column % 2 == 1))
}
