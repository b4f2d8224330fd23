//! Deciding which lines of a run are the grid: those that a size marks out, or else those that are
//! alike.

use std::ops::Range;

use super::{
    delimited::is_rule,
    likeness::{Likeness, is_ample},
    line::{Kind, Line},
    rows::{is_blank_row, is_closed},
    run::Run,
    size::{Form, Size, Sizes, sides},
    table::Rank,
};
use crate::text::role::Role;

/// A count, a size and two pairs may have the shape of the rows below them.
const MOST_HEADINGS: usize = 4;

/// Lines that may be one grid.
pub struct Block {
    pub rows: Range<usize>,
    pub rank: Rank,
    pub kind: Kind,
    /// Where else it may start and end.
    pub others: Vec<Range<usize>>,
    /// Whether no convention favours `rows` over the others.
    pub is_undecided: bool,
}

/// Every line that is not yet in a block starts one.
pub fn blocks(lines: &[Line], sizes: &Sizes) -> Vec<Block> {
    let mut blocks: Vec<Block> = Vec::new();
    let mut next = 0;
    for (index, line) in lines.iter().enumerate() {
        if index < next || line.kind <= Kind::Empty {
            continue;
        }
        let above = blocks.iter().rfind(|block| block.kind >= line.kind);
        let run = Run::grow(lines, index, above.map_or(0, |block| block.rows.end));
        let block = Block::of(&run, sizes);
        next = run.trimmed(Likeness::Unlikely).end.max(block.rows.end);
        let is_absorbed = |above: &mut Block| above.rows.end > block.rows.start;
        while blocks.pop_if(is_absorbed).is_some() {}
        blocks.push(block);
    }
    blocks
}

impl Block {
    fn of(run: &Run, sizes: &Sizes) -> Self {
        let sized = sized(run, sizes);
        let is_sized = sized.is_some();
        let mut block = Self {
            rows: sized.unwrap_or_else(|| run.trimmed(Likeness::Likely)),
            rank: Rank::Scrap,
            kind: run.pattern.kind,
            others: Vec::new(),
            is_undecided: false,
        };
        if !is_sized {
            let (narrow, wide) = (run.trimmed(Likeness::Row), run.trimmed(Likeness::Unlikely));
            let edges = [narrow.start..wide.end, wide.start..narrow.end, narrow, wide];
            block
                .others
                .extend(edges.into_iter().filter(|other| *other != block.rows));
            block.weigh_break(run);
        }
        block.rank = block.rank(run.lines, is_sized);
        block
    }

    /// A blank or foreign line below two rows may be the end of the grid.
    fn weigh_break(&mut self, run: &Run) {
        let Range { start, end } = self.rows;
        let is_break = |&index: &usize| run.likeness(index) <= Likeness::Unlikely;
        let is_first_break = |at: &usize| is_break(at) && !(at - 2..*at).any(|row| is_break(&row));
        let Some(at) = (start + 2..end).find(is_first_break) else {
            return;
        };
        let below = (at..end).find(|index| !is_break(index)).unwrap_or(at);
        let ends_above = ends(&run.lines[start..at]);
        let is_complete = ends_above.len() > 1;
        let is_lone_row = below + 1 == end;
        let goes_on = match run.lines[at].kind {
            Kind::Blank
                if run.pattern.is_loose && is_blank_row(&run.lines[start..end], at - start) =>
            {
                true
            }
            Kind::Blank if is_closed(&run.lines[at - 1]) && !is_lone_row => false,
            Kind::Blank => {
                let is_missing = |end: &Role| !is_complete && !ends_above.contains(end);
                let is_needed = ends(&run.lines[below..end]).iter().any(is_missing);
                self.is_undecided = is_lone_row && !is_needed;
                is_needed
            }
            Kind::Prose => true,
            // A pair is the size of the next grid.
            Kind::Numbers if run.lines[at].width == 2 && run.lines[at].has_gaps() => false,
            _ => !is_complete || is_lone_row,
        };
        let second = below..(below..end).find(is_break).unwrap_or(end);
        self.others.insert(0, start..if goes_on { at } else { end });
        self.others
            .extend(Some(second).filter(|second| second.len() > 1));
        self.rows.end = if goes_on { end } else { at };
    }

