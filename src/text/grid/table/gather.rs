//! Gathering the lines of one grid, across the blank ones that do not end it.

use super::{
    block::Block,
    joining::joins,
    line::{Kind, Line},
    rows::MAX_LINES,
    size::Header,
    vocabulary::Vocabulary,
};
use crate::{memory::Allocated, text::grid::source::trim};

pub fn gather<'a>(
    first: Line<'a>,
    header: &Header<'a>,
    vocabulary: &'a dyn Vocabulary,
) -> Allocated<Block<'a>> {
    let mut block = Block::new(first, header, vocabulary)?;
    while let Some(line) = block.next.filter(|_| block.lines.len() < MAX_LINES) {
        if joins(&block, &line) {
            block.push(line)?;
            continue;
        }
        let ahead = std::iter::successors(Some(line), |line| line.next(vocabulary));
        let mut numbered = ahead.clone().take(MAX_LINES).enumerate();
        match numbered.find(|(_, line)| line.kind != Kind::Blank) {
            Some((count @ 1.., below)) if are_rows(&block, &line, count, &below) => {
                for blank in ahead.take(count) {
                    block.push(blank)?;
                }
            }
            Some((1, below)) if is_line_spacing(&block, &below) => {
                block.is_double_spaced = true;
                block.push(below)?;
            }
            _ => break,
        }
    }
    block.fit_to_header();
    Ok(block)
}

/// Whether `count` blank lines are rows of spaces, which may have been trimmed.
fn are_rows(block: &Block, blank: &Line, count: usize, below: &Line) -> bool {
    if !block.is_loose || block.is_double_spaced || !below.is_loose() {
        return false;
    }
    let height = block.lines.len();
    if block.header.has_pair() {
        let size = block
            .header
            .size(&|width, rows| width >= block.longest && rows >= height);
        return size.is_some_and(|(_, rows)| rows > height + count);
    }
    let last = trim(block.last().text);
    // A wall from side to side closes a maze.
    let is_closed = last.len() > 2 && last.chars().all(|mark| last.starts_with(mark));
    let is_full = blank.text.len() >= block.last().text.chars().count();
    is_full || count == 1 && !is_closed && (block.has_spaces || below.text.contains(' '))
}

/// Whether a blank line only keeps two rows apart, as in text copied from a PDF.
fn is_line_spacing(block: &Block, below: &Line) -> bool {
    let (last, is_first) = (block.last(), block.lines.len() == 1);
    let is_row = |line: &Line| match line.kind {
        Kind::Numbers => line.is_like_a_row(block.vocabulary),
        kind => kind == Kind::Drawn,
    };
    let stands_alone = || {
        below
            .next(block.vocabulary)
            .is_none_or(|next| next.shape != below.shape)
    };
    (is_first || block.is_double_spaced)
        && (below.shape == last.shape || !is_first && below.kind == last.kind)
        && is_row(last)
        && is_row(below)
        && !block.is_complete()
        && (is_first && last.shape.width > 2 || stands_alone())
}
