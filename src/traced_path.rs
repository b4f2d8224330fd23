use crate::{
    Board, Error, MoveSet, Mud, Outcome, Square, Trace,
    query::Query,
    trace::{Order, Strategy, record},
};

/// A search that is not breadth-first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Algorithm {
    /// Goes down the first unvisited move, backs up when there is none, and stops on entering a
    /// target. Its route need not be short.
    DepthFirst,
    /// Takes the cheapest square that waits, and finds a cheapest route.
    Dijkstra,
    /// The same, but it adds to each cost the moves that a target needs at least.
    AStar,
}

impl Algorithm {
    #[cfg(feature = "bindings")]
    pub(crate) const ALL: [Self; 3] = [Self::DepthFirst, Self::Dijkstra, Self::AStar];

    /// As a problem's `search` has it.
    pub(crate) fn name(self) -> &'static str {
        ["depth-first", "dijkstra", "a-star"][self as usize]
    }

    /// Records this search of a one-way query or a flood.
    pub(crate) fn record(self, query: &Query, mud: Option<&Mud>) -> Result<Trace, Error> {
        query.board.check_small(self.name())?;
        let order = [Order::Deepest, Order::Cheapest, Order::BestEstimate][self as usize];
        let mud = mud.filter(|_| order.weighs_costs());
        let cost = |square| mud.map_or(1, |mud| mud.cost_at(square));
        record(query, Strategy::one_by_one(order, &cost))
    }
}

/// A path by depth-first search, Dijkstra's algorithm or A*, on at most [`Trace::MAX_SQUARES`].
///
/// ```
/// use knightwave::{Algorithm, Board, MoveSet, Mud, TracedPath};
///
/// // . . .
/// // S ~ T   Four moves around the mud cost less than two through it.
/// let (board, step) = (Board::new(3, 2)?, MoveSet::leaper(0, 1)?);
/// let mud = Mud::new(&board, &["b1".parse()?], 5)?;
/// let (from, to) = (["a1".parse()?], ["c1".parse()?]);
/// let path = TracedPath::solve(board, step, &from, &to, Algorithm::Dijkstra, Some(&mud))?;
/// assert_eq!(mud.cost_of(&path.route()?), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct TracedPath(Trace);

impl TracedPath {
    /// With no target it goes on until nothing is left to reach. Depth-first search ignores mud.
    pub fn solve(
        board: Board,
        moves: MoveSet,
        starts: &[Square],
        targets: &[Square],
        algorithm: Algorithm,
        mud: Option<&Mud>,
    ) -> Result<Self, Error> {
        let query = Query::path(board, moves, starts, targets, false)?;
        algorithm.record(&query, mud).map(Self)
    }

    /// The moves of its route, which need not be the fewest, and the target that it reached.
    pub fn outcome(&self) -> Outcome {
        self.0.outcome()
    }

    /// Every square from a start to a target. Empty if there is none.
    pub fn route(&self) -> Result<Vec<Square>, Error> {
        Ok(self.0.walk(0)?)
    }

    /// By index: the moves by which depth-first search came to each square, or else its least
    /// cost. It is −1 where the search did not get, or where A* had not yet settled the cost.
    pub fn distances(&self) -> Result<Vec<i32>, Error> {
        Ok(self.0.distances()?)
    }

    /// By index: the square before each of those on its route, or −1.
    pub fn parents(&self) -> Result<Vec<i32>, Error> {
        Ok(self.0.parents()?)
    }

    /// What it did, square by square.
    pub fn trace(&self) -> &Trace {
        &self.0
    }
}
