//! Choosing the part of a text that is the grid.

use super::{
    block::Block,
    fen,
    gather::gather,
    labels::drop_row_numbers,
    layout::Layout,
    line::{Kind, Line},
    lists,
    literal::Literal,
    map,
    rows::{Likelihood, MAX_PASSED, Table},
    size::Header,
    surroundings::note_left_out,
    vocabulary::Vocabulary,
};
use crate::{
    memory::{self, Allocated},
    text::{
        error::{Code, TextError},
        grid::{
            note::{Note, NoteCode},
            source::{after, before, error_at, place_of, spanning},
        },
    },
};

#[allow(clippy::large_enum_variant, reason = "at most two exist at a time")]
enum Found<'a> {
    Lines(Block<'a>),
    Literal(Literal<'a>),
    /// Its line.
    Fen(&'a str),
    /// Its first line.
    Map(&'a str),
}

impl<'a> Found<'a> {
    /// Where it starts, and whether it is more than a row or a list of squares.
    fn extent(&self) -> (&'a str, bool) {
        match self {
            Self::Lines(block) => (
                block.lines[0].text,
                block.lines.len() > 1 && !block.is_pairs(),
            ),
            Self::Literal(literal) => (literal.span, literal.rows.len() > 1 && !literal.is_pairs()),
            Self::Fen(line) | Self::Map(line) => (line, true),
        }
    }
}

type Candidate<'a> = Option<(Likelihood, Found<'a>)>;

/// The first of the likeliest grids.
fn likeliest<'a>(
    text: &'a str,
    vocabulary: &'a dyn Vocabulary,
) -> Allocated<(Candidate<'a>, Header<'a>)> {
    let literal = lists::find(text, vocabulary)?;
    let sure = literal
        .as_ref()
        .filter(|literal| literal.likelihood == Likelihood::Sure);
    let end = sure.map_or(text.len(), |literal| before(text, literal.span).len());
    let (mut best, mut header): (Candidate, _) = (None, Header::default());
    let (mut next, mut passed) = (Line::first(text, vocabulary), 0);
    while let Some(line) =
        next.filter(|line| before(text, line.text).len() + line.text.len() <= end)
    {
        let (likelihood, found) = match line.kind {
            Kind::Blank | Kind::Fence => {
                next = line.next(vocabulary);
                continue;
            }
            Kind::Fen => (Some(Likelihood::Sure), Found::Fen(line.text)),
            Kind::MapHeader => (Some(Likelihood::Sure), Found::Map(line.text)),
            _ => {
                let block = gather(line, &header, vocabulary)?;
                next = block.next;
                header = block.header;
                let numbers = block.lines.iter().filter(|line| line.kind == Kind::Numbers);
                numbers.for_each(|line| header.push(line.text));
                (block.likelihood(), Found::Lines(block))
            }
        };
        if likelihood > best.as_ref().map(|best| best.0) {
            best = likelihood.zip(Some(found));
        }
        if likelihood == Some(Likelihood::Sure) {
            return Ok((best, header));
        }
        passed += 1;
        if passed == MAX_PASSED {
            break;
        }
    }
    if let Some(literal) = literal.filter(|literal| {
        best.as_ref()
            .is_none_or(|best| best.0 <= literal.likelihood)
    }) {
        best = Some((literal.likelihood, Found::Literal(literal)));
    }
    Ok((best, header))
}

impl<'a> Table<'a> {
    /// The first grid of a text in its plain spelling.
    pub fn find(
        text: &'a str,
        vocabulary: &'a dyn Vocabulary,
        notes: &mut Vec<Note>,
    ) -> Result<Self, TextError> {
        let empty = || error_at(Code::EmptyBoard, text, text);
        let (candidate, header) = likeliest(text, vocabulary)?;
        let (_, found) = candidate.ok_or_else(empty)?;
        let mut size_lines = [None; 2];
        let (table, span) = match found {
            Found::Lines(block) => {
                let mut rows = memory::with_room(block.lines.len())?;
                rows.extend(block.lines.iter().map(|line| line.text));
                let span = spanning(text, rows[0], rows[rows.len() - 1]);
                let header = &block.header;
                let layout = Layout {
                    text,
                    rows,
                    are_strings: false,
                    header,
                    vocabulary,
                    notes,
                };
                let mut table = layout.table()?;
                drop_row_numbers(&mut table, vocabulary, notes);
                size_lines = header.check(&table, notes)?;
                if block.is_double_spaced {
                    notes.push(Note::new(NoteCode::DoubleSpaced));
                }
                (table, span)
            }
            Found::Literal(literal) => {
                let span = literal.span;
                let table = literal.table(text, vocabulary, notes)?;
                size_lines = header.above(span).check(&table, notes)?;
                (table, span)
            }
            Found::Fen(line) => (
                fen::table(text, fen::placement(line).unwrap_or(line))?,
                line,
            ),
            Found::Map(line) => {
                let table = map::table(text, line)?;
                let span = spanning(text, line, table.rows.last().unwrap_or(&line));
                (table, span)
            }
        };
        if table.width == 0 || table.rows.is_empty() {
            return Err(empty());
        }
        if let (Some((Likelihood::Sure, other)), _) = likeliest(after(text, span), vocabulary)?
            && let (start, is_ample) = other.extent()
            && (is_ample || table.rows.len() == 1 || table.width == 2)
        {
            notes.push(Note::new(NoteCode::AnotherGrid).on_line(place_of(text, start).line));
        }
        note_left_out(text, span, size_lines, notes);
        Ok(table)
    }
}
