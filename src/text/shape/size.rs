//! The lines of numbers above a grid, one of which may give its size.

use super::{
    line::{Kind, Line, product},
    source::Source,
    table::Table,
};
use crate::text::{
    error::{Code, TextError},
    place::offset,
    words::words,
};

/// A count, a size and some coordinates fit. Further lines are not looked at.
const MOST_LINES: usize = 6;

/// How a size is written, from the surest way to the least sure.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    Pair,
    AmongNumbers,
    TwoLines,
    /// A lone number is more often a count of cases.
    Side,
}

/// A width and a height that the text may mean.
#[derive(Clone, Copy)]
pub struct Size<'a> {
    pub width: usize,
    pub height: usize,
    pub form: Form,
    pub line: &'a str,
}

/// The surest first.
#[derive(Default)]
pub struct Sizes<'a>(pub Vec<Size<'a>>);

impl<'a> Sizes<'a> {
    pub fn of(lines: &[Line<'a>]) -> Self {
        let mut sizes = Self::default();
        let mut lone_above = None;
        let lines = lines.iter().filter(|line| line.kind == Kind::Numbers);
        for line in lines.take(MOST_LINES).map(|line| line.text.trim()) {
            let numbers = product(line).map_or_else(|| sides(line), Vec::from);
            if let [first, second] = numbers[..] {
                sizes.add(first, second, Form::Pair, line);
            } else {
                for pair in numbers.windows(2) {
                    sizes.add(pair[0], pair[1], Form::AmongNumbers, line);
                }
                if let (Some(above), &[side]) = (lone_above, &numbers[..]) {
                    sizes.add(above, side, Form::TwoLines, line);
                }
                let side = numbers.first().copied().unwrap_or(0);
                sizes.add(side, side, Form::Side, line);
            }
            lone_above = numbers.first().copied().filter(|_| numbers.len() == 1);
        }
        sizes
    }

    /// Rows come first more often than columns do.
    fn add(&mut self, first: usize, second: usize, form: Form, line: &'a str) {
        if first > 0 && second > 0 {
            for (width, height) in [(second, first), (first, second)] {
                let place = self.0.partition_point(|size| size.form <= form);
                self.0.insert(
                    place,
                    Size {
                        width,
                        height,
                        form,
                        line,
                    },
                );
            }
        }
    }

    /// Those that are written before a part of the text.
    pub fn above(&self, part: &str) -> Self {
        let is_above = |size: &Size| size.line.as_bytes().as_ptr_range().end <= part.as_ptr();
        Self(self.0.iter().copied().filter(is_above).collect())
    }

    pub fn get(&self, width: usize, height: usize) -> Option<&Size<'a>> {
        let is_it = |size: &&Size| size.width == width && size.height == height;
        self.0.iter().find(is_it)
    }

    /// Refuses a table whose size no line gives, if one of them is meant as a size.
    pub fn check(&self, source: Source, table: &mut Table) -> Result<(), TextError> {
        let (columns, rows) = (table.width, table.rows.len());
        if let Some(size) = self.get(columns, rows) {
            let is_only_size = words(size.line).nth(2).is_none();
            table.size_line = is_only_size.then(|| offset(source.text, size.line));
            return Ok(());
        }
        match self.0.iter().find(|size| size.form == Form::Pair) {
            // Contests with square grids often give the side and one more number.
            Some(size) if size.height != columns || size.height != rows => {
                let error = source.error(Code::WrongSize, size.line);
                let error = error.found(format_args!("{}×{}", size.height, size.width));
                Err(error.expected(format_args!("{rows}×{columns}")))
            }
            _ => Ok(()),
        }
    }
}

/// A line's first few numbers. One that cannot be a side is 0.
pub fn sides(line: &str) -> Vec<usize> {
    let side = |word: &str| match word.parse() {
        Ok(side) if !word.starts_with('0') => side,
        _ => 0,
    };
    words(line).take(4).map(|word| side(word.text)).collect()
}
