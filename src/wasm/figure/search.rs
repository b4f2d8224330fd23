//! What the figure asks of a search.

use js_sys::{Uint8ClampedArray, Uint32Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{
    board::Board,
    paint::{self, Lens, Tiles},
};
use crate::{
    Square,
    figure::moment::Round,
    moves::ANY_MOVES,
    search::{self, Counts, Report, Summary},
    wasm::{
        problem,
        results::{Fallible, indices, typed},
        search::Search,
    },
};

impl Search {
    pub(in crate::wasm) fn square(&self, x: i32, y: i32) -> Fallible<Square> {
        Ok(self.0.board().square("square", x.into(), y.into())?)
    }
}

#[wasm_bindgen]
impl Search {
    /// A search on a copy of the board. The problem has no size and no walls.
    pub fn on(
        board: &Board,
        #[wasm_bindgen(unchecked_param_type = "object")] problem: &JsValue,
    ) -> Fallible<Search> {
        let query = problem::query(problem, || Ok(board.0.try_clone()?))?;
        if ANY_MOVES {
            query.check_work()?;
        }
        Ok(Self(search::Search::new(query)?))
    }

    pub fn summary(&self) -> Ts<Summary> {
        typed(&self.0.summary())
    }

    pub fn counts(&self, round: u32) -> Ts<Counts> {
        typed(&self.0.counts(round))
    }

    pub fn tiles(&self, round: u32, exact: bool, lens: &Lens) -> Fallible<Ts<Tiles>> {
        paint::tiles(&Round::new(&self.0, round, exact), lens)
    }

    pub fn field(
        &self,
        round: u32,
        exact: bool,
        lens: &Lens,
        pixels: &Uint8ClampedArray,
    ) -> Fallible<()> {
        paint::field(&Round::new(&self.0, round, exact), lens, pixels)
    }

    pub fn survey(&self) -> Fallible<Survey> {
        Ok(Survey(search::Survey::new(&self.0)?))
    }
}

/// The whole board, searched from each side.
#[wasm_bindgen]
pub struct Survey(pub(in crate::wasm) search::Survey);

#[wasm_bindgen]
impl Survey {
    /// Searches about `budget` more tiles, and says whether the survey is complete.
    pub fn advance(&mut self, budget: usize) -> Fallible<bool> {
        Ok(self.0.advance(budget)?)
    }

    pub fn report(&self, search: &Search, x: i32, y: i32) -> Fallible<Ts<Report>> {
        Ok(typed(&self.0.report(search.square(x, y)?)))
    }

    /// A side's shortest route to a square.
    pub fn route(&self, search: &Search, side: usize, x: i32, y: i32) -> Fallible<Uint32Array> {
        let board = search.0.board();
        let route = self.0.route(board, side, search.square(x, y)?)?;
        Ok(indices(board, &route))
    }
}
