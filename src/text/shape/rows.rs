//! The lines that are taken as a grid's rows, before they are cut into cells.

use super::{
    cut::Cut,
    line::{Kind, Line},
    size::Sizes,
    source::Source,
    table::Table,
};
use crate::text::{error::TextError, note::Note};

pub struct Rows<'a, 'b> {
    pub source: Source<'a>,
    pub sizes: Sizes<'a>,
    pub lines: &'b [Line<'a>],
    /// The lines around them. Blank ones may be rows of spaces.
    pub above: &'b [Line<'a>],
    pub below: &'b [Line<'a>],
}

impl<'a> Rows<'a, '_> {
    /// The lines that are not blank.
    pub fn filled(&self) -> impl Iterator<Item = &Line<'a>> {
        self.lines.iter().filter(|row| row.kind != Kind::Blank)
    }

    pub fn all(&self, test: impl Fn(&Line<'a>) -> bool) -> bool {
        self.filled().all(test)
    }

    pub fn any(&self, test: impl Fn(&Line<'a>) -> bool) -> bool {
        self.filled().any(test)
    }

    pub fn are_strings(&self) -> bool {
        self.all(|row| row.is_string)
    }

    /// The rows that are not blank, with no width yet.
    pub fn table(&self, cut: Cut) -> Table<'a> {
        let rows = self.filled().map(|row| row.text).collect();
        let mut table = Table::new(self.source, rows, cut);
        if table.rows.len() < self.lines.len() {
            table.note(Note::BlanksLeftOut);
        }
        table
    }

    /// Refuses rows that differ in length, and blames one that departs from the size.
    pub fn even(&self, table: Table<'a>) -> Result<Table<'a>, TextError> {
        let height = table.rows.len();
        let is_given = |width| self.sizes.get(width, height).is_some();
        table.even(self.source, &is_given)
    }
}

/// A wall from side to side closes a maze.
pub fn is_closed(line: &Line) -> bool {
    line.width > 2 && line.symbols.len() == 1 && !line.has_gaps() && !line.shows_floor()
}

/// Whether a blank line among rows with no floor is a row of spaces, which may have been trimmed.
pub fn is_blank_row(rows: &[Line], at: usize) -> bool {
    let Some([above, _, below]) = rows.get(at.wrapping_sub(1)..at + 2) else {
        return true;
    };
    let has_spaces = rows.iter().any(|row| row.text.contains(' '));
    rows[at].text.len() >= above.text.chars().count()
        || below.kind != Kind::Blank && !is_closed(above) && has_spaces && !above.is_string
}
