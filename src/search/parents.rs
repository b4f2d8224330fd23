//! Where the textbook queue comes from. The waves store no parents, so they are found on demand.

use super::state::Search;
use crate::{Error, Square, memory};

const NONE: i32 = -1;

impl Search {
    /// By index, the square from which a side's queue first reaches each one. It is −1 for a
    /// start, and where the search did not get.
    pub fn parents(&self, side: usize) -> Result<Vec<i32>, Error> {
        let board = self.board();
        let mut parents = memory::filled(NONE, board.area() as usize)?;
        let Some(wave) = self.wave(side) else {
            return Ok(parents);
        };
        let own = &self.query.sides[side];
        let (mut front, mut next): (Vec<Square>, _) = (memory::copied(&own.starts)?, Vec::new());
        // The last layer's moves were never tried.
        for moves in 1..=wave.depth() {
            for from in front.drain(..) {
                for to in own.moves.successors(board, from) {
                    let parent = &mut parents[board.index(to) as usize];
                    if *parent == NONE && wave.distance(to) == Some(moves) {
                        *parent = board.index(from) as i32;
                        memory::push(&mut next, to)?;
                    }
                }
            }
            std::mem::swap(&mut front, &mut next);
        }
        Ok(parents)
    }
}
