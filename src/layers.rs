use std::iter::FusedIterator;

use crate::{Board, Error, Piece, Square, Wave};

/// The layers around a square, from layer 0 on. Each is searched only when it is asked for, and
/// lists its squares in index order.
///
/// ```
/// use knightwave::{Board, Layers, Piece};
///
/// // . 2 . 2
/// // 2 1 . .
/// // . . 1 2
/// // 0 . 2 .
/// let mut layers = Layers::new(Board::new(4, 4)?, Piece::KNIGHT, "a1".parse()?)?;
/// assert_eq!(layers.nth(1), Some(Ok(vec!["c2".parse()?, "b3".parse()?])));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Layers {
    board: Board,
    piece: Piece,
    start: Square,
    /// Made when the first layer is asked for.
    wave: Option<Wave>,
}

impl Layers {
    /// The start must be an open square.
    pub fn new(board: Board, piece: Piece, start: Square) -> Result<Self, Error> {
        board.check_open("from", start)?;
        Ok(Self {
            board,
            piece,
            start,
            wave: None,
        })
    }
}

impl Iterator for Layers {
    /// The only error is that there is no memory to begin.
    type Item = Result<Vec<Square>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(wave) = &mut self.wave {
            wave.grow();
        } else if let Err(error) = Wave::check_room(&self.board, 1) {
            return Some(Err(error));
        }
        let first_layer = || Wave::new(&self.board, &self.piece, &[self.start], false);
        let wave = self.wave.get_or_insert_with(first_layer);
        let mut layer: Vec<_> = wave.front_squares().collect();
        layer.sort_unstable();
        (!layer.is_empty()).then_some(Ok(layer))
    }
}

impl FusedIterator for Layers {}
