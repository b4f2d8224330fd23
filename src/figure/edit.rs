//! The editor's changes to a board.

use crate::{Board, Error, Square};

/// Builds walls on the rectangle between two corners.
pub fn fill(board: &mut Board, a: Square, b: Square) -> Result<(), Error> {
    board.square("walls", a.x.into(), a.y.into())?;
    board.square("walls", b.x.into(), b.y.into())?;
    let end = (a.x.max(b.x) + 1, a.y.max(b.y) + 1);
    board.put_block((a.x.min(b.x), a.y.min(b.y)), end, true);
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
    let (width, height) = (board.width(), board.height());
    let clip = |x: i32, y: i32| ((x.max(0) as u32).min(width), (y.max(0) as u32).min(height));
    let squares = across + up + 1;
    for _ in 0..squares {
        let end = clip(x + radius + 1, y + radius + 1);
        board.put_block(clip(x - radius, y - radius), end, wall);
        if drift > 0 {
            x += (to.0 - from.0).signum();
            drift -= 2 * up;
        } else {
            y += (to.1 - from.1).signum();
            drift += 2 * across;
        }
    }
}

/// A board of another size, with the walls that still fit. They keep their place from the left,
/// and from the bottom or else the `top`.
pub fn resized(board: &Board, width: u32, height: u32, top: bool) -> Result<Board, Error> {
    let mut resized = Board::new(width, height)?;
    let rows = height.min(board.height());
    // A whole row of tiles at once, where the walls do not move.
    let (band, kept) = if top && height != board.height() {
        (1, 0xff)
    } else {
        (8, u64::MAX)
    };
    let bottom = |side: u32| if band == 1 { side - rows } else { 0 };
    for row in (0..rows).step_by(band) {
        for left in (0..width.min(board.width())).step_by(8) {
            let old = Square::new(left, bottom(board.height()) + row);
            let (from, down) = board.tiling.locate(old);
            let (to, up) = resized
                .tiling
                .locate(Square::new(left, bottom(height) + row));
            let walls = (board.tiling.inside(old) & !board.open[from]) >> down & kept;
            resized.open[to] &= !(walls << up);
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
        // A square just outside this box may be nearer than one in its corner.
        if best.is_some_and(|best| best.gap(wanted) < (reach + 1).pow(2)) {
            return best;
        }
        reach = reach * 2 + 1;
    }
    None
}
