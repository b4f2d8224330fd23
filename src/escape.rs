use crate::{Board, Error, Method, Piece, Query, Search, Side, Square};

/// A runner against a fire. Each spreads one move a tick, and the runner may land on a square
/// only before the fire gets there.
///
/// ```
/// use knightwave::{Board, Escape, Piece};
///
/// // E . . F . . . R . . . . E   The fire gets to the left exit first.
/// let runner = ("h1".parse()?, Piece::FOUR_NEIGHBOURS);
/// let fire = ["d1".parse()?];
/// let exits = ["a1".parse()?, "m1".parse()?];
/// let search = Escape::solve(Board::new(13, 1)?, runner, (&fire, Piece::KING), &exits)?;
/// assert_eq!(search.route().last(), Some(&exits[1]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Escape {
    /// Where they move.
    pub board: Board,
    /// Where the runner starts.
    pub runner: Square,
    /// How the runner moves.
    pub piece: Piece,
    /// Where the fire starts, which may be nowhere.
    pub fire: Vec<Square>,
    /// How the fire spreads.
    pub fire_piece: Piece,
    /// With none, the whole border is safe.
    pub exits: Vec<Square>,
}

impl Escape {
    /// The runner's side.
    pub const RUNNER: usize = 0;
    /// The fire's side.
    pub const FIRE: usize = 1;

    /// Searches until the runner is out, or has nowhere left to go.
    pub fn solve(
        board: Board,
        (runner, piece): (Square, Piece),
        (fire, fire_piece): (&[Square], Piece),
        exits: &[Square],
    ) -> Result<Search, Error> {
        let escape = Self {
            board,
            runner,
            piece,
            fire: fire.to_vec(),
            fire_piece,
            exits: exits.to_vec(),
        };
        Search::solve(escape.query()?)
    }

    /// Checks the problem.
    pub fn query(self) -> Result<Query, Error> {
        let runner = Side::new("from", vec![self.runner], self.piece);
        let fire = Side::new("fire", self.fire, self.fire_piece);
        let mut query = Query::new(self.board, [runner, fire], Method::Escape)?;
        for &exit in &self.exits {
            query.board.check_open("to", exit)?;
        }
        query.exits = self.exits;
        Ok(query)
    }
}
