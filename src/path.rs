use serde::Deserialize;

use crate::{Board, Error, Method, Mud, Piece, Query, Search, Side, Square, trace::Strategy};

/// The way from any of some starts to the nearest of some targets.
///
/// ```
/// use knightwave::{Algorithm, Board, Mud, Path, Piece};
///
/// // . . .
/// // S ~ T   Four moves around the mud cost less than two through it.
/// let board = Board::new(3, 2)?;
/// let mud = Mud::new(&board, &["b1".parse()?], 5)?;
/// let search = Path::new(board, Piece::FOUR_NEIGHBOURS, &["a1".parse()?])
///     .to(&["c1".parse()?])
///     .by(Algorithm::Dijkstra)
///     .through(mud)
///     .search()?;
/// assert_eq!(search.cost(), Some(4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Path {
    /// Where it goes.
    pub board: Board,
    /// How it moves.
    pub piece: Piece,
    /// At least one open square. A repeat counts once.
    pub starts: Vec<Square>,
    /// With none, the search reaches all that it can.
    pub targets: Vec<Square>,
    /// How it is found.
    pub algorithm: Algorithm,
    /// Only Dijkstra's algorithm and A* avoid it.
    pub mud: Option<Mud>,
}

/// How a path is found. Those that are not breadth-first take at most [`Board::MAX_TRACED_AREA`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Algorithm {
    /// Breadth-first from the starts.
    OneWay,
    /// Breadth-first from both ends. The one with the smaller front grows, a whole layer at a time.
    #[default]
    TwoWay,
    /// Goes down the first unvisited move, and backs up when there is none. Its route need not be short.
    DepthFirst,
    /// Takes the cheapest square that waits, and finds a cheapest route.
    Dijkstra,
    /// The same, but it adds to each cost the moves that a target needs at least.
    AStar,
}

/// What [`Path::solve`] looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// This target, by [`Algorithm::OneWay`].
    OneWay(Square),
    /// This target, by [`Algorithm::TwoWay`].
    TwoWay(Square),
    /// The distance of every square that can be reached.
    Flood,
}

impl Path {
    /// The side that grows from the starts.
    pub const FROM: usize = 0;
    /// The side that grows from the targets. It counts the moves that lead to them.
    pub const TO: usize = 1;

    /// Searches from one square, in one call.
    pub fn solve(board: Board, piece: Piece, from: Square, goal: Goal) -> Result<Search, Error> {
        let path = Self::new(board, piece, &[from]);
        match goal {
            Goal::OneWay(target) => path.to(&[target]).by(Algorithm::OneWay).search(),
            Goal::TwoWay(target) => path.to(&[target]).search(),
            Goal::Flood => path.search(),
        }
    }

    /// A flood from these squares, until it is given targets.
    pub fn new(board: Board, piece: Piece, starts: &[Square]) -> Self {
        Self {
            board,
            piece,
            starts: starts.to_vec(),
            targets: Vec::new(),
            algorithm: Algorithm::default(),
            mud: None,
        }
    }

    /// Sets the targets.
    #[must_use]
    pub fn to(self, targets: &[Square]) -> Self {
        let targets = targets.to_vec();
        Self { targets, ..self }
    }

    /// Sets the algorithm.
    #[must_use]
    pub fn by(self, algorithm: Algorithm) -> Self {
        Self { algorithm, ..self }
    }

    /// Sets the mud.
    #[must_use]
    pub fn through(self, mud: Mud) -> Self {
        let mud = Some(mud);
        Self { mud, ..self }
    }

    /// Searches until a target is reached, or nothing is left to reach.
    pub fn search(self) -> Result<Search, Error> {
        Search::solve(self.query()?)
    }

    /// Checks the problem.
    pub fn query(self) -> Result<Query, Error> {
        if self.starts.is_empty() {
            return Err(Error::EmptyList { field: "from" });
        }
        let method = self.algorithm.method(&self.targets);
        let targets = Side::new("to", self.targets, self.piece.reversed());
        let starts = Side::new("from", self.starts, self.piece);
        let mut query = Query::new(self.board, [starts, targets], method)?;
        query.mud = self.mud;
        if let Some((name, strategy)) = self.algorithm.traced() {
            query.board.check_traceable(name)?;
            query.strategy = strategy;
        }
        Ok(query)
    }
}

impl Algorithm {
    /// Which sides grow on the way to these targets. With none, it floods.
    pub fn method<Place>(self, targets: &[Place]) -> Method {
        match self {
            _ if targets.is_empty() => Method::Flood,
            Self::TwoWay => Method::TwoWay,
            _ => Method::OneWay,
        }
    }

    /// The order in which it takes what waits.
    pub fn strategy(self) -> Strategy {
        self.traced().map_or(Strategy::QUEUE, |(_, own)| own)
    }

    /// The name and the strategy of one that has no waves.
    fn traced(self) -> Option<(&'static str, Strategy)> {
        match self {
            Self::OneWay | Self::TwoWay => None,
            Self::DepthFirst => Some(("depth-first", Strategy::DEPTH_FIRST)),
            Self::Dijkstra => Some(("dijkstra", Strategy::DIJKSTRA)),
            Self::AStar => Some(("a-star", Strategy::A_STAR)),
        }
    }
}
