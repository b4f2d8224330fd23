//! Chess positions.

use super::{
    cells::Split,
    rows::{Dialect, MAX_SIDE, Table},
};
use crate::{memory, text::error::TextError};

/// The first field of the FEN on a line, which may have a label before it.
pub fn placement(line: &str) -> Option<&str> {
    if !line.as_bytes().contains(&b'/') {
        return None;
    }
    let is_edge = |character| matches!(character, ' ' | '\t' | '"' | '\'' | '`' | ':' | '=' | ',');
    line.split(is_edge).find(|field| is_placement(field))
}

/// Dates and paths have slashes too, but few, and seldom parts of one length.
fn is_placement(field: &str) -> bool {
    let is_rank =
        |rank: &str| !rank.is_empty() && rank.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let is_man = |byte: &u8| b"kqrbnp".contains(&byte.to_ascii_lowercase());
    let length = |rank| Split::Rank.cells(rank).take(32).count();
    let ranks = || field.split('/');
    let is_chess = || {
        field
            .bytes()
            .all(|byte| !byte.is_ascii_alphabetic() || is_man(&byte))
    };
    let is_even = || {
        ranks()
            .map(length)
            .all(|other| Some(other) == ranks().next().map(length))
    };
    ranks().all(is_rank)
        && !ranks().any(|rank| rank.starts_with('0'))
        && match ranks().count() {
            1 => false,
            2 | 3 => field.as_bytes().iter().any(is_man) && is_chess() && is_even(),
            4..8 => is_chess(),
            _ => true,
        }
}

pub fn table<'a>(text: &'a str, placement: &'a str) -> Result<Table<'a>, TextError> {
    let mut ranks = Vec::new();
    for rank in placement.split('/').take(MAX_SIDE + 1) {
        memory::push(&mut ranks, rank)?;
    }
    let mut table = Table::new(text, ranks, Split::Rank);
    table.dialect = Dialect::Chess;
    table.even()
}
