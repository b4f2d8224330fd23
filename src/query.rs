use crate::{Board, Error, Method, Mud, Outcome, Piece, Square, trace::Strategy};

/// One of a query's two parties.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Side {
    /// What attributes, arguments and errors call it.
    pub name: &'static str,
    /// Layer 0. A path's targets are the starts of its side 1, which moves in reverse.
    pub starts: Vec<Square>,
    /// How it spreads.
    pub piece: Piece,
}

impl Side {
    pub(crate) fn new(name: &'static str, starts: Vec<Square>, piece: Piece) -> Self {
        Self {
            name,
            starts,
            piece,
        }
    }
}

/// The one question that every problem comes down to: a board, two sides on it, and how to search.
///
/// A [`Path`](crate::Path), a [`Rescue`](crate::Rescue) and an [`Escape`](crate::Escape) each
/// give one, once they are checked.
#[derive(Clone, Debug)]
pub struct Query {
    pub(crate) board: Board,
    pub(crate) sides: [Side; 2],
    pub(crate) method: Method,
    pub(crate) strategy: Strategy,
    pub(crate) mud: Option<Mud>,
    /// Where an escape ends. With none, any square of the border will do.
    pub(crate) exits: Vec<Square>,
    pub(crate) deadline: Option<u32>,
}

impl Query {
    /// A breadth-first query. Every start must be an open square.
    pub(crate) fn new(board: Board, sides: [Side; 2], method: Method) -> Result<Self, Error> {
        for Side { name, starts, .. } in &sides {
            for &start in starts {
                board.check_open(name, start)?;
            }
        }
        Ok(Self {
            board,
            sides,
            method,
            strategy: Strategy::QUEUE,
            mud: None,
            exits: Vec::new(),
            deadline: None,
        })
    }

    /// The board to search.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The king and the knight, the starts and the targets, or the runner and the fire.
    pub fn sides(&self) -> &[Side; 2] {
        &self.sides
    }

    /// Which sides grow, and when they stop.
    pub fn method(&self) -> Method {
        self.method
    }

    /// The order in which it takes squares. Only [`Strategy::QUEUE`] has layers.
    pub fn strategy(&self) -> Strategy {
        self.strategy
    }

    /// Refuses more squares × moves than a figure may search, so that no link can stall a tab.
    pub fn check_work(&self) -> Result<(), Error> {
        const MOST: u64 = 1 << 28;
        let (squares, moves) = (self.board.area(), self.most_moves() as u32);
        if u64::from(squares) * u64::from(moves) > MOST {
            return Err(Error::TooMuchWork { squares, moves });
        }
        Ok(())
    }

    fn most_moves(&self) -> usize {
        let [first, second] = &self.sides;
        first.piece.moves().len().max(second.piece.moves().len())
    }

    /// What growing one tile costs, where a knight's costs 1.
    pub(crate) fn weight(&self) -> usize {
        self.most_moves().div_ceil(8)
    }

    /// Whether an escape is lost before it begins.
    pub(crate) fn starts_on_fire(&self) -> bool {
        let [runner, fire] = &self.sides;
        self.method == Method::Escape && fire.starts.contains(&runner.starts[0])
    }

    /// A board on which only the targets or the exits are open, so that a whole front is tested at once.
    pub(crate) fn goals(&self) -> Option<Board> {
        let goals = match self.method {
            Method::OneWay => &self.sides[1].starts,
            Method::Escape => &self.exits,
            _ => return None,
        };
        let mut mask = self.board.without_walls();
        let margin = u32::from(goals.is_empty());
        let end = (mask.width() - margin, mask.height() - margin);
        mask.put_block((margin, margin), end, true);
        for &goal in goals {
            mask.put(goal, false);
        }
        Some(mask)
    }

    /// The outcome of a search that has ended, given its moves and meeting square if it has them.
    pub(crate) fn outcome(&self, joined: Option<(u32, Square)>) -> Outcome {
        match joined {
            Some((moves, meeting)) if self.deadline.is_some_and(|last| moves > last) => {
                Outcome::Late { moves, meeting }
            }
            Some((moves, meeting)) => Outcome::Found { moves, meeting },
            None if self.method == Method::Flood => Outcome::Flooded,
            None => Outcome::Impossible,
        }
    }
}
