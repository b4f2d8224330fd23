//! A board's walls in index order, up to eight squares of a row at a time, lowest bit first.

use crate::{Board, Square};

/// The lowest `count` bits.
#[inline]
pub(super) fn ones(count: u32) -> u32 {
    (1 << count) - 1
}

/// Gives `visit` each group's size, its walls, and the walls below it.
pub(super) fn read(board: &Board, visit: &mut dyn FnMut(u32, u32, u32)) {
    let mut start = Square::new(0, 0);
    while let Some(group) = Group::take(board, &mut start) {
        visit(group.count, group.walls, group.below);
    }
}

/// Replaces each group's walls with what `walls` makes of its size and the walls below it.
pub(super) fn write(board: &mut Board, walls: &mut dyn FnMut(u32, u32) -> u32) {
    let mut start = Square::new(0, 0);
    while let Some(group) = Group::take(board, &mut start) {
        let changes = walls(group.count, group.below) ^ group.walls;
        board.open[group.tile] ^= u64::from(changes) << group.shift;
    }
}

struct Group {
    tile: usize,
    shift: u32,
    count: u32,
    walls: u32,
    below: u32,
}

impl Group {
    /// The group at `start`, which then moves on to the next.
    #[inline]
    fn take(board: &Board, start: &mut Square) -> Option<Self> {
        let Square { x, y } = *start;
        if y == board.height() {
            return None;
        }
        let (tile, shift) = board.tiling.locate(*start);
        let count = (board.width() - x).min(8);
        let below = match (y, shift) {
            (0, _) => u64::MAX,
            (_, 0) => board.open[tile - board.tiling.stride] >> 56,
            _ => board.open[tile] >> (shift - 8),
        };
        *start = if x + count < board.width() {
            Square::new(x + 8, y)
        } else {
            Square::new(0, y + 1)
        };
        Some(Self {
            tile,
            shift,
            count,
            walls: !(board.open[tile] >> shift) as u32 & ones(count),
            below: !below as u32 & ones(count),
        })
    }
}
