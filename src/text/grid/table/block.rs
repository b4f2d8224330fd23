//! Gathering the lines that belong to one grid. A line that seems meant as a row is taken even if
//! its length is wrong, so that it is reported and not left out.

use super::{
    line::{Kind, Line, Shape},
    prose::{is_capitalized, is_gap, is_labels, is_letter, words},
    rows::{Likelihood, MAX_LINES},
    size::Header,
    vocabulary::{Vocabulary, shows_floor},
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
    pub is_double_spaced: bool,
    vocabulary: &'a dyn Vocabulary,
    /// The most characters between a line's outermost marks.
    longest: usize,
    all_numbers: bool,
    all_known: bool,
    /// Whether spaces may be its squares, so that rows may have been trimmed.
    is_loose: bool,
    is_even: bool,
    has_row: bool,
    has_digits: bool,
    has_spaces: bool,
    is_dotted: bool,
}

impl<'a> Block<'a> {
    pub fn gather(
        first: Line<'a>,
        header: Header<'a>,
        vocabulary: &'a dyn Vocabulary,
    ) -> Allocated<Self> {
        let mut block = Self {
            lines: Vec::new(),
            header,
            next: None,
            is_double_spaced: false,
            vocabulary,
            longest: 0,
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
        while let Some(line) = block.next.filter(|_| block.lines.len() < MAX_LINES) {
            match line.kind {
                Kind::Blank if block.cross_blanks(line)? => {}
                _ if block.takes(&line) => block.push(line)?,
                _ => break,
            }
        }
        block.fit_to_header();
        Ok(block)
    }

    fn push(&mut self, line: Line<'a>) -> Allocated<()> {
        memory::push(&mut self.lines, line)?;
        self.next = line.next(self.vocabulary);
        if !matches!(line.kind, Kind::Blank | Kind::EmptyCells) {
            self.longest = self.longest.max(trim(line.text).chars().count());
            self.all_numbers &= line.kind == Kind::Numbers;
            self.all_known = self.all_known && line.is_known(self.vocabulary);
            self.is_loose = self.is_loose && is_loose(&line);
            self.is_even &= line.shape == self.shape();
            self.has_row = self.has_row || line.is_like_a_row(self.vocabulary);
            self.has_digits = self.has_digits || line.has_digits();
            self.has_spaces = self.has_spaces || line.text.contains(' ');
            self.is_dotted = self.is_dotted || line.is_dotted();
        }
        Ok(())
    }

    fn shape(&self) -> Shape {
        self.lines[0].shape
    }

    fn last(&self) -> &Line<'a> {
        &self.lines[self.lines.len() - 1]
    }

    fn is_complete(&self) -> bool {
        self.is_even && !self.is_loose && self.header.gives(self.shape().width, self.lines.len())
    }

    fn takes(&self, line: &Line) -> bool {
        let last = self.last();
        let fits = line.shape == last.shape;
        let is_known = || line.is_known(self.vocabulary);
        // A row of the same shape follows, so this line is hardly the grid's end.
        let is_inside = || {
            let below = line.next(self.vocabulary);
            below.is_some_and(|below| below.kind == last.kind && below.shape == last.shape)
        };
        match line.kind {
            Kind::Blank | Kind::Fence | Kind::Fen | Kind::MapHeader => false,
            _ if self.lines.len() == 1 && last.kind == Kind::Prose => {
                fits && resembles(last, line, self.vocabulary)
            }
            Kind::EmptyCells if last.text.starts_with('+') => line.shape.delimiter == Some('|'),
            Kind::EmptyCells => {
                line.shape.delimiter == last.shape.delimiter && (fits || is_inside())
            }

            Kind::Prose => {
                let is_between_rows = || last.kind != Kind::Prose && self.has_row && is_inside();
                fits && (resembles(line, last, self.vocabulary) || is_between_rows())
            }
            _ if last.kind == Kind::EmptyCells && fits => true,
            _ if !fits && (self.is_complete() || self.is_header_of(line)) => false,
            Kind::Drawn if !self.all_numbers => true,
            Kind::Numbers if last.kind == Kind::Drawn && line.shape.delimiter == Some('|') => true,
            Kind::Drawn if fits => {
                self.has_row || line.has_digits() || self.all_known && !line.is_dotted()
            }
            Kind::Drawn => self.has_row && (line.has_digits() || line.shape.delimiter == Some('|')),
            Kind::Numbers if fits => {
                self.has_digits
                    || !self.is_complete()
                        && (is_known() && !self.is_dotted
                            || line.shape.width > 2 && (is_known() || is_inside()))
            }
            Kind::Numbers => {
                let is_long = 2 * line.shape.width > last.shape.width && line.shape.width > 1;
                let is_alike = line.shape.delimiter == last.shape.delimiter;
                self.has_digits
                    && (self.has_row || self.all_known && self.lines.len() > 1)
                    && (line.is_like_a_row(self.vocabulary) && (is_alike || is_inside())
                        || is_known() && (is_long && is_alike || is_inside()))
            }
        }
    }

    /// Whether the block is one line of numbers, and the size says that the grid starts below it.
    fn is_header_of(&self, line: &Line) -> bool {
        self.all_numbers && self.lines.len() == 1 && {
            let mut header = self.header;
            header.push(self.last().text);
            let has_width = |wanted| header.size(&|width, _| width == wanted).is_some();
            line.shape.width > 1 && has_width(line.shape.width) && !has_width(self.shape().width)
        }
    }

