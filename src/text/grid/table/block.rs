//! Lines that may be one grid, and what is known of them together.

use super::{
    line::{Kind, Line, Shape},
    prose::{is_gap, is_letter},
    rows::{Likelihood, MAX_LINES},
    size::Header,
    vocabulary::Vocabulary,
};
use crate::{
    memory::{self, Allocated},
    text::grid::source::trim,
};

#[allow(
    clippy::struct_excessive_bools,
    reason = "each is a fact of its own about the rows"
)]
pub struct Block<'a> {
    pub lines: Vec<Line<'a>>,
    pub header: Header<'a>,
    /// The line after the block.
    pub next: Option<Line<'a>>,
    pub vocabulary: &'a dyn Vocabulary,
    /// The most characters between a line's outermost marks.
    pub longest: usize,
    pub is_double_spaced: bool,
    pub all_numbers: bool,
    pub all_known: bool,
    /// Whether spaces may be its squares, so that rows may have been trimmed.
    pub is_loose: bool,
    is_even: bool,
    /// Whether some line is more than a few numbers.
    pub has_row: bool,
    pub has_digits: bool,
    pub has_spaces: bool,
    pub is_dotted: bool,
}

impl<'a> Block<'a> {
    pub fn new(
        first: Line<'a>,
        header: &Header<'a>,
        vocabulary: &'a dyn Vocabulary,
    ) -> Allocated<Self> {
        let mut block = Self {
            lines: Vec::new(),
            header: *header,
            next: None,
            vocabulary,
            longest: 0,
            is_double_spaced: false,
            all_numbers: true,
            all_known: true,
            is_loose: true,
            is_even: true,
            has_row: false,
            has_digits: false,
            has_spaces: false,
            is_dotted: false,
        };
        block.push(first)?;
        Ok(block)
    }

    pub fn push(&mut self, line: Line<'a>) -> Allocated<()> {
        memory::push(&mut self.lines, line)?;
        self.next = line.next(self.vocabulary);
        if !matches!(line.kind, Kind::Blank | Kind::EmptyCells) {
            self.longest = self.longest.max(trim(line.text).chars().count());
            self.all_numbers &= line.kind == Kind::Numbers;
            self.all_known = self.all_known && line.is_known(self.vocabulary);
            self.is_loose = self.is_loose && line.is_loose();
            self.is_even &= line.shape == self.shape();
            self.has_row = self.has_row || line.is_like_a_row(self.vocabulary);
            self.has_digits = self.has_digits || line.has_digits();
            self.has_spaces = self.has_spaces || line.text.contains(' ');
            self.is_dotted = self.is_dotted || line.is_dotted();
        }
        Ok(())
    }

    pub fn shape(&self) -> Shape {
        self.lines[0].shape
    }

    pub fn last(&self) -> &Line<'a> {
        &self.lines[self.lines.len() - 1]
    }

    /// Whether it already has the size that was given.
    pub fn is_complete(&self) -> bool {
        self.is_even && !self.is_loose && self.header.gives(self.shape().width, self.lines.len())
    }

    /// Sizes and coordinates may have the shape of a narrow grid's rows. A number that is no cell
    /// gives them away, if the size then fits.
    pub fn fit_to_header(&mut self) {
        let is_other = |line: &Line| line.kind == Kind::Numbers && !line.is_known(self.vocabulary);
        let mut header = self.header;
        for start in 0..self.lines.len().min(4) {
            let rows = &self.lines[start..];
            let fits = |width, height| {
                width == rows[0].shape.width
                    && rows.get(height).is_none_or(is_other)
                    && height <= rows.len()
            };
            if let Some((_, height)) = header.size(&fits) {
                self.next = rows.get(height).copied().or(self.next);
                self.lines.truncate(start + height);
                self.lines.drain(..start);
                self.header = header;
                return;
            }
            // A legend may name the very numbers that a size is made of.
            let is_pair = || {
                start == 0
                    && rows.len() > 2
                    && rows[0].shape.width == 2
                    && rows[0].kind == Kind::Numbers
                    && rows[0].text.contains(|mark| matches!(mark, '2'..='9'))
            };
            if !is_other(&rows[0]) && !is_pair() {
                return;
            }
            header.push(rows[0].text);
        }
    }

    /// Whether it may as well be a list of squares.
    pub fn is_pairs(&self) -> bool {
        self.all_numbers && self.shape().width == 2 && !self.header.gives(2, self.lines.len())
    }

    /// None if it is no grid at all.
    pub fn likelihood(&self) -> Option<Likelihood> {
        let (first, height) = (&self.lines[0], self.lines.len());
        let is_narrow = first.shape.width < 3;
        let is_sized = self.header.gives(first.shape.width, height);
        if self.lines.iter().all(|line| line.kind == Kind::EmptyCells) {
            return None;
        }
        if first.kind == Kind::Prose && height == 1 {
            return trim(first.text)
                .chars()
                .all(is_letter)
                .then_some(Likelihood::Doubtful);
        }
        let is_next = |kind| self.next.is_some_and(|line| line.kind == kind);
        let is_sure = if height >= MAX_LINES {
            true
        } else if !self.all_numbers {
            let is_underline = first
                .text
                .chars()
                .all(|mark| is_gap(mark) || matches!(mark, '-' | '*' | '_' | '~' | '+'));
            height > 1 || is_sized || self.all_known && !is_narrow && !is_underline
        } else if is_next(Kind::Drawn) && (is_narrow || !self.all_known || height == 1) {
            return Some(Likelihood::Doubtful);
        } else {
            let are_coordinates = is_next(Kind::Numbers) || self.header.has_pair();
            is_sized || height > 1 && (self.has_row || self.all_known && !are_coordinates)
        };
        Some(if is_sure {
            Likelihood::Sure
        } else if height > 1 || self.has_row {
            Likelihood::Fair
        } else {
            Likelihood::Doubtful
        })
    }
}
