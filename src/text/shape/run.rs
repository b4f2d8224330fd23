//! Gathering as many lines as could be one grid.

use std::ops::Range;

use super::{
    likeness::{Likeness, Pattern, is_ample},
    line::{Kind, Line},
    size::sides,
};

/// Ranges count the lines of the text from 0.
pub struct Run<'a> {
    pub lines: &'a [Line<'a>],
    pub range: Range<usize>,
    pub pattern: Pattern<'a>,
}

impl<'a> Run<'a> {
    /// Grows from the line `first`, down and then up as far as `top`. It takes in no line that is
    /// more like a row than the first, since that one starts a run of its own.
    pub fn grow(lines: &'a [Line<'a>], first: usize, top: usize) -> Self {
        let mut pattern = Pattern::new(&lines[first]);
        let down = reach(&mut pattern, &|step| lines.get(first + step));
        pattern.model = &lines[first];
        let above = &lines[top..=first];
        let up = reach(&mut pattern, &|step| above.iter().nth_back(step));
        Self {
            lines,
            range: first - up..first + down + 1,
            pattern,
        }
    }

    pub fn is_blank(&self, index: usize) -> bool {
        self.lines[index].kind == Kind::Blank
    }

    pub fn likeness(&self, index: usize) -> Likeness {
        if self.range.contains(&index) {
            self.pattern.by_symbols(&self.lines[index])
        } else {
            Likeness::Unrelated
        }
    }

    /// From the first to the last line that is at least so much like a row.
    pub fn trimmed(&self, least: Likeness) -> Range<usize> {
        let is_row = |&index: &usize| self.likeness(index) >= least;
        let first = self.range.clone().find(is_row).unwrap_or(self.range.start);
        first..self.range.clone().rfind(is_row).unwrap_or(first) + 1
    }
}

/// How many lines beyond the first may be rows. `line_at` counts from that one, up or down.
fn reach<'a>(pattern: &mut Pattern<'a>, line_at: &dyn Fn(usize) -> Option<&'a Line<'a>>) -> usize {
    let kind = pattern.kind;
    let mut reached = 0;
    let mut is_double_spaced = true;
    for (step, line) in (1..).map_while(|step| Some((step, line_at(step)?))) {
        if line.kind == Kind::Blank {
            continue;
        }
        let likeness = pattern.likeness(line);
        let has_gap = step > reached + 1;
        let next = line_at(step + 1).filter(|next| next.kind != Kind::Blank);
        let is_last = |next| {
            pattern.has_shape(line)
                && !(pattern.has_shape(next) && pattern.likeness(next) == Likeness::Row)
        };
        is_double_spaced &= has_gap && next.is_none_or(is_last);
        let is_taken = if is_double_spaced {
            likeness >= Likeness::Unlikely
        } else if has_gap {
            likeness == Likeness::Row && bridges_gap(pattern, line)
        } else if kind <= Kind::Rule {
            likeness > Likeness::Foreign
        } else {
            likeness > Likeness::Unrelated
                || next.is_some_and(|next| is_enclosed(pattern, line, next))
        };
        if !is_taken || line.kind > kind {
            break;
        }
        if line.kind == kind || line.kind == Kind::Numbers && likeness >= Likeness::Likely {
            pattern.add(line);
        }
        reached = step;
    }
    reached
}

/// Past a blank line, it takes a row of the very same shape, and more than a few numbers.
fn bridges_gap(pattern: &Pattern, line: &Line) -> bool {
    let is_wide = line.kind == Kind::Drawn || line.width > 2 && is_ample(line);
    let is_shaped = pattern.has_shape(line) || pattern.is_loose && !line.shows_floor();
    is_shaped && is_wide
}

/// Between two rows, a line that has any of their ground is a damaged row, unless it gives the
/// size of another grid.
fn is_enclosed(pattern: &Pattern, line: &Line, next: &Line) -> bool {
    let is_sentence = line.kind == Kind::Prose && line.has_gaps();
    let is_alike = line.kind == Kind::Empty || pattern.shares_ground(line) && !is_sentence;
    let is_next_size = line.width == 2 && sides(line.text).contains(&next.width);
    is_alike && !is_next_size && pattern.has_shape(next) && pattern.likeness(next) == Likeness::Row
}
