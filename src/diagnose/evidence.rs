//! A printed table beside the right one.

use crate::{
    Board, Error, MoveSet, Square,
    memory::{self, Allocated},
    printed::Printed,
    query::Query,
    search::Search,
};

#[derive(Debug)]
pub(crate) struct Evidence {
    /// The right search, over the whole board.
    flood: Query,
    pub targets: Vec<Square>,
    right: Vec<i32>,
    pub printed: Printed,
    /// Whether any wall has a number. If none has, the program may print its walls as walls.
    pub numbers_walls: bool,
}

impl Evidence {
    /// `problem` is a path.
    pub fn new(problem: &Query, printed: Printed) -> Result<Self, Error> {
        problem.board.check_small("diagnose")?;
        let flood = problem.one_way(false)?;
        let right = Search::solve(flood.try_clone()?)?.first.distances()?;
        let targets = memory::copied(&problem.sides[1].starts)?;
        Ok(Self::of(flood, targets, right, printed))
    }

    fn of(flood: Query, targets: Vec<Square>, right: Vec<i32>, printed: Printed) -> Self {
        let board = &flood.board;
        let mut walls = board
            .tiling
            .squares()
            .filter(|&square| !board.is_open(square));
        let numbers_walls = walls.any(|wall| printed.on(board, wall).is_some());
        Self {
            flood,
            targets,
            right,
            printed,
            numbers_walls,
        }
    }

    /// The same with each printed number changed.
    pub(super) fn rewritten(&self, change: impl Fn(Square, i32) -> Option<i32>) -> Allocated<Self> {
        let mut cells = memory::with_room(self.right.len())?;
        cells.extend(
            self.squares()
                .map(|square| change(square, self.got(square)?)),
        );
        Ok(Self::of(
            self.flood.try_clone()?,
            memory::copied(&self.targets)?,
            memory::copied(&self.right)?,
            Printed {
                cells,
                ..self.printed
            },
        ))
    }

    pub fn board(&self) -> &Board {
        &self.flood.board
    }

    pub(super) fn moves(&self) -> &MoveSet {
        &self.flood.sides[0].moves
    }

    pub(super) fn starts(&self) -> &[Square] {
        &self.flood.sides[0].starts
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        self.board().tiling.squares()
    }

    pub fn got(&self, square: Square) -> Option<i32> {
        self.printed.on(self.board(), square)
    }

    pub fn expected(&self, square: Square) -> Option<i32> {
        Some(self.right[self.board().index(square) as usize]).filter(|&moves| moves >= 0)
    }

    pub fn is_wrong(&self, square: Square) -> bool {
        self.got(square) != self.expected(square)
    }

    pub fn wrong_squares(&self) -> impl Iterator<Item = Square> {
        self.squares().filter(|&square| self.is_wrong(square))
    }

    pub fn is_right(&self) -> bool {
        self.printed.has_size_of(self.board()) && self.wrong_squares().next().is_none()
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
