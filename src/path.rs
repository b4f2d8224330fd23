use std::sync::Arc;

use crate::{
    Board, Discipline, Error, Flood, Outcome, Piece, RouteCount, Square, Trace, moves::MoveSet,
    query::Query, search::Search, trace,
};

/// What a path search looks for, and from which ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Grow from the start until the wave covers this target.
    OneWay(Square),
    /// Grow whichever end has the smaller front, a whole layer at a time, until they join.
    TwoWay(Square),
    /// Give every reachable square its distance.
    Flood,
}

/// The fewest moves of one piece between two squares.
#[derive(Debug)]
pub struct Path {
    search: Arc<Search>,
    forward: Flood,
    backward: Option<Flood>,
}

impl Path {
    /// Searches until the goal is met, or either side runs dry.
    pub fn solve(board: Board, piece: Piece, from: Square, goal: Goal) -> Result<Self, Error> {
        let (target, two_way) = match goal {
            Goal::OneWay(target) => (Some(target), false),
            Goal::TwoWay(target) => (Some(target), true),
            Goal::Flood => (None, false),
        };
        let moves = MoveSet::of(piece)?;
        let query = Query::path(board, moves, &[from], target.as_slice(), two_way)?;
        let search = Arc::new(Search::solve(query)?);
        Ok(Self {
            forward: Flood::new(&search, 0, piece),
            backward: two_way.then(|| Flood::new(&search, 1, piece)),
            search,
        })
    }

    /// The fewest moves, and where the two sides join.
    pub fn outcome(&self) -> Outcome {
        self.search.outcome()
    }

    /// The wave from the start.
    pub fn forward(&self) -> &Flood {
        &self.forward
    }

    /// The wave from the target, in a two-way search.
    pub fn backward(&self) -> Option<&Flood> {
        self.backward.as_ref()
    }

    /// Every square from the start to the target. Empty if there is no path or no target.
    pub fn route(&self) -> Result<Vec<Square>, Error> {
        self.search.route(0)
    }

    /// How many shortest routes there are. It needs a target, and at most [`Trace::MAX_SQUARES`].
    ///
    /// ```
    /// use knightwave::{Board, Goal, Path, Piece};
    ///
    /// let goal = Goal::OneWay("h8".parse()?);
    /// let path = Path::solve(Board::new(8, 8)?, Piece::KNIGHT, "a1".parse()?, goal)?;
    /// assert_eq!(path.route_count()?.to_string(), "108");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn route_count(&self) -> Result<RouteCount, Error> {
        self.search.route_count()
    }
}

impl Trace {
    /// Runs a path search again, square by square, rightly or with a mistake.
    pub fn of_path(path: &Path, discipline: Discipline) -> Result<Self, Error> {
        trace::retrace(&path.search, discipline)
    }
}
