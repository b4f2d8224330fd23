//! Choosing the part of a text that is the grid, and the reader for it.

use std::ops::Range;

use super::{
    block::{Block, blocks},
    characters,
    cut::{Cut, MOST_LINES, OPENERS, has_any, is_integer, is_one_character},
    delimited, fen,
    hidden::hidden_row,
    line::{Kind, Line, lines},
    literal::{Literal, literals},
    map,
    rows::Rows,
    size::Sizes,
    source::Source,
    table::{Doubt, Rank, Table},
};
use crate::text::{
    error::{Code, TextError},
    note::Note,
    place::{Place, offset},
    question::Question,
    stages::pause,
};

/// The most further grids that are offered.
const MOST_RIVALS: usize = 3;

enum Shape<'a> {
    Map(&'a str),
    Fen(&'a str),
    Literal(Literal<'a>),
    Lines(Block),
}

struct Candidate<'a> {
    shape: Shape<'a>,
    rank: Rank,
    /// Its first byte.
    start: usize,
}

struct Finder<'a> {
    source: Source<'a>,
    lines: Vec<Line<'a>>,
    sizes: Sizes<'a>,
}

/// The first of a text's likeliest grids, and what else it may mean.
pub async fn find(source: Source<'_>) -> Result<Table<'_>, TextError> {
    let literals = literals(source);
    pause().await;
    // Nothing outranks a literal that is surely a grid, so the lines from there on are not needed.
    let sure = literals.iter().find(|literal| literal.rank == Rank::Grid);
    let end = sure.map_or(source.text.len(), |sure| sure.span.start);
    let lines = lines(source, &source.text[..end]);
    let sizes = Sizes::of(if source.width.is_none() { &lines } else { &[] });
    let finder = Finder {
        source,
        lines,
        sizes,
    };

    pause().await;
    let candidates = finder.candidates(literals);
    let precedence = |candidate: &&Candidate| (candidate.rank, usize::MAX - candidate.start);
    let best = candidates.iter().rev().max_by_key(precedence);
    let best = best.filter(|best| !is_in_program(source, best));
    let best = best.ok_or_else(|| TextError::new(Code::EmptyBoard, Place::START))?;
    let mut table = finder.read(&best.shape)?;
    if table
        .doubt
        .as_ref()
        .is_none_or(|doubt| doubt.refusal.is_none())
    {
        table.doubt = finder.doubt(best, &candidates, &table).or(table.doubt);
    }
    Ok(table)
}

/// Whether a few cells stand among calls and subscripts, and so are only a part of a program.
fn is_in_program(source: Source, best: &Candidate) -> bool {
    let height = match &best.shape {
        Shape::Literal(literal) => literal.rows.len(),
        Shape::Lines(block) => block.rows.len(),
        Shape::Map(_) | Shape::Fen(_) => return false,
    };
    let allowed = match (best.rank, height) {
        (Rank::Grid, _) | (Rank::Slim, 2..) => return false,
        (_, 2..) => 2,
        _ => 0,
    };
    let own = source.line_of(&source.text[best.start..]);
    let is_call = |pair: &[u8]| pair[0].is_ascii_alphabetic() && matches!(pair[1], b'(' | b'[');
    let is_code =
        |&(number, line): &(u32, &str)| number != own && line.as_bytes().windows(2).any(is_call);
    let mut code = (1..).zip(source.text.lines()).filter(is_code);
    code.nth(allowed).is_some()
}

impl<'a> Finder<'a> {
    fn candidates(&self, literals: Vec<Literal<'a>>) -> Vec<Candidate<'a>> {
        let start_of = |line: &Line| offset(self.source.text, line.text);
        let mut candidates = Vec::new();
        let mut add = |rank, start, shape| candidates.push(Candidate { shape, rank, start });
        for line in self.lines.iter().filter(|line| line.kind == Kind::Prose) {
            if map::starts(self.source, line.text) {
                add(Rank::Grid, start_of(line), Shape::Map(line.text));
            } else if let Some(placement) = fen::placement(line.text) {
                add(Rank::Grid, start_of(line), Shape::Fen(placement));
            }
        }
        let likely = literals.iter().filter(|literal| literal.rank >= Rank::Slim);
        let spans: Vec<_> = likely.map(|literal| literal.span.clone()).collect();
        for literal in literals {
            add(literal.rank, literal.span.start, Shape::Literal(literal));
        }
        for block in blocks(&self.lines, &self.sizes) {
            // Words are rows only where several lines repeat their letters.
            let first = &self.lines[block.rows.start];
            let is_text = block.rank == Rank::Scrap || has_any(first.text, OPENERS);
            let last = &self.lines[block.rows.end - 1];
            let next = spans.partition_point(|span| span.end <= start_of(first));
            let is_in_list = spans
                .get(next)
                .is_some_and(|span| span.start < start_of(last) + last.text.len());
            // A rule is a row of its own only where it has nothing to underline.
            let underlines =
                first.cut == Cut::Marks && self.source.text.trim() != first.text.trim();
            let lowest = if underlines {
                Kind::Numbers
            } else {
                Kind::Rule
            };
            if (block.kind >= lowest || !is_text) && !is_in_list {
                add(block.rank, start_of(first), Shape::Lines(block));
            }
        }
        candidates
    }

    fn read(&self, shape: &Shape<'a>) -> Result<Table<'a>, TextError> {
        match shape {
            Shape::Map(line) => map::read(self.source, line),
            Shape::Fen(placement) => fen::read(self.source, placement),
            Shape::Literal(literal) => self.read_literal(literal),
            Shape::Lines(block) => self.read_lines(block.rows.clone()),
        }
    }

    fn read_literal(&self, literal: &Literal<'a>) -> Result<Table<'a>, TextError> {
        let source = self.source;
        if let Some((code, part)) = literal.fault {
            return Err(source.refuse(code, part));
        }
        let mut table = if literal.are_strings {
            let line = |row: &&'a str| Line::new(source, row, true);
            let lines: Vec<_> = literal.rows.iter().map(line).collect();
            read_rows(&Rows {
                source,
                sizes: Sizes::default(),
                lines: &lines,
                above: &[],
                below: &[],
            })?
        } else {
            literal.read(source)?
        };
        table.span = literal.span.clone();
        for (_, other) in table.doubt.iter_mut().flat_map(|doubt| &mut doubt.others) {
            other.span = literal.span.clone();
        }
        let sizes = self.sizes.above(&source.text[literal.span.start..]);
        sizes.check(source, &mut table)?;
        Ok(table)
    }

    fn read_lines(&self, range: Range<usize>) -> Result<Table<'a>, TextError> {
        let source = self.source;
        let lines = &self.lines[range.clone()];
        if range.end + 1 >= MOST_LINES {
            return Err(source.error(Code::BoardTooLarge, self.lines[range.end - 1].text));
        }
        let unbarred: Option<Vec<_>> = lines.iter().map(|row| between_bars(source, row)).collect();
        let rows = Rows {
            source,
            sizes: self.sizes.above(lines[0].text),
            lines: unbarred.as_deref().unwrap_or(lines),
            above: &self.lines[..range.start],
            below: &self.lines[range.end..],
        };
        let mut table = read_rows(&rows)?;
        // The labels of two columns look like a size.
        if !table.notes.contains(&Note::Labels) {
            rows.sizes.check(source, &mut table)?;
        }
        if let Some(row) = hidden_row(&rows).filter(|_| table.size_line.is_none()) {
            return Err(source.refuse(Code::RowInText, row));
        }
        Ok(table)
    }

    /// Where else the grid may start or end, and the other grids of the text.
    fn doubt(&self, best: &Candidate, all: &[Candidate<'a>], table: &Table) -> Option<Doubt<'a>> {
        let (extents, is_undecided) = match &best.shape {
            Shape::Lines(block) => (&block.others[..], block.is_undecided),
            _ => (&[][..], false),
        };
        let extents = extents.iter().map(|range| self.read_lines(range.clone()));
        let mut others: Vec<_> = extents.flatten().collect();
        let is_rival = |other: &&Candidate| {
            let is_passed_over = other.start < best.start && other.rank >= Rank::Slim;
            (is_passed_over || other.rank == best.rank && best.rank > Rank::Scrap)
                && !(best.start..table.span.end).contains(&other.start)
        };
        let mut tied = None;
        for rival in all.iter().filter(is_rival).take(MOST_RIVALS) {
            let Ok(read) = self.read(&rival.shape) else {
                continue;
            };
            // Only among sure grids is the first the usual answer.
            if rival.rank == best.rank && best.rank < Rank::Grid {
                tied.get_or_insert(rival.start);
            } else if read.rows.len() == 1 && read.width < 3 {
                continue;
            }
            others.push(read);
        }

        let line_at = |byte| self.source.line_of(&self.source.text[byte..]);
        let label = |table: &Table| Note::Lines {
            first: line_at(table.span.start),
            last: line_at(table.span.end),
        };
        let line = match &others.first()?.span {
            other if other.start == table.span.start => line_at(other.end.min(table.span.end)) + 1,
            other if other.end == table.span.end => line_at(other.start.min(table.span.start)),
            other => line_at(other.start),
        };
        let refusal = match tied {
            Some(start) => Some(
                self.source
                    .error(Code::SeveralGrids, &self.source.text[start..]),
            ),
            None => is_undecided.then(|| TextError::new(Code::AmbiguousLines, Place::line(line))),
        };
        let labelled = others.into_iter().map(|other| (label(&other), other));
        Some(Doubt {
            question: Question::Lines { line },
            label: label(table),
            others: labelled.collect(),
            refusal,
        })
    }
}

/// The row of characters in `|S.#|`.
fn between_bars<'a>(source: Source, line: &Line<'a>) -> Option<Line<'a>> {
    let inside = line.text.trim().strip_prefix('|')?.strip_suffix('|')?;
    let is_cell = is_one_character(inside.trim()) || is_integer(inside.trim());
    (!inside.contains('|') && !is_cell).then(|| Line::new(source, inside, true))
}

fn read_rows<'a>(rows: &Rows<'a, '_>) -> Result<Table<'a>, TextError> {
    if rows.filled().next().is_none() {
        return Err(TextError::new(Code::EmptyBoard, Place::START));
    }
    match (characters::text_board(rows), delimited::delimiter(rows)) {
        (Some(table), _) => Ok(table),
        (None, Some(delimiter)) => delimited::read(rows, delimiter),
        (None, None) => characters::read(rows),
    }
}