    fn rank(&self, lines: &[Line], is_sized: bool) -> Rank {
        let rows = &lines[self.rows.clone()];
        let is_known = rows.iter().all(Line::is_known);
        let is_tall = rows.len() > 1;
        let is_wide = rows.iter().any(|row| row.width > 2);
        // Narrow numbers above a drawing are its coordinates.
        let below = lines.get(self.rows.end).map(|line| line.kind);
        let is_narrow_grid = is_tall && is_known && below != Some(Kind::Drawn);
        let clues = [is_tall, is_wide, is_known]
            .into_iter()
            .filter(|&clue| clue);
        match self.kind {
            Kind::Drawn if is_sized || is_tall => Rank::Grid,
            Kind::Drawn if is_known && rows[0].length > 1 => Rank::Slim,
            Kind::Drawn => Rank::Doubtful,
            Kind::Numbers if is_sized && (is_wide || is_narrow_grid) => Rank::Grid,
            Kind::Numbers if is_tall && is_wide && rows.iter().all(is_ample) => Rank::Grid,
            Kind::Numbers if is_sized || clues.count() > 1 => Rank::Doubtful,
            Kind::Numbers => Rank::Scrap,
            _ if is_sized && is_tall => Rank::Grid,
            _ if is_sized || is_tall => Rank::Doubtful,
            _ => Rank::Scrap,
        }
    }
}

/// The roles of the starts, targets and pieces in some lines.
fn ends(lines: &[Line]) -> Vec<Role> {
    let symbols = lines.iter().flat_map(|line| &line.symbols);
    let has = |role| symbols.clone().any(|symbol| symbol.1.role() == Some(role));
    let is_drawn = |&role: &Role| role.is_end() && has(role);
    Role::ALL.into_iter().filter(is_drawn).collect()
}

/// The rows that a size line marks out.
fn sized(run: &Run, sizes: &Sizes) -> Option<Range<usize>> {
    let is_filled = |&index: &usize| run.lines[index].kind != Kind::Blank;
    for start in run.range.clone().filter(is_filled).take(MOST_HEADINGS + 1) {
        let sizes = sizes.above(run.lines[start].text).0;
        if let Some(end) = sizes.iter().find_map(|size| end_by_size(run, start, size)) {
            return Some(start..end);
        }
        if run.lines[start].kind == Kind::Drawn {
            break;
        }
    }
    None
}

/// Where rows of a size end. The lines next to them must differ from them, or the size is wrong.
fn end_by_size(run: &Run, start: usize, size: &Size) -> Option<usize> {
    let (lines, is_loose) = (run.lines, run.pattern.is_loose);
    let is_blank = |&index: &usize| lines[index].kind == Kind::Blank;
    let fits = |line: &Line| line.width == size.width || is_loose && line.length <= size.width;
    // Only a sure size makes a row of a foreign line.
    let least = match size.form {
        Form::Known => Likeness::Foreign,
        _ if is_loose => Likeness::Likely,
        Form::Pair | Form::AmongNumbers => Likeness::Foreign,
        Form::TwoLines | Form::Side => Likeness::Unlikely,
    };
    let is_row = |&index: &usize| run.likeness(index) >= least && fits(&lines[index]);
    let is_like_them = |index: usize| {
        let is_cells = |line: &Line| line.kind != Kind::Numbers || line.is_known();
        let is_alike = |line| (is_loose || fits(line)) && is_cells(line);
        let least = if size.form == Form::Known {
            Likeness::Unlikely
        } else {
            Likeness::Row
        };
        run.likeness(index) >= least && is_alike(&lines[index])
    };

    let rest = (start..lines.len()).take(2 * size.height.min(lines.len()));
    let rest: Vec<_> = rest
        .take_while(|index| is_blank(index) || is_row(index))
        .collect();
    let is_frame = |line: &Line| line.text.contains('|') && is_rule(line.text) && !is_loose;
    let mut rows = rest
        .iter()
        .copied()
        .filter(|index| !is_blank(index) && !is_frame(&lines[*index]));
    let is_evenly_spaced = |last: &usize| {
        [1, 2]
            .map(|step| start + step * (size.height - 1))
            .contains(last)
    };
    let last = match rows.clone().nth(size.height - 1) {
        Some(last) if !is_loose || is_evenly_spaced(&last) => last,
        // With no floor, blank lines are rows of spaces, also those above and below.
        _ if is_loose
            && (0..start).rev().take_while(is_blank).count() + rest.len() >= size.height =>
        {
            rows.rfind(|&row| row - start < size.height)?
        }
        _ => return None,
    };
    // A legend may name the very numbers that a size is made of.
    let is_size = |line: &Line| match size.form {
        Form::Known => [[size.width, size.height], [size.height, size.width]]
            .iter()
            .any(|pair| sides(line.text) == pair),
        Form::Pair | Form::TwoLines => size.height > 1 && size.line == line.text.trim(),
        Form::AmongNumbers | Form::Side => false,
    };
    let is_cut_above = start == 0 || !is_like_them(start - 1) || is_size(&lines[start - 1]);
    (is_cut_above && !is_like_them(last + 1)).then_some(last + 1)
}
