//! The lines of numbers above a grid, one of which may give its size.

use super::{cells::whole_number, line::product, prose::words, rows::Table};
use crate::text::{
    error::{Code, GridCode, TextError},
    grid::{
        note::{Note, NoteCode},
        source::{error_at, excerpt, place_of, trim},
    },
};

#[derive(Clone, Copy, Default)]
struct Numbers<'a> {
    line: &'a str,
    /// The first few. One that cannot be a side is 0.
    values: [usize; 4],
    count: usize,
}

/// A count, a size and some coordinates fit. Further lines are not kept.
#[derive(Clone, Copy, Default)]
pub struct Header<'a> {
    lines: [Numbers<'a>; 6],
    length: usize,
}

/// The lines that give the size and nothing else.
pub type SizeLines<'a> = [Option<&'a str>; 2];

impl<'a> Header<'a> {
    pub fn push(&mut self, line: &'a str) {
        let Some(numbers) = self.lines.get_mut(self.length) else {
            return;
        };
        self.length += 1;
        numbers.line = line;
        if let Some([first, second]) = product(trim(line)) {
            (numbers.values, numbers.count) = ([first as usize, second as usize, 0, 0], 2);
            return;
        }
        numbers.count = words(line).count();
        for (value, word) in numbers.values.iter_mut().zip(words(line)) {
            *value = whole_number(word).unwrap_or(0) as usize;
        }
    }

    /// Without the lines that start after `part` does.
    pub fn above(mut self, part: &str) -> Self {
        let is_above = |numbers: &&Numbers| numbers.line.as_ptr() < part.as_ptr();
        self.length = self.lines().iter().take_while(is_above).count();
        self
    }

    fn lines(&self) -> &[Numbers<'a>] {
        &self.lines[..self.length]
    }

    /// Asks about each width and height that the lines may mean, until one fits. A pair is tried
    /// before a lone number, which is more often a count of cases.
    fn find(&self, ask: &mut dyn FnMut(usize, usize) -> bool) -> Option<SizeLines<'a>> {
        let mut either_way =
            |a, b, lines| (a > 0 && b > 0 && (ask(b, a) || ask(a, b))).then_some(lines);
        let lines = self.lines();
        let pairs = lines.iter().find_map(
            |&Numbers {
                 line,
                 values,
                 count,
             }| {
                let whole = [Some(line).filter(|_| count == 2), None];
                values
                    .windows(2)
                    .find_map(|pair| either_way(pair[0], pair[1], whole))
            },
        );
        pairs.or_else(|| {
            let mut sides = lines
                .iter()
                .enumerate()
                .rev()
                .filter(|(_, numbers)| numbers.count != 2);
            sides.find_map(
                |(
                    index,
                    &Numbers {
                        line,
                        values: [side, ..],
                        count,
                    },
                )| {
                    let line = Some(line).filter(|_| count == 1);
                    either_way(side, side, [line, None]).or_else(|| {
                        let next = lines
                            .get(index + 1)
                            .filter(|next| next.count == 1 && count == 1)?;
                        either_way(side, next.values[0], [line, Some(next.line)])
                    })
                },
            )
        })
    }

    /// The first width and height that the lines may mean, and that are `wanted`.
    pub fn size(&self, wanted: &dyn Fn(usize, usize) -> bool) -> Option<(usize, usize)> {
        let mut size = None;
        self.find(&mut |width, height| {
            size = Some((width, height)).filter(|_| wanted(width, height));
            size.is_some()
        })?;
        size
    }

    pub fn gives(&self, width: usize, height: usize) -> bool {
        self.size(&|across, down| (across, down) == (width, height))
            .is_some()
    }

    /// The line of exactly two sides, which is meant as the size if no other line is.
    fn pair(&self) -> Option<&Numbers<'a>> {
        let is_pair = |numbers: &&Numbers| numbers.count == 2 && !numbers.values[..2].contains(&0);
        self.lines().iter().find(is_pair)
    }

    pub fn has_pair(&self) -> bool {
        self.pair().is_some()
    }

    pub fn check(&self, table: &Table, notes: &mut Vec<Note>) -> Result<SizeLines<'a>, TextError> {
        let (width, height) = (table.width, table.rows.len());
        let fitting = self.find(&mut |across, down| (across, down) == (width, height));
        let (
            None,
            Some(&Numbers {
                line,
                values: [first, second, ..],
                ..
            }),
        ) = (fitting, self.pair())
        else {
            return Ok(fitting.unwrap_or_default());
        };
        // Contests with square grids often give the side and one more number.
        if first == width && first == height {
            let note = Note::new(NoteCode::OtherSize).on_line(place_of(table.text, line).line);
            notes.push(note.found(excerpt(trim(line))).number(width as u32));
            return Ok([Some(line), None]);
        }
        Err(
            error_at(Code::Grid(GridCode::WrongSize), table.text, trim(line))
                .found(&format_args!("{first}×{second}"))
                .expected(&format_args!("{height}×{width}")),
        )
    }
}
