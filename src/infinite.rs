//! The knight on a board with no edges: a formula for the distance, and the classic method for a route.

use serde::Serialize;

use crate::{Board, Error, Goal, Path, Piece, Square};

/// The largest coordinate, positive or negative.
pub const MAX_COORDINATE: i64 = 1_000_000_000_000_000;

/// Greedy jumps stop when neither difference is larger than this.
const NEAR: i64 = 9;

/// A point of the infinite board, within [`MAX_COORDINATE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    x: i64,
    y: i64,
}

impl Point {
    /// Checks both coordinates against the limit.
    pub fn new(x: i64, y: i64) -> Result<Self, Error> {
        Error::check_range("x", x, -MAX_COORDINATE, MAX_COORDINATE)?;
        Error::check_range("y", y, -MAX_COORDINATE, MAX_COORDINATE)?;
        Ok(Self { x, y })
    }

    /// The coordinates, `(x, y)`.
    pub fn coordinates(self) -> (i64, i64) {
        (self.x, self.y)
    }
}

/// One knight's move, repeated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Leg {
    /// The move, `(dx, dy)`.
    #[serde(rename = "move")]
    pub step: (i8, i8),
    /// How often it is made.
    pub times: i64,
}

/// The fewest knight moves between two points, in constant time.
pub fn knight_distance(from: Point, to: Point) -> u64 {
    offset_distance(to.x.abs_diff(from.x), to.y.abs_diff(from.y))
}

/// A shortest route as at most eight legs, however far apart the points are.
///
/// ```
/// use knightwave::infinite::{Point, knight_route};
///
/// let legs = knight_route(Point::new(0, 0)?, Point::new(2_000_000, 1_000_000)?)?;
/// assert_eq!((legs[0].step, legs[0].times), ((2, 1), 1_000_000));
/// # Ok::<(), knightwave::Error>(())
/// ```
pub fn knight_route(from: Point, to: Point) -> Result<Vec<Leg>, Error> {
    let Journey {
        mut jumps, finish, ..
    } = Journey::plan(from, to)?;
    // With no edges and no walls, moves can be made in any order.
    for step in finish {
        match jumps.iter_mut().find(|leg| leg.step == step) {
            Some(leg) => leg.times += 1,
            None => jumps.push(Leg { step, times: 1 }),
        }
    }
    Ok(jumps)
}

/// The distance for absolute coordinate differences.
#[inline]
pub(crate) fn offset_distance(dx: u64, dy: u64) -> u64 {
    match (dx.max(dy), dx.min(dy)) {
        (1, 0) => 3,
        (2, 2) => 4,
        (long, short) => {
            // A move always changes colour.
            let (half, third) = lower_bounds(long, short);
            let bound = half.max(third);
            bound + (bound + long + short) % 2
        }
    }
}

/// A move covers at most 2 along an axis, and 3 in all.
#[allow(clippy::inline_always, reason = "the painter calls it for every pixel")]
#[inline(always)]
fn lower_bounds(long: u64, short: u64) -> (u64, u64) {
    (long.div_ceil(2), (long + short).div_ceil(3))
}

/// The formula's steps for one pair of points.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
struct Working {
    /// The coordinate differences, the larger first.
    differences: (u64, u64),
    bounds: (u64, u64),
}

/// The classic method: greedy long jumps, then a small search. It does not use the formula.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Journey {
    jumps: Vec<Leg>,
    finish: Vec<(i8, i8)>,
    /// The formula's way to the same answer, to show beside it.
    working: Working,
}

impl Journey {
    /// The way between two points.
    pub fn plan(from: Point, to: Point) -> Result<Self, Error> {
        let (mut dx, mut dy) = (to.x - from.x, to.y - from.y);
        let (long, short) = (dx.abs().max(dy.abs()), dx.abs().min(dy.abs()));
        let mut jumps = greedy_jumps(long, short).to_vec();
        jumps.retain(|leg| leg.times > 0);
        let (steep, sign_x, sign_y) = (
            dy.abs() > dx.abs(),
            if dx < 0 { -1 } else { 1 },
            if dy < 0 { -1 } else { 1 },
        );
        for leg in &mut jumps {
            let (x, y) = if steep {
                (leg.step.1, leg.step.0)
            } else {
                leg.step
            };
            leg.step = (x * sign_x, y * sign_y);
            dx -= i64::from(leg.step.0) * leg.times;
            dy -= i64::from(leg.step.1) * leg.times;
        }
        Ok(Self {
            jumps,
            finish: search_nearby(dx, dy)?,
            working: Working {
                differences: (long as u64, short as u64),
                bounds: lower_bounds(long as u64, short as u64),
            },
        })
    }
}

/// Counts the jumps of "2 along the larger difference, 1 along the smaller", without looping.
fn greedy_jumps(long: i64, short: i64) -> [Leg; 2] {
    let jumps_to_near = |difference: i64| (difference - NEAR + 1).max(0) / 2;
    // The same jump repeats until the target is near, level with the knight, or on its diagonal.
    let straight = jumps_to_near(long).min(short).min(long - short);
    let (long, short) = (long - 2 * straight, short - straight);
    let (more, step, times) = if long <= NEAR {
        (0, (1, 2), 0)
    } else if short == 0 {
        let zigzag = jumps_to_near(long);
        (zigzag - zigzag / 2, (2, -1), zigzag / 2)
    } else {
        let excess = long - NEAR;
        ((excess + 2) / 3, (1, 2), (excess + 1) / 3)
    };
    [
        Leg {
            step: (2, 1),
            times: straight + more,
        },
        Leg { step, times },
    ]
}

fn search_nearby(dx: i64, dy: i64) -> Result<Vec<(i8, i8)>, Error> {
    // The search ends within 8 moves of 2 squares, so it never feels an edge.
    const RADIUS: u32 = 16;
    let at = |x: i64, y: i64| {
        Square::new(
            (i64::from(RADIUS) + x) as u32,
            (i64::from(RADIUS) + y) as u32,
        )
    };
    let board = Board::new(2 * RADIUS + 1, 2 * RADIUS + 1)?;
    let route = Path::solve(board, Piece::KNIGHT, at(0, 0), Goal::OneWay(at(dx, dy)))?.route();
    Ok(route
        .windows(2)
        .map(|pair| {
            (
                pair[1].x as i8 - pair[0].x as i8,
                pair[1].y as i8 - pair[0].y as i8,
            )
        })
        .collect())
}
