//! Deciding which lines of a run are the grid: those that a size marks out, or else those that are
//! alike.

use std::ops::Range;

use super::{
    likeness::{Likeness, is_ample},
    line::{Kind, Line},
    rows::{is_blank_row, is_closed},
    run::Run,
    size::Sizes,
    sized::marked_out,
    table::Rank,
};
use crate::text::role::Role;

/// Only the first few are offered, and each costs a pass over the lines below it.
const MOST_GRIDS: usize = 16;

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
    let mut sure = 0;
    for (index, line) in lines.iter().enumerate() {
        if index < next || line.kind <= Kind::Empty {
            continue;
        }
        let above = blocks.iter().rfind(|block| block.kind >= line.kind);
        let run = Run::grow(lines, index, above.map_or(0, |block| block.rows.end));
        let block = Block::of(&run, sizes);
        // Lines that no other extent of the block takes in may be a grid of their own.
        next = (block.others.iter().map(|other| other.end)).fold(block.rows.end, usize::max);
        let is_absorbed = |above: &mut Block| above.rows.end > block.rows.start;
        while blocks.pop_if(is_absorbed).is_some() {}
        sure += usize::from(block.rank == Rank::Grid);
        blocks.push(block);
        if sure == MOST_GRIDS {
            break;
        }
    }
    blocks
}

impl Block {
    fn of(run: &Run, sizes: &Sizes) -> Self {
        let marked = marked_out(run, sizes);
        let is_sized = marked.is_some();
        let mut block = Self {
            rows: marked.unwrap_or_else(|| run.trimmed(Likeness::Likely)),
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
            Kind::Numbers if is_narrow_grid && !rows[0].has_gaps() => Rank::Grid,
            Kind::Numbers if is_narrow_grid => Rank::Slim,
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
