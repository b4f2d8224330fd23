//! The rows of a table of distances that has one on each line, found by the board's size.

use super::{
    distance::Distance,
    source::trim,
    table::{Split, words},
};
use crate::{
    Board,
    memory::{self, Allocated},
};

pub(super) type Rows<'a> = Vec<Vec<&'a str>>;

/// More than any board could need. No more are kept, so that a huge text costs no memory.
pub(super) const MOST_CELLS: usize = 12 * Board::MAX_TRACED_AREA as usize;
/// A line of sizes, coordinates or an answer has at most this many numbers.
const MOST_IN_A_HEADING: usize = 4;

pub(super) fn gathered<'a>(
    cells: impl Iterator<Item = &'a str>,
    room: &mut usize,
) -> Allocated<Vec<&'a str>> {
    let mut row = Vec::new();
    for cell in cells.take(*room) {
        memory::push(&mut row, cell)?;
    }
    *room -= row.len();
    Ok(row)
}

fn cells(line: &str) -> impl Iterator<Item = &str> {
    words(line)
        .map(|word| word.trim_matches(['[', ']', '{', '}']))
        .filter(|cell| !cell.is_empty())
}

fn is_distance(cell: &str) -> bool {
    Distance::of(cell).is_some()
}

/// Whether each character is a cell.
fn are_digits(text: &str, width: usize, height: usize) -> bool {
    let is_spaced = |line: &&str| cells(line).nth(1).is_some() && cells(line).all(is_distance);
    let is_run = |line: &str| trim(line).chars().count() == width && !is_spaced(&line);
    width > 1
        && 2 * text.split('\n').filter(is_spaced).count() < height
        && text.split('\n').any(is_run)
}

/// A line with a word in it is still taken for a row if it looks like one, so that it is reported.
fn is_row(line: &str, row: &[&str], above: Option<&Vec<&str>>, width: usize) -> bool {
    let known = row.iter().filter(|cell| is_distance(cell)).count();
    let continues = row.len() > 2 && above.is_some_and(|above| above.len() == row.len());
    let is_half = 2 * known == width && row.len() == width && !line.contains(':');
    2 * known > row.len() || known > 0 && continues || is_half
}

/// The longest run of rows, without the lines of numbers around it.
pub(super) fn plain_rows<'a>(text: &'a str, board: &Board) -> Allocated<Rows<'a>> {
    let (width, height) = (board.width() as usize, board.height() as usize);
    let are_digits = are_digits(text, width, height);
    let size = |rows: &Rows| rows.iter().map(Vec::len).sum::<usize>();
    let longer = |best: Rows<'a>, run: Rows<'a>| if size(&run) > size(&best) { run } else { best };
    let (mut best, mut run, mut room) = (Rows::new(), Rows::new(), MOST_CELLS);
    for line in text.split('\n') {
        let row = match cells(line).nth(1) {
            None if are_digits => gathered(Split::Marks.cells(line), &mut room)?,
            _ => gathered(cells(line), &mut room)?,
        };
        let is_rule =
            line.contains("--") && !line.contains(|mark: char| mark.is_ascii_alphanumeric());
        if row.is_empty() || is_rule && !are_digits {
            continue;
        }
        if is_row(line, &row, run.last(), width) {
            memory::push(&mut run, row)?;
        } else if !run.is_empty() {
            best = longer(best, std::mem::take(&mut run));
        }
    }
    Ok(without_headings(longer(best, run), width, height))
}

fn without_headings(mut rows: Rows, width: usize, height: usize) -> Rows {
    let is_heading = |row: &&Vec<&str>| row.len() != width && row.len() <= MOST_IN_A_HEADING;
    let is_size = |row: &Vec<&str>| {
        let sides = || row.iter().map(|cell| cell.parse().unwrap_or(0));
        sides().eq([width, height]) || sides().eq([height, width])
    };
    let above = match rows.iter().take_while(is_heading).count() {
        0 if rows.len() > height && is_size(&rows[0]) => 1,
        count => count,
    };
    let below = rows.iter().rev().take_while(is_heading).count();
    if rows.len() == above + height + below {
        rows.truncate(above + height);
        rows.drain(..above);
    }
    rows
}
