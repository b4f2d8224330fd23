use crate::{
    Board, Discipline, Error, MoveSet, Outcome, RouteCount, Square, Trace, Wave, query::Query,
    search::Search, trace,
};

/// What a search with many starts looks for, and from which ends. With no target, it floods.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Targets<'a> {
    /// Grow from the starts until the wave covers one of these.
    OneWay(&'a [Square]),
    /// Grow from these too, against the moves, until the two waves join.
    TwoWay(&'a [Square]),
}

/// The fewest moves of any kind, from any start to any target.
///
/// ```
/// use knightwave::{Board, MoveSet, NearestPath, Targets};
///
/// // Only right and up, so the start next to the target cannot get there.
/// let moves = MoveSet::new(&[(1, 0), (0, 1)])?;
/// let (starts, targets) = (["a1".parse()?, "d3".parse()?], ["c3".parse()?]);
/// let path = NearestPath::solve(Board::new(4, 3)?, moves, &starts, Targets::TwoWay(&targets))?;
/// assert_eq!(path.outcome().moves(), Some(4));
/// assert_eq!(path.route()?[0], starts[0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct NearestPath(Search);

impl NearestPath {
    /// Searches until a target is reached, or either side runs dry. A repeated square counts once.
    pub fn solve(
        board: Board,
        moves: MoveSet,
        starts: &[Square],
        targets: Targets,
    ) -> Result<Self, Error> {
        let (Targets::OneWay(squares) | Targets::TwoWay(squares)) = targets;
        let two_way = matches!(targets, Targets::TwoWay(_));
        Search::solve(Query::path(board, moves, starts, squares, two_way)?).map(Self)
    }

    /// The fewest moves, and where the two sides join.
    pub fn outcome(&self) -> Outcome {
        self.0.outcome()
    }

    /// The wave from the starts.
    pub fn forward(&self) -> &Wave {
        &self.0.first
    }

    /// In a two-way search, the wave from the targets. It counts the moves that lead to them.
    pub fn backward(&self) -> Option<&Wave> {
        self.0.wave(1)
    }

    /// Every square from a start to a target, for a nearest pair. Empty if there is none.
    pub fn route(&self) -> Result<Vec<Square>, Error> {
        self.0.route(0)
    }

    /// How many shortest routes join the nearest pairs. It needs a target, and at most
    /// [`Trace::MAX_SQUARES`].
    pub fn route_count(&self) -> Result<RouteCount, Error> {
        self.0.route_count()
    }

    /// By index, the square from which the starts' queue first reaches each one, or −1.
    pub fn forward_parents(&self) -> Result<Vec<i32>, Error> {
        self.0.parents(0)
    }

    /// The same for the targets' queue, in a two-way search.
    pub fn backward_parents(&self) -> Result<Vec<i32>, Error> {
        self.0.parents(1)
    }

    /// Runs it again square by square, rightly or with a mistake.
    pub fn trace(&self, discipline: Discipline) -> Result<Trace, Error> {
        trace::retrace(&self.0, discipline)
    }
}
