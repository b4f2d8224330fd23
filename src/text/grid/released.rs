//! Which texts keep the meaning that [`TextBoard`] gives them.

use super::read::Grid;
use crate::{Board, text::board::TextBoard};

/// The text as a [`TextBoard`], unless that refuses it, or drops spaces that are squares.
pub fn released_reading(bytes: &[u8]) -> Option<TextBoard> {
    let read = TextBoard::read(bytes).ok()?;
    let pieces = [read.king, read.knight, read.from, read.to];
    let has_dot = read.board.open_count() as usize > pieces.iter().flatten().count();
    let size = |board: &Board| (board.width(), board.height());
    let differs = |grid: Grid| size(&grid.board) != size(&read.board);
    (has_dot || !Grid::read(bytes, &[]).is_ok_and(differs)).then_some(read)
}
