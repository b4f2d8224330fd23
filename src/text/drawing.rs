//! Writing a board as text.

use crate::{Board, Error, Square, memory};

/// What may stand on a board: its name, and its letter.
pub const PIECES: [(&str, u8); 5] = [
    ("king", b'K'),
    ("knight", b'N'),
    ("from", b'S'),
    ("to", b'T'),
    ("fire", b'F'),
];

/// The top row first, with a line feed after each. Squares come in the order of [`PIECES`], and
/// each must be open and hold only one kind.
pub fn write(board: &Board, pieces: [&[Square]; PIECES.len()]) -> Result<String, Error> {
    let (line, height) = (board.width() + 1, board.height());
    let place = |Square { x, y }| ((height - 1 - y) * line + x) as usize;
    let mut letters = memory::filled(b'\n', (line * height) as usize)?;
    for square in board.tiling.squares() {
        letters[place(square)] = if board.is_open(square) { b'.' } else { b'#' };
    }
    for (&(field, letter), squares) in PIECES.iter().zip(&pieces) {
        for &square in *squares {
            board.check_open(field, square)?;
            let before = std::mem::replace(&mut letters[place(square)], letter);
            if let Some(&(found, _)) = PIECES.iter().find(|piece| piece.1 == before)
                && before != letter
            {
                return Err(Error::SharedSquare { field, found });
            }
        }
    }
    let mut text = String::new();
    text.try_reserve_exact(letters.len())
        .map_err(|_| Error::OutOfMemory)?;
    for &letter in &letters {
        text.push((letter & 0x7f).into());
    }
    Ok(text)
}
