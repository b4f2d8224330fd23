//! A printed table beside the right one.

use crate::{Board, Piece, Query, Square, Wave, text::DistanceTable};

#[derive(Clone, Debug)]
pub(super) struct Evidence {
    pub board: Board,
    pub piece: Piece,
    pub starts: Vec<Square>,
    right: Vec<i32>,
    pub printed: DistanceTable,
    /// Whether any wall has a number. If none has, the program may print its walls as walls.
    pub numbers_walls: bool,
}

impl Evidence {
    pub fn new(path: &Query, printed: DistanceTable) -> Self {
        let board = &path.board;
        let [from, _] = &path.sides;
        Self {
            board: board.clone(),
            piece: from.piece.clone(),
            starts: from.starts.clone(),
            right: Wave::flood(board, &from.piece, &from.starts).distances(),
            numbers_walls: numbers_walls(board, &printed),
            printed,
        }
    }

    /// The same with each printed number changed.
    pub fn rewritten(&self, change: impl Fn(Square, i32) -> Option<i32>) -> Self {
        let changed = |square| change(square, self.got(square)?);
        let numbers: Vec<_> = self.squares().map(|at| changed(at).unwrap_or(-1)).collect();
        let printed = DistanceTable::new(self.board.width(), &numbers);
        Self {
            numbers_walls: numbers_walls(&self.board, &printed),
            printed,
            ..self.clone()
        }
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        self.board.tiling.squares()
    }

    pub fn got(&self, square: Square) -> Option<i32> {
        self.printed.on(&self.board, square)
    }

    pub fn expected(&self, square: Square) -> Option<i32> {
        Some(self.right[self.board.index(square) as usize]).filter(|&moves| moves >= 0)
    }

    pub fn is_wrong(&self, square: Square) -> bool {
        self.got(square) != self.expected(square)
    }

    pub fn wrong_squares(&self) -> impl Iterator<Item = Square> {
        self.squares().filter(|&square| self.is_wrong(square))
    }

    pub fn is_right(&self) -> bool {
        self.printed.has_size_of(&self.board) && self.wrong_squares().next().is_none()
    }

    /// Whether its numbers are right, and the squares that lack one are as far away as any that has.
    pub fn stops_short(&self) -> bool {
        let Some(depth) = self.squares().filter_map(|square| self.got(square)).max() else {
            return false;
        };
        self.wrong_squares()
            .all(|square| self.got(square).is_none() && self.expected(square) >= Some(depth.max(1)))
    }

    /// The wrong square that is the fewest moves away, or else has the least number. Ties go to the top left.
    pub fn first_wrong(&self) -> Option<Square> {
        self.wrong_squares().min_by_key(|&square| {
            let got = self.got(square).filter(|_| self.expected(square).is_none());
            (
                self.expected(square).unwrap_or(i32::MAX),
                got,
                !square.y,
                square.x,
            )
        })
    }
}

fn numbers_walls(board: &Board, printed: &DistanceTable) -> bool {
    let mut walls = board.tiling.squares().filter(|&at| !board.is_open(at));
    walls.any(|wall| printed.on(board, wall).is_some())
}
