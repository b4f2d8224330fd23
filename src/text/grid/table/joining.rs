//! Whether a line is a block's next row. One that seems meant as a row is taken even if its length
//! is wrong, so that it is reported and not left out.

use super::{
    block::Block,
    line::{Kind, Line},
    prose::{is_capitalized, is_labels, is_letter, words},
    vocabulary::Vocabulary,
};
use crate::text::grid::source::trim;

/// How much of a line is compared with another. Its start tells enough, and keeps the time linear.
const SAMPLE: usize = 64;

pub fn joins(block: &Block, line: &Line) -> bool {
    let last = block.last();
    let fits = line.shape == last.shape;
    match line.kind {
        Kind::Blank | Kind::Fence | Kind::Fen | Kind::MapHeader => false,
        _ if block.lines.len() == 1 && last.kind == Kind::Prose => {
            fits && resembles(last, line, block.vocabulary)
        }
        Kind::EmptyCells if last.text.starts_with('+') => line.shape.delimiter == Some('|'),
        Kind::EmptyCells => {
            line.shape.delimiter == last.shape.delimiter && (fits || is_inside(block, line))
        }
        _ if !fits && (block.is_complete() || is_header_of(block, line)) => false,
        Kind::Prose => prose_joins(block, line),
        _ if fits && last.kind == Kind::EmptyCells => true,
        Kind::Drawn => !block.all_numbers || drawing_joins_numbers(block, line),
        Kind::Numbers => numbers_join(block, line),
    }
}

/// Whether a row like the last one follows, so that the line is hardly past the grid's end.
fn is_inside(block: &Block, line: &Line) -> bool {
    let (last, below) = (block.last(), line.next(block.vocabulary));
    below.is_some_and(|below| below.kind == last.kind && below.shape == last.shape)
}

/// Whether the block is one line of numbers, and the size says that the grid starts below it.
fn is_header_of(block: &Block, line: &Line) -> bool {
    if !block.all_numbers || block.lines.len() > 1 {
        return false;
    }
    let mut header = block.header;
    header.push(block.last().text);
    let has_width = |wanted| header.size(&|width, _| width == wanted).is_some();
    line.shape.width > 1 && has_width(line.shape.width) && !has_width(block.shape().width)
}

/// A row of letters may happen to read as a word.
fn prose_joins(block: &Block, line: &Line) -> bool {
    let last = block.last();
    let is_between_rows = || last.kind != Kind::Prose && block.has_row && is_inside(block, line);
    if line.shape == last.shape {
        return resembles(line, last, block.vocabulary) || is_between_rows();
    }
    let are_runs = line.shape.delimiter.is_none() && last.shape.delimiter.is_none();
    let shares_a_mark = || {
        line.text
            .chars()
            .take(SAMPLE)
            .any(|mark| last.text.contains(mark))
    };
    are_runs && !is_capitalized(trim(line.text)) && is_between_rows() && shares_a_mark()
}

fn drawing_joins_numbers(block: &Block, line: &Line) -> bool {
    if line.shape == block.last().shape {
        block.has_row || line.has_digits() || block.all_known && !line.is_dotted()
    } else {
        block.has_row && (line.has_digits() || line.shape.delimiter == Some('|'))
    }
}

/// Numbers may also be coordinates, an answer, or the next grid's size.
fn numbers_join(block: &Block, line: &Line) -> bool {
    let (last, shape) = (block.last(), line.shape);
    let is_known = || line.is_known(block.vocabulary);
    if last.kind == Kind::Drawn && shape.delimiter == Some('|') {
        return true;
    }
    if shape == last.shape {
        let is_plausible = || {
            is_known() && !block.is_dotted
                || shape.width > 2 && (is_known() || is_inside(block, line))
        };
        return block.has_digits || !block.is_complete() && is_plausible();
    }
    let is_alike = shape.delimiter == last.shape.delimiter;
    let is_long = 2 * shape.width > last.shape.width && shape.width > 1;
    let was_cut_short = is_alike && last.shape.width == 2 && shape.width == 3;
    let has_begun = block.has_row || block.all_known && (block.lines.len() > 1 || was_cut_short);
    let is_ragged = || {
        let is_row = line.is_like_a_row(block.vocabulary);
        is_alike && (is_row || is_long && is_known())
            || (is_row || is_known()) && is_inside(block, line)
    };
    block.has_digits && has_begun && is_ragged()
}

/// Whether a line that reads as words is made of what a row of the same shape is made of.
fn resembles(line: &Line, row: &Line, vocabulary: &dyn Vocabulary) -> bool {
    let marks = trim(line.text);
    if marks.ends_with(':')
        || marks.contains(['=', '[', '{'])
        || is_labels(marks, vocabulary)
        || row.kind == Kind::EmptyCells
    {
        return false;
    }
    if line.is_known(vocabulary) && !is_capitalized(marks) {
        return true;
    }
    let (mut count, mut shared) = (0, 0);
    if line.shape.delimiter.is_some() {
        for word in words(marks).take(SAMPLE) {
            count += 1;
            shared += usize::from(words(row.text).take(SAMPLE).any(|other| other == word));
        }
        let is_sentence = line.shape.delimiter == Some(' ') && row.kind == Kind::Prose;
        return 2 * shared >= count && shared > 0 && !is_sentence;
    }
    for mark in marks.chars().take(SAMPLE) {
        let is_shared = row.text.chars().take(SAMPLE).any(|other| other == mark);
        if is_shared && !is_letter(mark) && !mark.is_ascii_digit() {
            return true;
        }
        count += 1;
        shared += usize::from(is_shared);
    }
    2 * shared > count
}
