//! The board that a search ran on: a table of the program's, the input's grid, or a blank.

use super::{
    finding::Basis,
    moves::Pair,
    recording::{Log, Table},
};
use crate::{Board, Role, Square, TextBoard, text::Reading};

/// The most squares, over all sheets.
pub(super) const MAX_AREA: usize = 1 << 22;

#[derive(Clone, Debug)]
pub(super) struct Map {
    pub rows: i32,
    pub columns: i32,
    /// What the program calls its first row and its first column.
    pub origin: i32,
    pub swapped: bool,
    /// For each square by the crate's index, its place among the symbols.
    pub cells: Vec<usize>,
    /// In the input's grid the first is open, and the second is a wall. Padding is empty.
    pub symbols: Vec<String>,
    pub basis: Basis,
    /// Whether its edges are where the problem's are.
    pub is_sized: bool,
    /// The input's one target.
    pub target: Option<u32>,
}

/// The whole numbers in a text.
pub(super) fn numbers_in(text: &str) -> impl Iterator<Item = i32> {
    let words = text.split(|it: char| !it.is_ascii_digit() && it != '-');
    words.filter_map(|word| word.parse().ok())
}

/// The boards that a text may mean.
pub(super) fn boards_in(input: &str) -> Vec<TextBoard> {
    let mut readings: Vec<_> = Reading::preview(input, &[]).into_iter().collect();
    let mut boards = Vec::new();
    while let Some(reading) = readings.pop() {
        match reading {
            Reading::Clear(board) => boards.push(board),
            Reading::Ambiguous(ambiguity) => {
                readings.extend(ambiguity.answers.into_iter().rev().map(|it| it.reading));
            }
        }
    }
    boards
}

fn pairs(log: &Log) -> impl Iterator<Item = Pair> {
    log.squares.rows().iter().map(|&[a, b, _]| (a, b))
}

/// The square that a search asks for, unless a board that holds it would be mostly empty.
fn near_target(log: &Log) -> Option<Pair> {
    let mut numbers = numbers_in(log.target.as_deref()?);
    let is_near = |&(a, b): &Pair| (0..100).contains(&a) && (0..100).contains(&b);
    numbers.next().zip(numbers.next()).filter(is_near)
}

impl Map {
    fn blank(rows: i32, columns: i32, origin: i32, swapped: bool) -> Option<Self> {
        let sides = 1..=Board::MAX_SIDE as i32;
        let fits = sides.contains(&rows) && sides.contains(&columns);
        (fits && (rows * columns) as usize <= MAX_AREA).then(|| Self {
            rows,
            columns,
            origin,
            swapped,
            cells: vec![0; (rows * columns) as usize],
            symbols: vec![String::new()],
            basis: Basis::Unknown,
            is_sized: false,
            target: None,
        })
    }

    /// A move as the crate counts it. This is its own inverse, but for the order.
    pub fn offset(&self, (a, b): Pair) -> Pair {
        if self.swapped { (a, -b) } else { (b, -a) }
    }

    pub fn step(&self, (x, y): Pair) -> Pair {
        if self.swapped { (x, -y) } else { (-y, x) }
    }

    /// The crate's x and y, which may be off the board.
    pub fn point(&self, (a, b): Pair) -> Pair {
        let (x, y) = self.offset((a - self.origin, b - self.origin));
        (x, y + self.rows - 1)
    }

    pub fn index(&self, pair: Pair) -> Option<u32> {
        let (x, y) = self.point(pair);
        let is_on = (0..self.columns).contains(&x) && (0..self.rows).contains(&y);
        is_on.then(|| (y * self.columns + x) as u32)
    }

    pub fn pair(&self, index: u32) -> Pair {
        let (x, y) = (index as i32 % self.columns, index as i32 / self.columns);
        let (a, b) = self.step((x, y + 1 - self.rows));
        (a + self.origin, b + self.origin)
    }

    pub fn symbol(&self, index: u32) -> &str {
        &self.symbols[self.cells[index as usize]]
    }

