//! Why a mistaken search gave the right answer, and whether the board can catch it out.

use serde::Serialize;

use crate::{Error, Method, Query, Search, Square, trace::Strategy};

/// Roughly the squares that may be searched for a failure, so that dragging a piece stays smooth.
const BUDGET: u32 = 200_000;

/// The first that applies.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Luck {
    /// Alternating errs by one move at most, and this piece changes colour on every move.
    Colour,
    /// Likewise, all of its routes between two squares are even, or all are odd.
    Parity,
    /// It fails once one of the two starts is moved.
    Catchable,
    /// No such move was found.
    Uncaught,
}

impl Luck {
    /// For the mistake of the search's method: stopping at a touch in lockstep, alternating in a
    /// two-way search, and a stack in a one-way search.
    pub fn of(query: &Query) -> Result<Self, Error> {
        let piece = &query.sides[0].piece;
        // Routes between other pairs of squares may have the other parity.
        let one_pair = query.sides.iter().all(|side| side.starts.len() == 1);
        Ok(match query.method {
            Method::TwoWay if one_pair && piece.switches_colour() => Self::Colour,
            Method::TwoWay if one_pair && piece.has_fixed_parity() => Self::Parity,
            Method::Flood | Method::Escape => Self::Uncaught,
            _ if can_be_caught(query)? => Self::Catchable,
            _ => Self::Uncaught,
        })
    }
}

/// Tries each start in ever wider rings around the other, since short searches are cheap.
fn can_be_caught(query: &Query) -> Result<bool, Error> {
    let board = &query.board;
    let mut spent = 0;
    for radius in 1..board.width().max(board.height()) as i16 {
        for along in -radius..radius {
            let ring = [
                (along, radius),
                (radius, -along),
                (-along, -radius),
                (-radius, along),
            ];
            for (offset, moved) in ring.into_iter().flat_map(|at| [(at, 0), (at, 1)]) {
                let square = board.tiling.step(query.sides[1 - moved].starts[0], offset);
                let square = square.filter(|&square| board.is_open(square));
                // Setting a search up costs by the board's area.
                spent += square.map_or(1, |_| board.area() / 64 + 16);
                if spent > BUDGET {
                    return Ok(false);
                }
                if let Some(square) = square
                    && fails(query, moved, square, &mut spent)?
                {
                    return Ok(true);
                }
            }
        }
    }
    Ok(false)
}

fn fails(query: &Query, moved: usize, to: Square, spent: &mut u32) -> Result<bool, Error> {
    let mut query = query.clone();
    query.sides[moved].starts[0] = to;
    let right = Search::solve(query)?;
    *spent += right.counts(right.rounds()).visited;
    let query = right.query();
    let strategy = match query.method {
        Method::Lockstep => return Ok(right.summary().touch != right.outcome().moves()),
        Method::TwoWay => Strategy::ALTERNATE,
        _ => Strategy::STACK,
    };
    let mistaken = query.trace(strategy)?;
    *spent += mistaken.turns() * query.weight() as u32;
    Ok(mistaken.moves() != right.outcome().moves())
}