    /// Goes past blank lines that stand between all rows, or that are rows of spaces.
    fn cross_blanks(&mut self, blank: Line<'a>) -> Allocated<bool> {
        let vocabulary = self.vocabulary;
        let blanks = std::iter::successors(Some(blank), |line| line.next(vocabulary));
        let mut ahead = blanks.clone().take(MAX_LINES).enumerate();
        let Some((count, below)) = ahead.find(|(_, line)| line.kind != Kind::Blank) else {
            return Ok(false);
        };
        let last = *self.last();
        let (height, is_full) = (
            self.lines.len(),
            blank.text.len() >= last.text.chars().count(),
        );
        let are_rows = self.is_loose
            && is_loose(&below)
            && if self.header.has_pair() {
                let size = self
                    .header
                    .size(&|width, rows| width >= self.longest && rows >= height);
                size.is_some_and(|(_, rows)| rows > height + count)
            } else {
                is_full
                    || count == 1
                        && !is_solid(&last)
                        && (self.has_spaces || below.text.contains(' '))
            };
        if are_rows && !self.is_double_spaced {
            for line in blanks.take(count) {
                self.push(line)?;
            }
            return Ok(true);
        }
        let stands_alone = || {
            below
                .next(vocabulary)
                .is_none_or(|next| next.shape != below.shape)
        };
        let is_row = |line: &Line| match line.kind {
            Kind::Numbers => line.is_like_a_row(vocabulary),
            kind => kind == Kind::Drawn,
        };
        let is_spaced = (height == 1 || self.is_double_spaced)
            && count == 1
            && (below.shape == last.shape || self.is_double_spaced && below.kind == last.kind)
            && is_row(&last)
            && is_row(&below)
            && !self.is_complete()
            && stands_alone();
        if is_spaced {
            self.is_double_spaced = true;
            self.push(below)?;
        }
        Ok(is_spaced)
    }

    /// Sizes and coordinates may have the shape of a narrow grid's rows. A number that is no cell
    /// gives them away, if the size then fits.
    fn fit_to_header(&mut self) {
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
            if !is_other(&rows[0]) {
                return;
            }
            header.push(rows[0].text);
        }
    }

    /// Whether it may as well be a list of squares.
    pub fn is_pairs(&self) -> bool {
        self.all_numbers && self.shape().width == 2 && !self.header.gives(2, self.lines.len())
    }

    pub fn likelihood(&self) -> Option<Likelihood> {
        let (first, height) = (&self.lines[0], self.lines.len());
        let width = first.shape.width;
        let is_sized = self.header.gives(width, height);
        let is_above_drawing = self.next.is_some_and(|line| line.kind == Kind::Drawn);
        let is_underline = || {
            first
                .text
                .chars()
                .all(|mark| is_gap(mark) || "-*_~+".contains(mark))
        };
        Some(match first.kind {
            _ if self.lines.iter().all(|line| line.kind == Kind::EmptyCells) => return None,
            Kind::Prose if height == 1 && first.shape.delimiter.is_some() => return None,
            Kind::Prose if height == 1 && !trim(first.text).chars().all(is_letter) => return None,
            Kind::Prose if height == 1 => Likelihood::Doubtful,
            _ if !self.all_numbers && (height > 1 || is_sized) => Likelihood::Sure,
            _ if !self.all_numbers && (width < 3 || !self.all_known || is_underline()) => {
                Likelihood::Fair
            }
            _ if !self.all_numbers => Likelihood::Sure,
            _ if is_above_drawing && (width < 3 || !self.all_known || height == 1) => {
                Likelihood::Doubtful
            }
            _ if is_sized || height > 1 && self.has_row => Likelihood::Sure,
            _ if height > 1
                && self.all_known
                && self.next.is_none_or(|line| line.kind != Kind::Numbers)
                && !self.header.has_pair() =>
            {
                Likelihood::Sure
            }
            _ if height > 1 || self.has_row => Likelihood::Fair,
            _ => Likelihood::Doubtful,
        })
    }
}

fn is_loose(line: &Line) -> bool {
    line.kind == Kind::Drawn
        && matches!(line.shape.delimiter, None | Some(' '))
        && !shows_floor(line.text)
}

/// A wall from side to side, which closes a maze.
fn is_solid(line: &Line) -> bool {
    let marks = trim(line.text);
    marks.len() > 2 && marks.chars().all(|mark| marks.starts_with(mark))
}

/// Whether a line that reads as words is made of what a row of the same shape is made of.
fn resembles(line: &Line, row: &Line, vocabulary: &dyn Vocabulary) -> bool {
    // The start of each line tells enough, and keeps the time linear.
    const SAMPLE: usize = 64;
    let marks = trim(line.text);
    if marks.ends_with(':')
        || marks.contains(['=', '[', '{'])
        || is_labels(marks, vocabulary)
        || row.kind == Kind::EmptyCells
    {
        return false;
    }
    if line.is_known(vocabulary) && !is_capitalized(marks) {
        return true;
    }
    let (mut count, mut shared) = (0, 0);
    if line.shape.delimiter.is_some() {
        for word in words(marks).take(SAMPLE) {
            count += 1;
            shared += usize::from(words(row.text).take(SAMPLE).any(|other| other == word));
        }
        let is_sentence = line.shape.delimiter == Some(' ') && row.kind == Kind::Prose;
        return 2 * shared >= count && shared > 0 && !is_sentence;
    }
    for mark in marks.chars().take(SAMPLE) {
        let is_shared = row.text.chars().take(SAMPLE).any(|other| other == mark);
        if is_shared && !is_letter(mark) && !mark.is_ascii_digit() {
            return true;
        }
        count += 1;
        shared += usize::from(is_shared);
    }
    2 * shared > count
}