    pub fn axes(&self) -> &'static str {
        match (self.swapped, self.origin) {
            (true, _) => "screen",
            (false, 0) => "row-col",
            (false, _) => "row-col-1",
        }
    }

    /// The least board that holds every state, and the target.
    pub fn around(log: &Log, max_area: usize) -> Option<Self> {
        let pairs = |log| pairs(log).chain(near_target(log));
        let origin = pairs(log).map(|(a, b)| a.min(b)).min()?.min(1);
        let rows = pairs(log).map(|pair| pair.0).max()? + 1 - origin;
        let columns = pairs(log).map(|pair| pair.1).max()? + 1 - origin;
        let fits = origin >= 0 && (rows as usize).saturating_mul(columns as usize) <= max_area;
        fits.then(|| Self::blank(rows, columns, origin, false))?
    }

    /// The reading of the input on which the fewest states are astray, if few enough are.
    pub fn of_input(log: &Log, boards: &[TextBoard]) -> Option<Self> {
        let mut best = None;
        // A recorded program that strays leaves better evidence than this.
        let mut fewest = if log.is_pasted() {
            pairs(log).count().div_ceil(2)
        } else {
            1
        };
        for text in boards {
            for (origin, swapped) in [(0, false), (1, false), (0, true), (1, true)] {
                let map = Self::of_text(text, origin, swapped)?;
                let is_open = |index| map.cells[index as usize] == 0;
                let astray = pairs(log).filter(|&pair| !map.index(pair).is_some_and(is_open));
                let astray = astray.count();
                if astray < fewest {
                    (fewest, best) = (astray, Some(map));
                }
            }
        }
        best
    }

    fn of_text(text: &TextBoard, origin: i32, swapped: bool) -> Option<Self> {
        let board = &text.board;
        let symbol = |role| {
            let found = text.symbols().iter().find(|it| it.role == Some(role));
            found.map_or("?".into(), |it| it.symbol.clone())
        };
        let only = |squares: &[Square]| (squares.len() == 1).then(|| board.index(squares[0]));
        Some(Self {
            cells: board.mask().into_iter().map(|it| (it > 0).into()).collect(),
            symbols: vec![symbol(Role::Open), symbol(Role::Wall)],
            basis: Basis::Input,
            is_sized: true,
            target: only(text.squares(Role::Target)),
            ..Self::blank(board.height() as i32, board.width() as i32, origin, swapped)?
        })
    }

    /// A table without its padding. `sizes` are the numbers in the input.
    pub fn of_table(log: &Log, table: &Table, sizes: &[i32]) -> Option<Self> {
        let width = i32::try_from(table.columns).ok()?;
        let height = (table.cells.0.len() as i32).checked_div(width)?;
        Self::blank(height, width, 0, false)?;
        let cell = |row: i32, column: i32| table.cells.0[(row * width + column) as usize] as usize;
        let astray = |swapped: bool| {
            let squares = pairs(log).map(|(a, b)| if swapped { (b, a) } else { (a, b) });
            let is_on = |row, column| (0..height).contains(&row) && (0..width).contains(&column);
            let is_open =
                |row, column| is_on(row, column) && table.symbols[cell(row, column)] != "#";
            squares.filter(|&(a, b)| !is_open(a, b)).count()
        };
        let swapped = table
            .swapped
            .unwrap_or_else(|| astray(true) < astray(false));
        let squares = || {
            let pairs = pairs(log).chain(near_target(log));
            pairs.map(|(a, b)| if swapped { (b, a) } else { (a, b) })
        };
        let (mut top, mut left) = (squares().all(|it| it.0 > 0), squares().all(|it| it.1 > 0));
        let is_blank = table
            .cells
            .0
            .iter()
            .filter(|&&it| it != table.cells.0[0])
            .count()
            <= 2;
        let is_size = |less| sizes.contains(&(height - less)) && sizes.contains(&(width - less));
        let is_flat_row = |row| (0..width).all(|column| cell(row, column) == cell(row, 0));
        let is_flat_column = |column| (0..height).all(|row| cell(row, column) == cell(0, column));
        (top, left) = (top && is_flat_row(0), left && is_flat_column(0));
        let may_count_from_one = top && left && (is_size(1) || is_size(2));
        let (mut rows, mut columns) = (height, width);
        let is_whole = table.given || (is_size(0) && !may_count_from_one);
        let is_one_over = may_count_from_one && is_size(1) && !is_size(0) && !is_size(2);
        if is_whole {
            (top, left) = (false, false);
        } else if !is_one_over && (!is_blank || height > 32) {
            let last_row = squares().map(|it| it.0).max()?.max(1);
            let last_column = squares().map(|it| it.1).max()?.max(1);
            while rows - 1 > last_row && is_flat_row(rows - 1) {
                rows -= 1;
            }
            while columns - 1 > last_column && is_flat_column(columns - 1) {
                columns -= 1;
            }
        }
        // No axes have the column first and count from 1, so there the padding stays as a wall.
        let origin = i32::from(top && left && !swapped);
        let mut map = Self::blank(rows - origin, columns - origin, origin, swapped)?;
        map.symbols.extend_from_slice(&table.symbols);
        for (index, place) in (0..).zip(&mut map.cells) {
            let row = rows - 1 - index / (columns - origin);
            let column = origin + index % (columns - origin);
            let is_padding = !is_blank && ((top && row == 0) || (left && column == 0));
            *place = if is_padding { 0 } else { cell(row, column) + 1 };
        }
        map.basis = Basis::Run;
        map.is_sized = is_whole || (is_one_over && !swapped) || !is_blank;
        Some(map)
    }
}
