//! The editor's changes to a board.

use crate::{Board, Error, Square};

/// Builds walls on the rectangle between two corners.
pub fn fill(board: &mut Board, a: Square, b: Square) -> Result<(), Error> {
    board.set_wall(a, true)?;
    board.set_wall(b, true)?;
    for y in a.y.min(b.y)..=a.y.max(b.y) {
        for x in a.x.min(b.x)..=a.x.max(b.x) {
            board.put(Square::new(x, y), true);
        }
    }
    Ok(())
}

/// Builds or removes walls along a line, with a square brush that reaches `radius` to each side.
/// The line takes no diagonal step, so that a king cannot slip through it. Whatever lies off the
/// board is ignored.
pub fn stroke(board: &mut Board, from: (i32, i32), to: (i32, i32), radius: i32, wall: bool) {
    let (across, up) = (
        i64::from(to.0.abs_diff(from.0)),
        i64::from(to.1.abs_diff(from.1)),
    );
    let (mut x, mut y) = from;
    let mut drift = across - up;
    for _ in 0..=across + up {
        for row in (y - radius).max(0)..(y + radius + 1).min(board.height() as i32) {
            for column in (x - radius).max(0)..(x + radius + 1).min(board.width() as i32) {
                board.put(Square::new(column as u32, row as u32), wall);
            }
        }
        if drift > 0 {
            x += (to.0 - from.0).signum();
            drift -= 2 * up;
        } else {
            y += (to.1 - from.1).signum();
            drift += 2 * across;
        }
    }
}

/// A board of another size, with the walls that still fit.
pub fn resized(board: &Board, width: u32, height: u32) -> Result<Board, Error> {
    let mut resized = Board::new(width, height)?;
    let whole = Board::new(board.width(), board.height())?;
    for y in (0..height.min(board.height())).step_by(8) {
        for x in (0..width.min(board.width())).step_by(8) {
            let corner = Square::new(x, y);
            let (old, new) = (
                board.tiling.locate(corner).0,
                resized.tiling.locate(corner).0,
            );
            resized.open[new] &= !(whole.open[old] & !board.open[old]);
        }
    }
    Ok(resized)
}

/// The open square nearest to a point, which may be off the board. `None` if all is wall.
pub fn nearest_open(board: &Board, x: i32, y: i32) -> Option<Square> {
    let clamp = |value: i32, side: u32| (value.max(0) as u32).min(side - 1);
    let wanted = Square::new(clamp(x, board.width()), clamp(y, board.height()));
    let mut reach = 0;
    while reach < 2 * Board::MAX_SIDE {
        let mut best: Option<Square> = None;
        for y in wanted.y.saturating_sub(reach)..(wanted.y + reach + 1).min(board.height()) {
            for x in wanted.x.saturating_sub(reach)..(wanted.x + reach + 1).min(board.width()) {
                let square = Square::new(x, y);
                if board.is_open(square)
                    && best.is_none_or(|best| square.gap(wanted) < best.gap(wanted))
                {
                    best = Some(square);
                }
            }
        }
        if best.is_some() {
            return best;
        }
        reach = reach * 2 + 1;
    }
    None
}
