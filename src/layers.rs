use std::iter::FusedIterator;

use crate::{Board, Error, Piece, Square, memory, moves::MoveSet, query::Query, wave::Wave};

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
    /// Gone once it has run dry, or out of memory.
    wave: Option<Wave>,
    started: bool,
}

impl Layers {
    /// The start must be an open square.
    pub fn new(board: Board, piece: Piece, from: Square) -> Result<Self, Error> {
        let query = Query::path(board, MoveSet::of(piece)?, &[from], &[], false)?;
        Ok(Self {
            wave: Some(Wave::new(&query, 0)?),
            started: false,
        })
    }

    fn advance(&mut self) -> Result<Option<Vec<Square>>, Error> {
        let Some(mut wave) = self.wave.take() else {
            return Ok(None);
        };
        if std::mem::replace(&mut self.started, true) {
            wave.grow()?;
        }
        if wave.is_dry() {
            return Ok(None);
        }
        let mut layer = memory::with_room(wave.layer_size(wave.depth()) as usize)?;
        layer.extend(wave.front_squares());
        layer.sort_unstable();
        self.wave = Some(wave);
        Ok(Some(layer))
    }
}

impl Iterator for Layers {
    /// The only error is a lack of memory.
    type Item = Result<Vec<Square>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.advance().transpose()
    }
}

impl FusedIterator for Layers {}
