//! Finding the rows that a size marks out.

use std::ops::Range;

use super::{
    cut::Cut,
    delimited::is_rule,
    likeness::Likeness,
    line::Kind,
    run::Run,
    size::{Form, Size, Sizes},
};

/// A count, a size and two pairs may have the shape of the rows below them.
const MOST_HEADINGS: usize = 4;

/// The lines next to the rows must differ from them, or else the size is wrong.
pub fn marked_out(run: &Run, sizes: &Sizes) -> Option<Range<usize>> {
    let starts = run.range.clone().filter(|&index| !run.is_blank(index));
    for start in starts.take(MOST_HEADINGS + 1) {
        for size in sizes.above(run.lines[start].text).0 {
            let trial = Trial { run, size };
            if let Some(end) = trial.end(start)
                && !trial.is_like_the_rows(end)
                && (start == 0 || !trial.is_like_the_rows(start - 1) || trial.is_size(start - 1))
            {
                return Some(start..end);
            }
        }
        if run.lines[start].kind == Kind::Drawn {
            break;
        }
    }
    None
}

/// One size, tried on the lines of a run.
struct Trial<'a> {
    run: &'a Run<'a>,
    size: Size<'a>,
}

impl Trial<'_> {
    fn end(&self, start: usize) -> Option<usize> {
        let Self { run, size } = self;
        let is_blank = |&index: &usize| run.is_blank(index);
        let is_frame = |text: &str| text.contains('|') && is_rule(text) && !run.pattern.is_loose;
        let is_drawn = |index: &usize| !is_blank(index) && !is_frame(run.lines[*index].text);
        let reached = (start..run.lines.len()).take(size.height.saturating_mul(2));
        let reached = reached.take_while(|index| is_blank(index) || self.is_row(*index));
        let last = reached.clone().filter(is_drawn).nth(size.height - 1);
        if !run.pattern.is_loose {
            return Some(last? + 1);
        }
        // With no floor, blank lines are rows of spaces, unless one follows every row.
        if let Some(last) = last
            && last - start == 2 * (size.height - 1)
            && (start + 1..last).step_by(2).all(|index| is_blank(&index))
        {
            return Some(last + 1);
        }
        let room = (0..start).rev().take_while(is_blank).count() + reached.clone().count();
        let last = reached.take(size.height).filter(is_drawn).last()?;
        (room >= size.height).then_some(last + 1)
    }

    fn fits(&self, index: usize) -> bool {
        let line = &self.run.lines[index];
        let width = self.size.width;
        // Spaces may stand between the cells too.
        let is_narrower = line.length <= width || line.cut == Cut::Words && line.length < 2 * width;
        line.width == width
            || line.ends_empty() && line.width == width + 1
            || self.run.pattern.is_loose && is_narrower
    }

    /// Only a sure size makes a row of a foreign line.
    fn is_row(&self, index: usize) -> bool {
        let least = match self.size.form {
            _ if self.run.pattern.is_loose => Likeness::Likely,
            Form::Pair | Form::AmongNumbers => Likeness::Foreign,
            Form::TwoLines | Form::Side => Likeness::Unlikely,
        };
        self.run.likeness(index) >= least && self.fits(index)
    }

    /// A number that is no cell gives away a line of coordinates.
    fn is_like_the_rows(&self, index: usize) -> bool {
        self.run.likeness(index) == Likeness::Row
            && self.fits(index)
            && (self.run.lines[index].kind != Kind::Numbers || self.run.lines[index].is_known())
    }

    /// The very numbers that a size is made of may be cells too.
    fn is_size(&self, index: usize) -> bool {
        let size = self.size;
        matches!(size.form, Form::Pair | Form::TwoLines)
            && size.height > 1
            && size.line == self.run.lines[index].text.trim()
    }
}
