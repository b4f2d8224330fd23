//! Writing a board as text.

use super::board::TextBoard;
use crate::{Board, Error, Square};

/// What stands on a board that is written as text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pieces<'a> {
    /// `K`.
    pub king: &'a [Square],
    /// `N`.
    pub knight: &'a [Square],
    /// `S`.
    pub from: &'a [Square],
    /// `T`.
    pub to: &'a [Square],
    /// `F`.
    pub fire: &'a [Square],
}

impl TextBoard {
    /// Draws a board, with a line feed after every row. Each piece needs an open square that holds
    /// no other kind.
    ///
    /// ```
    /// use knightwave::{Board, TextBoard, text::Pieces};
    ///
    /// let board = Board::with_walls(3, 2, ["b2".parse()?])?;
    /// let pieces = Pieces { knight: &["a1".parse()?], ..Pieces::default() };
    /// assert_eq!(TextBoard::write(&board, pieces)?, ".#.\nN..\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write(board: &Board, pieces: Pieces) -> Result<String, Error> {
        let (width, height) = (board.width(), board.height());
        let mut letters = Vec::new();
        for y in (0..height).rev() {
            let letter = |x| {
                if board.is_open(Square::new(x, y)) {
                    b'.'
                } else {
                    b'#'
                }
            };
            letters.extend((0..width).map(letter));
            letters.push(b'\n');
        }
        let kinds = [
            ("king", b'K', pieces.king),
            ("knight", b'N', pieces.knight),
            ("from", b'S', pieces.from),
            ("to", b'T', pieces.to),
            ("fire", b'F', pieces.fire),
        ];
        for (field, letter, squares) in kinds {
            for &square in squares {
                board.check_open(field, square)?;
                let place = (height - 1 - square.y) * (width + 1) + square.x;
                let before = std::mem::replace(&mut letters[place as usize], letter);
                if let Some(&(found, ..)) = kinds.iter().find(|kind| kind.1 == before)
                    && before != letter
                {
                    return Err(Error::SharedSquare { field, found });
                }
            }
        }
        Ok(letters.into_iter().map(char::from).collect())
    }
}
