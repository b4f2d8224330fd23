use crate::{Board, Error, Square};

/// Squares that cost more to land on. Any other square costs 1.
///
/// ```
/// use knightwave::{Board, Mud};
///
/// let route = ["a1".parse()?, "b1".parse()?, "c1".parse()?];
/// let mud = Mud::new(&Board::new(3, 1)?, &route[1..2], Mud::USUAL_COST)?;
/// assert_eq!(mud.cost_of(&route), 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mud {
    /// Its walls are the muddy squares.
    patches: Board,
    cost: u32,
}

impl Mud {
    /// What a muddy square costs unless a problem says otherwise.
    pub const USUAL_COST: u32 = 5;
    /// The least that one may cost.
    pub const MIN_COST: u32 = 2;
    /// The most that one may cost.
    pub const MAX_COST: u32 = 99;

    /// Mud under a wall does no harm.
    pub fn new(board: &Board, squares: &[Square], cost: u32) -> Result<Self, Error> {
        let mut patches = board.without_walls();
        for square in squares {
            patches.put(board.square("mud", square.x.into(), square.y.into())?, true);
        }
        Self::of_walls(patches, cost)
    }

    /// Mud on the squares where another board of the same size has its walls.
    pub fn of_walls(patches: Board, cost: u32) -> Result<Self, Error> {
        let (least, most) = (Self::MIN_COST.into(), Self::MAX_COST.into());
        Error::check_range("mudCost", cost.into(), least, most)?;
        Ok(Self { patches, cost })
    }

    /// What it costs to land on a square.
    pub fn cost_at(&self, square: Square) -> u32 {
        let is_muddy = self.patches.tiling.contains(square) && !self.patches.is_open(square);
        if is_muddy { self.cost } else { 1 }
    }

    /// What a route costs. Its first square is free, since nothing lands there.
    pub fn cost_of(&self, route: &[Square]) -> u32 {
        route.iter().skip(1).map(|&at| self.cost_at(at)).sum()
    }
}
