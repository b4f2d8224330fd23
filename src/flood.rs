use std::sync::Arc;

use crate::{Error, Piece, Square, search::Search, wave::Wave};

/// One piece's wave, as far as a search has grown it.
///
/// In a rescue it keeps even and odd move counts apart, and so reaches a square at most twice.
#[derive(Debug)]
pub struct Flood {
    search: Arc<Search>,
    side: usize,
    piece: Piece,
}

impl Flood {
    /// A view of a side that grows.
    pub(crate) fn new(search: &Arc<Search>, side: usize, piece: Piece) -> Self {
        let search = Arc::clone(search);
        Self {
            search,
            side,
            piece,
        }
    }

    fn wave(&self) -> &Wave {
        self.search.wave(self.side).expect("the side grows")
    }

    /// The piece that spreads.
    pub fn piece(&self) -> Piece {
        self.piece
    }

    /// The square of layer 0.
    pub fn start(&self) -> Square {
        self.search.query.sides[self.side].starts[0]
    }

    /// The fewest moves to a square, if the search got that far.
    #[inline]
    pub fn distance(&self, square: Square) -> Option<u32> {
        self.wave().distance(square)
    }

    /// The fewest moves to each square in index order, or −1 where the search did not get.
    pub fn distances(&self) -> Result<Vec<i32>, Error> {
        self.wave().distances()
    }

    /// By index, the square from which the textbook queue first reaches each one. It is −1 for
    /// the start, and where the search did not get.
    pub fn parents(&self) -> Result<Vec<i32>, Error> {
        self.search.parents(self.side)
    }

    /// The size of each layer that the search grew. None is empty.
    pub fn layer_sizes(&self) -> impl Iterator<Item = u32> {
        self.wave().layer_sizes()
    }

    /// The squares first reached after this many moves, in index order. Past the layers that the
    /// search grew, there are none.
    pub fn layer(&self, moves: u32) -> Result<&[Square], Error> {
        self.wave().layer(moves)
    }
}
