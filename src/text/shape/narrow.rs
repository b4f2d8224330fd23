//! Rows whose cells are one byte each, at equal steps: `.#.`, `0,1,0` or `"#", "."`. Nearly all rows
//! of a large grid are such, and they can be counted and read without being cut.

use super::cut::{Cut, MOST_CELLS, unquoted};
use crate::text::bytes::{BLOCK, ByteSet};

/// What no cut takes for anything but a cell.
const CELLS: ByteSet = ByteSet::graphic().without(b"\"'`\\/,;|()[]{}");
/// In a list, a `#` with no quotes may start a comment.
const ITEMS: ByteSet = CELLS.without(b"#");
const CHARACTERS: ByteSet = ByteSet::graphic().with(b" ");
const BETWEEN_ITEMS: ByteSet = ByteSet::of(b" \t\n,;");

pub struct Narrow<'a> {
    /// From the first cell to the last.
    text: &'a str,
    step: usize,
}

impl<'a> Narrow<'a> {
    /// It has the very cells that the cut gives, but that a blank one is a space.
    pub fn of(cut: Cut, row: &'a str) -> Option<Self> {
        let (text, cells) = match cut {
            Cut::Characters => (row, &CHARACTERS),
            Cut::Items => match unquoted(row.trim_ascii()) {
                Some(inside) => (inside, &CELLS),
                None => (row.trim_ascii(), &ITEMS),
            },
            _ => (row.trim_matches(' '), &CELLS),
        };
        let mut later = text.as_bytes().get(1..)?.iter().take(BLOCK);
        let step = 1 + later.position(|&byte| cells.has(byte))?;
        let narrow = Self { text, step };
        let is_narrow = parts_cells(cut, row, text.get(1..step)?)
            && (text.len() - 1).is_multiple_of(step)
            && narrow.width() < MOST_CELLS
            && narrow.is_regular(cells);
        is_narrow.then_some(narrow)
    }

    pub fn width(&self) -> usize {
        self.text.len().div_ceil(self.step)
    }

    /// Whether each step leads to a cell, over a gap like the first.
    fn is_regular(&self, cells: &ByteSet) -> bool {
        let bytes = self.text.as_bytes();
        let is_even = |at| ByteSet::of(&[bytes[at]]).has_every(self.step, &bytes[at..]);
        cells.has_every(self.step, bytes) && (1..self.step).all(is_even)
    }

    /// The first cell of each symbol.
    pub fn firsts(&self) -> Vec<&'a str> {
        let bytes = self.text.as_bytes();
        // No cell looks like a part of a gap.
        let mut seen = ByteSet::of(&bytes[1..self.step]);
        let mut firsts = Vec::new();
        let mut at = 0;
        while at < bytes.len() {
            firsts.push(&self.text[at..=at]);
            seen = seen.with(&[bytes[at]]);
            at += seen.span(&bytes[at..]);
        }
        firsts
    }

    /// Writes each cell's entry in a table.
    pub fn look_up(&self, table: &[u8; 256], entries: &mut [u8]) {
        let (bytes, step) = (self.text.as_bytes(), self.step);
        let (mut index, mut at) = (0, 0);
        while index < entries.len() {
            entries[index] = table[bytes[at] as usize];
            (index, at) = (index + 1, at + step);
        }
    }
}

/// Whether a cut ends a cell at this gap, and finds no other in it.
fn parts_cells(cut: Cut, row: &str, gap: &str) -> bool {
    let is_between_items = |gap: &str| !gap.is_empty() && BETWEEN_ITEMS.has_all(gap);
    let ink = gap.trim_matches(' ').as_bytes();
    match cut {
        Cut::Characters => gap.is_empty(),
        Cut::Marks => ink.is_empty(),
        Cut::Words => ink.is_empty() && !gap.is_empty(),
        Cut::Delimited(delimiter) => ink == [delimiter],
        Cut::Items => match row.trim_ascii().as_bytes()[0] {
            quote @ (b'"' | b'\'') => {
                gap.as_bytes().first() == Some(&quote)
                    && unquoted(gap).is_some_and(is_between_items)
            }
            b'`' => false,
            _ => is_between_items(gap),
        },
        Cut::Alternate | Cut::Fields | Cut::Rank => false,
    }
}
