//! A board's walls in index order, up to eight squares of a row at a time, lowest bit first.
#![allow(
    clippy::inline_always,
    reason = "the wasm is built for size, and would make several calls for every group"
)]

use crate::{Board, Square, tiling::Tiling};

/// The lowest `count` bits.
#[inline(always)]
pub(super) fn ones(count: u32) -> u32 {
    (1 << count) - 1
}

/// Gives `visit` each group's size, its walls, and the walls below it, for as long as it says yes.
pub(super) fn read(board: &Board, mut visit: impl FnMut(u32, u32, u32) -> bool) {
    for y in 0..board.height() {
        let mut group = Group::first(board.tiling, y);
        while group.left > 0 {
            if !visit(group.count(), group.walls(board), group.below(board)) {
                return;
            }
            group.advance();
        }
    }
}

/// Replaces each group's walls with what `walls` makes of its size and the walls below it.
pub(super) fn write(board: &mut Board, mut walls: impl FnMut(u32, u32) -> u32) {
    for y in 0..board.height() {
        let mut group = Group::first(board.tiling, y);
        while group.left > 0 {
            let changes = walls(group.count(), group.below(board)) ^ group.walls(board);
            board.open[group.tile] ^= u64::from(changes) << group.shift;
            group.advance();
        }
    }
}

struct Group {
    tile: usize,
    shift: u32,
    /// The tile and the shift of the group below it.
    below: Option<(usize, u32)>,
    /// The squares from it to the end of its row.
    left: u32,
}

impl Group {
    #[inline(always)]
    fn first(tiling: Tiling, y: u32) -> Self {
        let (tile, shift) = tiling.locate(Square::new(0, y));
        Self {
            tile,
            shift,
            below: (y > 0).then(|| tiling.locate(Square::new(0, y - 1))),
            left: tiling.width,
        }
    }

    #[inline(always)]
    fn advance(&mut self) {
        self.left -= self.count();
        self.tile += 1;
        if let Some((tile, _)) = &mut self.below {
            *tile += 1;
        }
    }

    #[inline(always)]
    fn count(&self) -> u32 {
        if self.left < 8 { self.left } else { 8 }
    }

    #[inline(always)]
    fn walls(&self, board: &Board) -> u32 {
        !(board.open[self.tile] >> self.shift) as u32 & ones(self.count())
    }

    #[inline(always)]
    fn below(&self, board: &Board) -> u32 {
        match self.below {
            Some((tile, shift)) => !(board.open[tile] >> shift) as u32 & ones(self.count()),
            None => 0,
        }
    }
}
