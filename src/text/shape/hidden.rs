//! A row that shares its line with other text, as in `Input: S.#`. Leaving that line out would give
//! another board.

use super::{
    likeness::Pattern,
    line::{Kind, Line},
    rows::Rows,
};

/// So many rows tell what a grid is made of.
const SAMPLE: usize = 100;

pub fn hidden_row<'a>(rows: &Rows<'a, '_>) -> Option<&'a str> {
    let mut pattern = Pattern::new(rows.filled().next()?);
    rows.filled().take(SAMPLE).for_each(|row| pattern.add(row));
    let length = pattern.model.text.trim().len();
    let [above, below] = [rows.above.last(), rows.below.first()].map(|line| {
        let prose = line.filter(|line| line.kind == Kind::Prose);
        prose.map_or("", |line| line.text.trim())
    });
    // What follows a label below the grid is its answer.
    let parts = [
        start(above, length),
        end(above, length),
        start(below, length),
    ];
    parts.into_iter().flatten().find(|part| {
        let line = Line::new(rows.source, part, false);
        let is_drawing = line.width > 2 && line.symbols.len() > 1 && line.is_known();
        is_drawing && pattern.has_shape(&line) && pattern.shares_ground(&line)
    })
}

fn start(line: &str, length: usize) -> Option<&str> {
    let (start, rest) = line.split_at_checked(length)?;
    rest.starts_with(' ').then_some(start)
}

fn end(line: &str, length: usize) -> Option<&str> {
    let (rest, end) = line.split_at_checked(line.len().checked_sub(length)?)?;
    rest.ends_with([' ', ':']).then_some(end)
}
