//! A board's walls in index order, up to eight squares of a row at a time, lowest bit first.

use crate::{Board, Square};

/// The lowest `count` bits.
#[inline]
pub(super) fn ones(count: u32) -> u32 {
    (1 << count) - 1
}

/// Gives `visit` each group's size, its walls, and the walls below it.
pub(super) fn read(board: &Board, visit: &mut dyn FnMut(u32, u32, u32)) {
    for y in 0..board.height() {
        let (here, below) = (Line::at(board, y), Line::at(board, y.saturating_sub(1)));
        for (group, count) in groups(board) {
            let below = if y == 0 {
                0
            } else {
                below.walls(board, group, count)
            };
            visit(count, here.walls(board, group, count), below);
        }
    }
}

/// Replaces each group's walls with what `walls` makes of its size and the walls below it.
pub(super) fn write(board: &mut Board, walls: &mut dyn FnMut(u32, u32) -> u32) {
    for y in 0..board.height() {
        let (here, below) = (Line::at(board, y), Line::at(board, y.saturating_sub(1)));
        for (group, count) in groups(board) {
            let below = if y == 0 {
                0
            } else {
                below.walls(board, group, count)
            };
            let changes = walls(count, below) ^ here.walls(board, group, count);
            board.open[here.first_tile + group] ^= u64::from(changes) << here.shift;
        }
    }
}

fn groups(board: &Board) -> impl Iterator<Item = (usize, u32)> + use<> {
    let width = board.width();
    (0..width.div_ceil(8)).map(move |group| (group as usize, (width - 8 * group).min(8)))
}

/// Where a row lies in its tiles.
#[derive(Clone, Copy)]
struct Line {
    first_tile: usize,
    shift: u32,
}

impl Line {
    fn at(board: &Board, y: u32) -> Self {
        let (first_tile, shift) = board.tiling.locate(Square::new(0, y));
        Self { first_tile, shift }
    }

    #[inline]
    fn walls(self, board: &Board, group: usize, count: u32) -> u32 {
        !(board.open[self.first_tile + group] >> self.shift) as u32 & ones(count)
    }
}
