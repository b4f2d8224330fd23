use crate::{
    Board, Discipline, Error, MoveSet, Outcome, Square, Trace, Wave, query::Query, search::Search,
    trace,
};

/// A runner against a fire. Each spreads one move a tick, and the runner may land on a square
/// only before the fire gets there.
///
/// ```
/// use knightwave::{Board, Escape, MoveSet};
///
/// // E . . F . . . R . . . . E   The fire gets to the left exit first.
/// let step = MoveSet::leaper(0, 1)?;
/// let (runner, fire) = (("h1".parse()?, step.clone()), ["d1".parse()?]);
/// let exits = ["a1".parse()?, "m1".parse()?];
/// let escape = Escape::solve(Board::new(13, 1)?, runner, (&fire, step), &exits)?;
/// assert_eq!(escape.route()?.last(), Some(&exits[1]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Escape(Search);

impl Escape {
    /// Takes where each side starts, with its moves. With no `exits`, the whole border is safe.
    pub fn solve(
        board: Board,
        runner: (Square, MoveSet),
        fire: (&[Square], MoveSet),
        exits: &[Square],
    ) -> Result<Self, Error> {
        Search::solve(Query::escape(board, runner, fire, exits)?).map(Self)
    }

    /// The fewest moves, with the exit as the meeting; or that it is impossible.
    pub fn outcome(&self) -> Outcome {
        self.0.outcome()
    }

    /// The squares that the runner can get to in time.
    pub fn runner(&self) -> &Wave {
        &self.0.first
    }

    /// The fire up to the last tick, unless there is none.
    pub fn fire(&self) -> Option<&Wave> {
        self.0.wave(1)
    }

    /// The runner's square at every tick. Empty if there is no escape.
    pub fn route(&self) -> Result<Vec<Square>, Error> {
        self.0.route(0)
    }

    /// By index, the square from which the runner's queue first reaches each one, or −1.
    pub fn runner_parents(&self) -> Result<Vec<i32>, Error> {
        self.0.parents(0)
    }

    /// The same for the fire.
    pub fn fire_parents(&self) -> Result<Vec<i32>, Error> {
        self.0.parents(1)
    }

    /// Runs it again square by square. On each tick the fire's queue goes first.
    pub fn trace(&self) -> Result<Trace, Error> {
        trace::retrace(&self.0, Discipline::Queue)
    }
}
