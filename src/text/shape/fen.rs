//! Chess positions.

use super::{
    cut::{Cut, MAX_SIDE},
    source::Source,
    table::{Dialect, Table},
};
use crate::text::error::TextError;

/// The first field of the FEN on a line, which may have a label before it.
pub fn placement(line: &str) -> Option<&str> {
    let mut fields = line.split([' ', '\t', '"', '\'', '`', ':', '=', ',']);
    line.contains('/')
        .then(|| fields.find(|field| field.contains('/') && is_placement(field)))?
}

/// Dates and paths have slashes too, but few, and seldom parts of one length.
fn is_placement(field: &str) -> bool {
    let ranks: Vec<_> = field.split('/').take(8).collect();
    let is_rank = |rank: &str| {
        matches!(rank.as_bytes(), [first, ..] if *first != b'0')
            && rank.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    let is_man = |byte: u8| b"kqrbnp".contains(&byte.to_ascii_lowercase());
    let is_chess = field.bytes().filter(u8::is_ascii_alphabetic).all(is_man);
    let length = |rank| Cut::Rank.cells(rank).len();
    field.split('/').all(is_rank)
        && match ranks[..] {
            [first, second] | [first, second, _] => {
                let is_even = || {
                    length(first) == length(second)
                        && length(first) == length(ranks[ranks.len() - 1])
                };
                is_chess && field.bytes().any(is_man) && is_even()
            }
            _ => is_chess || ranks.len() == 8,
        }
}

pub fn read<'a>(source: Source, placement: &'a str) -> Result<Table<'a>, TextError> {
    let ranks = placement.split('/').take(MAX_SIDE + 1).collect();
    let mut table = Table::new(source, ranks, Cut::Rank);
    table.dialect = Dialect::Chess;
    table.even(source, &|_| false)
}
